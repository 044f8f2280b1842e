### No grammatical forms. Lists take 、 throughout, so that one counter closes them: 1、4、7行目. Never wrap a message.

language_name = 日本語
language_tag = ja
language_direction = ltr
product_name = Ninefold

join_and = { $before }、{ $next }
join_or = { $before }か{ $next }
join_comma = { $before }、{ $next }
join_semicolon = { $before }、{ $next }
join_facts = { $before }・{ $next }
join_sentences = { $before }{ $next }
decimal = { $whole }.{ $tenth }
join_digits = { $before }、{ $next }
join_plus = { $before }+{ $next }
among_pictures = { FORM($words, "picture") }

cell = { $row }行{ $column }列
short_cell = r{ $row }c{ $column }
row = { $number }行目
column = { $number }列目
block = { $number ->
        [1] 左上
        [2] 中央上
        [3] 右上
        [4] 左中央
       *[5] 中央
        [6] 右中央
        [7] 左下
        [8] 中央下
        [9] 右下
    }ブロック
region = { $number }番エリア
diagonal = { $number ->
       *[1] 右下がり
        [2] 右上がり
    }の対角線
window = { $number ->
       *[1] 左上
        [2] 右上
        [3] 左下
        [4] 右下
    }ウィンドウ
hidden_window = { $number }番の隠れウィンドウ

grade_easy = 初級
grade_medium = 中級
grade_hard = 上級
grade_expert = 達人
grade_extreme = 超難問
grade_at_level = { $grade }{ $level }
grade_with_clues = { $grade }（初期数字{ $clues }個）
kind_classic = 標準
kind_four = 4×4
kind_six = 6×6
kind_diagonal = 対角線
kind_windoku = Windoku
kind_jigsaw = ジグソー
kind_killer = キラー
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade }・初期数字{ $clues }個
daily_title = 日替わり（{ $grade }）
number_of_size = { $number }/{ $size }問
colour = { $number ->
        [1] オレンジ
        [2] 青
        [3] 緑
        [4] 黄色
        [5] 紫
        [6] グレー
       *[0] 色なし
    }

cell_name = { $row }行{ $column }列：{ $facts }
cell_empty = 空き
cell_given = 初期数字
cell_wrong = 間違い
cell_tried = 仮置き
cell_marked = 印あり
cell_doubtful = 要確認
cell_added = 追加分
cell_redundant = 省略可
cell_unsettled = 未確定
cell_patterned = 塗り済み
cell_should_be = 正解は{ $digit }
cell_notes = メモ{ $digits }
cell_centre = 中央メモ{ $digits }
cell_tint = { $digit }は{ $colour }
cell_colour = { $colour }のマス
cell_ruled_out = 入らない数字：{ $digits }

board = ナンプレの盤面
board_help = 疑問符キーを押すと、キー操作の一覧が開きます。
menu = メニュー
new_game = 新しい問題
daily = 日替わり
daily_is_due = 今日は未クリア
time = タイム
mistakes_of_limit = ミス { $count }/{ $limit }
relaxed = のんびり
my_own_puzzle = 持ち込み
trying_a_line = 仮置き中
check = チェック
rewind = 巻き戻す
rewind_help = 最後に正しかった盤面に戻ります
pause = 一時停止
resume = 再開
cover_paused = 一時停止中
cover_elsewhere = このゲームは別のタブで開いています
opening_a_link = 問題を開いています…
making_a_puzzle = 問題を作成中…
printed_solution = { $summary }・解答

keypad = キーパッド
undo = 元に戻す
redo = やり直す
notes = メモ
nudge = 手がかり
hint = ヒント
erase = 消す
new_to_sudoku = ナンプレは初めて？
reopen_hint = ヒントをもう一度見る
fill_notes = メモを自動記入
hints_left = 残り{ $count }回
free = 無料
hint_is_paid = { free }、残り{ $count }回
digits_left = 残り{ $count }個
digits_left_as_note = メモ、残り{ $count }個
mode_digit = 数字
mode_corner = 隅メモ
mode_centre = 中央メモ
mode_paint = マスの色
mode_tint = 候補の色
mode_strong = 強リンク
mode_weak = 弱リンク

