language = Sprache
language_of_browser = Wie im Browser
language_help = Alle Sprachen außer Englisch sind von einem KI-Modell übersetzt und noch nicht muttersprachlich geprüft.
language_not_loaded = Die Sprache ließ sich nicht laden. Beim ersten Mal braucht sie Internet.
theme = Design
theme_system = System
theme_light = Hell
theme_dark = Dunkel
theme_contrast = Kontrast
theme_dark_contrast = Kontrast dunkel
figure_size = Größe von Ziffern und Notizen
size_normal = Normal
size_large = Groß
size_largest = Sehr groß

house_rules = Hausregeln
stays_strict = Das nächste Spiel hat keine Limits. Dieses endet weiterhin beim dritten Fehler.
relax_this_game = Entspannt weiterspielen, ohne Bestzeit
stays_relaxed = Dieses Spiel bleibt entspannt. Im nächsten gelten drei Fehler als Limit, und die Tipps sind begrenzt.

settings_input = Eingabe

settings_feel = Ton und Bildschirm
setting_vibration_missing = Ein kurzer Impuls bei jedem Zug. Dieser Browser kann nicht vibrieren.

settings_show = Anzeigen

settings_experts = Für Profis
