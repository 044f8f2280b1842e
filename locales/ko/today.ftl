today = 오늘
streak = 연속 { $days }일
longest_streak = 최장 연속 { $days }일
daily_solved = 성공
daily_lost = 실패
daily_continue = 이어 풀기
daily_levels_rise = 월요일부터 주말까지 점점 어려워집니다.
previous_month = 이전 달
next_month = 다음 달
calendar_day = { $date }, { $total }개 중 { $count }개 성공
calendar_day_with_grades = { calendar_day }: { $grades }
month_in_part = { $total }일 중 { $count }일 성공
month_in_full = 매일 성공
first_weekday = 7
weekday = { $number ->
       *[1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
        [7] 일
    }

solved = 성공
game_over = 게임 종료
hints = 힌트
usual_time = 내 평소 기록
typical_time = 예상 시간
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = 깨야 할 친구의 기록: { $time }
friend_beaten = 친구의 기록({ $time })보다 { $gap } 빨랐습니다.
friend_tied = 친구와 똑같은 기록({ $time })입니다.
friend_ahead = 친구의 기록({ $time })이 { $gap } 더 빠릅니다.
friend_took = 친구의 기록은 { $time }입니다.
friend_had = 친구의 결과: { $facts }.
friend_had_help = 친구는 여유 모드로 풀었거나, 다시 풀었거나, 도움을 받았기 때문에 기록을 겨룰 수 없습니다.
challenged = 친구가 이 퍼즐을 { $time } 만에 풀었습니다.
rival_had_filled = 이 시점에 친구는 { $total }칸 중 { $filled }칸을 채웠습니다
rematch = 재대결
challenge_help = 친구가 이 퍼즐을 받아 내 기록에 도전합니다.
reply_help = 친구가 내 결과를 받아 자신의 결과와 비교할 수 있습니다.
your_name = 이름(선택 사항)
challenge_text = 보낼 내용
copy_result = 결과 복사
share_result = 결과 공유
continue_relaxed = 여유 모드로 계속
next_puzzle = 다음 퍼즐
third_mistake = 세 번째 실수였습니다.
first_record = 신기록! { $grade }의 첫 최고 기록입니다.
new_record = { $grade } 신기록! 이전 기록은 { $best }입니다.
record_stays = { $grade } 최고 기록은 그대로 { $best }입니다.
no_record_imported = 외부 퍼즐이라 최고 기록은 남지 않습니다.
no_record_collected = 퍼즐 모음의 퍼즐이라 최고 기록은 남지 않습니다.
no_record_relaxed = 여유 모드여서 최고 기록은 남지 않습니다.
no_record_solution_seen = 정답을 보았기 때문에 최고 기록은 남지 않습니다.
no_record_restarted = 첫 도전이 아니어서 최고 기록은 남지 않습니다.
result = { $grade } 퍼즐을 { $time } 만에 풀었습니다. { mistake_count }, { hint_count }.
result_relaxed = { $grade } 퍼즐을 { $time } 만에 풀었습니다(여유 모드). { mistake_count }, { hint_count }.
result_not_first = 첫 도전이 아니었습니다.
result_after_head_start = 시작할 때 숫자 일부가 채워져 있었습니다.
result_after_solution = 정답을 본 뒤였습니다.
daily_solved_before = 이미 푼 일일 퍼즐이므로 이번 게임은 다시 풀기입니다.
result_to_share = Ninefold: { $result }
daily_result_to_share = Ninefold 일일 퍼즐, { $date }: { $result }
result_copied = 결과를 복사했습니다.

statistics_help = 시간 기록은 Ninefold가 만든 퍼즐을 첫 도전에 푼 경우만 집계합니다. 여유 모드는 제외합니다.
games_played = 플레이
games_won = 성공
best_time = 최고
best_by_level = 최고 기록 · { $times }
level_best = 레벨 { $level }: { $time }
median_time = 중앙값
no_time = –
recent_times = 최근: { $times }
games_won_in_all = 푼 퍼즐 { $count }개
weekly_times = 주별 시간 중앙값. { $weeks }
week_median = { $date }부터 한 주: { $time }
weeks_help = 점 하나가 성공 한 번이고, 선은 주별 중앙값을 이은 것입니다.
no_times_yet = 아직 기록이 없습니다.
statistics_empty_title = 기록이 여기에 표시됩니다
statistics_empty = 퍼즐을 풀면 최고 기록, 연속 일수, 주별 기록 변화가 이 페이지에 남습니다.
play_todays = 오늘의 퍼즐 풀기
