language_name = 简体中文
language_tag = zh-Hans
language_direction = ltr
product_name = Ninefold

join_and = { $before }和{ $next }
join_or = { $before }或{ $next }
join_comma = { $before }{ $form ->
        [and] 、
        [or] 、
       *[other] ，
    }{ $next }
join_semicolon = { $before }；{ $next }
join_facts = { $before } · { $next }
join_sentences = { $before }{ $next }
decimal = { $whole }.{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before }+{ $next }
among_pictures = { FORM($words, "picture") }

cell = 第{ $row }行第{ $column }列
short_cell = r{ $row }c{ $column }
row = 第{ $number }行
column = 第{ $number }列
block = { $number ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
       *[5] 中央
        [6] 右中
        [7] 左下
        [8] 中下
        [9] 右下
    }宫
region = { $number }号锯齿宫
diagonal = { $number ->
       *[1] 左上至右下
        [2] 左下至右上
    }对角线
window = { $number ->
       *[1] 左上
        [2] 右上
        [3] 左下
        [4] 右下
    }窗口
hidden_window = { $number }号隐藏窗口

grade_easy = 简单
grade_medium = 中等
grade_hard = 困难
grade_expert = 专家
grade_extreme = 极限
grade_at_level = { $grade }{ $level }级
grade_with_clues = { $grade }（{ $clues }个已知数）
kind_classic = 标准
kind_four = 4×4
kind_six = 6×6
kind_diagonal = 对角线
kind_windoku = 窗口
kind_jigsaw = 锯齿
kind_killer = 杀手
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { $clues }个已知数
daily_title = 每日·{ $grade }
number_of_size = 第{ $number }/{ $size }题
colour = { $number ->
        [1] 橙色
        [2] 蓝色
        [3] 绿色
        [4] 黄色
        [5] 紫色
        [6] 灰色
       *[0] 无色
    }

cell_name = 第{ $row }行，第{ $column }列：{ $facts }
cell_empty = 空
cell_given = 已知数
cell_wrong = 错误
cell_tried = 试填
cell_marked = 已标出
cell_doubtful = 存疑
cell_added = 已补上
cell_redundant = 多余
cell_unsettled = 不确定
cell_patterned = 已涂
cell_should_be = 应为{ $digit }
cell_notes = 笔记{ $digits }
cell_centre = 中心笔记{ $digits }
cell_tint = { $digit }为{ $colour }
cell_colour = { $colour }格
cell_ruled_out = 已排除：{ $digits }

board = 数独盘面
board_help = 按问号键查看快捷键。
menu = 菜单
new_game = 新游戏
daily = 每日
daily_is_due = 今天还没完成
time = 用时
mistakes_of_limit = 错误 { $count }/{ $limit }
relaxed = 休闲
my_own_puzzle = 我的题目
trying_a_line = 试填中
check = 检查
rewind = 回溯
rewind_help = 回到上一个正确的局面
pause = 暂停
resume = 继续
cover_paused = 已暂停
cover_elsewhere = 本局已在另一个标签页中打开
opening_a_link = 正在打开题目…
making_a_puzzle = 正在出题…
printed_solution = { $summary } · 答案

keypad = 数字键盘
undo = 撤销
redo = 重做
notes = 笔记
nudge = 点拨
hint = 提示
erase = 擦除
new_to_sudoku = 第一次玩数独？
reopen_hint = 再看一次提示
fill_notes = 填好笔记
hints_left = 剩{ $count }次
free = 免费
hint_is_paid = { free }，剩{ $count }次
digits_left = 剩{ $count }个
digits_left_as_note = 笔记，剩{ $count }个
mode_digit = 填数
mode_corner = 角标
mode_centre = 中心
mode_paint = 涂格子
mode_tint = 涂候选
mode_strong = 强链
mode_weak = 弱链

cell_count = { $count }格
mistake_count = { $mistakes }次错误
hint_count = { $hints }次提示
game_opened = { $grade }题，有{ cell_count }待填。
game_level = { $level }级。
status_limits = 已有{ mistake_count }，上限{ $limit }次。还剩{ hint_count }。
status_relaxed = 休闲模式。
status_time = 已用时{ $minutes }分钟。
unit_reading = { $unit }：{ $cells }。缺少{ $missing }。
unit_reading_complete = { $unit }：{ $cells }。不缺数字。
unit_reading_wrong = 填错的{ $digit }
entered = { $cell }填入{ $digit }。
mistake = 这里填{ $digit }不对。
a_digit = { $digit }
row_has_it = 这一行已经有{ a_digit }了。
column_has_it = 这一列已经有{ a_digit }了。
block_has_it = 这个宫已经有{ a_digit }了。
region_has_it = 这个锯齿宫已经有{ a_digit }了。
diagonal_has_it = 这条对角线已经有{ a_digit }了。
window_has_it = 这个窗口已经有{ a_digit }了。
cage_has_it = 这个虚线框已经有{ a_digit }了。
cage_would_come_to = 这个虚线框的和会变成{ $total }，而不是{ $sum }。
cage_out_of_reach = 这样一来，这个虚线框就凑不出{ $sum }了。
cell_cage = 从{ $cell }起的虚线框，{ cell_count }和为{ $sum }
cell_cage_without_sum = 从{ $cell }起的虚线框，共{ cell_count }
mistake_counted = 第{ $count }次错误，上限{ $limit }次。
note_added = 已添加笔记{ $digit }。
note_removed = 已删去笔记{ $digit }。
painted = { $colour }。
unpainted = 已去掉{ $colour }。
tinted = { $digit }已设为{ $colour }。
notes_filled = 已填好全部笔记。
erased = 已擦除。
undone = 已撤销。{ $cell_name }。
redone = 已重做。{ $cell_name }。
nudged = 点拨。
checked_clean = { $form ->
        [picture] 没有填错的图形。
       *[other] 没有填错的数字。
    }
