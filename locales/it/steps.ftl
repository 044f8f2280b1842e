cells_of_row = { $form ->
        [in] in riga
       *[other] riga
    } { $row } colonne { $columns }
one_cell_of_row = { $form ->
        [in] in riga
       *[other] riga
    } { $row } colonna { $columns }
cells_of_column = { $form ->
        [in] in colonna
       *[other] colonna
    } { $column } righe { $rows }
one_cell_of_column = { $form ->
        [in] in colonna
       *[other] colonna
    } { $column } riga { $rows }
columns = { $form ->
        [in] nelle
        [di] delle
       *[other] le
    } colonne { $numbers }
one_of_columns = { $form ->
        [in] in colonna
       *[other] colonna
    } { $numbers }
rows = { $form ->
        [in] nelle
        [di] delle
       *[other] le
    } righe { $numbers }
one_of_rows = { $form ->
        [in] in riga
       *[other] riga
    } { $numbers }
the_cells = { COUNT($cells) ->
        [1] la casella
       *[other] le caselle
    } in { $cells }

correction = Correzione
from_the_solution = Dalla soluzione
where_to_look = Dove guardare
the_square = La casella
look_at = Guarda { $units }.
look_at_cage = Guarda la gabbia in { $cell }.
look_at_digit = Guarda dove può andare { the_digit } { FORM($units, "in") }.
square_comes_later = La casella arriva { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passi
    } dopo.
square_is = In { $cell } va { the_digit }.
steps_to_see_why = Servono { $steps } passi per capire perché. Eccoli, uno per pagina.
wrong_digit_in = { $form ->
        [picture] C’è un disegno sbagliato { FORM($unit, "in") }.
       *[other] C’è un numero sbagliato { FORM($unit, "in") }.
    }
wrong_digit_there = { $form ->
        [picture] Il disegno { $wrong } che hai messo lì è sbagliato.
       *[other] Il numero { $wrong } che hai scritto lì è sbagliato.
    }
lost_candidate_in = Una casella { FORM($unit, "di") } non ha più il numero giusto tra le tue note.
lost_candidate = { CAPITAL(the_digit) } è sparito dalle note di quella casella, ma è il suo numero giusto.
no_logic = Nessuna tecnica nota a Ninefold trova qui una casella entro il limite di ricerca.
square_from_solution = { no_logic } Questa viene dalla soluzione. { square_is }
board_is_full = La griglia è piena.

remove = Elimina { $removals }.
restore_candidate = Rimetti { the_digit } tra le note in { $cell }.
so_place = Quindi in { $cell } va { the_digit }.
so_remove = Perciò elimina { $removals }.
removal = { COUNT($digits) ->
        [1] { LAST($digits) ->
            [1] l’{ $digits }
            [8] l’{ $digits }
           *[other] il { $digits }
        }
       *[other] i candidati { $digits }
    } da { $cells }

full_house = { $form ->
        [picture] { CAPITAL($unit) } ha una sola casella vuota, e manca un solo disegno.
       *[other] { CAPITAL($unit) } ha una sola casella vuota, e manca un solo numero.
    }
only_place = { CAPITAL(FORM($unit, "in")) } manca { a_digit }. Tutte le sue caselle vuote tranne una sono escluse
blocking_digits = { $count ->
        [one] { by_the_digit }
       *[other] { by_the_copies }
    } in { $cells }
by_the_digit = { $digit ->
        [1] dall’1
        [8] dall’8
       *[other] dal { $digit }
    }
by_the_copies = { $digit ->
        [1] dagli
        [8] dagli
       *[other] dai
    } { $digit }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } dalle eliminazioni già fatte.
only_place_blocked_and_removed = { only_place } { blocking_digits }, e dalle eliminazioni già fatte.
only_digit = La casella in { $cell } vede già { $seen }. { one_digit_left }
only_digit_after_removals = La casella in { $cell } vede già { $seen }, e ha perso { $removed }. { one_digit_left }
one_digit_left = { $form ->
        [picture] Resta un solo disegno.
       *[other] Resta un solo numero.
    }

locked =
    { CAPITAL(FORM($base, "in")) } manca { a_digit }, che può andare solo { FORM($cells, "in") }. Queste caselle sono
    tutte { FORM($cover, "in") }, quindi nessun’altra casella { FORM($cover, "di") } può avere { the_digit }.
