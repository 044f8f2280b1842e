cells_of_row = { the_row } { $row } colunas { $columns }
one_cell_of_row = { the_row } { $row } coluna { $columns }
cells_of_column = { the_column } { $column } linhas { $rows }
one_cell_of_column = { the_column } { $column } linha { $rows }
columns = { $form ->
        [em] nas
        [de] das
       *[other] as
    } colunas { $numbers }
one_of_columns = { the_column } { $numbers }
rows = { $form ->
        [em] nas
        [de] das
       *[other] as
    } linhas { $numbers }
one_of_rows = { the_row } { $numbers }

correction = Correção
from_the_solution = Da solução
where_to_look = Onde olhar
the_square = A célula
look_at = Observe { $units }.
look_at_cage = Observe a gaiola { FORM($cell, "de") }.
look_at_digit = Veja onde cabe o { $digit } { FORM($units, "em") }.
square_comes_later = A célula sai { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    } depois.
square_is = O { $digit } fica { FORM($cell, "em") }.
steps_to_see_why = São { $steps } passos para ver por quê. Eles vêm a seguir, um por página.
wrong_digit_in = { $form ->
        [picture] Há um desenho errado { FORM($unit, "em") }.
       *[other] Há um número errado { FORM($unit, "em") }.
    }
wrong_digit_there = O { $wrong } que você escreveu ali está errado.
lost_candidate_in = Nas suas notas, uma célula { FORM($unit, "de") } perdeu o número certo.
lost_candidate = O { $digit } saiu das notas dessa célula, mas é o número certo dela.
no_logic = Nenhuma técnica que o Ninefold conhece resolve uma célula aqui dentro do limite de busca.
square_from_solution = { no_logic } Esta vem da solução. { square_is }
board_is_full = O tabuleiro está cheio.

remove = Remova { $removals }.
restore_candidate = Ponha o { $digit } de volta nas notas { FORM($cell, "de") }.
so_place = Logo, o { $digit } fica { FORM($cell, "em") }.
so_remove = Portanto, remova { $removals }.
removal = { COUNT($digits) ->
        [1] o
       *[other] os candidatos
    } { $digits } { FORM($cells, "de") }

full_house = { $form ->
        [picture] { CAPITAL(FORM($unit, "em")) } resta uma célula vazia, e só falta um desenho.
       *[other] { CAPITAL(FORM($unit, "em")) } resta uma célula vazia, e só falta um número.
    }
only_place = { CAPITAL($unit) } precisa de { a_digit }. Todas as suas células vazias, menos uma, são descartadas
blocking_digits = { $count ->
        [1] pelo
       *[other] { $form ->
            [picture] pelos desenhos
           *[other] pelos números
        }
    } { $digit } { FORM($cells, "de") }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } pelo que já foi removido.
only_place_blocked_and_removed = { only_place } { blocking_digits }, e pelo que já foi removido.
only_digit = A célula { FORM($cell, "de") } já vê { $seen }. { one_digit_left }
only_digit_after_removals = A célula { FORM($cell, "de") } já vê { $seen }, e perdeu { COUNT($removed) ->
        [1] o
       *[other] os candidatos
    } { $removed }. { one_digit_left }
one_digit_left = { $form ->
        [picture] Só sobra um desenho.
       *[other] Só sobra um número.
    }

locked =
    { CAPITAL($base) } precisa de { a_digit }, que só cabe { FORM($cells, "em") }. Todas essas células estão
    { FORM($cover, "em") }, então nenhuma outra célula { FORM($cover, "de") } pode ser { $digit }.
seen =
    { CAPITAL($unit) } precisa de { a_digit }, que só cabe { FORM($cells, "em") }. Uma célula que veja todos esses
    lugares não pode ser { $digit }.
hidden_window_lies =
    { CAPITAL($unit) } fica onde as linhas { $rows } cruzam as colunas { $columns }. Essas nove células têm cada número
    uma vez.
