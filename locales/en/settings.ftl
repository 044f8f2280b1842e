### Settings. The checkboxes are in switches.ftl.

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
stays_strict = The next game has no limits. This one still ends at its third mistake.
relax_this_game = Relax this game, and give up its best time
stays_relaxed = This game stays relaxed. The next has three mistakes and a hint allowance.

settings_input = Input

settings_feel = Sound and screen
setting_vibration_missing = A tick with each move. This browser cannot vibrate.

settings_show = Show

settings_experts = For experts