seen =
    { CAPITAL(FORM($unit, "in")) } manca { a_digit }, che può andare solo { FORM($cells, "in") }. Una casella che vede
    tutte queste posizioni non può avere { the_digit }.
hidden_window_lies =
    { CAPITAL($unit) } è dove le righe { $rows } incrociano le colonne { $columns }. Queste nove caselle contengono ogni
    numero una volta.
placed_already = Hanno già il loro { $digit }, in { $cell }.
leftovers =
    Confronta { $lines } con { $regions }: le due parti contengono gli stessi numeri. Lo stesso vale per le caselle che
    avanzano: { $source } da una parte, { $twin } dall’altra. { COUNT($source) ->
        [1] La prima può contenere solo { $digits }, quindi la seconda non ammette altro.
       *[other] Le prime possono contenere solo { $digits }, quindi le seconde non ammettono altro.
    }
naked_subset =
    { CAPITAL(FORM($unit, "in")) }, le caselle { FORM($cells, "in") } possono contenere solo { $digits }. Esauriscono
    questi numeri, quindi una casella che le vede tutte non può averne nessuno.
hidden_subset =
    { CAPITAL(FORM($unit, "in")) }, i numeri { $digits } possono andare solo { FORM($cells, "in") }. Riempiono queste
    caselle, senza lasciare posto ad altri.
fish =
    { CAPITAL(FORM($bases, "in")) }, { the_digit } può andare solo { FORM($covers, "in") }. Quindi ognuna
    { FORM($covers, "di") } ha il suo { $digit } in una { FORM($bases, "di") }, e non altrove.
finned_fish =
    { CAPITAL(FORM($bases, "in")) }, { the_digit } può andare solo { FORM($covers, "in") }, o nella pinna in { $fins }.
    O la pinna contiene { a_digit }, oppure ognuna { FORM($covers, "di") } ha il suo { $digit } in una
    { FORM($bases, "di") }. Ogni altra casella { FORM($covers, "di") } che vede tutta la pinna lo perde in entrambi i
    casi.
cell_is_one_of = La casella in { $cell } vale { $digits }.
wing_pincer = Se vale { $digits }, in { $cell } va { the_digit }.
wing_holders = Quindi c’è { a_digit } in { $cells }, e non può essercene uno in una casella che le vede { $count ->
        [2] entrambe
       *[other] tutte e tre
    }.
sue_de_coq = Le caselle in { $cells } ammettono in tutto esattamente { $count } numeri, quindi li usano tutti. Prendono { COUNT($line_digits) ->
        [1] il numero
       *[other] i numeri
    } { $line_digits } { FORM($line, "di") }, e { COUNT($block_digits) ->
        [1] il numero
       *[other] i numeri
    } { $block_digits } { FORM($block, "di") }.
aligned_pair =
    Supponi che la casella in { $cell } valga { $digit }. Allora quella in { $partner }, che la vede, vale { $digits }.
aligned_pair_empties = Se vale { $other }, le due non lasciano alcun numero per { the_cells }.
aligned_pair_starves = Se vale { $other }, le due lasciano solo il numero { $left } per { the_cells }.
exocet =
    La base, in { $base }, contiene due numeri tra { $digits }. Ognuno di questi numeri compare tre volte
    { FORM($cross_lines, "in") }, ma al massimo due nella parte al di fuori { FORM($band, "di") }: { $rooms }.
    All’interno { FORM($band, "di") }, un numero che finisce nella base può stare su quelle linee solo in { $targets },
    perché lì le altre loro caselle vedono la base o non possono contenerlo. Queste due caselle contengono quindi gli
    stessi due numeri della base.
exocet_room = { the_digit } solo { FORM($units, "in") }
exocet_no_room = { the_digit } da nessuna parte

bases_need = Serve { a_digit } in ognuna di queste unità: { $bases }.
bases_apart = { bases_need } Non hanno posizioni in comune per quel numero, quindi sono { $count } caselle diverse.
bases_overlap = { bases_need } Sono { $count } caselle diverse, a meno che due unità non lo condividano in { $cells }.
mixed_fish =
    Tutte le loro posizioni per quel numero stanno { FORM($covers, "in") }, che in tutto possono contenerne solo
    { $count }. Non resta quindi alcun { $digit } per le altre caselle di queste unità.
