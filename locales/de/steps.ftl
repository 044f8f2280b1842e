cells_of_row = Zeile { $row } Spalten { $columns }
one_cell_of_row = Zeile { $row } Spalte { $columns }
cells_of_column = Spalte { $column } Zeilen { $rows }
one_cell_of_column = Spalte { $column } Zeile { $rows }
columns = { plural_article } Spalten { $numbers }
one_of_columns = Spalte { $numbers }
rows = { plural_article } Zeilen { $numbers }
one_of_rows = Zeile { $numbers }
plural_article = { $form ->
        [in] in den
        [gen] der
        [dat] den
       *[other] die
    }

correction = Korrektur
from_the_solution = Aus der Lösung
where_to_look = Wo suchen?
the_square = Das Feld
look_at = Sieh dir { FORM($units, "acc") } an.
look_at_cage = Sieh dir den Käfig bei { $cell } an.
look_at_digit = { $form ->
        [picture] Sieh dir die Plätze für { $digit } { FORM($units, "in") } an.
       *[other] Sieh dir die Plätze der { $digit } { FORM($units, "in") } an.
    }
square_comes_later = Das Feld ergibt sich { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } später.
square_is = In { $cell } gehört { a_digit_or_picture }.
steps_to_see_why = Die Begründung braucht { $steps } Schritte. Sie folgen, einer pro Seite.
wrong_digit_in = { $form ->
        [picture] { CAPITAL(FORM($unit, "in")) } steht ein falsches Bild.
       *[other] { CAPITAL(FORM($unit, "in")) } steht eine falsche Ziffer.
    }
wrong_digit_there = { $form ->
        [picture] Das Bild { $wrong }, das du dort gesetzt hast, ist falsch.
       *[other] Die { $wrong }, die du dort gesetzt hast, ist falsch.
    }
lost_candidate_in = Einem Feld { FORM($unit, "in") } fehlt in deinen Notizen die richtige Ziffer.
lost_candidate = Die { $digit } fehlt in den Notizen dieses Felds, ist dort aber die richtige Ziffer.
no_logic = Keine Technik, die Ninefold kennt, löst hier innerhalb der Suchgrenze ein Feld.
square_from_solution = { no_logic } Dieses stammt aus der Lösung. { square_is }
board_is_full = Das Gitter ist voll.

remove = Streiche { $removals }.
restore_candidate = Notiere die { $digit } wieder in { $cell }.
so_place = Also gehört in { $cell } { a_digit_or_picture }.
so_remove = Streiche also { $removals }.
removal = { COUNT($digits) ->
        [1] die
       *[other] die Ziffern
    } { $digits } in { $cells }

full_house = { $form ->
        [picture] { CAPITAL(FORM($unit, "in")) } ist nur noch ein Feld leer, und es fehlt nur ein Bild.
       *[other] { CAPITAL(FORM($unit, "in")) } ist nur noch ein Feld leer, und es fehlt nur eine Ziffer.
    }
only_place = { CAPITAL($unit) } braucht { a_digit_or_picture }. Bis auf eines sind dort alle leeren Felder ausgeschlossen, und zwar durch
blocking_digits = { $form ->
        [picture] das Bild { $digit }
       *[other] die { $count ->
            [one] { $digit }
           *[other] { $digit }er
        }
    } in { $cells }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } frühere Streichungen.
only_place_blocked_and_removed = { only_place } { blocking_digits } sowie durch frühere Streichungen.
only_digit = { CAPITAL($cell) } sieht schon { $seen }. { one_digit_left }
only_digit_after_removals = { CAPITAL($cell) } sieht schon { $seen } und hat { COUNT($removed) ->
        [1] { $form ->
            [picture] das Bild
           *[other] die
        }
       *[other] { $form ->
            [picture] die Bilder
           *[other] die Ziffern
        }
    } { $removed } verloren. { one_digit_left }
one_digit_left = { $form ->
        [picture] Nur ein Bild bleibt.
       *[other] Nur eine Ziffer bleibt.
    }

locked =
    { CAPITAL($base) } braucht { a_digit }, die nur in { FORM($cells, "dat") } stehen kann. Diese Felder liegen alle
    { FORM($cover, "in") }, also kann in keinem anderen Feld { FORM($cover, "gen") } eine { $digit } stehen.
seen =
    { CAPITAL($unit) } braucht { a_digit }, die nur in { FORM($cells, "dat") } stehen kann. In einem Feld, das all diese
    Felder sieht, kann keine { $digit } stehen.
