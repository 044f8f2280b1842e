course = Curso
course_progress = Lecciones completadas: { $done } de { $total }. Hazlas en el orden que quieras.
course_finished = Has completado el curso. Las demás lecciones están en la lista completa.
chapter_start = Primeros pasos
chapter_singles = Encontrar un número
chapter_notes = Descartar números
chapter_patterns = Patrones por todo el tablero
chapter_chains = Cadenas
chapter_small_boards = Tableros pequeños
other_kinds = Otros tipos de sudoku
stop_common_peers = Una casilla que ve todos los lugares
stop_hidden_window = Cinco ventanas sin dibujar
stop_leftovers = Lo que sobresale es igual a lo que falta
stop_cage_combinations = Qué números dan la suma
stop_rule_of_45 = Cada fila, columna y caja suma 45
stop_needed_digit = Un número que la jaula necesita
stop_cage_arrangement = Qué número cabe en qué casilla
stop_wide_rule_of_45 = Sumar varias filas o cajas
stop_split_cage = Casillas que hacen de jaula
advice_four =
    Busca una fila, columna o caja con una sola casilla vacía y llénala. Cada número que escribes hace más fácil el
    siguiente.
advice_six =
    Las cajas tienen dos casillas de alto y tres de ancho. Elige un número y mira dónde puede ir todavía en cada caja.
advice_diagonal =
    Las dos diagonales sombreadas también son unidades: las casillas de cada una se ven entre sí. El centro está en ambas y
    es el que más ve. Recorre las diagonales cuando las cajas no den nada.
advice_windoku =
    Las cuatro ventanas sombreadas son cajas adicionales. Cada una se superpone a cuatro cajas normales, así que un
    número en una ventana descarta casillas en las cuatro.
advice_jigsaw =
    Las regiones sustituyen a las cajas, y todo lo que sabes de las cajas vale para ellas. Sigue el borde grueso de una
    región antes de barrerla: una larga cruza más filas y columnas, así que le apuntan más números.
advice_killer =
    Empieza por las sumas más pequeñas y las más grandes, que tienen menos combinaciones: 3 en dos casillas es 1 + 2, y
    17 es 8 + 9. Cuando a una jaula le quede una sola casilla vacía, resta de la suma sus otros números.

stop_tutorial_detail = Un minuto en el tablero real
stop_rules_detail = Con imágenes
stop_full_house = La última casilla vacía
stop_naked_single = Un solo número para una casilla
stop_hidden_single = Un solo lugar para un número
stop_pointing = Una caja apunta a una línea
stop_box_line = Una línea reclama una caja
stop_naked_pair = Dos casillas, dos números
stop_hidden_pair = Dos números, dos lugares
stop_naked_triple = Tres casillas, tres números
stop_hidden_triple = Tres números, tres lugares
stop_x_wing = Un número en cuatro esquinas
stop_skyscraper = Dos torres, una más alta
stop_kite = Una fila y una columna, atadas
stop_turbot_fish = Dos pares de lugares cualesquiera
stop_xy_wing = Un pivote y dos pinzas
stop_swordfish = Un número en tres líneas
stop_xyz_wing = Un pivote con tres números
stop_w_wing = Casillas gemelas y un puente
stop_simple_colouring = Un número en dos colores
stop_x_chain = Una cadena de un solo número
stop_xy_chain = Una cadena de casillas con dos números
stop_aic = Una cadena donde todo vale

stop_is_next = Siguiente
stop_is_done = Completada
stop_is_read = Lección leída
positions_found = Aciertos: { $found } de { $positions }
stop_puzzle_begun = Sudoku empezado
stage_idea = Idea
stage_practice = Práctica
stage_puzzle = Sudoku
stage_passed = , listo
play_the_puzzle = Jugar un sudoku
resume_the_puzzle = Seguir el sudoku
next_stop = Lección siguiente

tutorial_offered = Aprende a jugar en un minuto, sobre el tablero.
level_offered = Tres victorias sin apuros. ¿Te animas con { $level }?
level_offered_with_lesson = ¿Te animas con { $level }? Novedad: { $technique }.
try_level = Probar { $level }
stop_finished = Lección completada: { $technique }.
back_to_lesson = Volver a la lección
first_for_level = Es el primero que logras en { $level }.