finned_mixed_fish = O c’è { a_digit } in una pinna, in { $fins }, oppure tutti e { $count } stanno { FORM($covers, "in") }, e non ne resta nessuno per le altre caselle di queste unità. Se una di queste caselle vede { $fin_count ->
        [one] la pinna
       *[other] tutte le pinne
    }, lo perde in entrambi i casi.
templates_taken = I modelli di altri numeri occupano già { the_cells }.
templates = { $count ->
        [one] C’è un solo modo
       *[other] Ci sono solo { $count } modi
    } di collocare { the_copies } mancanti, uno per ogni riga, colonna e riquadro.
join_run = { $before }‑{ $next }
template_list = Per le righe { $rows }, nell’ordine, le colonne sono: { $ways }.
templates_agree = Ogni modo usa la casella in { $cell }.
templates_leave_out = Una casella che nessun modo usa non può avere { the_digit }.

colouring = Dove un’unità ha solo due posizioni per { the_digit }, marcale con forme opposte.
circles_or_squares = O { COUNT($one) ->
        [1] il cerchio in { $one } vale
       *[other] i cerchi in { $one } valgono tutti
    } { $digit }, oppure { COUNT($other) ->
        [1] il quadrato in { $other } vale
       *[other] i quadrati in { $other } valgono tutti
    } { $digit }.
diamonds_or_hexagons = O { COUNT($one) ->
        [1] il rombo in { $one } vale
       *[other] i rombi in { $one } valgono tutti
    } { $digit }, oppure { COUNT($other) ->
        [1] l’esagono in { $other } vale
       *[other] gli esagoni in { $other } valgono tutti
    } { $digit }.
colouring_trap = Una casella che vede sia un cerchio sia un quadrato perde il numero in entrambi i casi.
colouring_sees_itself = Due cerchi stanno nella stessa unità, quindi i cerchi sono falsi.
colouring_bridge =
    Un cerchio vede un rombo, quindi sono veri i quadrati o gli esagoni. Una casella che vede sia un quadrato sia un
    esagono
    perde il numero in entrambi i casi.
colouring_sees_both = I cerchi vedono sia un rombo sia un esagono, quindi i cerchi sono falsi.
medusa =
    Dove una casella ha solo due candidati, o un’unità solo due posizioni per un numero, marcali con forme opposte. I
    cerchi: { $circles }. I quadrati: { $squares }. Una forma è vera ovunque, e l’altra falsa.
medusa_trap =
    Un candidato è in conflitto con una forma che sta nella sua casella, o sullo stesso numero in una delle sue unità.
    Se è in conflitto sia con un cerchio sia con un quadrato, è falso in entrambi i casi.
medusa_trapped =
    { CAPITAL(FORM($victim, "article")) } è in conflitto con { FORM($circle, "article") }, un cerchio, e con
    { FORM($square, "article") }, un quadrato.
medusa_twice_in_cell = La casella in { $cell } ha due cerchi, quindi i cerchi sono falsi.
medusa_twice_in_unit =
    { CAPITAL(the_copies) } cerchiati in { $cells } stanno nella stessa unità, quindi i cerchi sono falsi.
medusa_empties = I cerchi non lascerebbero alcun numero in { $cell }, quindi sono falsi.

rectangle =
    Se le caselle in { $cells } contenessero solo { $digits }, i due numeri potrebbero scambiarsi e lo schema avrebbe
    due soluzioni.
unique_loop =
    Le caselle in { $cells } formano un ciclo: ogni riga, colonna e riquadro ne ha due o nessuna. Se queste { $count }
    caselle contenessero solo { $digits }, i due numeri potrebbero scambiarsi e lo schema avrebbe due soluzioni.
rectangle_corner = Solo la casella in { $cells } può rompere la figura.
rectangle_extra =
    L’unica via d’uscita è { a_digit } in { $cells }, quindi nessuna casella che vede ogni posizione possibile di quel
    numero può averlo.
rectangle_subset =
    Quindi in { $roof } deve esserci { $extras }. Insieme con { the_cells }, questo esaurisce i numeri { $digits }
    { FORM($unit, "di") }.
rectangle_confined =
    { CAPITAL(FORM($units, "in")) }, il numero { $confined } non ha posizioni fuori da quelle caselle, quindi
    { a_digit } in { $cells } imporrebbe proprio quella figura.
