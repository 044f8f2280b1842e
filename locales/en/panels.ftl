### The menu, New game, and what takes the keypad's place.

## Buttons that several screens share

back = Back
cancel = Cancel
next = Next
previous = Previous
start = Start
play = Play

## The menu

# The headings of its groups.
menu_foremost = Play and improve
menu_this_puzzle = This puzzle
menu_this_device = On this device
restart = Restart
show_solution = Show Solution
install = Install
install_on_ios =
    To install Ninefold, tap Share and then Add to Home Screen. The app starts empty: to carry your games over, save a
    Backup here and restore it there.
show_rating = Show the rating and hardest step
# The rating is on the scale of that program, which lacks some of our techniques.
assessment = Hardest step: { $technique } · Sudoku Explainer: { $rating }
# In place of a technique's name.
beyond_our_techniques = beyond our techniques
restart_question =
    The clues stay. Your digits, notes, clock, mistakes and hints are reset, and the puzzle no longer sets a best time.
ask_solution_question = Your board stays as it is, but this puzzle will set no best time, even after a restart.

## New game

grade = Grade
grade_promise = { $fewest }–{ $most } clues
grade_promise_without_clues = No given digits
# Under the board, before a row of small buttons, so keep it very short: what a cage’s empty cells still have to add up to.
cage_remainder = { $left } left in { cell_count }
selection_total = These { $count } cells come to { $total }.
# One of those buttons. $digits is like “1 + 8”.
cross_off = Cross off { $digits }
# Of Sudoku, such as jigsaw.
kind = Kind
# A classic puzzle with only 15 cells to fill.
starter = Starter
# Each rule takes two lines at most on a phone, and one on paper.
rule_of_boxes = Each row, column and box holds 1 to { $side } once.
rule_of_diagonal = Each row, column, box and long diagonal holds every digit once.
rule_of_windoku = Each row, column, box and shaded window holds every digit once.
rule_of_jigsaw = Each row, column and outlined region holds every digit once.
rule_of_killer = Each dashed cage also adds up to its small number, with no digit twice.
link_is_newer = That link is from a later version of Ninefold. Reload the page to update it, and open the link again.
killer_summary = { $grade } · { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }
grade_best = best { $time }
grade_needs_easy = Gentle. One missing digit at a time.
grade_needs_medium = Steady. Look for where each digit fits.
grade_needs_hard = Takes thought, and a few notes.
grade_needs_expert = Takes full notes, and an eye for patterns.
grade_needs_extreme = For when Expert is not enough.
level = Level
level_name = Level { $level }
any_level = Any
about_minutes = about { $minutes } min
about_minutes_and_a_half = about { $minutes }½ min
about_hours = about { $hours } h
about_hours_and_a_half = about { $hours }½ h
level_easy_1 = A gentle start, with many cells to fill wherever you look.
level_easy_2 = Fewer clues, and still plenty of cells to go for.
level_easy_3 = You will look around a little between digits.
level_medium_1 = Scan rows and boxes, and a digit soon turns up.
level_medium_2 = At times only a few cells are open to you.
level_medium_3 = Long stretches where you must hunt for the next cell.
level_hard_1 = You get stuck late or briefly, and a few notes free you.
level_hard_2 = You need notes to get going again, once or twice.
level_hard_3 = You get stuck early or often, so keep careful notes.
level_expert_1 = One or two plain patterns, such as an X-Wing or a Swordfish.
level_expert_2 = More patterns or subtler ones, but never a chain.
level_expert_3 = You must follow chains of reasoning across the board.
level_extreme_1 = One or more steps that no Expert asks of you.
level_extreme_2 = Hard steps, one after another.
level_extreme_3 = A long fight for nearly every cell.
# In place of those, for a killer of each grade.
killer_easy = A few digits are given, and each cage’s combinations do the rest.
killer_medium = No digit is given, and the rule of 45 helps you on.
killer_hard = It takes careful notes, or sums over several rows or boxes.
killer_expert = You must split cages by the rule of 45.
symmetry = Symmetry
symmetry_chosen = Symmetry: { $symmetry }
symmetry_none = None
symmetry_rotational = Rotational
symmetry_diagonal = Diagonal
symmetry_full = Full
symmetry_none_help = Clues fall anywhere.
symmetry_rotational_help = The pattern of clues is the same after a half turn.
symmetry_diagonal_help = The pattern of clues is mirrored in the diagonal.
symmetry_full_help = The pattern of clues is the same after a quarter turn.
symmetry_full_expert_help =
    With full symmetry an Expert has { $fewest }–{ $most } clues, as fewer is out of reach. It counts as Expert.
symmetry_for_new_game = Use this symmetry in New game too
custom = Custom
resume_game = Resume { $game }

## A search for a puzzle

puzzle_count = { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
search_tried = { puzzle_count } tried
search_tried_fewest = { puzzle_count } tried, fewest clues so far { $clues }
nearest = { $grade } with { $clues } clues
nearest_needing = { nearest }, needing { $technique }
nearest_lacking = { nearest }, not made to need { $technique }
order_level = That technique cannot be the hardest step at this level.
order_grade = This kind has no puzzles beyond { $grade }.
order_too_few_clues = With so few clues, the puzzle is always too hard; this order needs at least { $fewest }.
order_clue_count = A puzzle has from 17 to 80 clues; none with fewer has just one solution.
order_not_in_fours = With full symmetry the clues come in fours, plus perhaps the centre: 20, 21, 24, 25 and so on.
order_symmetric_seventeen = A symmetric puzzle with 17 clues is too rare for the search to find.
order_too_many_clues = With so many clues, easier steps always solve the puzzle; this order can have at most { $most }.
order_easy_seventeen = No puzzle with 17 clues is Easy; an Easy has from 18 to 80, and under 19 the search seldom finds one.
order_technique = That technique cannot be the hardest step at this grade.
order_not_found = The search ended without finding such a puzzle.
order_clues_too_easy = With so many clues, easier steps nearly always solve the puzzle.
order_clues_too_rare = Puzzles with so few clues are very rare.
order_technique_too_rare = Puzzles that need that technique are very rare.
order_empty_rows = Rows { $one } and { $other } have no clue, so they could change places in any solution.
order_empty_columns = Columns { $one } and { $other } have no clue, so they could change places in any solution.
order_pattern_kind = Only classic puzzles can be made on a pattern.
order_pattern_too_rare = Not every pattern holds such a puzzle; try moving a cell or two to where it is emptiest.

## The solution, and a hint's card

solution = Solution
board_is_untouched = Your own board is untouched.
back_to_my_board = Back to my board
guide_place = { $number }/{ $total }
