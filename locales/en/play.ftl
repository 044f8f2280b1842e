### What the board, the keypad and the status bar say. This file comes with the first load, so it holds nothing that
### can wait.

# As its own speakers write it.
language_name = English
# The BCP 47 tag that plurals go by. Dates and numbers do too, unless the browser names another region of the language.
language_tag = en-GB
# ltr, or rtl for a script that runs from right to left.
language_direction = ltr
product_name = Ninefold

## Joining. A list is built from the left: $before is all that has been joined so far.

join_and = { $before } and { $next }
join_or = { $before } or { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before }; { $next }
# Facts in one line of small print.
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
# Its arguments are the parts of a number like 4.2.
decimal = { $whole }.{ $tenth }
# Digits that are read out one by one.
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
# What is said of a child’s board. A sentence that speaks of digits can then speak of pictures.
among_pictures = { FORM($words, "picture") }

## Places. They start in lower case, and CAPITAL(…) starts a sentence with one.

# It stands in lists, so it has no comma.
cell = row { $row } column { $column }
# The same, for those who ask for it in Settings.
short_cell = r{ $row }c{ $column }
row = row { $number }
column = column { $number }
block = the { $number ->
        [1] top left
        [2] top middle
        [3] top right
        [4] middle left
       *[5] centre
        [6] middle right
        [7] bottom left
        [8] bottom middle
        [9] bottom right
    } box
# What a jigsaw has in place of a box. This and the next three are used wherever `block` is, and need its forms.
region = region { $number }
diagonal = the { $number ->
       *[1] falling
        [2] rising
    } diagonal
# One of a windoku’s four shaded squares.
window = the { $number ->
       *[1] top left
        [2] top right
        [3] bottom left
        [4] bottom right
    } window
# Nine scattered cells of a windoku that hold each digit once, although no rule says so.
hidden_window = hidden window { $number }

## Names

grade_easy = Easy
grade_medium = Medium
grade_hard = Hard
grade_expert = Expert
grade_extreme = Extreme
grade_at_level = { $grade } { $level }
# A custom puzzle with records of its own.
grade_with_clues = { $grade }, { $clues } clues
# The kinds of Sudoku, by the names that their players use. Keep them short: six stand in a row on a phone.
kind_classic = Classic
kind_four = 4×4
kind_six = 6×6
kind_diagonal = Diagonal
kind_windoku = Windoku
kind_jigsaw = Jigsaw
kind_killer = Killer
# “Jigsaw Hard 2”
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { $clues } clues
daily_title = Daily { $grade }
# A puzzle’s place in its collection.
number_of_size = { $number } of { $size }
colour = { $number ->
        [1] orange
        [2] blue
        [3] green
        [4] yellow
        [5] purple
        [6] grey
       *[0] no colour
    }

## A cell's name, for screen readers. $facts are those below, joined by commas.

cell_name = Row { $row }, column { $column }: { $facts }
cell_empty = empty
cell_given = given
cell_wrong = wrong
# A digit of a line that is being tried.
cell_tried = tried
# A cell that a message about a puzzle speaks of.
cell_marked = marked
# A cell that a picture left unclear.
cell_doubtful = doubtful
# A clue that the editor has put there.
cell_added = added
# A clue that the puzzle could do without.
cell_redundant = redundant
# A cell in which the solutions differ.
cell_unsettled = ambiguous
# A cell that is to hold a clue.
cell_patterned = painted
cell_should_be = should be { $digit }
cell_notes = notes { $digits }
cell_centre = centre { $digits }
cell_tint = { $digit } in { $colour }
cell_colour = { $colour } cell
# Notes whose digit stands in the cell’s row, column or box already.
cell_ruled_out = ruled out: { $digits }

## The page

board = Sudoku board
board_help = Press question mark for the keys.
menu = Menu
new_game = New game
daily = Daily
# Of the Daily button, for screen readers.
daily_is_due = not yet solved today
time = Time
mistakes_of_limit = Mistakes { $count }/{ $limit }
relaxed = Relaxed
# In place of the limits or the time, in a game that Nudge me has begun.
my_own_puzzle = My puzzle
trying_a_line = Trying a line
check = Check
rewind = Rewind
rewind_help = Back to my last correct position
pause = Pause
resume = Resume
cover_paused = Paused
cover_elsewhere = This game is open in another tab
opening_a_link = Opening the puzzle…
making_a_puzzle = Making a puzzle…
# Under a printed grid that shows the solution.
printed_solution = { $summary } · Solution

