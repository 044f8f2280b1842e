cells_of_row = la fila { $row } columnas { $columns }
one_cell_of_row = la fila { $row } columna { $columns }
cells_of_column = la columna { $column } filas { $rows }
one_cell_of_column = la columna { $column } fila { $rows }
columns = las columnas { $numbers }
one_of_columns = la columna { $numbers }
rows = las filas { $numbers }
one_of_rows = la fila { $numbers }

correction = Corrección
from_the_solution = De la solución
where_to_look = Dónde mirar
the_square = La casilla
look_at = Fíjate en { $units }.
look_at_cage = Fíjate en la jaula de { $cell }.
look_at_digit = Mira dónde puede ir el { $digit } en { $units }.
square_comes_later = La casilla sale { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } después.
square_is = En { $cell } va el { $digit }.
steps_to_see_why = Hacen falta { $steps } pasos para ver por qué. Van a continuación, uno por página.
wrong_digit_in = { $form ->
        [picture] Hay un dibujo incorrecto en { $unit }.
       *[other] Hay un número incorrecto en { $unit }.
    }
wrong_digit_there = El { $wrong } que escribiste ahí está mal.
lost_candidate_in = En tus notas, a una casilla de { $unit } le falta su número correcto.
lost_candidate = El { $digit } ya no está en las notas de esa casilla, pero es el número que va ahí.
no_logic = Ninguna técnica que Ninefold conoce resuelve aquí una casilla dentro de su límite de búsqueda.
square_from_solution = { no_logic } Esta sale de la solución. { square_is }
board_is_full = El tablero está lleno.

remove = Quita { $removals }.
restore_candidate = Vuelve a poner el { $digit } en las notas de { $cell }.
so_place = Así que en { $cell } va el { $digit }.
so_remove = Por tanto, quita { $removals }.
removal = { COUNT($digits) ->
        [1] el
       *[other] los candidatos
    } { $digits } de { $cells }

full_house = { $form ->
        [picture] A { $unit } le queda una casilla vacía, y solo le falta un dibujo.
       *[other] A { $unit } le queda una casilla vacía, y solo le falta un número.
    }
only_place = A { $unit } le falta { a_digit }. Todas sus casillas vacías menos una quedan descartadas por
blocking_digits = { $count ->
        [one] el { $digit } de
       *[other] { $form ->
            [picture] los dibujos { $digit } que hay en
           *[other] los números { $digit } que hay en
        }
    } { $cells }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } lo que ya se ha quitado.
only_place_blocked_and_removed = { only_place } { blocking_digits }, y por lo que ya se ha quitado.
only_digit = La casilla de { $cell } ya ve { $seen }. { one_digit_left }
only_digit_after_removals = La casilla de { $cell } ya ve { $seen }, y ha perdido { COUNT($removed) ->
        [1] el
       *[other] los candidatos
    } { $removed }. { one_digit_left }
one_digit_left = { $form ->
        [picture] Solo queda un dibujo.
       *[other] Solo queda un número.
    }

locked =
    A { $base } le falta { a_digit }, que solo puede ir en { $cells }. Todas esas casillas están en { $cover }, así que
    ninguna otra casilla de { $cover } puede ser { $digit }.
seen =
    A { $unit } le falta { a_digit }, que solo puede ir en { $cells }. Una casilla que vea todos esos lugares no puede
    llevar el { $digit }.
hidden_window_lies =
    { CAPITAL($unit) } está donde las filas { $rows } cruzan las columnas { $columns }. Esas nueve casillas llevan cada
    número una vez.
placed_already = Ya tienen su { $digit }, en { $cell }.
leftovers =
    Compara { $lines } con { $regions }: ambos lados llevan los mismos números. Lo mismo pasa con las casillas que
    sobran en cada lado: en uno, { $source }; en el otro, { $twin }. { COUNT($source) ->
        [1] La primera solo admite { $digits }, y lo mismo vale para la segunda.
       *[other] Las primeras solo admiten { $digits }, y lo mismo vale para las segundas.
    }
naked_subset =
    En { $unit }, las casillas de { $cells } solo admiten { $digits }. Entre ellas agotan esos números, así que ninguna
    casilla que las vea todas puede llevarlos.
hidden_subset =
    En { $unit }, los números { $digits } solo pueden ir en { $cells }. Llenan esas casillas y no dejan lugar para
    otros.
fish =
    En { $bases }, el { $digit } solo puede ir en { $covers }. Así que cada una de { $covers } tiene su { $digit } en
    { $bases }, y en ningún otro lugar.
finned_fish =
    En { $bases }, el { $digit } solo puede ir en { $covers }, o en la aleta, en { $fins }. O hay { a_digit } en la
    aleta, o cada una de { $covers } tiene su { $digit } en { $bases }. Cualquier otra casilla de { $covers } que vea
    toda la aleta lo pierde en ambos casos.
