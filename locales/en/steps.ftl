### Hints. Each must be true, and make sense without its picture. `ninefold explain` prints them too.
### $cells, $units and $digits are lists that have been joined already; $count says how long one is.

## Several places

cells_of_row = row { $row } columns { $columns }
one_cell_of_row = row { $row } column { $columns }
cells_of_column = column { $column } rows { $rows }
one_cell_of_column = column { $column } row { $rows }
# The same, where the line has just been named.
columns = columns { $numbers }
one_of_columns = column { $numbers }
rows = rows { $numbers }
one_of_rows = row { $numbers }

## A hint's pages

correction = Correction
from_the_solution = From the solution
where_to_look = Where to look
the_square = The cell
look_at = Look at { $units }.
look_at_cage = Look at the cage at { $cell }.
look_at_digit = Look at the places for { $digit } in { $units }.
square_comes_later = The cell comes { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } later.
square_is = { CAPITAL($cell) } is { $digit }.
steps_to_see_why = It takes { $steps } steps to see why. They follow, one to a page.
wrong_digit_in = { $form ->
        [picture] There is a wrong picture in { $unit }.
       *[other] There is a wrong digit in { $unit }.
    }
wrong_digit_there = The { $wrong } that you wrote there is wrong.
lost_candidate_in = A cell in { $unit } has lost its true digit from your notes.
lost_candidate = The { $digit } is gone from that cell's notes, but it is the true digit there.
no_logic = No technique that Ninefold knows fills a cell here within its search limit.
square_from_solution = { no_logic } This one comes from the solution. { square_is }
board_is_full = The board is full.

## What follows from a step

remove = Remove { $removals }.
restore_candidate = Put the { $digit } back in the notes of { $cell }.
so_place = So { $cell } is { $digit }.
# $removals is one or more of the next, joined by semicolons.
so_remove = So remove { $removals }.
removal = { $digits } from { $cells }

## Singles

full_house = { $form ->
        [picture] { CAPITAL($unit) } has one empty cell left, and lacks just one picture.
       *[other] { CAPITAL($unit) } has one empty cell left, and lacks just one digit.
    }
only_place = { CAPITAL($unit) } needs { a_digit }. All its empty cells but one are ruled out by
blocking_digits = the { $count ->
        [one] { $digit }
       *[other] { $digit }s
    } in { $cells }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } what has been removed.
only_place_blocked_and_removed = { only_place } { blocking_digits }, and by what has been removed.
only_digit = { CAPITAL($cell) } already sees { $seen }. { one_digit_left }
only_digit_after_removals = { CAPITAL($cell) } already sees { $seen }, and it has lost { $removed }. { one_digit_left }
one_digit_left = { $form ->
        [picture] One picture is left.
       *[other] One digit is left.
    }

## Patterns

locked =
    { CAPITAL($base) } needs { a_digit }, which can only go in { $cells }. Those cells all lie in { $cover }, so no
    other cell of { $cover } can be { $digit }.
seen =
    { CAPITAL($unit) } needs { a_digit }, which can only go in { $cells }. A cell that sees all of those cannot be
    { $digit }.
hidden_window_lies =
    { CAPITAL($unit) } is where rows { $rows } cross columns { $columns }. Those nine cells hold each digit once.
# It follows the sentence above.
placed_already = They have their { $digit } already, in { $cell }.
leftovers =
    Compare { $lines } with { $regions }: both sides hold the same digits. So do the cells that are left over on each side,
    { $source } on one and { $twin } on the other. The former can hold only { $digits }, so the latter can hold nothing else.
naked_subset =
    In { $unit }, { $cells } can only hold { $digits }. They use those digits up, so no cell that sees them all can
    have one.
hidden_subset =
    In { $unit }, the digits { $digits } can only go in { $cells }. They fill those cells, leaving no room for others.
fish =
    In { $bases }, the { $digit } can only go in { $covers }. So each of { $covers } gets its { $digit } from
    { $bases }, and from nowhere else.
finned_fish =
    In { $bases }, the { $digit } can only go in { $covers }, or in the fin at { $fins }. Either there is
    { a_digit } in the fin, or each of { $covers } gets its { $digit } from { $bases }. A cell elsewhere in { $covers } that sees
    the whole fin loses both ways.
# A cell and its candidates, joined by "or".
cell_is_one_of = { CAPITAL($cell) } is { $digits }.
wing_pincer = If it is { $digits }, { $cell } is { $digit }.
wing_holders = So there is { a_digit } in { $cells }, and none in a cell that sees { $count ->
        [2] both
       *[other] all three
    }.