## The keypad. A tool has room for about 9 Latin letters.

keypad = Keypad
undo = Undo
redo = Redo
notes = Notes
nudge = Nudge
hint = Hint
erase = Erase
new_to_sudoku = New to Sudoku?
reopen_hint = Show the hint again
fill_notes = Fill in notes
hints_left = { $count } left
# On a small badge: the hint has been paid for already.
free = free
hint_is_paid = { free }, { $count } left
digits_left = { $count } left
digits_left_as_note = note, { $count } left
mode_digit = Digit
mode_corner = Corner
mode_centre = Centre
mode_paint = Colour
mode_tint = Tint
mode_strong = Strong link
mode_weak = Weak link

## What is said aloud, or under the board

cell_count = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
mistake_count = { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }
hint_count = { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
game_opened = { $grade } puzzle, { cell_count } to fill.
game_level = Level { $level }.
status_limits = { mistake_count } of { $limit }. { hint_count } left.
status_relaxed = Relaxed.
status_time = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } played.
unit_reading = { CAPITAL($unit) }: { $cells }. Missing { $missing }.
unit_reading_complete = { CAPITAL($unit) }: { $cells }. Missing nothing.
unit_reading_wrong = { $digit } wrong
entered = { $digit } in { $cell }.
mistake = { $digit } is wrong there.
a_digit = { $digit ->
        [8] an
       *[other] a
    } { $digit }
row_has_it = This row already has { a_digit }.
column_has_it = This column already has { a_digit }.
block_has_it = This box already has { a_digit }.
region_has_it = This region already has { a_digit }.
diagonal_has_it = This diagonal already has { a_digit }.
window_has_it = This window already has { a_digit }.
cage_has_it = This cage already has { a_digit }.
cage_would_come_to = This cage would come to { $total }, not { $sum }.
cage_out_of_reach = This cage could then no longer come to { $sum }.
# The last part of a cell’s name, for a screen reader. $cell is the cage’s first, which tells it from its neighbours.
cell_cage = cage of { $sum } in { cell_count } from { $cell }
cell_cage_without_sum = cage of { cell_count } from { $cell }
mistake_counted = Mistake { $count } of { $limit }.
note_added = Note { $digit } added.
note_removed = Note { $digit } removed.
painted = { CAPITAL($colour) }.
unpainted = { CAPITAL($colour) } removed.
tinted = { $digit } in { $colour }.
notes_filled = All notes filled in.
erased = Erased.
undone = Undone. { $cell_name }.
redone = Redone. { $cell_name }.
nudged = Nudge.
checked_clean = { $form ->
        [picture] No wrong pictures.
       *[other] No wrong digits.
    }