cell_is_one_of = La casilla de { $cell } es { $digits }.
wing_pincer = Si es { $digits }, en { $cell } va el { $digit }.
wing_holders = Así que hay { a_digit } en { $cells }, y no puede haberlo en una casilla que vea { $count ->
        [2] las dos
       *[other] las tres
    }.
sue_de_coq = Las casillas de { $cells } admiten entre todas exactamente { $count } números, así que se usan todos. Se quedan con { COUNT($line_digits) ->
        [1] el
       *[other] los números
    } { $line_digits } de { $line }, y con { COUNT($block_digits) ->
        [1] el
       *[other] los números
    } { $block_digits } de { $block }.
aligned_pair = Supón que en { $cell } va el { $digit }. Entonces la casilla de { $partner }, que lo ve, es { $digits }.
aligned_pair_empties = Si es { $other }, entre las dos no dejan ningún número para { $cells }.
aligned_pair_starves = Si es { $other }, entre las dos dejan solo el { $left } para las casillas de { $cells }.
exocet =
    La base, en { $base }, lleva dos de los números { $digits }. Cada uno de ellos aparece tres veces en
    { $cross_lines }, pero como máximo dos en la parte que queda fuera de { $band }: { $rooms }. Dentro de { $band }, un
    número que termine en la base solo puede ocupar esas líneas en { $targets }, pues allí sus demás casillas ven la
    base o no lo admiten. Así que esas dos casillas llevan los mismos dos números que la base.
exocet_room = el { $digit }, solo en { $units }
exocet_no_room = el { $digit }, en ningún lugar

bases_need = { CAPITAL($bases) } necesitan { a_digit } cada una.
bases_apart = { bases_need } No comparten ningún lugar para él, así que son { $count } casillas distintas.
bases_overlap = { bases_need } Son { $count } casillas distintas, salvo que dos unidades lo compartan en { $cells }.
mixed_fish =
    Todos sus lugares para ese número están en { $covers }, donde solo caben { $count } en total. Así no queda ningún
    { $digit } para las demás casillas de esas unidades.
finned_mixed_fish = O hay { a_digit } en una aleta, en { $fins }, o las { $count } casillas están en { $covers } y no queda ningún { $digit } para las demás casillas de esas unidades. Cualquiera de esas otras casillas que vea { $fin_count ->
        [one] la aleta
       *[other] todas las aletas
    } lo pierde en ambos casos.
templates_taken = Las plantillas de otros números ya ocupan { $cells }.
templates = Solo hay { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    } de colocar el { $digit } donde aún falta, una vez en cada fila, columna y caja.
join_run = { $before }‑{ $next }
template_list = Para las filas { $rows }, en ese orden, las columnas son: { $ways }.
templates_agree = Todas las formas usan { $cell }.
templates_leave_out = Una casilla que ninguna forma usa no puede ser { $digit }.

colouring = Donde una unidad tenga solo dos lugares para el { $digit }, márcalos con figuras opuestas.
circles_or_squares = O el { $digit } va en cada círculo (en { $one }), o va en cada cuadrado (en { $other }).
diamonds_or_hexagons = O el { $digit } va en cada rombo (en { $one }), o va en cada hexágono (en { $other }).
colouring_trap = Una casilla que ve un círculo y un cuadrado pierde el número en ambos casos.
colouring_sees_itself = Dos círculos comparten unidad, así que no pueden ser los círculos.
colouring_bridge =
    Un círculo ve un rombo, así que tienen que ser verdaderos los cuadrados o los hexágonos. Una casilla que ve a la vez
    un cuadrado y un hexágono pierde el número en ambos casos.
colouring_sees_both = Los círculos ven tanto un rombo como un hexágono, así que no pueden ser los círculos.
medusa =
    Donde una casilla tenga solo dos candidatos, o una unidad solo dos lugares para un número, márcalos con figuras
    opuestas. Los círculos son: { $circles }. Los cuadrados son: { $squares }. Una figura es verdadera en todas partes,
    y la otra, falsa.
medusa_trap =
    Un candidato choca con una figura que está en su casilla, o sobre su mismo número en una de sus unidades. Si choca
    con un círculo y con un cuadrado, es falso en ambos casos.
medusa_trapped = El { $victim } choca con el { $circle }, un círculo, y con el { $square }, un cuadrado.
medusa_twice_in_cell = En { $cell } hay dos círculos, así que no pueden ser los círculos.
medusa_twice_in_unit = Los círculos del { $digit } en { $cells } comparten unidad, así que no pueden ser los círculos.
medusa_empties = Los círculos no dejarían ningún número para { $cell }, así que no pueden ser los círculos.

rectangle =
    Si las casillas de { $cells } solo tuvieran { $digits }, los dos podrían intercambiarse y el sudoku tendría dos
    soluciones.
