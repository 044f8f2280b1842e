### Learn: the rules, the frame of a lesson, and practice. Stars mark a word where it is *defined*.

the_rules = The rules
all_lessons = All lessons
lesson = Lesson
how_to_spot = How to spot it
example = Example
# The name of a picture whose caption says all that it shows.
diagram = Diagram
practise = Practise
finding_a_position = Finding a position…
no_position_found = No position was found for this technique.
practice_placing = The next step here is: { $technique }. Select its cell and press the digit that goes there.
practice_removing = The next step here is: { $technique }. Select a cell and press a candidate that it removes.
practice_right = Right.
practice_wrong = Not the { $digit } in { $cell }.
show_me = Show me
another = Another

## The rules

rules_units_title = Units
rules_units =
    The grid has 81 cells in nine rows, nine columns and nine boxes of three by three. Each of those 27 is a *unit*.
    Two cells that share a unit *see* each other; every cell sees 20.
rules_one_title = The one rule
rules_one =
    Fill the grid so that every unit holds each digit from 1 to 9 once. The digits printed at the start are
    the *givens*, or clues. A digit that could still go in a cell is one of its *candidates*.
rules_unique_title = Why there is one solution
rules_unique =
    The rule does not promise it; the maker does. Ninefold takes a clue away only if just one solution remains. So you
    never have to guess, and each correct digit can be proved. No puzzle with fewer than 17 clues has one solution.
rules_not_title = What is not a rule
rules_not =
    There is no arithmetic: letters would do as well. Digits may repeat on a diagonal, and neighbours may be
    consecutive. Symmetry of the clues is decoration, and fewer clues do not always make a harder puzzle.
rules_broken_title = How grids get broken
rules_broken =
    A wrong digit need not clash with anything yet. It shows many moves later, as a cell with no candidate or a unit
    with no place for a digit. The usual causes are a guess, a slip of the finger, and trusting notes that were
    incomplete. A grid copied with a clue missing has several solutions; one with a clue miscopied usually has none.
rules_links_title = Links
rules_links =
    Two candidates have a *strong link* when at least one is true, such as the only two places for a digit in a unit.
    They have a *weak link* when at most one is true. Hints draw strong links as solid arrows and weak links as dashed
    ones. A filled disc is taken as true, a ring as false, and a struck-out digit is removed.
rules_house =
    A digit that differs from the solution is a mistake, and the third ends the run. Undo refunds neither mistakes nor
    hints. Best times come from first attempts at puzzles that Ninefold made, with the solution unseen. Relaxed play,
    in Settings, lifts both limits and sets no best time.
rules_needs = Needs
rules_clue_range = { $fewest }–{ $most }
rules_needs_easy = naked singles
rules_needs_medium = hidden singles
rules_needs_hard = intersections or pairs
rules_needs_expert = fish, wings or chains
rules_needs_extreme = more than those
rules_levels =
    Each grade has three *levels*. They go by how long a typical player takes, except in Expert: level 1 needs one or
    two plain patterns, level 2 no chain, and level 3 chains.
rules_from_elsewhere =
    A puzzle from elsewhere is graded by technique alone, and triples and quads count as Hard. The rating, from 1.2 up,
    measures the hardest step on the Sudoku Explainer scale.