hidden_window_lies =
    { CAPITAL($unit) } liegt dort, wo die Zeilen { $rows } die Spalten { $columns } kreuzen. Diese neun Felder enthalten
    jede Ziffer einmal.
placed_already = Sie haben ihre { $digit } schon, in { $cell }.
leftovers =
    Vergleiche { FORM($lines, "acc") } mit { FORM($regions, "dat") }: Beide Seiten enthalten dieselben Ziffern. Das gilt
    auch für die Felder, die jeweils übrig bleiben: { $source } auf der einen Seite, { $twin } auf der anderen.
    { COUNT($source) ->
        [1] Im ersten Feld ist nur { $digits } möglich, im zweiten also nichts anderes.
       *[other] In den ersteren ist nur { $digits } möglich, in den letzteren also nichts anderes.
    }
naked_subset =
    { CAPITAL(FORM($unit, "in")) } sind in { FORM($cells, "dat") } nur die Ziffern { $digits } möglich. Damit sind sie
    vergeben: Kein Feld, das all diese Felder sieht, kann eine davon enthalten.
hidden_subset =
    { CAPITAL(FORM($unit, "in")) } können die Ziffern { $digits } nur in { FORM($cells, "dat") } stehen. Sie füllen
    diese Felder, für andere bleibt kein Platz.
fish =
    { CAPITAL(FORM($bases, "in")) } kann die { $digit } nur { FORM($covers, "in") } stehen. Also bekommt jede
    { FORM($covers, "gen") } ihre { $digit } aus { FORM($bases, "dat") } und von nirgendwo sonst.
finned_fish =
    { CAPITAL(FORM($bases, "in")) } kann die { $digit } nur { FORM($covers, "in") } stehen oder in der Flosse in
    { $fins }. Entweder enthält die Flosse die { $digit }, oder jede { FORM($covers, "gen") } bekommt ihre { $digit }
    aus { FORM($bases, "dat") }. Ein anderes Feld { FORM($covers, "gen") }, das die ganze Flosse sieht, verliert die Ziffer in
    beiden Fällen.
cell_is_one_of = In { $cell } steht eine { $digits }.
wing_pincer = Steht dort eine { $digits }, dann steht in { $cell } eine { $digit }.
wing_holders = Also steht { a_digit } in { $cells } und keine in einem Feld, das { $count ->
        [2] beide
       *[other] alle drei
    } sieht.
sue_de_coq =
    In { $cells } kommen zusammen genau { $count } Ziffern unter, also wird jede gebraucht. Diese Felder nehmen die
    { $line_digits } { FORM($line, "gen") } sowie die { $block_digits } { FORM($block, "gen") } auf.
aligned_pair = Angenommen, in { $cell } steht eine { $digit }. Das Feld { $partner } sieht dieses Feld und enthält dann eine { $digits }.
aligned_pair_empties = Ist es die { $other }, lassen die beiden keine Ziffer für { $cells } übrig.
aligned_pair_starves = Ist es die { $other }, lassen die beiden für { $cells } zusammen nur die { $left } übrig.
exocet =
    Die Basis, { $base }, enthält zwei der Ziffern { $digits }. Jede davon steht dreimal { FORM($cross_lines, "in") },
    aber höchstens zweimal im Teil außerhalb { FORM($band, "gen") }: { $rooms }. Innerhalb { FORM($band, "gen") } kann
    eine Ziffer, die in der Basis landet, auf jenen Linien nur in { $targets } stehen, denn deren übrige Felder dort
    sehen die Basis oder können sie nicht aufnehmen. Diese zwei Felder enthalten also dieselben zwei Ziffern wie die Basis.
exocet_room = die { $digit } nur { FORM($units, "in") }
exocet_no_room = die { $digit } nirgends

bases_need = { CAPITAL($bases) } brauchen je { a_digit }.
bases_apart = { bases_need } Sie haben dafür keinen gemeinsamen Platz, das ergibt also { $count } verschiedene Felder.
bases_overlap = { bases_need } Das ergibt { $count } verschiedene Felder, sofern sich nicht zwei dieser Einheiten die Ziffer in { $cells } teilen.
mixed_fish =
    Alle ihre Plätze dafür liegen { FORM($covers, "in") }, wo die Ziffer insgesamt nur { $count }-mal stehen kann. Für
    die übrigen Felder dieser Einheiten bleibt keine { $digit }.
finned_mixed_fish =
    Entweder steht { a_digit } in einer Flosse, in { $fins }, oder alle { $count } liegen { FORM($covers, "in") } und
    lassen keine für die übrigen Felder dieser Einheiten. Jedes solche Feld, das { $fin_count ->
        [one] die Flosse
       *[other] alle Flossen
    } sieht, verliert die Ziffer in beiden Fällen.