unique_loop =
    Las casillas de { $cells } forman un ciclo: cada fila, columna y caja tiene dos de ellas o ninguna. Si las
    { $count } solo tuvieran { $digits }, los dos podrían intercambiarse y el sudoku tendría dos soluciones.
rectangle_corner = Solo la casilla de { $cells } puede romper el patrón.
rectangle_extra =
    La única salida es { a_digit } en { $cells }, así que una casilla que vea cada lugar indicado no puede ser
    { $digit }.
rectangle_subset =
    Así que en { $roof } va un { $extras }. Junto con { $cells }, eso agota los números { $digits } de { $unit }.
rectangle_confined =
    En { $units }, el { $confined } no puede ir fuera de esas casillas, así que { a_digit } en { $cells } forzaría
    justo ese patrón.
grave =
    Todas las casillas vacías tienen dos candidatos, salvo la de { $cell }. Sin su { $digit }, cada candidato aparecería
    exactamente dos veces en cada unidad, y una cuadrícula así no puede tener solución única.

holds = el { $digit } va en { $cells }
fails = el { $digit } no va en { $count ->
        [one] { $cells }
       *[other] ninguna de las casillas de { $cells }
    }
follows_in_cell = ahí va el { $digit }
follows_in_unit = el { $digit } de { $unit } va en { $cells }
follows_in_set = las casillas de { $members } se reparten { $digits }, con el { $digit } en { $cells }
chain_start = Si { $fails }, { $follows }.
chain_link = Entonces { $fails }, así que { $follows }.
loop_closes =
    Eso lleva de vuelta al inicio y cierra un ciclo en el que cada enlace tiene exactamente un extremo verdadero. Todo
    lo que choque con los dos extremos de un enlace es falso
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }, y cada grupo de casillas se reserva sus demás números.
chain_either_way = En ambos casos, { $holds }.
chain_ends = O { $first }, o { $last }; todo lo que choque con ambos es falso.
blossom_petal = Si es { $digit }, { $fails }, así que { $follows }.
blossom_ends = Todo lo que choque con todos esos finales es falso.
forcing_start = Supón que en { $cell } va el { $digit }.
forcing_among_cages = { $start } Cada número descarta también lo que ya no encaja en la suma de su jaula.
forcing_only_digit = Entonces en { $cell } solo puede ir el { $digit }.
forcing_only_place = Entonces el { $digit } de { $unit } solo puede ir en { $cell }.
forcing_no_digit = Pero ahora no queda ningún número para { $cell }.
forcing_no_place = Pero ahora { $unit } no tiene lugar para { a_digit }.

sum_worked = { $terms } = { $total }
cage_comes_to = La jaula de { $cell } suma { $sum } en { cell_count }.
cage_has_left = La jaula de { $cell } suma { $sum } y ya tiene { $placed }. Eso deja { $left } para { $count ->
        [one] su última casilla
       *[other] { $count } casillas
    }.
combinations_are = Eso solo se consigue con { $choices }.
combinations_without = Ninguna de esas casillas admite { $digits }, así que eso solo se consigue con { $choices }.
no_combination_has = Ninguna combinación que aún encaje lleva { $digits }.
ways_are = Según sus notas, las casillas de { $cells } solo pueden ser, en ese orden, { $ways }.
misfit_leaves = Con { a_digit } en { $cell }, { $count ->
        [one] la otra casilla tendría que ser { $left }, y no puede.
       *[other] las otras casillas tendrían que sumar { $left }, y sus notas no lo permiten.
    }
misfit_is_too_large = En { $cell } no puede ir el { $digit }, porque no quedaría nada para las otras casillas.
misfits_likewise = Lo mismo pasa con las demás notas que se quitan.
cage_needs_digit =
    La jaula necesita entonces { a_digit }, que solo puede ir en { $cells }. Una casilla que vea todos esos lugares no
    puede llevar el { $digit }.
unit_comes_to = { CAPITAL($unit) } suma { $total }.
units_come_to = Juntas, { $units } suman { $count } × { $each } = { $total }.
shaded_cages_come_to = { $count ->
        [one] La jaula sombreada suma { $sums }.
       *[other] Las jaulas sombreadas suman { $sums }.
    }
other_digits_add = Añade los números que hay allí en otras jaulas: { $digits }.
outside_digits_go = Resta los números que las jaulas sombreadas tienen fuera: { $digits }.
that_makes = Eso da { $known }.
innies_make_up = { $count ->
        [one] Solo falta la casilla de { $cells }, así que vale { $total } − { $known } = { $left }.
       *[other] Solo faltan las casillas de { $cells }, así que suman { $total } − { $known } = { $left }.
    }
outies_stick_out = { $count ->
        [one] Solo sobresale la casilla de { $cells }, así que vale { $known } − { $total } = { $left }.
       *[other] Solo sobresalen las casillas de { $cells }, así que suman { $known } − { $total } = { $left }.
    }
