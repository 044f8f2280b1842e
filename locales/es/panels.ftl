back = Atrás
cancel = Cancelar
next = Siguiente
previous = Anterior
start = Empezar
play = Jugar

menu_foremost = Jugar y mejorar
menu_this_puzzle = Este sudoku
menu_this_device = En este dispositivo
restart = Reiniciar
show_solution = Ver solución
install = Instalar
install_on_ios =
    Para instalar Ninefold, toca Compartir y luego la opción de añadir a la pantalla de inicio. La app empieza vacía:
    para llevarte tus partidas, guarda aquí una Copia de seguridad y restáurala allí.
show_rating = Ver puntuación y paso más difícil
assessment = Paso más difícil: { $technique } · Sudoku Explainer: { $rating }
beyond_our_techniques = más allá de nuestras técnicas
restart_question =
    Los números dados se quedan. Se reinician tus números, notas, reloj, errores y pistas, y el sudoku deja de contar
    para récords.
ask_solution_question = Tu tablero se queda como está, pero este sudoku no contará para récords, ni aunque lo reinicies.

grade = Dificultad
grade_promise = { $fewest }–{ $most } números
grade_promise_without_clues = Sin números dados
cage_remainder = resto: { $left } en { cell_count }
selection_total = Estas { $count } casillas suman { $total }.
cross_off = Tachar { $digits }
kind = Tipo
starter = Iniciación
rule_of_boxes = Cada fila, columna y caja lleva los números del 1 al { $side } una vez.
rule_of_diagonal = Cada fila, columna, caja y diagonal larga lleva cada número una vez.
rule_of_windoku = Cada fila, columna, caja y ventana sombreada lleva cada número una vez.
rule_of_jigsaw = Cada fila, columna y región delimitada lleva cada número una vez.
rule_of_killer = Además, cada jaula punteada suma el total indicado, sin repetir números.
link_is_newer =
    Ese enlace es de una versión más reciente de Ninefold. Recarga la página para actualizarla y vuelve a abrir el enlace.
killer_summary = { $grade } · { $count ->
        [one] { $count } jaula
       *[other] { $count } jaulas
    }
grade_best = récord { $time }
grade_needs_easy = Suave. Un número cada vez.
grade_needs_medium = Con calma. Busca dónde va cada número.
grade_needs_hard = Pide pensar, y algunas notas.
grade_needs_expert = Pide notas completas y ojo para patrones.
grade_needs_extreme = Para cuando Experto no basta.
level = Nivel
level_name = Nivel { $level }
any_level = Cualquiera
about_minutes = unos { $minutes } min
about_minutes_and_a_half = unos { $minutes }½ min
about_hours = unas { $hours } h
about_hours_and_a_half = aprox. { $hours }½ h
level_easy_1 = Un comienzo suave, con casillas que llenar mires donde mires.
level_easy_2 = Menos números dados, y aún muchas casillas a tu alcance.
level_easy_3 = Tendrás que buscar un poco entre número y número.
level_medium_1 = Barre filas y cajas, y pronto aparece un número.
level_medium_2 = A veces solo hay unas pocas casillas a tu alcance.
level_medium_3 = Largos tramos a la caza de la siguiente casilla.
level_hard_1 = Te atascas tarde o poco, y sales con unas cuantas notas.
level_hard_2 = Una o dos veces necesitas notas para seguir.
level_hard_3 = Te atascas pronto o a menudo: cuida tus notas.
level_expert_1 = Uno o dos patrones sencillos, como un X-Wing o un Swordfish.
level_expert_2 = Más patrones o más sutiles, pero nunca una cadena.
level_expert_3 = Hay que seguir cadenas de razonamiento por el tablero.
level_extreme_1 = Uno o más pasos que ningún Experto te pide.
level_extreme_2 = Pasos difíciles, uno tras otro.
level_extreme_3 = Una larga lucha por casi cada casilla.
killer_easy = Hay algunos números dados, y las combinaciones de cada jaula hacen el resto.
killer_medium = No hay números dados, y la regla del 45 te ayuda a avanzar.
killer_hard = Necesitas notas cuidadosas, o sumas de varias filas o cajas.
killer_expert = Tienes que dividir jaulas con la regla del 45.
symmetry = Simetría
symmetry_chosen = Simetría: { $symmetry }
symmetry_none = Ninguna
symmetry_rotational = Central
symmetry_diagonal = Diagonal
symmetry_full = Total
symmetry_none_help = Los números dados caen en cualquier lugar.
symmetry_rotational_help = El dibujo de los números dados es igual tras media vuelta.
symmetry_diagonal_help = El dibujo de los números dados se refleja en la diagonal.
symmetry_full_help = El dibujo de los números dados es igual tras un cuarto de vuelta.
symmetry_full_expert_help =
    Con simetría total, un Experto tiene { $fewest }–{ $most } números dados, pues no se logra con menos. Cuenta como
    Experto.
symmetry_for_new_game = Usar esta simetría también en Nuevo juego
custom = A medida
resume_game = Reanudar: { $game }

puzzle_count = { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
search_tried = { puzzle_count } { $count ->
        [one] probado
       *[other] probados
    }
search_tried_fewest = { search_tried }; mínimo de números dados por ahora: { $clues }
nearest = { $grade } con { $clues } números dados
nearest_needing = { nearest }, que requiere { $technique }
nearest_lacking = { nearest }, no creado para requerir { $technique }
order_level = Esa técnica no puede ser el paso más difícil en este nivel.
order_grade = Este tipo no tiene sudokus por encima de { $grade }.
order_too_few_clues =
    Con tan pocos números dados, el sudoku siempre sale demasiado difícil; lo que pides necesita al menos { $fewest }.
order_clue_count = Un sudoku tiene de 17 a 80 números dados; con menos, ninguno tiene solución única.
order_not_in_fours =
    Con simetría total, los números dados van de cuatro en cuatro, más quizá el central: 20, 21, 24, 25, etc.
order_symmetric_seventeen = Un sudoku simétrico con 17 números dados es tan raro que la búsqueda no lo encuentra.
order_too_many_clues =
    Con tantos números dados, el sudoku siempre se resuelve con pasos más fáciles; lo que pides admite como máximo
    { $most }.
order_easy_seventeen =
    Ningún sudoku con 17 números dados es Fácil; un Fácil tiene de 18 a 80, y con menos de 19 la búsqueda rara vez lo
    encuentra.
order_technique = Esa técnica no puede ser el paso más difícil en esta dificultad.
order_not_found = La búsqueda terminó sin encontrar un sudoku así.
order_clues_too_easy = Con tantos números dados, casi siempre bastan pasos más fáciles.
order_clues_too_rare = Los sudokus con tan pocos números dados son muy raros.
order_technique_too_rare = Los sudokus que necesitan esa técnica son muy raros.
order_empty_rows =
    Las filas { $one } y { $other } no tienen números dados, así que podrían intercambiarse en cualquier solución.
order_empty_columns =
    Las columnas { $one } y { $other } no tienen números dados, así que podrían intercambiarse en cualquier solución.
order_pattern_kind = Solo los sudokus clásicos se pueden crear con un patrón.
order_pattern_too_rare = No todo patrón da un sudoku así; prueba a mover una o dos casillas a la zona más vacía.

solution = Solución
board_is_untouched = Tu tablero sigue intacto.
back_to_my_board = Volver a mi tablero
guide_place = { $number }/{ $total }