placed_already = Elas já têm seu { $digit }, { FORM($cell, "em") }.
leftovers =
    Compare { $lines } com { $regions }: os dois lados têm os mesmos números. Isso vale também para as células que
    sobram: de um lado, { FORM($source, "em") }; do outro, { FORM($twin, "em") }. As primeiras só aceitam { $digits },
    então as segundas não aceitam mais nada.
naked_subset =
    { CAPITAL(FORM($unit, "em")) }, as células { FORM($cells, "de") } só aceitam { $digits }. Elas esgotam esses
    números, então nenhuma célula que veja todas elas pode ter um deles.
hidden_subset =
    { CAPITAL(FORM($unit, "em")) }, os números { $digits } só cabem { FORM($cells, "em") }. Eles ocupam essas células e
    não deixam lugar para outros.
fish =
    { CAPITAL(FORM($bases, "em")) }, o { $digit } só cabe { FORM($covers, "em") }. Então cada uma
    { FORM($covers, "de") } tem seu { $digit } { FORM($bases, "em") }, e em nenhum outro lugar.
finned_fish =
    { CAPITAL(FORM($bases, "em")) }, o { $digit } só cabe { FORM($covers, "em") }, ou na barbatana,
    { FORM($fins, "em") }. Ou há { a_digit } na barbatana, ou cada uma { FORM($covers, "de") } tem seu { $digit }
    { FORM($bases, "em") }. Qualquer outra célula { FORM($covers, "de") } que veja toda a barbatana perde o número nos
    dois casos.
cell_is_one_of = A célula { FORM($cell, "de") } é { $digits }.
wing_pincer = Se for { $digits }, o { $digit } fica { FORM($cell, "em") }.
wing_holders = Então há { a_digit } { FORM($cells, "em") }, e nenhum em uma célula que veja { $count ->
        [2] as duas
       *[other] as três
    }.
sue_de_coq = As células { FORM($cells, "de") } aceitam, juntas, exatamente { $count } números, então todos são usados. Elas ficam com { COUNT($line_digits) ->
        [1] o
       *[other] os números
    } { $line_digits } { FORM($line, "de") }, e com { COUNT($block_digits) ->
        [1] o
       *[other] os números
    } { $block_digits } { FORM($block, "de") }.
aligned_pair =
    Suponha que o { $digit } fique { FORM($cell, "em") }. Então a célula { FORM($partner, "de") }, que o vê, é
    { $digits }.
aligned_pair_empties = Se for { $other }, as duas não deixam nenhum número para { $cells }.
aligned_pair_starves = Se for { $other }, as duas deixam só o { $left } para as células { FORM($cells, "de") }.
exocet =
    A base, { FORM($base, "em") }, leva dois dos números { $digits }. Cada um deles aparece três vezes
    { FORM($cross_lines, "em") }, mas no máximo duas na parte que fica fora { FORM($band, "de") }: { $rooms }. Dentro
    { FORM($band, "de") }, um número que acabe na base só pode ocupar essas filas { FORM($targets, "em") }, pois ali as
    outras células delas veem a base ou não o aceitam. Assim, essas duas células levam os mesmos dois números que a
    base.
exocet_room = o { $digit }, só { FORM($units, "em") }
exocet_no_room = o { $digit }, em lugar nenhum

bases_need = { CAPITAL($bases) } precisam de { a_digit } cada.
bases_apart = { bases_need } Essas unidades não têm lugar em comum para ele, então são { $count } células diferentes.
bases_overlap =
    { bases_need } São { $count } células diferentes, a não ser que duas unidades o compartilhem { FORM($cells, "em") }.
mixed_fish =
    Todos os lugares delas para esse número estão { FORM($covers, "em") }, onde só cabem { $count } no total. Assim, não
    sobra nenhum { $digit } para as outras células destas unidades.
finned_mixed_fish = Ou há { a_digit } em uma barbatana, { FORM($fins, "em") }, ou as { $count } células ficam { FORM($covers, "em") } e não sobra nenhum { $digit } para as outras células destas unidades. Qualquer uma dessas outras células que veja { $fin_count ->
        [1] a barbatana
       *[other] todas as barbatanas
    } perde o número nos dois casos.