cell_count = { $count }マス
mistake_count = ミス{ $mistakes }回
hint_count = ヒント{ $hints }回
game_opened = { $grade }の問題、残り{ cell_count }です。
game_level = レベル{ $level }。
status_limits = { mistake_count }（{ $limit }回で終了）。ヒントは残り{ $hints }回。
status_relaxed = のんびりモード。
status_time = プレイ時間は{ $minutes }分。
unit_reading = { $unit }：{ $cells }。足りない数字は{ $missing }。
unit_reading_complete = { $unit }：{ $cells }。足りない数字はありません。
unit_reading_wrong = { $digit }（間違い）
entered = { $cell }に{ $digit }。
mistake = そこは{ $digit }ではありません。
a_digit = { $digit }
row_has_it = この行にはすでに{ a_digit }があります。
column_has_it = この列にはすでに{ a_digit }があります。
block_has_it = このブロックにはすでに{ a_digit }があります。
region_has_it = このエリアにはすでに{ a_digit }があります。
diagonal_has_it = この対角線にはすでに{ a_digit }があります。
window_has_it = このウィンドウにはすでに{ a_digit }があります。
cage_has_it = このケージにはすでに{ a_digit }があります。
cage_would_come_to = このケージの合計が{ $sum }ではなく{ $total }になってしまいます。
cage_out_of_reach = このケージの合計を{ $sum }にできなくなります。
cell_cage = { $cell }から始まる{ cell_count }で合計{ $sum }のケージ
cell_cage_without_sum = { $cell }から始まる{ cell_count }のケージ
mistake_counted = ミス{ $count }回目（{ $limit }回で終了）。
note_added = メモに{ $digit }を追加しました。
note_removed = メモから{ $digit }を消しました。
painted = { $colour }にしました。
unpainted = { $colour }を消しました。
tinted = { $digit }を{ $colour }にしました。
notes_filled = すべてのメモを記入しました。
erased = 消しました。
undone = 元に戻しました。{ $cell_name }。
redone = やり直しました。{ $cell_name }。
nudged = 手がかり。
checked_clean = 間違いはありません。
wrong_digit_count = 間違いが{ $count }個あります
checked_many = { wrong_digit_count }。
checked_few = { wrong_digit_count }：{ $cells }。
rewound = 最後に正しかった盤面まで、{ $moves }手戻しました。
now_strict = このゲームはミス3回で終了します。
now_relaxed = のんびりモード：回数制限はなく、ベストタイムも記録されません。
paused = 一時停止しました。
resumed = 再開しました。
restarted = 最初に戻しました。
solution_shown = 解答を表示しています。
solution_hidden = 解答を隠しました。
won = クリアしました。
lost = ゲームオーバーです。
full_but_wrong = すべて埋まりましたが、間違いがあります。
units_complete = { $units }が完成しました。
cells_selected = { cell_count }を選択中。
no_empty_cell = 空きマスはありません。
dialog_opened = { $title }のダイアログ。
dialog_closed = ダイアログを閉じました。
cursor_is_at = 現在位置は{ $cell }です。
guide_closed = 解説を閉じました。
notes_on = メモをオンにしました。
notes_off = メモをオフにしました。
mode_chosen = { $mode }モード。
digit_chosen = { $digit }を選択しました。
erase_chosen = 「消す」を選択しました。
nothing_chosen = 何も選択していません。
shift_writes_a_note = Shiftを押しながらだとメモになります。数字を入れるには、数字キーだけを押してください。

select_a_cell = まずマスを選んでください。
no_such_colour = 色は1～6のキーで選びます。
refused_given = { $form ->
        [picture] 最初からある絵は変更できません。
       *[other] 初期数字のマスは変更できません。
    }
refused_settled = { $form ->
        [picture] その絵はすでに正解です。消すには「消す」を押してください。
       *[other] その数字はすでに正解です。消すには「消す」を押してください。
    }
refused_filled = メモは空きマスにだけ書けます。
refused_not_noted = 先にメモを書いてから、色を付けてください。
refused_ruled_out = そのマスから見えるマスに、すでに{ $digit }があります。
refused_no_such_digit = この盤面で使う数字は1から{ $side }だけです。
refused_nothing_wrong = { $form ->
        [picture] 盤面の絵はすべて合っています。
       *[other] 盤面の数字はすべて合っています。
    }
