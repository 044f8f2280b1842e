back = Zurück
cancel = Abbrechen
next = Weiter
previous = Zurück
start = Starten
play = Spielen

menu_foremost = Spielen und lernen
menu_this_puzzle = Dieses Rätsel
menu_this_device = Auf diesem Gerät
restart = Neustart
show_solution = Lösung zeigen
install = Installieren
install_on_ios =
    Um Ninefold zu installieren, tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die App startet leer: Um deine
    Spiele mitzunehmen, speichere hier eine Sicherung und lade sie dort.
show_rating = Wertung und schwersten Schritt zeigen
assessment = Schwerster Schritt: { $technique } · Sudoku Explainer: { $rating }
beyond_our_techniques = jenseits unserer Techniken
restart_question = Die Vorgaben bleiben. Deine Ziffern, Notizen, Zeit, Fehler und Tipps werden zurückgesetzt, und das Rätsel bringt keine Bestzeit mehr.
ask_solution_question = Dein Gitter bleibt, wie es ist, aber dieses Rätsel bringt keine Bestzeit mehr, auch nicht nach einem Neustart.

grade = Schwierigkeit
grade_promise = { $fewest }–{ $most } Vorgaben
grade_promise_without_clues = Keine Vorgaben
cage_remainder = noch { $left } in { FORM(cell_count, "dat") }
selection_total = Diese { $count } Felder ergeben { $total }.
cross_off = { $digits } durchstreichen
kind = Art
starter = Einstieg
rule_of_boxes = In jede Zeile, jede Spalte und jeden Block gehören 1 bis { $side } je einmal.
rule_of_diagonal = Jede Ziffer steht einmal pro Zeile, Spalte, Block und langer Diagonale.
rule_of_windoku = Jede Ziffer steht einmal pro Zeile, Spalte, Block und getöntem Fenster.
rule_of_jigsaw = Jede Ziffer steht einmal pro Zeile, Spalte und umrandeter Region.
rule_of_killer = Zudem hat jeder gestrichelte Käfig die angegebene Summe, ohne doppelte Ziffer.
link_is_newer =
    Der Link stammt aus einer neueren Version von Ninefold. Lade die Seite zum Aktualisieren neu und öffne den Link noch
    einmal.
killer_summary = { $grade } · { $count ->
        [one] { $count } Käfig
       *[other] { $count } Käfige
    }
grade_best = Bestzeit { $time }
grade_needs_easy = Sanft. Eine fehlende Ziffer nach der anderen.
grade_needs_medium = Stetig. Such, wo jede Ziffer passt.
grade_needs_hard = Braucht Köpfchen und ein paar Notizen.
grade_needs_expert = Braucht alle Notizen und Blick für Muster.
grade_needs_extreme = Wenn Experte nicht reicht.
level = Stufe
level_name = Stufe { $level }
any_level = Egal
about_minutes = ca. { $minutes } Min.
about_minutes_and_a_half = ca. { $minutes }½ Min.
about_hours = ca. { $hours } Std.
about_hours_and_a_half = ca. { $hours }½ Std.
level_easy_1 = Ein sanfter Einstieg: Überall lassen sich Felder füllen.
level_easy_2 = Weniger Vorgaben, aber noch viele lösbare Felder.
level_easy_3 = Zwischen den Ziffern musst du dich etwas umsehen.
level_medium_1 = Geh Zeilen und Blöcke durch, bald findet sich eine Ziffer.
level_medium_2 = Manchmal sind nur wenige Felder lösbar.
level_medium_3 = Über weite Strecken musst du das nächste Feld suchen.
level_hard_1 = Du hängst spät oder kurz fest, ein paar Notizen helfen.
level_hard_2 = Ein- oder zweimal kommst du nur mit Notizen weiter.
level_hard_3 = Du hängst früh oder oft fest, also notiere sorgfältig.
level_expert_1 = Ein oder zwei einfache Muster, etwa X-Wing oder Swordfish.
level_expert_2 = Mehr oder feinere Muster, aber nie eine Kette.
level_expert_3 = Du musst Schlussketten durchs ganze Gitter verfolgen.
level_extreme_1 = Mindestens ein Schritt, den Experte nie verlangt.
level_extreme_2 = Ein schwerer Schritt nach dem anderen.
level_extreme_3 = Ein langer Kampf um fast jedes Feld.
killer_easy = Es gibt einige Vorgaben, der Rest ergibt sich aus den Kombinationen der Käfige.
killer_medium = Es gibt keine Vorgaben, und die 45er-Regel hilft dir weiter.
killer_hard = Du brauchst sorgfältige Notizen oder Summen über mehrere Zeilen oder Blöcke.
killer_expert = Du musst Käfige mit der 45er-Regel teilen.
symmetry = Symmetrie
symmetry_chosen = Symmetrie: { $symmetry }
symmetry_none = Keine
symmetry_rotational = Drehung
symmetry_diagonal = Diagonal
symmetry_full = Voll
symmetry_none_help = Die Vorgaben stehen beliebig.
symmetry_rotational_help = Das Muster der Vorgaben bleibt nach einer halben Drehung gleich.
symmetry_diagonal_help = Das Muster der Vorgaben ist an der Diagonale gespiegelt.
symmetry_full_help = Das Muster der Vorgaben bleibt nach einer Vierteldrehung gleich.
symmetry_full_expert_help = Bei voller Symmetrie hat Experte { $fewest }–{ $most } Vorgaben, weniger ist nicht zu erreichen. Es zählt als Experte.
symmetry_for_new_game = Diese Symmetrie auch für „Neues Spiel“
custom = Nach Maß
resume_game = Fortsetzen: { $game }

