today = 今天
streak = 连续{ $days }天
longest_streak = 最长连续{ $days }天
daily_solved = 已完成
daily_lost = 失败
daily_continue = 继续
daily_levels_rise = 从周一到周末，难度逐渐上升。
previous_month = 上个月
next_month = 下个月
calendar_day = { $date }，共{ $total }题，已完成{ $count }题
calendar_day_with_grades = { calendar_day }：{ $grades }
month_in_part = 已完成{ $count }/{ $total }天
month_in_full = 每天都完成了
first_weekday = 1
weekday = { $number ->
       *[1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 日
    }

solved = 解题成功
game_over = 游戏结束
hints = 提示
usual_time = 你的平常用时
typical_time = 预计用时
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = 来挑战好友的成绩：{ $time }
friend_beaten = 你比好友的{ $time }快了{ $gap }。
friend_tied = 你和好友打平了，都是{ $time }。
friend_ahead = 好友的{ $time }仍领先{ $gap }。
friend_took = 好友用时{ $time }。
friend_had = 好友的表现：{ $facts }。
friend_had_help = 好友那一局是休闲模式、重玩或借助了帮助，所以不比较用时。
challenged = 好友用{ $time }解出了这道题。
rival_had_filled = 此时好友已填好{ $total }格中的{ $filled }格
rematch = 再战一局
challenge_help = 好友会收到这道题，并挑战你的成绩。
reply_help = 好友会收到你的成绩，可以和自己的比较。
your_name = 你的名字（选填）
challenge_text = 发送的内容
copy_result = 复制成绩
share_result = 分享成绩
continue_relaxed = 以休闲模式继续
next_puzzle = 下一题
third_mistake = 这是第三次错误了。
first_record = 新纪录：这是你在{ $grade }难度的首个最佳成绩。
new_record = 刷新了{ $grade }难度的纪录，原纪录为{ $best }。
record_stays = 你在{ $grade }难度的最佳成绩仍是{ $best }。
no_record_imported = 不计最佳成绩：这是外来的题目。
no_record_collected = 不计最佳成绩：这是题集里的题目。
no_record_relaxed = 不计最佳成绩：本局是休闲模式。
no_record_solution_seen = 不计最佳成绩：已看过答案。
no_record_restarted = 不计最佳成绩：这不是首次挑战。
result = { $grade }，用时{ $time }完成，{ mistake_count }，{ hint_count }。
result_relaxed = { $grade }，用时{ $time }完成（休闲模式），{ mistake_count }，{ hint_count }。
result_not_first = 这不是第一次做这道题。
result_after_head_start = 开始时已填有部分数字。
result_after_solution = 此前已看过答案。
daily_solved_before = 你已解出过这道每日数独，这次是重玩。
result_to_share = Ninefold：{ $result }
daily_result_to_share = Ninefold每日数独（{ $date }）：{ $result }
result_copied = 成绩已复制。

statistics_help = 用时只统计首次挑战Ninefold所出题目的对局，休闲模式不计。
games_played = 局数
games_won = 获胜
best_time = 最佳
best_by_level = 各级最佳：{ $times }
level_best = { $level }级 { $time }
median_time = 中位数
no_time = –
recent_times = 最近：{ $times }
games_won_in_all = 已解出{ $count }道题
weekly_times = 每周用时中位数。{ $weeks }
week_median = { $date }那一周：{ $time }
weeks_help = 每个点代表一次获胜，折线连接每周的中位数。
no_times_yet = 还没有成绩。
statistics_empty_title = 你的成绩会显示在这里
statistics_empty = 解出一道题后，这里就会记录你的最佳成绩、连续天数，以及每周用时的变化。
play_todays = 做今天的题
