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
setting_relaxed = Entspanntes Spiel
setting_relaxed_help = Kein Limit für Fehler und Tipps, aber auch keine Bestzeit.
setting_hide_errors = Fehler erst bei „Prüfen“ zeigen
setting_hide_errors_help = Eine falsche Ziffer sieht aus wie jede andere, wie auf Papier.
stays_strict = Das nächste Spiel hat keine Limits. Dieses endet weiterhin beim dritten Fehler.
relax_this_game = Entspannt weiterspielen, ohne Bestzeit
stays_relaxed = Dieses Spiel bleibt entspannt. Im nächsten gelten drei Fehler als Limit, und die Tipps sind begrenzt.

settings_input = Eingabe
setting_digit_first = Ziffer zuerst
setting_digit_first_help = Wähle eine Taste und tippe dann auf jedes Feld dafür.
setting_keep_notes = Kandidaten automatisch führen
setting_keep_notes_help = Jedes leere Feld zeigt die Ziffern, die noch hineinpassen.
setting_auto_finish = Letzte Felder ausfüllen
setting_auto_finish_help = Bleibt jedem leeren Feld nur noch eine Ziffer, werden sie für dich gefüllt.
setting_steady_hand = Ruhige Hand
setting_steady_hand_help = Langes Drücken schreibt keine Notiz, und ein rutschender Finger wählt keine weiteren Felder.
setting_left_handed = Tastenfeld für Linkshänder
setting_left_handed_help = Die Werkzeuge und „Löschen“ wechseln die Seite.
setting_board_keys_only = Buchstaben- und Zifferntasten nur im Gitter
setting_board_keys_only_help = Anderswo bewirken sie nichts, was bei Spracheingabe hilft.

settings_feel = Ton und Bildschirm
setting_sounds = Töne
setting_sounds_help = Ein leiser Ton bei Ziffer, Fehler, voller Zeile und Sieg.
setting_vibration = Vibration
setting_vibration_help = Ein kurzer Impuls bei jedem Zug, auf dem Handy.
setting_vibration_missing = Ein kurzer Impuls bei jedem Zug. Dieser Browser kann nicht vibrieren.
setting_awake = Bildschirm eingeschaltet lassen
setting_awake_help = Solange die Uhr läuft, bis fünf Minuten nach deiner letzten Berührung.

settings_show = Anzeigen
setting_clock = Die Uhr
setting_clock_help = Auch wenn sie verborgen ist, zählt deine Zeit.
setting_peers = Zeile, Spalte und Block der Auswahl
setting_peers_help = Sie werden rund um das gewählte Feld schattiert.
setting_same = Gleiche Ziffern
setting_same_help = Wähle eine 5, und jede andere 5 im Gitter wird eingekreist.
setting_same_notes = Gleiche Notizen
setting_same_notes_help = Wähle eine 5, und jede notierte 5 leuchtet auf.
setting_clashes = Womit eine falsche Ziffer kollidiert
setting_clashes_help = Dieselbe Ziffer in Zeile, Spalte oder Block wird rot umrandet.

settings_experts = Für Profis
setting_extra_marks = Notizen in Ecke und Mitte, Farben
setting_extra_marks_help = Eine Leiste mit Modi für zwei Arten von Notizen und zum Färben.
setting_short_cell_names = Felder wie r4c1 benennen
setting_short_cell_names_help = Tipps schreiben das statt „Zeile 4 Spalte 1“.
setting_workbench_help =
    Eine Leiste, mit der du Kandidaten hervorhebst, färbst und verbindest. Im entspannten Spiel kannst du damit auch
    Varianten testen und alle Schritte auflisten.