refused_not_relaxed = これは「のんびりモード」の機能です。「設定」で切り替えられます。
refused_in_trial = 仮置きの開始点に戻るか、仮置きを確定すると使えます。
refused_at_mark = ここが仮置きの開始点です。
refused_undo = 元に戻せる操作はありません。
refused_redo = やり直せる操作はありません。
refused_no_hints = ヒントはもう残っていません。

dismiss = 閉じる
try_again = 再試行
back_up = バックアップ
update = 更新
bring_back = 復元
not_saved = 未保存
discarded = ゲームを{ $count }件破棄しました。
brought_back = 「マイ問題」に戻しました。
discarded_collections = 問題集を{ $count }件破棄しました。
app_starts_empty = ブラウザーで遊んでいた方は、そちらでバックアップを保存してここで復元すると、ゲームを引き継げます。
storage_blocked = このブラウザーではストレージがブロックされているため、何も保存されません。
storage_full = ストレージがいっぱいのため、これ以降の手は保存されません。
save_repaired = 壊れた保存データを修復しました。失われたものはありません。
save_lost_moves = 保存されたゲームが壊れていました。最後の{ $count }手を除いて残しています。
save_lost_game = 保存されたゲームが壊れていて、修復できませんでした。
save_lost_results = 成績が壊れていたため、統計から一部が抜けているかもしれません。
save_lost_collection = 問題集が壊れていて、修復できませんでした。
save_lost_course = コースの進み具合が壊れていたため、最初からになります。
save_lost_settings = 設定が壊れていたため、初期状態に戻しました。
save_lost_draft = 入力途中の内容が壊れていたため、消去しました。
saves_recovered = このブラウザーから保存データが消えていました。予備のコピーから戻しました。
save_is_newer = 新しいバージョンのNinefoldで保存されたデータがあり、手を加えずに残してあります。オンラインで再読み込みして更新してください。
update_ready = Ninefoldの新しいバージョンがあります。
update_waits = 今はゲームを保存できないため、次にNinefoldを開いたときに更新します。
engine_stopped = 問題エンジンが停止し、再起動できませんでした。接続を確認して、もう一度お試しください。
page_outdated = このページを開いた後にNinefoldが更新されました。続けるには再読み込みしてください。ゲームは保存されています。
link_refused = リンクを開けませんでした。{ $reason }
no_such_address = Ninefoldにそのアドレスのページはありません。
collection_finished = この問題集には、ほかに解く問題が残っていません。
chunk_loading = 読み込み中…
first_file_only = 最初のファイルだけを読み込みました。
chunk_failed = Ninefoldのこの部分を読み込めませんでした。接続を確認して、もう一度お試しください。

close = 閉じる
about = アプリ情報
backup = バックアップ
other_device = 別の端末で続ける
challenge_a_friend = 友だちと勝負
reply = 返信
custom_puzzle = カスタム問題
daily_puzzles = 日替わり問題
enter_a_puzzle = 問題を入力
keys = キー操作
learn = 学ぶ
my_puzzles = マイ問題
print = 印刷
review = 振り返り
steps_here = 今使える手順
settings = 設定
share = 共有
statistics = 統計
restart_title = 最初から解き直しますか？
ask_solution_title = 解答を見ますか？

both_versions_kept = 別のタブで、このゲームが違う内容で進められました。両方を残してあります。

select_one_cell = まずマスを1つ選んでください。
link_help = リンクの両端で、それぞれマスを選んで数字を押してください。
link_started = 始点は{ $end }です。次に終点を選んでください。
link_drawn_strong = 強リンク：{ $from }から{ $to }へ。
link_drawn_weak = 弱リンク：{ $from }から{ $to }へ。
link_removed = リンクを削除：{ $from }から{ $to }へ。
no_links = リンクは引かれていません。
no_links_here = 選んだマスにつながるリンクはありません。
links_erased = リンクを{ $count }本消しました。
digit_in_cells = { $cells }の「{ $digit }」