templates_taken = Die Schablonen anderer Ziffern belegen schon { $cells }.
templates = Es gibt nur { $count ->
        [one] { $count } Möglichkeit
       *[other] { $count } Möglichkeiten
    }, die fehlenden { $digit }er so zu setzen, dass die Ziffer in jeder Zeile, jeder Spalte und jedem Block einmal steht.
join_run = { $before }‑{ $next }
template_list = Für die Zeilen { $rows } lauten die Spalten der Reihe nach: { $ways }.
templates_agree = Jede Möglichkeit nutzt { $cell }.
templates_leave_out = In einem Feld, das in keiner Möglichkeit vorkommt, kann keine { $digit } stehen.

colouring = Wo eine Einheit nur zwei Plätze für die { $digit } hat, markiere sie mit entgegengesetzten Formen.
circles_or_squares = Die { $digit } steht entweder auf { COUNT($one) ->
        [1] dem Kreis
       *[other] allen Kreisen
    } ({ $one }) oder auf { COUNT($other) ->
        [1] dem Quadrat
       *[other] allen Quadraten
    } ({ $other }).
diamonds_or_hexagons = Die { $digit } steht entweder auf { COUNT($one) ->
        [1] der Raute
       *[other] allen Rauten
    } ({ $one }) oder auf { COUNT($other) ->
        [1] dem Sechseck
       *[other] allen Sechsecken
    } ({ $other }).
colouring_trap = Ein Feld, das sowohl einen Kreis als auch ein Quadrat sieht, verliert die Ziffer in beiden Fällen.
colouring_sees_itself = Zwei Kreise liegen in derselben Einheit, also können es nicht die Kreise sein.
colouring_bridge =
    Ein Kreis sieht eine Raute, also müssen die Quadrate oder die Sechsecke stimmen. Ein Feld, das sowohl ein Quadrat
    als auch ein Sechseck sieht, verliert die Ziffer in jedem Fall.
colouring_sees_both = Die Kreise sehen sowohl eine Raute als auch ein Sechseck, also können es nicht die Kreise sein.
medusa =
    Wo ein Feld nur zwei Kandidaten hat oder eine Einheit nur zwei Plätze für eine Ziffer, markiere sie mit
    entgegengesetzten Formen. Die Kreise: { $circles }. Die Quadrate: { $squares }. Eine Form ist überall wahr, die
    andere falsch.
medusa_trap =
    Ein Kandidat kollidiert mit einer Form, die in seinem Feld steht oder in einer seiner Einheiten auf seiner Ziffer.
    Kollidiert er mit einem Kreis und einem Quadrat, fällt er in beiden Fällen weg.
medusa_trapped = Die { $victim } kollidiert mit der { $circle }, einem Kreis, und mit der { $square }, einem Quadrat.
medusa_twice_in_cell = { CAPITAL($cell) } hat zwei Kreise, also können es nicht die Kreise sein.
medusa_twice_in_unit = Die eingekreisten { $digit }er in { $cells } liegen in derselben Einheit, also können es nicht die Kreise sein.
medusa_empties = Die Kreise ließen keine Ziffer für { $cell } übrig, also können es nicht die Kreise sein.

rectangle = Stünden in { $cells } nur { $digits }, ließen sich beide vertauschen, und das Rätsel hätte zwei Lösungen.
unique_loop =
    Die Felder { $cells } bilden eine Schleife: Jede Zeile, jede Spalte und jeder Block enthält zwei davon oder keines.
    Stünden in allen { $count } Feldern nur { $digits }, ließen sich beide vertauschen, und das Rätsel hätte zwei Lösungen.
rectangle_corner = Nur { $cells } kann das Muster durchbrechen.
rectangle_extra = Der einzige Ausweg ist { a_digit } in { $cells }. Ein Feld, das jeden solchen Platz sieht, kann also keine { $digit } enthalten.
rectangle_subset = Also steht in { $roof } eine { $extras }. Zusammen mit { $cells } sind damit die Ziffern { $digits } { FORM($unit, "in") } vergeben.
rectangle_confined =
    { CAPITAL(FORM($units, "in")) } hat die { $confined } außerhalb dieser Felder keinen Platz, also würde { a_digit }
    in { $cells } genau dieses Muster erzwingen.
grave =
    Jedes leere Feld hat zwei Kandidaten, außer { $cell }. Ohne die { $digit } dort käme jeder Kandidat in jeder Einheit
    genau zweimal vor, und ein solches Gitter kann nicht genau eine Lösung haben.