wrong_digit_count = { $form ->
        [picture] { $count ->
            [one] { $count } wrong picture
           *[other] { $count } wrong pictures
        }
       *[other] { $count ->
            [one] { $count } wrong digit
           *[other] { $count } wrong digits
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count }: { $cells }.
rewound = Back { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to your last correct position.
now_strict = Three mistakes end this game.
now_relaxed = Relaxed play: no limits, and no best time.
paused = Paused.
resumed = Resumed.
restarted = Restarted.
solution_shown = The solution is showing.
solution_hidden = The solution is hidden.
won = Puzzle solved.
lost = Game over.
full_but_wrong = The board is full, but not right.
units_complete = { CAPITAL($units) } complete.
cells_selected = { cell_count } selected.
no_empty_cell = No cell is empty.
dialog_opened = { $title } dialog.
dialog_closed = Dialog closed.
cursor_is_at = You are in { $cell }.
guide_closed = Explanation closed.
notes_on = Notes on.
notes_off = Notes off.
mode_chosen = { $mode } mode.
digit_chosen = { $digit } chosen.
erase_chosen = Erase chosen.
nothing_chosen = Nothing chosen.
shift_writes_a_note = Shift writes a note. For a digit, press the key alone.

## Why a key did nothing

select_a_cell = Select a cell first.
no_such_colour = The colours are on keys 1 to 6.
refused_given = That cell is a given, and cannot change.
refused_settled = { $form ->
        [picture] That picture is right already. Erase removes it.
       *[other] That digit is right already. Erase removes it.
    }
refused_filled = Notes go in empty cells.
refused_not_noted = Write that note first, then colour it.
refused_ruled_out = That cell already sees { $digit }.
refused_no_such_digit = This board has only the digits 1 to { $side }.
refused_nothing_wrong = { $form ->
        [picture] Every picture on the board is correct.
       *[other] Every digit on the board is correct.
    }
refused_not_relaxed = That belongs to relaxed play, which is in Settings.
refused_in_trial = That waits until you return to the mark, or keep your line.
refused_at_mark = This is the position that you marked.
refused_undo = Nothing to undo.
refused_redo = Nothing to redo.
refused_no_hints = No hints left.

## Notices

dismiss = Dismiss
try_again = Try again
back_up = Back up
update = Update
bring_back = Bring back
# Beside the game's name, for as long as it is true.
not_saved = Not saved
discarded = { $count ->
        [one] A game was
       *[other] { $count } games were
    } discarded.
brought_back = It is in My puzzles again.
discarded_collections = { $count ->
        [one] A collection was
       *[other] { $count } collections were
    } discarded.
app_starts_empty = Played in the browser before? Save a backup there and restore it here, to bring your games along.
storage_blocked = This browser blocks storage, so nothing is saved.
storage_full = Storage is full, so new moves are not saved.
save_repaired = A damaged save has been repaired. Nothing is lost.
save_lost_moves = A saved game was damaged. It is kept without its last { $count ->
        [one] move
       *[other] { $count } moves
    }.
save_lost_game = A saved game was damaged, and could not be repaired.
save_lost_results = Your results were damaged, so Statistics may lack some.
save_lost_collection = A collection was damaged, and could not be repaired.
save_lost_course = Your progress in the course was damaged, and starts again.
save_lost_settings = Your settings were damaged, and have been reset.
save_lost_draft = A form that you had begun was damaged, and has been cleared.
saves_recovered = This browser had lost saves. They have been brought back from a second copy.
save_is_newer = Something was saved by a newer Ninefold and has been left untouched. Reload while online to update.
update_ready = A new version of Ninefold is ready.
update_waits = Your game cannot be saved just now, so the update will wait until you next open Ninefold.
engine_stopped = The puzzle engine stopped and could not be restarted. Check your connection and try again.
page_outdated = Ninefold has been updated since this page was opened. Reload to go on; your game is saved.
link_refused = That link could not be opened. { $reason }
no_such_address = Ninefold has nothing at that address.
collection_finished = No other puzzle is left to solve in this collection.
chunk_loading = Loading…
first_file_only = Only the first of those files was read.
chunk_failed = This part of Ninefold could not be loaded. Check your connection and try again.

## The dialog's headings, which show before its content has loaded

close = Close
about = About
backup = Backup
other_device = Continue on another device
challenge_a_friend = Challenge a friend
reply = Reply
custom_puzzle = Custom puzzle
daily_puzzles = Daily puzzles
enter_a_puzzle = Enter a puzzle
keys = Keys
learn = Learn
my_puzzles = My puzzles
print = Print
review = Review
steps_here = Steps available here
settings = Settings
share = Share
statistics = Statistics
restart_title = Start again?
ask_solution_title = Show the solution?

## Two tabs

both_versions_kept = Another tab played this game differently. Both versions are kept.

## Drawing links between candidates

select_one_cell = Select one cell first.
link_help = Select a cell and press a digit, for each end of the link.
link_started = From the { $end }. Now the other end.
link_drawn_strong = Strong link: { $from } to { $to }.
link_drawn_weak = Weak link: { $from } to { $to }.
link_removed = Link removed: { $from } to { $to }.
no_links = No link is drawn.
no_links_here = No link ends in the selected cells.
links_erased = { $count ->
        [one] { $count } link
       *[other] { $count } links
    } erased.
digit_in_cells = { $digit } in { $cells }