sue_de_coq =
    { CAPITAL($cells) } have room for exactly { $count } digits between them, so every one is used. They take the
    { $line_digits } of { $line }, and the { $block_digits } of { $block }.
# $cell and $partner see each other. One of the next two follows for each of $digits, as $other.
aligned_pair = Suppose that { $cell } is { $digit }. Then { $partner }, which sees it, is { $digits }.
aligned_pair_empties = If it is { $other }, the two leave no digit for { $cells }.
aligned_pair_starves = If it is { $other }, the two leave { $cells } with just the { $left } between them.
# $rooms is one of the next two for each of $digits, joined by semicolons.
exocet =
    The base, { $base }, holds two of { $digits }. Each of those digits stands three times in { $cross_lines }, but at
    most twice in the part outside { $band }: { $rooms }. Inside { $band }, a digit that ends up in the base
    can stand on those lines only in { $targets }, as their other cells there see the base or cannot hold it.
    Those two cells therefore hold the same two digits as the base.
exocet_room = the { $digit } only in { $units }
exocet_no_room = the { $digit } nowhere

## Franken and mutant fish, and templates. $count is the number of bases, and of covers.

bases_need = { CAPITAL($bases) } each need { a_digit }.
bases_apart = { bases_need } They share no place for it, so that makes { $count } different cells.
bases_overlap = { bases_need } That makes { $count } different cells, unless two share it in { $cells }.
mixed_fish =
    All their places for it lie in { $covers }, which can hold only { $count } between them. That leaves no { $digit }
    for the other cells of those units.
finned_mixed_fish =
    Either there is { a_digit } in a fin, at { $fins }, or all { $count } lie in { $covers }, and leave none for the
    other cells of those units. Any such cell that sees { $fin_count ->
        [one] the fin
       *[other] every fin
    } loses both ways.
templates_taken = The templates of other digits already take { $cells }.
templates = There { $count ->
        [one] is just { $count } way
       *[other] are just { $count } ways
    } to place the missing { $digit }s, one in each row, column and box.
# It joins the figures of one way, with a hyphen at which no line breaks.
join_run = { $before }‑{ $next }
# Each of $ways is a run of column numbers, one for each of $rows.
template_list = For rows { $rows } in turn, the columns are: { $ways }.
templates_agree = Every way uses { $cell }.
templates_leave_out = A cell that no way uses cannot be { $digit }.

## Colouring. The shapes are those in the picture.

colouring = Where a unit has just two places for the { $digit }, mark them with opposite shapes.
circles_or_squares = Either the { COUNT($one) ->
        [1] circle at { $one } is
       *[other] circles at { $one } are all
    } { $digit }, or the { COUNT($other) ->
        [1] square at { $other } is
       *[other] squares at { $other } are
    }.
diamonds_or_hexagons = Either the { COUNT($one) ->
        [1] diamond at { $one } is
       *[other] diamonds at { $one } are all
    } { $digit }, or the { COUNT($other) ->
        [1] hexagon at { $other } is
       *[other] hexagons at { $other } are
    }.
colouring_trap = A cell that sees both a circle and a square loses either way.
colouring_sees_itself = Two circles share a unit, so it cannot be the circles.
colouring_bridge =
    A circle sees a diamond, so the squares or the hexagons must be right. A cell that sees both a square and a
    hexagon loses either way.
colouring_sees_both = The circles see both a diamond and a hexagon, so it cannot be the circles.
medusa =
    Where a cell has just two candidates, or a unit just two places for a digit, mark them with opposite shapes. The
    circles are { $circles }. The squares are { $squares }. One shape is true throughout, and the other false.
medusa_trap =
    A candidate clashes with a shape that is in its cell, or is on its digit in one of its units. If it clashes with
    both a circle and a square, it loses either way.
# Each argument is a `digit_in_cells`.
medusa_trapped = The { $victim } clashes with the { $circle }, a circle, and with the { $square }, a square.
medusa_twice_in_cell = { CAPITAL($cell) } has two circles, so it cannot be the circles.
medusa_twice_in_unit = The circled { $digit }s in { $cells } share a unit, so it cannot be the circles.
medusa_empties = The circles would leave no digit for { $cell }, so it cannot be the circles.

## Uniqueness

