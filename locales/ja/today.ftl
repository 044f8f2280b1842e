today = 今日
streak = 連続記録：{ $days }日
longest_streak = 最長連続記録：{ $days }日
daily_solved = クリア
daily_lost = 失敗
daily_continue = 続きから
daily_levels_rise = 月曜から週末にかけて難しくなります。
previous_month = 前の月
next_month = 次の月
calendar_day = { $date }、{ $total }問中{ $count }問クリア
calendar_day_with_grades = { calendar_day }：{ $grades }
month_in_part = { $total }日中{ $count }日クリア
month_in_full = 毎日クリア達成
first_weekday = 7
weekday = { $number ->
       *[1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
        [7] 日
    }

solved = クリア
game_over = ゲームオーバー
hints = ヒント
usual_time = いつものタイム
typical_time = 予想
mistakes_and_hints = { mistake_count }・{ hint_count }
time_to_beat = 友だちのタイムに挑戦：{ $time }
friend_beaten = 友だちのタイム（{ $time }）に{ $gap }差で勝ちました。
friend_tied = 友だちと同タイム（{ $time }）です。
friend_ahead = 友だちのタイム（{ $time }）に{ $gap }届きませんでした。
friend_took = 友だちのタイムは{ $time }でした。
friend_had = 友だちの成績：{ $facts }。
friend_had_help = 友だちはのんびりモード、再挑戦、手助けありのいずれかだったため、タイムは比べられません。
challenged = 友だちはこの問題を{ $time }で解きました。
rival_had_filled = この時点で友だちは{ $total }マス中{ $filled }マスを記入していました
rematch = 再戦
challenge_help = 友だちにこの問題を送り、タイムを競います。
reply_help = 友だちに結果を送り、比べてもらいます。
your_name = 名前（任意）
challenge_text = 送る内容
copy_result = 結果をコピー
share_result = 結果を共有
continue_relaxed = のんびり続ける
next_puzzle = 次の問題
third_mistake = 3回目のミスでした。
first_record = 新記録！{ $grade }で初めてのベストタイムです。
new_record = { $grade }の新記録！これまでのベストは{ $best }でした。
record_stays = { $grade }のベストタイムは{ $best }のままです。
no_record_imported = 外部の問題のため、ベストタイムの対象外です。
no_record_collected = 問題集の問題のため、ベストタイムの対象外です。
no_record_relaxed = のんびりモードのため、ベストタイムの対象外です。
no_record_solution_seen = 解答を見たため、ベストタイムの対象外です。
no_record_restarted = 初回の挑戦ではないため、ベストタイムの対象外です。
result = { $grade }を{ $time }でクリア（{ mistake_count }、{ hint_count }）。
result_relaxed = { $grade }を{ $time }でクリア（のんびりモード、{ mistake_count }、{ hint_count }）。
result_not_first = 初回の挑戦ではありません。
result_after_head_start = 開始時に一部の数字が入っていました。
result_after_solution = 解答を表示したあとの記録です。
daily_solved_before = この日替わり問題は解いたことがあるため、再挑戦になります。
result_to_share = Ninefold：{ $result }
daily_result_to_share = Ninefold日替わり問題（{ $date }）：{ $result }
result_copied = 結果をコピーしました。

statistics_help = タイムは、Ninefoldが作った問題を初回に解いたときのものです。のんびりモードは含みません。
games_played = プレイ数
games_won = クリア数
best_time = ベスト
best_by_level = レベル別ベスト　{ $times }
level_best = レベル{ $level }：{ $time }
median_time = 中央値
no_time = –
recent_times = 最近：{ $times }
games_won_in_all = { $count }問クリア
weekly_times = 週ごとのタイムの中央値。{ $weeks }
week_median = { $date }の週：{ $time }
weeks_help = 点はクリアした各ゲーム、線は週ごとの中央値を結んだものです。
no_times_yet = タイムはまだありません。
statistics_empty_title = ここにタイムが表示されます
statistics_empty = 問題を解くと、ベストタイム、連続記録、週ごとのタイムの変化がこのページに残ります。
play_todays = 今日の問題を解く