wrong_digit_count = { $form ->
        [picture] 填错了{ $count }个图形
       *[other] 填错了{ $count }个数字
    }
checked_many = { wrong_digit_count }。
checked_few = { wrong_digit_count }：{ $cells }。
rewound = 已后退{ $moves }步，回到上一个正确的局面。
now_strict = 错满三次，本局结束。
now_relaxed = 休闲模式：不限次数，不计最佳成绩。
paused = 已暂停。
resumed = 已继续。
restarted = 已重新开始。
solution_shown = 正在显示答案。
solution_hidden = 答案已隐藏。
won = 解题成功。
lost = 游戏结束。
full_but_wrong = 盘面填满了，但还有错。
units_complete = { $units }已完成。
cells_selected = 已选中{ cell_count }。
no_empty_cell = 没有空格了。
dialog_opened = “{ $title }”对话框。
dialog_closed = 对话框已关闭。
cursor_is_at = 当前位于{ $cell }。
guide_closed = 讲解已关闭。
notes_on = 笔记已开启。
notes_off = 笔记已关闭。
mode_chosen = { $mode }模式。
digit_chosen = 已选{ $digit }。
erase_chosen = 已选擦除。
nothing_chosen = 已取消选择。
shift_writes_a_note = 按住Shift写的是笔记。要填数，请单按数字键。

select_a_cell = 请先选中格子。
no_such_colour = 颜色对应1到6键。
refused_given = { $form ->
        [picture] 这一格是题目给出的，不能修改。
       *[other] 这一格是已知数，不能修改。
    }
refused_settled = { $form ->
        [picture] 这个图形已经填对了。要去掉请按“擦除”。
       *[other] 这个数字已经填对了。要去掉请按“擦除”。
    }
refused_filled = 笔记只能写在空格里。
refused_not_noted = 请先记下这个候选数，再给它涂色。
refused_ruled_out = 这一格已经能看到{ $digit }了。
refused_no_such_digit = 这个盘面只用数字1到{ $side }。
refused_nothing_wrong = { $form ->
        [picture] 盘面上的图形都是对的。
       *[other] 盘面上的数字都是对的。
    }
refused_not_relaxed = 这是休闲模式的功能，可在“设置”中开启。
refused_in_trial = 请先退回标记的局面，或保留试填结果。
refused_at_mark = 这就是你标记的局面。
refused_undo = 没有可撤销的操作。
refused_redo = 没有可重做的操作。
refused_no_hints = 提示次数用完了。

dismiss = 知道了
try_again = 重试
back_up = 去备份
update = 更新
bring_back = 找回
not_saved = 未保存
discarded = 已丢弃{ $count }局。
brought_back = 已找回，可在“我的题目”中查看。
discarded_collections = 已丢弃{ $count }套题集。
app_starts_empty = 之前在浏览器里玩过？在那里保存备份，再到这里恢复，就能把对局带过来。
storage_blocked = 此浏览器禁止存储数据，所以无法保存任何内容。
storage_full = 存储空间已满，新的操作无法保存。
save_repaired = 已修复一份损坏的存档，没有任何丢失。
save_lost_moves = 有一局的存档损坏了。该局仍保留，但缺少最后{ $count }步。
save_lost_game = 有一局的存档损坏了，无法修复。
save_lost_results = 你的成绩已损坏，统计中可能缺少一部分。
save_lost_collection = 一套题集已损坏，无法修复。
save_lost_course = 你的课程进度已损坏，将从头开始。
save_lost_settings = 你的设置已损坏，已恢复默认。
save_lost_draft = 你尚未填完的内容已损坏，已被清空。
saves_recovered = 此浏览器丢失了存档，现已从第二份副本找回。
save_is_newer = 有些数据由较新版本的Ninefold保存，未作改动。请联网后重新加载以更新。
update_ready = 新版Ninefold已就绪。
update_waits = 本局暂时无法保存，所以会等你下次打开Ninefold时再更新。
engine_stopped = 数独引擎已停止，且无法重启。请检查网络后重试。
page_outdated = 本页打开后Ninefold已有更新。请重新加载以继续，本局已保存。
link_refused = 无法打开这个链接。{ $reason }
no_such_address = Ninefold中没有这个地址。
collection_finished = 这套题集里没有其他待解的题目了。
chunk_loading = 正在加载…
first_file_only = 只读取了第一个文件。
chunk_failed = 无法加载Ninefold的这部分内容。请检查网络后重试。

close = 关闭
about = 关于
backup = 备份
other_device = 在其他设备上继续
challenge_a_friend = 挑战好友
reply = 回复
custom_puzzle = 自定义题目
daily_puzzles = 每日数独
enter_a_puzzle = 输入题目
keys = 快捷键
learn = 学习
my_puzzles = 我的题目
print = 打印
review = 复盘
steps_here = 当前可用的步骤
settings = 设置
share = 分享
statistics = 统计
restart_title = 要重新开始吗？
ask_solution_title = 要查看答案吗？

both_versions_kept = 这一局在另一个标签页里有不同的进度，两个版本都已保留。

select_one_cell = 请先选中一个格子。
link_help = 选中格子再按数字，依次定下链的两端。
link_started = 起点是{ $end }。请选另一端。
link_drawn_strong = 强链：从{ $from }到{ $to }。
link_drawn_weak = 弱链：从{ $from }到{ $to }。
link_removed = 已删除从{ $from }到{ $to }的链。
no_links = 还没有画链。
no_links_here = 所选格子里没有链的端点。
links_erased = 已擦除{ $count }条链。
digit_in_cells = { $cells }的{ $digit }