rectangle = If { $cells } held only { $digits }, the two could swap and the puzzle would have two solutions.
unique_loop =
    { CAPITAL($cells) } form a loop: every row, column and box has two of them or none. If all { $count } held only
    { $digits }, the two could swap and the puzzle would have two solutions.
rectangle_corner = Only { $cells } can break the pattern.
rectangle_extra = The only way out is { a_digit } in { $cells }, so a cell that sees every such place is not { $digit }.
rectangle_subset = So { $roof } is { $extras }. Together with { $cells }, that uses up the { $digits } of { $unit }.
rectangle_confined =
    In { $units }, the { $confined } has no place outside those cells, so { a_digit } in { $cells } would force that
    very pattern.
grave =
    Every empty cell has two candidates, except { $cell }. Without its { $digit }, every candidate would stand
    exactly twice in each unit, and such a grid cannot have just one solution.

## Chains. $holds, $fails and $follows are among these clauses.

holds = { $cells } is { $digit }
fails = { $cells } { $count ->
        [one] is
       *[other] are
    } not { $digit }
follows_in_cell = it is { $digit }
follows_in_unit = the { $digit } of { $unit } is in { $cells }
follows_in_set = { $members } share out { $digits }, with the { $digit } in { $cells }
chain_start = If { $fails }, then { $follows }.
chain_link = Then { $fails }, so { $follows }.
loop_closes =
    That leads back to the start, closing a loop in which exactly one end of every link is true. Whatever clashes with
    both ends of a link is false
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }, and each group of cells keeps its other digits to itself.
chain_either_way = Either way, { $holds }.
chain_ends = Either { $first }, or { $last }; whatever clashes with both is false.
blossom_petal = If it is { $digit }, then { $fails }, so { $follows }.
blossom_ends = Whatever clashes with all of those endings is false.
forcing_start = Suppose that { $cell } is { $digit }.
forcing_among_cages = { $start } Each digit also rules out what no longer fits its cage’s sum.
forcing_only_digit = Then { $cell } can only be { $digit }.
forcing_only_place = Then the { $digit } of { $unit } can only go in { $cell }.
forcing_no_digit = But now { $cell } has no digit left.
forcing_no_place = But now { $unit } has no place for { a_digit }.

## Killer. A cage is named by $cell, its first, where its sum is written.

# $terms is like “3 + 5”.
sum_worked = { $terms } = { $total }
cage_comes_to = The cage at { $cell } comes to { $sum } in { cell_count }.
# $placed is a digit, or like “3 + 5 = 8”.
cage_has_left = The cage at { $cell } comes to { $sum }, and has { $placed } already. That leaves { $left } for { $count ->
        [one] its last cell
       *[other] { $count } cells
    }.
# $choices is like “3 + 9 or 5 + 7”.
combinations_are = That can only be { $choices }.
combinations_without = None of those cells can be { $digits }, so that can only be { $choices }.
no_combination_has = No combination that still fits has { $digits }.
ways_are = Going by their notes, { $cells } can only be, in that order, { $ways }.
misfit_leaves = With { a_digit } in { $cell }, { $count ->
        [one] the other cell would have to be { $left }, which it cannot.
       *[other] the other cells would have to make { $left }, and their notes cannot.
    }
misfit_is_too_large = { CAPITAL($cell) } cannot be { $digit }, as that would leave nothing for the other cells.
misfits_likewise = The other notes that go fail in the same way.
cage_needs_digit =
    So the cage must have { a_digit }, which can only go in { $cells }. A cell that sees all of those cannot be
    { $digit }.
unit_comes_to = { CAPITAL($unit) } comes to { $total }.
units_come_to = Together, { $units } come to { $count } × { $each } = { $total }.
# $sums, and $digits in the next two, are a number or like “12 + 14 = 26”.
shaded_cages_come_to = { $count ->
        [one] The shaded cage comes to { $sums }.
       *[other] The shaded cages come to { $sums }.
    }
other_digits_add = Add { $digits } for the digits there that lie in other cages.
outside_digits_go = Take off { $digits } for the digits that the shaded cages have outside.
that_makes = That makes { $known }.
innies_make_up = { $count ->
        [one] Only { $cells } is missing, so it is { $total } − { $known } = { $left }.
       *[other] Only { $cells } are missing, so they come to { $total } − { $known } = { $left }.
    }
outies_stick_out = { $count ->
        [one] Only { $cells } sticks out, so it is { $known } − { $total } = { $left }.
       *[other] Only { $cells } stick out, so they come to { $known } − { $total } = { $left }.
    }
