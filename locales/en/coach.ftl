### The tutorial, following a hint, and the workbench.

## The tutorial. Each task has room for about 130 characters.

tutorial = How to play
tutorial_skip = Skip
tutorial_row = Every row holds 1 to 9, once each. Select the empty cell in the yellow row, then press the missing digit.
tutorial_column = Every column holds 1 to 9 too. Which digit does the yellow column lack?
tutorial_block = So does every box of three by three. That is the whole rule. Finish the yellow box.
tutorial_scan =
    This box needs { a_digit }. The circled { $digit }s rule out their row and column. Put it in the one cell left.
tutorial_note = The yellow cell could be { $digits }. Select it, press Notes, and jot down both.
tutorial_end = That is all. Fill every cell by reasoning, never by a guess: the third wrong digit ends a game.
tutorial_row_done = Right: the row is complete.
tutorial_column_done = Right: the column is complete.
tutorial_block_done = Right: the box is complete.
tutorial_scan_done = Right. That is called scanning, and it finds most digits.
tutorial_note_done = Notes are free, and clear themselves as you go.
tutorial_cell_aloud = The empty cell is { $cell }.
tutorial_scan_aloud = In { $unit }, the { $digit }s in { $blockers } leave only { $cell }.
tutorial_note_aloud = It is { $cell }. The N key turns notes on.
tutorial_elsewhere = First select the empty yellow cell, in { $cell }.
tutorial_scan_elsewhere = The { $digit } goes in the yellow box, in the empty cell with no cross.
tutorial_notes_on = Press Notes first, so that the keys write small.
tutorial_notes_off = Notes are on. Press Notes again to write a digit.
tutorial_is_over = Press Play to go to your own puzzle.
on_to_the_course = Go on to the course

## A hint's card

explanation = Explanation
apply = Apply
next_step = Next step
link_by_link = Link by link
whole_chain = Whole chain
show_reason = Show the reason
# A page of a hint, read out.
guide_only_page = { $title }. { $text }
guide_page_of = { $title }, page { $number } of { $total }. { $text }
# One link of a chain, read out.
guide_link = Link { $number } of { $total }. { $text }
applied_removal = { $count ->
        [one] { $count } candidate
       *[other] { $count } candidates
    } struck from your notes.
applied_return = The { $digit } is back in your notes.
next_nudge_is_free = The next nudge is free.
# Under a player’s very first hint or nudge.
hint_or_nudge = Hint fills in a cell. Nudge first shows only where to look.
one_allowance = Both count against the same number.
checked_notes_few = The true digit is missing from the notes in { $cells }.
checked_notes_many = The true digit is missing from the notes in { cell_count }.

## The workbench

lens = Show
lens_label = Show candidates
lens_off = All
lens_digit = { $digit }s
lens_pairs = Pairs
lens_shows = { $name } in { cell_count }. { $cells }
# On narrow buttons.
tool_strong = Strong
tool_weak = Weak
tool_try = Try
tool_return = Return
tool_keep = Keep
tool_steps = Steps
trial_begun = Position marked. Try a line: only clashes will show.
trial_returned = Back at the marked position.
trial_kept = The line is kept.
steps_wait = The steps are listed after the game, or in relaxed play.
