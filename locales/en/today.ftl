### Daily puzzles, the result of a game, and statistics.

## Daily puzzles

today = Today
streak = Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
longest_streak = Longest streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
daily_solved = Solved
daily_lost = Lost
daily_continue = Continue
daily_levels_rise = They get harder from Monday to the weekend.
previous_month = Previous month
next_month = Next month
calendar_day = { $date }, { $count } of { $total } solved
calendar_day_with_grades = { calendar_day }: { $grades }
month_in_part = { $count } of { $total } days solved
month_in_full = Every day solved
# For browsers that do not know it. Monday is 1, and Sunday 7.
first_weekday = 1
# Over a narrow column of the calendar. Monday is 1.
weekday = { $number ->
       *[1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
        [7] Su
    }

## The result

solved = Solved
game_over = Game over
hints = Hints
# Beside the time of a win: what this player usually takes, and what this very puzzle was likely to take them.
usual_time = Your usual
typical_time = Typical
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = Your friend’s time to beat: { $time }
friend_beaten = You beat your friend’s { $time } by { $gap }.
friend_tied = A tie with your friend, at { $time }.
friend_ahead = Your friend’s { $time } stays ahead by { $gap }.
friend_took = Your friend took { $time }.
# $facts is like “1 mistake · 0 hints”.
friend_had = They had: { $facts }.
friend_had_help = Theirs was relaxed, a replay or helped, so the times are no race.
challenged = Your friend solved this puzzle in { $time }.
rival_had_filled = By now your friend had filled { $filled } of { $total } cells
# A new puzzle of the same grade, to send back.
rematch = Rematch
challenge_help = Your friend gets this puzzle, and races against your time.
reply_help = Your friend gets your result, to compare with their own.
your_name = Your name, if you like
challenge_text = What is sent
copy_result = Copy result
share_result = Share result
continue_relaxed = Continue relaxed
next_puzzle = Next puzzle
third_mistake = That was the third mistake.
first_record = A new record: your first best time for { $grade }.
new_record = A new record for { $grade }, down from { $best }.
record_stays = Your best time for { $grade } stays { $best }.
no_record_imported = No best time: the puzzle came from elsewhere.
no_record_collected = No best time: the puzzle is from a collection.
no_record_relaxed = No best time: this game was relaxed.
no_record_solution_seen = No best time: the solution was shown.
no_record_restarted = No best time: this was not the first attempt.
result = { $grade } solved in { $time }, with { mistake_count } and { hint_count }.
result_relaxed = { $grade } solved in { $time } (relaxed), with { mistake_count } and { hint_count }.
result_not_first = It was not the first attempt.
result_after_head_start = Some digits were filled in at the start.
result_after_solution = The solution had been shown.
daily_solved_before = You have solved this daily before, so this is a replay.
# What Share result sends and Copy result copies, above a link.
result_to_share = Ninefold: { $result }
daily_result_to_share = Ninefold daily, { $date }: { $result }
result_copied = Result copied.

## Statistics

statistics_help = Times come from first attempts at puzzles that Ninefold made. Relaxed games do not count.
games_played = Played
games_won = Won
best_time = Best
best_by_level = Best at { $times }
level_best = level { $level }: { $time }
median_time = Median
no_time = –
recent_times = Latest: { $times }
games_won_in_all = { $count ->
        [one] { $count } puzzle solved
       *[other] { $count } puzzles solved
    }
weekly_times = Median times by week. { $weeks }
week_median = Week of { $date }: { $time }
weeks_help = Each dot is a win, and the line joins the weeks’ medians.
no_times_yet = No times yet.
statistics_empty_title = Your times will show here
statistics_empty = Solve a puzzle, and this page keeps your best time, your streak, and how your times change from week to week.
play_todays = Play today’s puzzle
