### Forms: the default is the nominative; acc, dat and gen are cases; "in" holds the preposition ("im Block"); "sub" puts a clause's verb last, which otherwise stands first.

language_name = Deutsch
language_tag = de
language_direction = ltr
product_name = Ninefold

join_and = { $before } und { $next }
join_or = { $before } oder { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before }; { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole },{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

cell = Zeile { $row } Spalte { $column }
short_cell = r{ $row }c{ $column }
row = { $form ->
        [in] in Zeile
        [gen] von Zeile
       *[other] Zeile
    } { $number }
column = { $form ->
        [in] in Spalte
        [gen] von Spalte
       *[other] Spalte
    } { $number }
block = { $form ->
        [in] im Block
        [gen] des Blocks
        [dat] dem Block
        [acc] den Block
       *[other] der Block
    } { $number ->
        [1] oben links
        [2] oben Mitte
        [3] oben rechts
        [4] Mitte links
       *[5] im Zentrum
        [6] Mitte rechts
        [7] unten links
        [8] unten Mitte
        [9] unten rechts
    }
region = { $form ->
        [in] in Region
        [gen] von Region
       *[other] Region
    } { $number }
diagonal = { $form ->
        [in] in der
        [gen] der
        [dat] der
       *[other] die
    } { $number ->
       *[1] fallend
        [2] steigend
    }{ $form ->
        [in] en
        [gen] en
        [dat] en
       *[other] e
    } Diagonale
window = { $form ->
        [in] im Fenster
        [gen] des Fensters
        [dat] dem Fenster
       *[other] das Fenster
    } { $number ->
       *[1] oben links
        [2] oben rechts
        [3] unten links
        [4] unten rechts
    }
hidden_window = { $form ->
        [in] im versteckten Fenster
        [gen] des versteckten Fensters
        [dat] dem versteckten Fenster
       *[other] das versteckte Fenster
    } { $number }

grade_easy = Leicht
grade_medium = Mittel
grade_hard = Schwer
grade_expert = Experte
grade_extreme = Extrem
grade_at_level = { $grade } { $level }
grade_with_clues = { $grade }, { $clues } Vorgaben
kind_classic = Klassisch
kind_four = 4×4
kind_six = 6×6
kind_diagonal = Diagonal
kind_windoku = Windoku
kind_jigsaw = Freiform
kind_killer = Killer
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { $clues } Vorgaben
daily_title = Täglich: { $grade }
number_of_size = { $number } von { $size }
colour = { $number ->
        [1] orange
        [2] blau
        [3] grün
        [4] gelb
        [5] lila
        [6] grau
       *[0] ohne Farbe
    }

cell_name = Zeile { $row }, Spalte { $column }: { $facts }
cell_empty = leer
cell_given = vorgegeben
cell_wrong = falsch
cell_tried = probeweise
cell_marked = markiert
cell_doubtful = unsicher
cell_added = ergänzt
cell_redundant = entbehrlich
cell_unsettled = mehrdeutig
cell_patterned = angemalt
cell_should_be = richtig wäre { $digit }
cell_notes = Notizen { $digits }
cell_centre = Mitte { $digits }
cell_tint = { $digit } { $colour } getönt
cell_colour = Feld { $colour }
cell_ruled_out = ausgeschlossen: { $digits }

board = Sudoku-Spielbrett
board_help = Die Fragezeichen-Taste zeigt alle Tasten.
menu = Menü
new_game = Neues Spiel
daily = Täglich
daily_is_due = heute noch nicht gelöst
time = Zeit
mistakes_of_limit = Fehler { $count }/{ $limit }
relaxed = Entspannt
my_own_puzzle = Mein Rätsel
trying_a_line = Variante läuft
check = Prüfen
rewind = Rücklauf
rewind_help = Zurück zu meinem letzten fehlerfreien Stand
pause = Pause
resume = Fortsetzen
cover_paused = Pausiert
cover_elsewhere = Dieses Spiel ist in einem anderen Tab offen
opening_a_link = Rätsel wird geöffnet …
making_a_puzzle = Rätsel wird erstellt …
printed_solution = { $summary } · Lösung

keypad = Tastenfeld
undo = Rückg.
redo = Erneut
notes = Notizen
nudge = Anstoß
hint = Tipp
erase = Löschen
new_to_sudoku = Neu bei Sudoku?
reopen_hint = Tipp erneut zeigen
fill_notes = Notizen ausfüllen
hints_left = noch { $count }
free = gratis
hint_is_paid = { free }, noch { $count }
digits_left = noch { $count }
digits_left_as_note = Notiz, noch { $count }
mode_digit = Ziffer
mode_corner = Ecke
mode_centre = Mitte
mode_paint = Farbe
mode_tint = Tönung
mode_strong = Starke Verbindung
mode_weak = Schwache Verbindung

cell_count = { $count ->
        [one] { $count } Feld
       *[other] { $count } { $form ->
            [dat] Feldern
           *[other] Felder
        }
    }
mistake_count = { $mistakes } Fehler
hint_count = { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
game_opened = Schwierigkeit { $grade }, { cell_count } zu füllen.
game_level = Stufe { $level }.
status_limits = { mistake_count } von { $limit }. Noch { hint_count }.
status_relaxed = Entspannt.
status_time = { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } gespielt.
unit_reading = { CAPITAL($unit) }: { $cells }. Noch offen: { $missing }.
unit_reading_complete = { CAPITAL($unit) }: { $cells }. Nichts fehlt.
unit_reading_wrong = { $digit } falsch
entered = { $digit } in { $cell }.
mistake = { $form ->
        [picture] Das Bild { $digit } ist dort falsch.
       *[other] Die { $digit } ist dort falsch.
    }
a_digit = eine { $digit }
# Only where no pronoun refers back to it, as „Bild“ is neuter.
a_digit_or_picture = { $form ->
        [picture] das Bild { $digit }
       *[other] { a_digit }
    }
row_has_it = Diese Zeile hat schon { a_digit_or_picture }.
column_has_it = Diese Spalte hat schon { a_digit_or_picture }.
block_has_it = Dieser Block hat schon { a_digit_or_picture }.
region_has_it = Diese Region hat schon { a_digit }.
diagonal_has_it = Diese Diagonale hat schon { a_digit }.
window_has_it = Dieses Fenster hat schon { a_digit }.
cage_has_it = Dieser Käfig hat schon { a_digit }.
cage_would_come_to = Dieser Käfig ergäbe { $total } statt { $sum }.
cage_out_of_reach = Dieser Käfig könnte dann nicht mehr { $sum } ergeben.
cell_cage = Käfig mit Summe { $sum } in { FORM(cell_count, "dat") } ab { $cell }
cell_cage_without_sum = Käfig mit { FORM(cell_count, "dat") } ab { $cell }
mistake_counted = Fehler { $count } von { $limit }.
note_added = Notiz { $digit } gesetzt.
note_removed = Notiz { $digit } entfernt.
painted = { CAPITAL($colour) }.
unpainted = { CAPITAL($colour) } entfernt.
tinted = { $digit } { $colour }.
notes_filled = Alle Notizen ausgefüllt.
erased = Gelöscht.
undone = Rückgängig gemacht. { $cell_name }.
redone = Erneut ausgeführt. { $cell_name }.
nudged = Anstoß.
checked_clean = { $form ->
        [picture] Keine falschen Bilder.
       *[other] Keine falschen Ziffern.
    }
wrong_digit_count = { $form ->
        [picture] { $count ->
            [one] { $count } falsches Bild
           *[other] { $count } falsche Bilder
        }
       *[other] { $count ->
            [one] { $count } falsche Ziffer
           *[other] { $count } falsche Ziffern
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count }: { $cells }.
rewound = { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } zurück zu deinem letzten fehlerfreien Stand.
now_strict = Drei Fehler beenden dieses Spiel.
now_relaxed = Entspanntes Spiel: keine Limits, keine Bestzeit.
paused = Pausiert.
resumed = Fortgesetzt.
restarted = Neu gestartet.
solution_shown = Die Lösung wird angezeigt.
solution_hidden = Die Lösung ist ausgeblendet.
won = Rätsel gelöst.
lost = Spiel vorbei.
full_but_wrong = Das Gitter ist voll, stimmt aber nicht.
units_complete = { CAPITAL($units) } vollständig.
cells_selected = { cell_count } ausgewählt.
no_empty_cell = Kein Feld ist leer.
dialog_opened = Dialog { $title }.
dialog_closed = Dialog geschlossen.
cursor_is_at = Du bist in { $cell }.
guide_closed = Erklärung geschlossen.
notes_on = Notizen an.
notes_off = Notizen aus.
mode_chosen = Modus { $mode }.
digit_chosen = { $digit } gewählt.
erase_chosen = Löschen gewählt.
nothing_chosen = Nichts gewählt.
shift_writes_a_note = Mit Umschalt schreibst du eine Notiz. Für eine Ziffer drücke die Taste allein.

select_a_cell = Wähle zuerst ein Feld.
no_such_colour = Die Farben liegen auf den Tasten 1 bis 6.
refused_given = Dieses Feld ist vorgegeben und lässt sich nicht ändern.
refused_settled = { $form ->
        [picture] Dieses Bild stimmt schon. „Löschen“ entfernt es.
       *[other] Diese Ziffer stimmt schon. „Löschen“ entfernt sie.
    }
refused_filled = Notizen gehören in leere Felder.
refused_not_noted = Schreib erst die Notiz, dann färbe sie.
refused_ruled_out = Dieses Feld sieht schon { a_digit_or_picture }.
refused_no_such_digit = Dieses Gitter hat nur die Ziffern 1 bis { $side }.
refused_nothing_wrong = { $form ->
        [picture] Alle Bilder im Gitter stimmen.
       *[other] Alle Ziffern im Gitter stimmen.
    }
refused_not_relaxed = Das geht nur im entspannten Spiel. Du findest es in den Einstellungen.
refused_in_trial = Das geht erst, wenn du zur Marke zurückkehrst oder deine Variante behältst.
refused_at_mark = Das ist der Stand, den du markiert hast.
refused_undo = Nichts rückgängig zu machen.
refused_redo = Nichts zu wiederholen.
refused_no_hints = Keine Tipps mehr übrig.

dismiss = Ausblenden
try_again = Erneut versuchen
back_up = Sichern
update = Aktualisieren
bring_back = Zurückholen
not_saved = Ungespeichert
discarded = { $count ->
        [one] Ein Spiel wurde
       *[other] { $count } Spiele wurden
    } verworfen.
brought_back = Wieder unter „Meine Rätsel“ zu finden.
discarded_collections = { $count ->
        [one] Eine Sammlung wurde
       *[other] { $count } Sammlungen wurden
    } verworfen.
app_starts_empty = Schon im Browser gespielt? Speichere dort eine Sicherung und lade sie hier, um deine Spiele mitzunehmen.
storage_blocked = Dieser Browser sperrt den Speicher, daher wird nichts gespeichert.
storage_full = Der Speicher ist voll, daher werden neue Züge nicht gespeichert.
save_repaired = Ein beschädigter Spielstand wurde repariert. Nichts ist verloren.
save_lost_moves = Ein gespeichertes Spiel war beschädigt. Es bleibt ohne { $count ->
        [one] seinen letzten Zug
       *[other] seine letzten { $count } Züge
    } erhalten.
save_lost_game = Ein gespeichertes Spiel war beschädigt und ließ sich nicht reparieren.
save_lost_results = Deine Ergebnisse waren beschädigt, in der Statistik können einige fehlen.
save_lost_collection = Eine Sammlung war beschädigt und ließ sich nicht reparieren.
save_lost_course = Dein Kursfortschritt war beschädigt und beginnt von vorn.
save_lost_settings = Deine Einstellungen waren beschädigt und wurden zurückgesetzt.
save_lost_draft = Eine begonnene Eingabe war beschädigt und wurde geleert.
saves_recovered = Dieser Browser hatte Spielstände verloren. Sie wurden aus einer zweiten Kopie zurückgeholt.
save_is_newer = Etwas wurde von einem neueren Ninefold gespeichert und bleibt unangetastet. Lade die Seite zum Aktualisieren online neu.
update_ready = Eine neue Version von Ninefold ist bereit.
update_waits = Dein Spiel lässt sich gerade nicht speichern. Das Update wartet daher, bis du Ninefold wieder öffnest.
engine_stopped = Der Rätselgenerator ist ausgefallen und ließ sich nicht neu starten. Prüfe deine Internetverbindung und versuch es erneut.
page_outdated = Ninefold wurde aktualisiert, seit du diese Seite geöffnet hast. Lade sie neu; dein Spiel ist gespeichert.
link_refused = Der Link ließ sich nicht öffnen. { $reason }
no_such_address = Unter dieser Adresse gibt es bei Ninefold nichts.
collection_finished = In dieser Sammlung ist kein weiteres Rätsel mehr zu lösen.
chunk_loading = Wird geladen …
first_file_only = Nur die erste dieser Dateien wurde gelesen.
chunk_failed = Dieser Teil von Ninefold ließ sich nicht laden. Prüfe deine Internetverbindung und versuch es erneut.

close = Schließen
about = Info
backup = Sicherung
other_device = Auf anderem Gerät weiterspielen
challenge_a_friend = Herausfordern
reply = Antworten
custom_puzzle = Rätsel nach Maß
daily_puzzles = Tagesrätsel
enter_a_puzzle = Rätsel eingeben
keys = Tasten
learn = Lernen
my_puzzles = Meine Rätsel
print = Drucken
review = Rückblick
steps_here = Hier mögliche Schritte
settings = Einstellungen
share = Teilen
statistics = Statistik
restart_title = Von vorn beginnen?
ask_solution_title = Lösung zeigen?

both_versions_kept = In einem anderen Tab lief dieses Spiel anders. Beide Fassungen bleiben erhalten.

select_one_cell = Wähle zuerst ein einzelnes Feld.
link_help = Wähle für jedes Ende der Verbindung ein Feld und drücke eine Ziffer.
link_started = Von der { $end }. Jetzt das andere Ende.
link_drawn_strong = Starke Verbindung: von { $from } zu { $to }.
link_drawn_weak = Schwache Verbindung: von { $from } zu { $to }.
link_removed = Verbindung entfernt: von { $from } zu { $to }.
no_links = Es ist keine Verbindung gezeichnet.
no_links_here = In den gewählten Feldern endet keine Verbindung.
links_erased = { $count ->
        [one] { $count } Verbindung
       *[other] { $count } Verbindungen
    } gelöscht.
digit_in_cells = { $digit } in { $cells }
