tutorial = So geht’s
tutorial_skip = Beenden
tutorial_row = Jede Zeile enthält 1 bis 9 je einmal. Wähle das leere Feld in der gelben Zeile und drücke die fehlende Ziffer.
tutorial_column = Auch jede Spalte enthält 1 bis 9. Welche Ziffer fehlt in der gelben Spalte?
tutorial_block = Ebenso jeder Block aus drei mal drei Feldern. Das ist die ganze Regel. Vervollständige den gelben Block.
tutorial_scan = Dieser Block braucht { a_digit }. Jede eingekreiste { $digit } sperrt ihre Zeile und Spalte. Setze sie ins einzige übrige Feld.
tutorial_note = Ins gelbe Feld passt { $digits }. Wähle es, drücke „Notizen“ und notiere beide.
tutorial_end = Das ist alles. Fülle jedes Feld durch Überlegen, nie durch Raten: Die dritte falsche Ziffer beendet das Spiel.
tutorial_row_done = Richtig: Die Zeile ist vollständig.
tutorial_column_done = Richtig: Die Spalte ist vollständig.
tutorial_block_done = Richtig: Der Block ist vollständig.
tutorial_scan_done = Richtig. Das heißt Scannen, und so findest du die meisten Ziffern.
tutorial_note_done = Notizen kosten nichts und räumen sich beim Spielen selbst auf.
tutorial_cell_aloud = Das leere Feld ist { $cell }.
tutorial_scan_aloud = { CAPITAL(FORM($unit, "in")) } bleibt wegen der { $digit } in { $blockers } nur { $cell }.
tutorial_note_aloud = Es ist { $cell }. Die Taste N schaltet die Notizen ein.
tutorial_elsewhere = Wähle zuerst das leere gelbe Feld in { $cell }.
tutorial_scan_elsewhere = Die { $digit } gehört in den gelben Block, in das leere Feld ohne Kreuz.
tutorial_notes_on = Drücke zuerst „Notizen“, damit die Tasten klein schreiben.
tutorial_notes_off = Notizen sind an. Drücke noch einmal „Notizen“, um eine Ziffer zu setzen.
tutorial_is_over = Mit „Spielen“ kommst du zu deinem eigenen Rätsel.

explanation = Erklärung
apply = Anwenden
next_step = Nächster Schritt
link_by_link = Glied für Glied
whole_chain = Ganze Kette
show_reason = Grund zeigen
guide_only_page = { $title }. { $text }
guide_page = { $title }, Seite { $number }. { $text }
guide_page_of = { $title }, Seite { $number } von { $total }. { $text }
guide_link = Glied { $number } von { $total }. { $text }
applied_removal = { $count ->
        [one] { $count } Kandidat
       *[other] { $count } Kandidaten
    } aus deinen Notizen gestrichen.
applied_return = Die { $digit } steht wieder in deinen Notizen.
next_nudge_is_free = Der nächste Anstoß ist gratis.
checked_notes_few = In { $cells } fehlt die richtige Ziffer in den Notizen.
checked_notes_many = In { FORM(cell_count, "dat") } fehlt die richtige Ziffer in den Notizen.

lens = Zeigen
lens_label = Kandidaten zeigen
lens_off = Alle
lens_digit = { $digit }er
lens_pairs = Paare
lens_shows = { $name } in { FORM(cell_count, "dat") }. { $cells }
tool_strong = Stark
tool_weak = Schwach
tool_try = Testen
tool_return = Zur Marke
tool_keep = Behalten
tool_steps = Schritte
trial_begun = Stand markiert. Teste eine Variante: Angezeigt werden nur Kollisionen.
trial_returned = Zurück beim markierten Stand.
trial_kept = Die Variante ist übernommen.
steps_wait = Nach den Hausregeln gibt es die Liste der Schritte erst nach dem Spiel.
