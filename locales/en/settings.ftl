### Settings. Under each choice, its …_help says what it does.

language = Language
language_of_browser = As in the browser
language_help = All languages but English are model-translated, and not yet checked by native speakers.
language_not_loaded = That language could not be loaded. It needs a connection the first time.
theme = Theme
theme_system = System
theme_light = Light
theme_dark = Dark
theme_contrast = High contrast
theme_dark_contrast = Dark high contrast
figure_size = Size of digits and notes
size_normal = Normal
size_large = Large
size_largest = Largest

house_rules = House rules
setting_relaxed = Relaxed play
setting_relaxed_help = No limit on mistakes or hints, and no best time.
setting_hide_errors = Hide errors until Check
setting_hide_errors_help = A wrong digit looks like any other, as on paper.
stays_strict = The next game has no limits. This one still ends at its third mistake.
relax_this_game = Relax this game, and give up its best time
stays_relaxed = This game stays relaxed. The next has three mistakes and a hint allowance.

settings_input = Input
setting_digit_first = Digit first
setting_digit_first_help = Pick a key, then tap each cell that takes it.
setting_keep_notes = Keep candidates filled
setting_keep_notes_help = Every empty cell shows the digits that could still go there.
setting_auto_finish = Finish the last cells
setting_auto_finish_help = Once each empty cell has just one digit left, they are filled in for you.
setting_steady_hand = Steady hand
setting_steady_hand_help = A long press writes no note, and a finger that slides selects no more cells.
setting_left_handed = Left-handed keypad
setting_left_handed_help = The tools and Erase change sides.
setting_board_keys_only = Letter and digit keys work only on the board
setting_board_keys_only_help = Elsewhere they do nothing, which suits speech input.

settings_feel = Sound and screen
setting_sounds = Sounds
setting_sounds_help = A soft tone for a digit, a mistake, a finished row and a win.
setting_vibration = Vibration
setting_vibration_help = A tick with each move, on a phone.
setting_vibration_missing = A tick with each move. This browser cannot vibrate.
setting_awake = Keep the screen awake
setting_awake_help = While the clock runs, until five minutes after your last touch.

settings_show = Show
setting_clock = The clock
setting_clock_help = If it is hidden, your time still counts.
setting_peers = The selected row, column and box
setting_peers_help = They are shaded around the cell that you select.
setting_same = Matching digits
setting_same_help = Select a 5, and every other 5 on the board is circled.
setting_same_notes = Matching notes
setting_same_notes_help = Select a 5, and every note of a 5 lights up.
setting_clashes = What a wrong digit clashes with
setting_clashes_help = The same digit in its row, column or box is ringed in red.

settings_experts = For experts
setting_extra_marks = Corner and centre marks, and colours
setting_extra_marks_help = A row of modes, for two kinds of note and for colouring.
setting_short_cell_names = Name cells like r4c1
setting_short_cell_names_help = Hints use this in place of “row 4 column 1”.
setting_workbench_help =
    A row of tools to pick out candidates, colour them and draw links. In relaxed play it also tries a line and lists
    every step.
