language = Idioma
language_of_browser = El del navegador
language_help = Salvo el inglés, todos los idiomas están traducidos por un modelo de IA y aún no los han revisado hablantes nativos.
language_not_loaded = No se pudo cargar ese idioma. La primera vez necesita conexión.
theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Oscuro
theme_contrast = Alto contraste
theme_dark_contrast = Alto contraste oscuro
figure_size = Tamaño de números y notas
size_normal = Normal
size_large = Grande
size_largest = Máximo

house_rules = Reglas de la casa
setting_relaxed = Modo relajado
setting_relaxed_help = Sin límite de errores ni de pistas, y sin récord.
setting_hide_errors = Ocultar errores hasta Verificar
setting_hide_errors_help = Un número incorrecto se ve como cualquier otro, igual que en papel.
stays_strict = La próxima partida no tendrá límites. Esta aún se acaba al tercer error.
relax_this_game = Pasar esta partida a modo relajado y renunciar al récord
stays_relaxed = Esta partida sigue en modo relajado. La próxima tendrá límite de tres errores y pistas contadas.

settings_input = Controles
setting_digit_first = Primero el número
setting_digit_first_help = Elige una tecla y luego toca cada casilla donde va.
setting_keep_notes = Mantener anotados los candidatos
setting_keep_notes_help = Cada casilla vacía muestra los números que aún pueden ir en ella.
setting_auto_finish = Completar las últimas casillas
setting_auto_finish_help = Cuando a cada casilla vacía le queda un solo número, se llenan solas.
setting_steady_hand = Pulso firme
setting_steady_hand_help = Un toque largo no escribe notas, y deslizar el dedo no selecciona más casillas.
setting_left_handed = Teclado para zurdos
setting_left_handed_help = Las herramientas y Borrar cambian de lado.
setting_board_keys_only = Teclas de letras y números solo en el tablero
setting_board_keys_only_help = Fuera de él no hacen nada, lo que facilita el control por voz.

settings_feel = Sonido y pantalla
setting_sounds = Sonidos
setting_sounds_help = Un tono suave al poner un número, fallar, completar una fila y ganar.
setting_vibration = Vibración
setting_vibration_help = Una leve vibración en cada jugada, en el teléfono.
setting_vibration_missing = Una leve vibración en cada jugada. Este navegador no puede vibrar.
setting_awake = Mantener la pantalla encendida
setting_awake_help = Mientras corre el reloj, hasta cinco minutos después de tu último toque.

settings_show = Mostrar
setting_clock = El reloj
setting_clock_help = Aunque esté oculto, tu tiempo cuenta.
setting_peers = La fila, columna y caja seleccionadas
setting_peers_help = Se sombrean alrededor de la casilla que eliges.
setting_same = Números iguales
setting_same_help = Elige un 5, y cualquier otro 5 del tablero se rodea con un círculo.
setting_same_notes = Notas iguales
setting_same_notes_help = Elige un 5, y se resaltan todas las notas del 5.
setting_clashes = Con qué choca un número incorrecto
setting_clashes_help = El mismo número en su fila, columna o caja se rodea de rojo.

settings_experts = Para expertos
setting_extra_marks = Marcas de esquina y de centro, y colores
setting_extra_marks_help = Una fila de modos, para dos tipos de nota y para colorear.
setting_short_cell_names = Nombrar las casillas como f4c1
setting_short_cell_names_help = Las pistas lo usan en lugar de «fila 4 columna 1».
setting_workbench_help =
    Una fila de herramientas para resaltar candidatos, colorearlos y trazar enlaces. En modo relajado también permite
    probar una hipótesis y ver todos los pasos.