templates_taken = Os moldes de outros números já ocupam { $cells }.
templates = Só há { $count ->
        [1] { $count } maneira
       *[other] { $count } maneiras
    } de colocar o { $digit } onde ele ainda falta, uma vez em cada linha, coluna e bloco.
join_run = { $before }‑{ $next }
template_list = Para as linhas { $rows }, nessa ordem, as colunas são: { $ways }.
templates_agree = Todas as maneiras usam { $cell }.
templates_leave_out = Uma célula que nenhuma maneira usa não pode ser { $digit }.

colouring = Onde uma unidade tiver só dois lugares para o { $digit }, marque-os com formas opostas.
circles_or_squares =
    Ou o { $digit } fica em cada círculo ({ FORM($one, "em") }), ou fica em cada quadrado ({ FORM($other, "em") }).
diamonds_or_hexagons =
    Ou o { $digit } fica em cada losango ({ FORM($one, "em") }), ou fica em cada hexágono ({ FORM($other, "em") }).
colouring_trap = Uma célula que vê um círculo e um quadrado perde o número nos dois casos.
colouring_sees_itself = Dois círculos estão na mesma unidade, então não podem ser os círculos.
colouring_bridge =
    Um círculo vê um losango, então os quadrados ou os hexágonos têm de ser verdadeiros. Uma célula que vê tanto um
    quadrado quanto um hexágono perde o número nos dois casos.
colouring_sees_both = Os círculos veem tanto um losango quanto um hexágono, então não podem ser os círculos.
medusa =
    Onde uma célula tiver só dois candidatos, ou uma unidade só dois lugares para um número, marque-os com formas
    opostas. Os círculos são: { $circles }. Os quadrados são: { $squares }. Uma forma é verdadeira em toda parte, e a
    outra é falsa.
medusa_trap =
    Um candidato conflita com uma forma que esteja na célula dele, ou no mesmo número em uma das unidades dele. Se
    conflita com um círculo e com um quadrado, é falso nos dois casos.
medusa_trapped = O { $victim } conflita com o { $circle }, um círculo, e com o { $square }, um quadrado.
medusa_twice_in_cell = Há dois círculos { FORM($cell, "em") }, então não podem ser os círculos.
medusa_twice_in_unit =
    Os círculos do { $digit } { FORM($cells, "em") } estão na mesma unidade, então não podem ser os círculos.
medusa_empties = Os círculos não deixariam nenhum número para { $cell }, então não podem ser os círculos.

rectangle =
    Se as células { FORM($cells, "de") } só tivessem { $digits }, os dois poderiam trocar de lugar e o sudoku teria duas
    soluções.
unique_loop =
    As células { FORM($cells, "de") } formam um ciclo: cada linha, coluna e bloco tem duas delas ou nenhuma. Se todas as
    { $count } só tivessem { $digits }, os dois poderiam trocar de lugar e o sudoku teria duas soluções.
rectangle_corner = Só a célula { FORM($cells, "de") } pode quebrar o padrão.
rectangle_extra =
    A única saída é { a_digit } { FORM($cells, "em") }, então uma célula que veja cada lugar indicado não pode ser
    { $digit }.
rectangle_subset =
    Então há um { $extras } { FORM($roof, "em") }. Junto com { $cells }, isso esgota os números { $digits }
    { FORM($unit, "de") }.
rectangle_confined =
    { CAPITAL(FORM($units, "em")) }, o { $confined } não tem lugar fora dessas células, então { a_digit }
    { FORM($cells, "em") } forçaria justamente esse padrão.
grave =
    Todas as células vazias têm dois candidatos, menos a { FORM($cell, "de") }. Sem o { $digit } dela, cada candidato
    apareceria exatamente duas vezes em cada unidade, e uma grade assim não pode ter solução única.

holds = o { $digit } fica { FORM($cells, "em") }
fails = o { $digit } não fica { $count ->
        [1] { FORM($cells, "em") }
       *[other] em nenhuma das células { FORM($cells, "de") }
    }