puzzle_count = { $count } Rätsel
search_tried = { puzzle_count } probiert
search_tried_fewest = { puzzle_count } probiert, bisher wenigste Vorgaben: { $clues }
nearest = { $grade } mit { $clues } Vorgaben
nearest_needing = { nearest }, braucht „{ $technique }“
nearest_lacking = { nearest }, nicht auf „{ $technique }“ ausgelegt
order_level = Diese Technik kann auf dieser Stufe nicht der schwerste Schritt sein.
order_grade = Bei dieser Art gibt es keine schwereren Rätsel als „{ $grade }“.
order_too_few_clues = Mit so wenigen Vorgaben wird das Rätsel immer zu schwer; diese Auswahl braucht mindestens { $fewest }.
order_clue_count = Ein Rätsel hat 17 bis 80 Vorgaben; mit weniger ist keines eindeutig lösbar.
order_not_in_fours = Bei voller Symmetrie kommen die Vorgaben zu je vier, eventuell plus Mitte: 20, 21, 24, 25 und so weiter.
order_symmetric_seventeen = Ein symmetrisches Rätsel mit 17 Vorgaben ist zu selten, als dass die Suche es finden könnte.
order_too_many_clues = Mit so vielen Vorgaben reichen immer leichtere Schritte; diese Auswahl erlaubt höchstens { $most }.
order_easy_seventeen = Kein Rätsel mit 17 Vorgaben ist leicht; Leicht hat 18 bis 80, und unter 19 wird die Suche selten fündig.
order_technique = Diese Technik kann bei dieser Schwierigkeit nicht der schwerste Schritt sein.
order_not_found = Die Suche hat kein solches Rätsel gefunden.
order_clues_too_easy = Bei so vielen Vorgaben lösen fast immer leichtere Schritte das Rätsel.
order_clues_too_rare = Rätsel mit so wenigen Vorgaben sind sehr selten.
order_technique_too_rare = Rätsel, die diese Technik brauchen, sind sehr selten.
order_empty_rows = Die Zeilen { $one } und { $other } haben keine Vorgabe und ließen sich deshalb in jeder Lösung vertauschen.
order_empty_columns = Die Spalten { $one } und { $other } haben keine Vorgabe und ließen sich deshalb in jeder Lösung vertauschen.
order_pattern_kind = Nur klassische Rätsel lassen sich nach einem Muster erzeugen.
order_pattern_too_rare = Nicht jedes Muster ergibt so ein Rätsel; verschieb ein, zwei Felder dorthin, wo es am leersten ist.

solution = Lösung
board_is_untouched = Dein eigenes Gitter bleibt unverändert.
back_to_my_board = Zu meinem Gitter
guide_place = { $number }/{ $total }
