### Settings.

theme = Theme
theme_system = System
theme_light = Light
theme_dark = Dark
theme_contrast = High contrast
theme_dark_contrast = Dark high contrast
house_rules = House rules
setting_relaxed = Relaxed play
setting_hide_errors = Hide errors until Check
relaxed_help = No limit on mistakes or hints, and no best time.
stays_strict = The next game has no limits. This one still ends at its third mistake.
relax_this_game = Relax this game, and give up its best time
stays_relaxed = This game stays relaxed. The next has three mistakes and a hint allowance.
settings_input = Input
setting_digit_first = Digit first: pick a key, then tap cells
setting_keep_notes = Keep candidates filled
setting_extra_marks = Corner and centre marks, and colours
setting_left_handed = Left-handed keypad
setting_board_keys_only = Letter and digit keys work only on the board
settings_show = Show
setting_clock = The clock
setting_peers = The selected row, column and box
setting_same = The same digit
setting_same_notes = The same digit in notes
setting_clashes = What a wrong digit clashes with
settings_experts = For experts
setting_short_cell_names = Name cells like r4c1
setting_workbench = Workbench
workbench_help =
    A row of tools to pick out candidates, colour them and draw links. In relaxed play it also tries a line and lists
    every step.