follows_in_cell = ali fica o { $digit }
follows_in_unit = o { $digit } { FORM($unit, "de") } fica { FORM($cells, "em") }
follows_in_set = as células { FORM($members, "de") } repartem { $digits }, com o { $digit } { FORM($cells, "em") }
chain_start = Se { $fails }, então { $follows }.
chain_link = Assim, { $fails }, então { $follows }.
loop_closes =
    Isso leva de volta ao início e fecha um ciclo em que cada elo tem exatamente uma ponta verdadeira. Tudo o que
    conflita com as duas pontas de um elo é falso
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }, e cada grupo de células guarda para si seus outros números.
chain_either_way = Nos dois casos, { $holds }.
chain_ends = Ou { $first }, ou { $last }; tudo o que conflita com ambos é falso.
blossom_petal = Se for { $digit }, { $fails }, então { $follows }.
blossom_ends = Tudo o que conflita com todos esses desfechos é falso.
forcing_start = Suponha que o { $digit } fique { FORM($cell, "em") }.
forcing_among_cages = { $start } Cada número também descarta o que não cabe mais na soma da sua gaiola.
forcing_only_digit = Então { FORM($cell, "em") } só cabe o { $digit }.
forcing_only_place = Então o { $digit } { FORM($unit, "de") } só cabe { FORM($cell, "em") }.
forcing_no_digit = Mas agora não sobra nenhum número para { $cell }.
forcing_no_place = Mas agora { $unit } não tem lugar para { a_digit }.

sum_worked = { $terms } = { $total }
cage_comes_to = A gaiola { FORM($cell, "de") } soma { $sum } em { cell_count }.
cage_has_left = A gaiola { FORM($cell, "de") } soma { $sum } e já tem { $placed }. Isso deixa { $left } para { $count ->
        [1] a última célula
       *[other] { $count } células
    }.
combinations_are = Só pode ser { $choices }.
combinations_without = Nenhuma dessas células aceita { $digits }, então só pode ser { $choices }.
no_combination_has = Nenhuma combinação ainda possível tem { $digits }.
ways_are = Pelas notas, as células { FORM($cells, "de") } só podem ser, nessa ordem, { $ways }.
misfit_leaves = Com { a_digit } { FORM($cell, "em") }, { $count ->
        [1] a outra célula teria que ser { $left }, o que não é possível.
       *[other] as outras células teriam que somar { $left }, e as notas delas não permitem.
    }
misfit_is_too_large = O { $digit } não cabe { FORM($cell, "em") }, pois não sobraria nada para as outras células.
misfits_likewise = As outras notas removidas falham do mesmo jeito.
cage_needs_digit =
    Logo, a gaiola precisa ter { a_digit }, que só cabe { FORM($cells, "em") }. Uma célula que veja todos esses lugares
    não pode ter o { $digit }.
unit_comes_to = { CAPITAL($unit) } soma { $total }.
units_come_to = Ao todo, { $units } somam { $count } × { $each } = { $total }.
shaded_cages_come_to = { $count ->
        [1] A gaiola sombreada soma { $sums }.
       *[other] As gaiolas sombreadas somam { $sums }.
    }
other_digits_add = Some os números que estão ali, mas em outras gaiolas: { $digits }.
outside_digits_go = Subtraia os números que as gaiolas sombreadas têm do lado de fora: { $digits }.
that_makes = Isso dá { $known }.
innies_make_up = { $count ->
        [1] Só falta a célula { FORM($cells, "de") }, então ela vale { $total } − { $known } = { $left }.
       *[other] Só faltam as células { FORM($cells, "de") }, então elas somam { $total } − { $known } = { $left }.
    }
outies_stick_out = { $count ->
        [1] Só a célula { FORM($cells, "de") } fica para fora, então ela vale { $known } − { $total } = { $left }.
       *[other] Só as células { FORM($cells, "de") } ficam para fora, então elas somam { $known } − { $total } = { $left }.
    }
