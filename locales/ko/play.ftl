### A single cell or unit takes the forms topic (은/는), subject (이/가), object (을/를) and with (과/와); helpers like digit_object choose the particle by the last digit.

language_name = 한국어
language_tag = ko
language_direction = ltr
product_name = Ninefold

join_and = { $before }, { $next }
join_or = { $before } 또는 { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before }, { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole }.{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

cell = { $row }행 { $column }열{ after_consonant }
short_cell = r{ $row }c{ $column }{ $column ->
        [2] { after_vowel }
        [4] { after_vowel }
        [5] { after_vowel }
        [9] { after_vowel }
       *[other] { after_consonant }
    }
row = { $number }행{ after_consonant }
column = { $number }열{ after_consonant }
block = { $number ->
        [1] 왼쪽 위
        [2] 가운데 위
        [3] 오른쪽 위
        [4] 왼쪽 가운데
       *[5] 정중앙
        [6] 오른쪽 가운데
        [7] 왼쪽 아래
        [8] 가운데 아래
        [9] 오른쪽 아래
    } 박스{ after_vowel }
region = { $number }번 영역{ after_consonant }
diagonal = { $number ->
       *[1] 우하향
        [2] 우상향
    } 대각선{ after_consonant }
window = { $number ->
       *[1] 왼쪽 위
        [2] 오른쪽 위
        [3] 왼쪽 아래
        [4] 오른쪽 아래
    } 윈도우{ after_vowel }
hidden_window = { $number }번 히든 윈도우{ after_vowel }

grade_easy = 쉬움
grade_medium = 보통
grade_hard = 어려움
grade_expert = 전문가
grade_extreme = 극한
grade_at_level = { $grade } { $level }
grade_with_clues = { $grade }(단서 { $clues }개)
kind_classic = 클래식
kind_four = 4×4
kind_six = 6×6
kind_diagonal = 대각선
kind_windoku = 윈도쿠
kind_jigsaw = 직소
kind_killer = 킬러
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · 단서 { $clues }개
daily_title = 일일 { $grade }
number_of_size = { $number }/{ $size }번
colour = { $number ->
        [1] 주황색
        [2] 파란색
        [3] 초록색
        [4] 노란색
        [5] 보라색
        [6] 회색
       *[0] 색 없음
    }

cell_name = { $row }행 { $column }열: { $facts }
cell_empty = 빈칸
cell_given = 단서
cell_wrong = 틀림
cell_tried = 시험 중
cell_marked = 표시됨
cell_doubtful = 불확실
cell_added = 추가됨
cell_redundant = 없어도 됨
cell_unsettled = 미확정
cell_patterned = 칠함
cell_should_be = 정답은 { $digit }
cell_notes = 메모 { $digits }
cell_centre = 가운데 메모 { $digits }
cell_tint = { $colour } { $digit }
cell_colour = { $colour } 칸
cell_ruled_out = 들어갈 수 없음: { $digits }

board = 스도쿠 판
board_help = 물음표를 누르면 단축키를 볼 수 있습니다.
menu = 메뉴
new_game = 새 게임
daily = 일일
daily_is_due = 오늘 아직 풀지 않음
time = 시간
mistakes_of_limit = 실수 { $count }/{ $limit }
relaxed = 여유 모드
my_own_puzzle = 내 퍼즐
trying_a_line = 시험 풀이 중
check = 검사
rewind = 되감기
rewind_help = 마지막으로 맞았던 국면으로 돌아가기
pause = 일시정지
resume = 계속하기
cover_paused = 일시정지됨
cover_elsewhere = 이 게임은 다른 탭에 열려 있습니다
opening_a_link = 퍼즐 여는 중…
making_a_puzzle = 퍼즐 만드는 중…
printed_solution = { $summary } · 정답

keypad = 키패드
undo = 되돌리기
redo = 다시 실행
notes = 메모
nudge = 귀띔
hint = 힌트
erase = 지우기
new_to_sudoku = 스도쿠가 처음인가요?
reopen_hint = 힌트 다시 보기
fill_notes = 메모 채우기
hints_left = { $count }개 남음
free = 무료
hint_is_paid = { free }, { $count }개 남음
digits_left = { $count }개 남음
digits_left_as_note = 메모, { $count }개 남음
mode_digit = 숫자
mode_corner = 모서리
mode_centre = 가운데
mode_paint = 칸 색
mode_tint = 후보 색
mode_strong = 강한 링크
mode_weak = 약한 링크

cell_count = { $count }칸
mistake_count = 실수 { $mistakes }회
hint_count = 힌트 { $hints }개
game_opened = { $grade } 퍼즐, { cell_count } 남음.
game_level = 레벨 { $level }.
status_limits = { mistake_count }, 한도 { $limit }회. { hint_count } 남음.
status_relaxed = 여유 모드.
status_time = { $minutes }분 경과.
unit_reading = { $unit }: { $cells }. 빠진 숫자: { $missing }.
unit_reading_complete = { $unit }: { $cells }. 빠진 숫자 없음.
unit_reading_wrong = { $digit } 틀림
entered = { $cell }에 { $digit }.
mistake = { digit_topic } 그 칸에 맞지 않습니다.
a_digit = { $digit }
row_has_it = 이 행에는 이미 { digit_subject } 있습니다.
column_has_it = 이 열에는 이미 { digit_subject } 있습니다.
block_has_it = 이 박스에는 이미 { digit_subject } 있습니다.
region_has_it = 이 영역에는 이미 { digit_subject } 있습니다.
diagonal_has_it = 이 대각선에는 이미 { digit_subject } 있습니다.
window_has_it = 이 윈도우에는 이미 { digit_subject } 있습니다.
cage_has_it = 이 케이지에는 이미 { digit_subject } 있습니다.
cage_would_come_to = 이 케이지의 합은 { $sum }인데, 그렇게 넣으면 { $total }입니다.
cage_out_of_reach = 그러면 이 케이지의 합이 { $sum }일 수 없습니다.
cell_cage = { $cell }에서 시작하는 합 { $sum }의 { cell_count } 케이지
cell_cage_without_sum = { $cell }에서 시작하는 { cell_count } 케이지
mistake_counted = 실수 { $count }회, 한도 { $limit }회.
note_added = 메모 { $digit } 추가.
note_removed = 메모 { $digit } 삭제.
painted = { $colour }.
unpainted = { $colour } 지움.
tinted = { $digit }: { $colour }.
notes_filled = 메모를 모두 채웠습니다.
erased = 지웠습니다.
undone = 되돌렸습니다. { $cell_name }.
redone = 다시 실행했습니다. { $cell_name }.
nudged = 귀띔.
checked_clean = { $form ->
        [picture] 틀린 그림이 없습니다.
       *[other] 틀린 숫자가 없습니다.
    }
wrong_digit_count = { $form ->
        [picture] 틀린 그림 { $count }개
       *[other] 틀린 숫자 { $count }개
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count }: { $cells }.
rewound = 마지막으로 맞았던 국면까지 { $moves }수를 되감았습니다.
now_strict = 세 번 실수하면 이 게임은 끝납니다.
now_relaxed = 여유 모드: 제한이 없고, 최고 기록도 남지 않습니다.
paused = 일시정지했습니다.
resumed = 계속합니다.
restarted = 다시 시작했습니다.
solution_shown = 정답을 표시하고 있습니다.
solution_hidden = 정답을 숨겼습니다.
won = 퍼즐을 풀었습니다.
lost = 게임이 끝났습니다.
full_but_wrong = 판을 다 채웠지만 틀린 곳이 있습니다.
units_complete = { $units } 완성.
cells_selected = { cell_count } 선택됨.
no_empty_cell = 빈칸이 없습니다.
dialog_opened = { $title } 대화상자.
dialog_closed = 대화상자를 닫았습니다.
cursor_is_at = 현재 위치는 { $cell }입니다.
guide_closed = 설명을 닫았습니다.
notes_on = 메모 켜짐.
notes_off = 메모 꺼짐.
mode_chosen = { $mode } 모드.
digit_chosen = { $digit } 선택됨.
erase_chosen = 지우기 선택됨.
nothing_chosen = 선택 없음.
shift_writes_a_note = Shift와 함께 누르면 메모가 적힙니다. 숫자를 넣으려면 숫자 키만 누르세요.

select_a_cell = 먼저 칸을 고르세요.
no_such_colour = 색은 1~6 키에 있습니다.
refused_given = 단서 칸은 바꿀 수 없습니다.
refused_settled = { $form ->
        [picture] 이미 맞는 그림입니다. 없애려면 ‘지우기’를 누르세요.
       *[other] 이미 맞는 숫자입니다. 없애려면 ‘지우기’를 누르세요.
    }
refused_filled = 메모는 빈칸에만 쓸 수 있습니다.
refused_not_noted = 먼저 메모를 적은 뒤 색을 칠하세요.
refused_ruled_out = 그 칸이 바라보는 칸에 이미 { digit_subject } 있습니다.
refused_no_such_digit = 이 판에는 1부터 { $side }까지의 숫자만 있습니다.
refused_nothing_wrong = { $form ->
        [picture] 판의 그림이 모두 맞습니다.
       *[other] 판의 숫자가 모두 맞습니다.
    }
refused_not_relaxed = 여유 모드의 기능입니다. ‘설정’에서 켤 수 있습니다.
refused_in_trial = 표시한 국면으로 복귀하거나 시험 풀이를 확정한 뒤에 할 수 있습니다.
refused_at_mark = 여기가 표시해 둔 국면입니다.
refused_undo = 되돌릴 것이 없습니다.
refused_redo = 다시 실행할 것이 없습니다.
refused_no_hints = 남은 힌트가 없습니다.

dismiss = 알림 닫기
try_again = 다시 시도
back_up = 백업하기
update = 업데이트
bring_back = 되살리기
not_saved = 저장 안 됨
discarded = 게임 { $count }개를 버렸습니다.
brought_back = ‘내 퍼즐’에 다시 넣었습니다.
discarded_collections = 퍼즐 모음 { $count }개를 버렸습니다.
app_starts_empty = 브라우저에서 플레이한 적이 있나요? 거기서 백업을 저장하고 여기서 복원하면 게임을 옮겨 올 수 있습니다.
storage_blocked = 이 브라우저가 저장소를 차단하고 있어 아무것도 저장되지 않습니다.
storage_full = 저장 공간이 가득 차서 새로 둔 수가 저장되지 않습니다.
save_repaired = 손상된 저장 데이터를 복구했습니다. 잃은 것은 없습니다.
save_lost_moves = 저장된 게임이 손상되었습니다. 마지막 { $count }수를 빼고 보관했습니다.
save_lost_game = 저장된 게임이 손상되어 복구하지 못했습니다.
save_lost_results = 기록이 손상되어 통계에서 일부가 빠질 수 있습니다.
save_lost_collection = 퍼즐 모음이 손상되어 복구하지 못했습니다.
save_lost_course = 코스 진행 상황이 손상되어 처음부터 시작합니다.
save_lost_settings = 설정이 손상되어 초기화했습니다.
save_lost_draft = 입력하던 내용이 손상되어 지웠습니다.
saves_recovered = 이 브라우저에서 저장 데이터가 사라졌습니다. 예비 사본에서 되살렸습니다.
save_is_newer = 더 새로운 Ninefold가 저장한 데이터가 있어 건드리지 않았습니다. 온라인 상태에서 새로고침해 업데이트하세요.
update_ready = Ninefold 새 버전이 준비되었습니다.
update_waits = 지금은 게임을 저장할 수 없어, 다음에 Ninefold를 열 때 업데이트합니다.
engine_stopped = 퍼즐 엔진이 멈췄고 다시 시작하지 못했습니다. 연결을 확인하고 다시 시도하세요.
page_outdated = 이 페이지를 연 뒤에 Ninefold가 업데이트되었습니다. 계속하려면 새로고침하세요. 게임은 저장되어 있습니다.
link_refused = 링크를 열지 못했습니다. { $reason }
no_such_address = Ninefold에 없는 주소입니다.
collection_finished = 이 퍼즐 모음에는 더 풀 퍼즐이 없습니다.
chunk_loading = 불러오는 중…
first_file_only = 첫 번째 파일만 읽었습니다.
chunk_failed = Ninefold의 이 부분을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.

close = 닫기
about = 정보
backup = 백업
other_device = 다른 기기에서 계속
challenge_a_friend = 친구와 대결
reply = 답장
custom_puzzle = 맞춤 퍼즐
daily_puzzles = 일일 퍼즐
enter_a_puzzle = 퍼즐 입력
keys = 단축키
learn = 배우기
my_puzzles = 내 퍼즐
print = 인쇄
review = 복기
steps_here = 지금 가능한 단계
settings = 설정
share = 공유
statistics = 통계
restart_title = 다시 시작할까요?
ask_solution_title = 정답을 볼까요?

both_versions_kept = 다른 탭에서 이 게임을 다르게 진행했습니다. 두 버전을 모두 보관합니다.

after_consonant = { $form ->
        [topic] 은
        [subject] 이
        [object] 을
        [with] 과
       *[other] { "" }
    }
after_vowel = { $form ->
        [topic] 는
        [subject] 가
        [object] 를
        [with] 와
       *[other] { "" }
    }

digit_subject = { $digit }{ $digit ->
        [2] 가
        [4] 가
        [5] 가
        [9] 가
       *[other] 이
    }

digit_topic = { $digit }{ $digit ->
        [2] 는
        [4] 는
        [5] 는
        [9] 는
       *[other] 은
    }

digit_object = { $digit }{ $digit ->
        [2] 를
        [4] 를
        [5] 를
        [9] 를
       *[other] 을
    }

digit_with = { $digit }{ $digit ->
        [2] 와
        [4] 와
        [5] 와
        [9] 와
       *[other] 과
    }

select_one_cell = 먼저 칸을 하나만 고르세요.
link_help = 링크의 양 끝마다 칸을 고르고 숫자를 누르세요.
link_started = { $end }에서 시작합니다. 이제 반대쪽 끝을 고르세요.
link_drawn_strong = 강한 링크: { $from }에서 { $to }까지.
link_drawn_weak = 약한 링크: { $from }에서 { $to }까지.
link_removed = 링크 지움: { $from }에서 { $to }까지.
no_links = 그려진 링크가 없습니다.
no_links_here = 선택한 칸에서 끝나는 링크가 없습니다.
links_erased = 링크 { $count }개를 지웠습니다.
digit_in_cells = { $digit }({ $cells }){ $digit ->
        [2] { after_vowel }
        [4] { after_vowel }
        [5] { after_vowel }
        [9] { after_vowel }
       *[other] { after_consonant }
    }