grave =
    Ogni casella vuota ha due candidati, tranne quella in { $cell }. Senza il suo { $digit }, ogni candidato
    comparirebbe esattamente due volte in ogni unità, e una griglia così non può avere soluzione unica.

holds = in { $cells } { $form ->
        [subjunctive] vada
       *[other] va
    } { the_digit }
fails = in { $cells } non va { $count ->
        [one] { the_digit }
       *[other] nessun { $digit }
    }
follows_in_cell = ci va { the_digit }
follows_in_unit = { the_digit } { FORM($unit, "di") } va { FORM($cells, "in") }
follows_in_set = le caselle in { $members } si spartiscono { $digits }, con { the_digit } in { $cells }
chain_start = Se { $fails }, allora { $follows }.
chain_link = Allora { $fails }, quindi { $follows }.
loop_closes =
    Così si torna all’inizio, chiudendo un ciclo in cui ogni legame ha esattamente un estremo vero. Tutto ciò che è in
    conflitto con entrambi gli estremi di un legame è falso
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }, e ogni gruppo di caselle tiene per sé gli altri suoi numeri.
chain_either_way = In entrambi i casi, { $holds }.
chain_ends = O { $first }, oppure { $last }; tutto ciò che è in conflitto con entrambi è falso.
blossom_petal = Se vale { $digit }, allora { $fails }, quindi { $follows }.
blossom_ends = Ciò che è in conflitto con tutti questi esiti è falso.
forcing_start = Supponi che in { $cell } vada { the_digit }.
forcing_among_cages = { $start } Ogni numero esclude anche ciò che non è più compatibile con la somma della sua gabbia.
forcing_only_digit = Allora in { $cell } può andare solo { the_digit }.
forcing_only_place = Allora { the_digit } { FORM($unit, "di") } può andare solo in { $cell }.
forcing_no_digit = Ma ora in { $cell } non resta alcun numero.
forcing_no_place = Ma ora { $unit } non ha più posto per { a_digit }.

sum_worked = { $terms } = { $total }
cage_comes_to = La gabbia in { $cell } ha somma { $sum } in { cell_count }.
cage_has_left = La gabbia in { $cell } ha somma { $sum } e contiene già { $placed }. Resta { $left } per { $count ->
        [one] l’ultima casella
       *[other] { $count } caselle
    }.
combinations_are = Ci si arriva solo con { $choices }.
combinations_without =
    Nessuna di quelle caselle può contenere { $digits }, quindi ci si arriva solo con { $choices }.
no_combination_has = Nessuna combinazione ancora possibile contiene { $digits }.
ways_are = Stando alle note, le caselle in { $cells } possono essere solo, nell’ordine, { $ways }.
misfit_leaves = Con { a_digit } in { $cell }, { $count ->
        [one] l’altra casella dovrebbe valere { $left }, e non può.
       *[other] le altre caselle dovrebbero dare { $left }, e le loro note non lo permettono.
    }
misfit_is_too_large = In { $cell } non può andare { the_digit }, perché non resterebbe nulla per le altre caselle.
misfits_likewise = Le altre note da togliere sono escluse allo stesso modo.
cage_needs_digit =
    La gabbia deve dunque avere { a_digit }, che può andare solo in { $cells }. Una casella che vede tutte queste
    posizioni non può contenere { the_digit }.
unit_comes_to = { CAPITAL($unit) } ha somma { $total }.
units_come_to = Insieme, { $units } hanno somma { $count } × { $each } = { $total }.
shaded_cages_come_to = { $count ->
        [one] La gabbia colorata ha somma { $sums }.
       *[other] Le gabbie colorate hanno somma { $sums }.
    }
other_digits_add = Aggiungi i numeri che si trovano lì in altre gabbie: { $digits }.
outside_digits_go = Sottrai i numeri che le gabbie colorate hanno all’esterno: { $digits }.
that_makes = In tutto fa { $known }.
innies_make_up = { $count ->
        [one] Manca solo la casella in { $cells }, che quindi vale { $total } − { $known } = { $left }.
       *[other] Mancano solo le caselle in { $cells }, che quindi hanno somma { $total } − { $known } = { $left }.
    }
outies_stick_out = { $count ->
        [one] Sporge solo la casella in { $cells }, che quindi vale { $known } − { $total } = { $left }.
       *[other] Sporgono solo le caselle in { $cells }, che quindi hanno somma { $known } − { $total } = { $left }.
    }