holds = { $form ->
        [sub] in { $cells } eine { $digit } steht
       *[other] steht in { $cells } eine { $digit }
    }
fails = steht in { $cells } keine { $digit }
follows_in_cell = steht dort eine { $digit }
follows_in_unit = steht die { $digit } { FORM($unit, "gen") } in { FORM($cells, "dat") }
follows_in_set = verteilen sich die Ziffern { $digits } auf { $members }, mit der { $digit } in { $cells }
chain_start = { CAPITAL($fails) }, dann { $follows }.
chain_link = Dann { $fails }, also { $follows }.
loop_closes =
    Das führt zum Anfang zurück und schließt eine Schleife, in der von jeder Verbindung genau ein Ende wahr ist. Was mit
    beiden Enden einer Verbindung kollidiert, ist falsch
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }, und jede Gruppe von Feldern behält ihre übrigen Ziffern für sich.
chain_either_way = So oder so { $holds }.
chain_ends = Somit { $first }, oder es { $last }; was mit beidem kollidiert, ist falsch.
blossom_petal = Ist es die { $digit }, dann { $fails }, also { $follows }.
blossom_ends = Was mit all diesen Ergebnissen kollidiert, ist falsch.
forcing_start = Angenommen, in { $cell } steht eine { $digit }.
forcing_among_cages = { $start } Jede Ziffer schließt auch aus, was nicht mehr zur Summe ihres Käfigs passt.
forcing_only_digit = Dann bleibt für { $cell } nur die { $digit }.
forcing_only_place = Dann kann die { $digit } { FORM($unit, "gen") } nur in { $cell } stehen.
forcing_no_digit = Nun bleibt aber keine Ziffer für { $cell }.
forcing_no_place = Nun hat aber { $unit } keinen Platz für { a_digit }.

sum_worked = { $terms } = { $total }
cage_comes_to = Der Käfig bei { $cell } hat die Summe { $sum } in { FORM(cell_count, "dat") }.
cage_has_left = Der Käfig bei { $cell } hat die Summe { $sum } und enthält schon { $placed }. Für { $count ->
        [one] sein letztes Feld
       *[other] die übrigen { $count } Felder
    } bleibt ein Rest von { $left }.
combinations_are = Das geht nur mit { $choices }.
combinations_without = In keinem dieser Felder ist { $digits } möglich, also geht das nur mit { $choices }.
no_combination_has = Keine Kombination, die noch passt, enthält { $digits }.
ways_are = Nach den Notizen ist in { FORM($cells, "dat") }, in dieser Reihenfolge, nur { $ways } möglich.
misfit_leaves = Mit einer { $digit } in { $cell } { $count ->
        [one] müsste im anderen Feld eine { $left } stehen, und das geht nicht.
       *[other] müssten die anderen Felder { $left } ergeben, und das lassen ihre Notizen nicht zu.
    }
misfit_is_too_large = In { $cell } kann keine { $digit } stehen, sonst bliebe für die anderen Felder nichts übrig.
misfits_likewise = Die anderen Notizen, die wegfallen, scheitern genauso.
cage_needs_digit =
    Der Käfig braucht also { a_digit }, und die kann nur in { FORM($cells, "dat") } stehen. Ein Feld, das all diese
    Plätze sieht, kann keine { $digit } enthalten.
unit_comes_to = { CAPITAL($unit) } ergibt { $total }.
units_come_to = { CAPITAL($units) } ergeben zusammen { $count } × { $each } = { $total }.
shaded_cages_come_to = { $count ->
        [one] Der getönte Käfig ergibt { $sums }.
       *[other] Die getönten Käfige ergeben { $sums }.
    }
other_digits_add = Addiere die Ziffern, die dort in anderen Käfigen stehen: { $digits }.
outside_digits_go = Zieh die Ziffern ab, die zu den getönten Käfigen gehören, aber außerhalb stehen: { $digits }.
that_makes = Das macht { $known }.
innies_make_up = { $count ->
        [one] Nur das Feld in { $cells } fehlt noch, also steht dort { $total } − { $known } = { $left }.
       *[other] Nur die Felder in { FORM($cells, "dat") } fehlen noch, also ergeben sie { $total } − { $known } = { $left }.
    }
outies_stick_out = { $count ->
        [one] Nur das Feld in { $cells } ragt hinaus, also steht dort { $known } − { $total } = { $left }.
       *[other] Nur die Felder in { FORM($cells, "dat") } ragen hinaus, also ergeben sie { $known } − { $total } = { $left }.
    }
