course = Kurs
course_progress = { $done } von { $total } Lektionen geschafft. Die Reihenfolge ist frei.
course_finished = Du hast den Kurs geschafft. Die übrigen Lektionen stehen in der Gesamtliste.
chapter_start = Erste Schritte
chapter_singles = Eine Ziffer finden
chapter_notes = Ziffern ausschließen
chapter_patterns = Muster im ganzen Gitter
chapter_chains = Ketten
chapter_small_boards = Kleine Gitter
other_kinds = Andere Sudoku-Arten
stop_common_peers = Ein Feld, das jeden Platz sieht
stop_hidden_window = Fünf Fenster, die nicht eingezeichnet sind
stop_leftovers = Was hinausragt, gleicht dem, was fehlt
stop_cage_combinations = Welche Ziffern die Summe ergeben
stop_rule_of_45 = Zeile, Spalte und Block ergeben je 45
stop_needed_digit = Eine Ziffer, die ein Käfig braucht
stop_cage_arrangement = Welche Ziffer in welches Feld passt
stop_wide_rule_of_45 = Mehrere Zeilen oder Blöcke addieren
stop_split_cage = Felder, die wie ein Käfig wirken
advice_four =
    Such eine Zeile, eine Spalte oder einen Block mit nur einem leeren Feld und fülle es. Jede Ziffer, die du einträgst,
    macht die nächste leichter.
advice_six =
    Die Blöcke sind zwei Felder hoch und drei breit. Nimm eine Ziffer und prüfe in jedem Block, wo sie noch stehen kann.
advice_diagonal =
    Die beiden getönten Diagonalen sind auch Einheiten, auf jeder sehen die Felder also einander. Die Mitte liegt auf
    beiden und sieht am meisten. Such daher auf den Diagonalen, wenn die Blöcke nichts hergeben.
advice_windoku =
    Die vier getönten Fenster sind zusätzliche Blöcke. Jedes überlappt vier gewöhnliche, also schließt eine Ziffer im
    Fenster in allen vier Blöcken Felder aus.
advice_jigsaw =
    Regionen ersetzen die Blöcke, und alles, was du über Blöcke weißt, gilt auch für sie. Folge vor dem Scannen dem
    dicken Rand einer Region: Eine lange kreuzt mehr Zeilen und Spalten, also zeigen mehr Ziffern hinein.
advice_killer =
    Beginne mit den kleinsten und den größten Summen, denn sie haben die wenigsten Kombinationen: 3 in zwei Feldern ist
    1 + 2, und 17 ist 8 + 9. Ist in einem Käfig nur noch ein Feld leer, zieh die anderen Ziffern von der Summe ab.

stop_tutorial_detail = Eine Minute am echten Gitter
stop_rules_detail = Mit Bildern
stop_full_house = Das letzte leere Feld
stop_naked_single = Nur eine Ziffer für ein Feld
stop_hidden_single = Nur ein Platz für eine Ziffer
stop_pointing = Ein Block zeigt auf eine Linie
stop_box_line = Eine Linie belegt einen Block
stop_naked_pair = Zwei Felder, zwei Ziffern
stop_hidden_pair = Zwei Ziffern, zwei Plätze
stop_naked_triple = Drei Felder, drei Ziffern
stop_hidden_triple = Drei Ziffern, drei Plätze
stop_x_wing = Eine Ziffer in vier Ecken
stop_skyscraper = Zwei Türme, einer höher
stop_kite = Zeile und Spalte, verknotet
stop_turbot_fish = Zwei beliebige Platzpaare
stop_xy_wing = Ein Angelpunkt, zwei Zangen
stop_swordfish = Eine Ziffer in drei Linien
stop_xyz_wing = Ein Angelpunkt mit drei Ziffern
stop_w_wing = Zwillinge und eine Brücke
stop_simple_colouring = Eine Ziffer in zwei Farben
stop_x_chain = Eine Kette mit einer Ziffer
stop_xy_chain = Eine Kette aus Zweierfeldern
stop_aic = Eine Kette aus allem

stop_is_next = Als Nächstes
stop_is_done = Geschafft
stop_is_read = Lektion gelesen
positions_found = { $found } von { $positions } gefunden
stop_puzzle_begun = Rätsel begonnen
stage_idea = Idee
stage_practice = Übung
stage_puzzle = Rätsel
stage_passed = , geschafft
play_the_puzzle = Rätsel spielen
resume_the_puzzle = Rätsel fortsetzen
next_stop = Nächste Lektion

tutorial_offered = Lerne das Spiel in einer Minute, direkt am Gitter.
level_offered = Drei mühelose Siege. Bereit für { $level }?
level_offered_with_lesson = Bereit für { $level }? Neu: { $technique }.
try_level = { $level } probieren
stop_finished = Lektion geschafft: { $technique }.
back_to_lesson = Zurück zur Lektion
first_for_level = Es ist deine erste Bestzeit für { $level }.
