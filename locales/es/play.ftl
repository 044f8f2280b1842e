### Places are all feminine and carry their article, so nothing contracts. The form "bare" drops a unit's article.

language_name = Español
language_tag = es
language_direction = ltr
product_name = Ninefold

join_and = { $before } y { $next }
join_or = { $before } { LAST($next) ->
        [8] u
       *[other] o
    } { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before }; { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole },{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

cell = la fila { $row } columna { $column }
short_cell = f{ $row }c{ $column }
row = { $form ->
        [bare] fila
       *[other] la fila
    } { $number }
column = { $form ->
        [bare] columna
       *[other] la columna
    } { $number }
block = { $form ->
        [bare] caja
       *[other] la caja
    } { $number ->
        [1] superior izquierda
        [2] superior central
        [3] superior derecha
        [4] central izquierda
       *[5] central
        [6] central derecha
        [7] inferior izquierda
        [8] inferior central
        [9] inferior derecha
    }
region = { $form ->
        [bare] región
       *[other] la región
    } { $number }
diagonal = { $form ->
        [bare] diagonal
       *[other] la diagonal
    } { $number ->
       *[1] descendente
        [2] ascendente
    }
window = { $form ->
        [bare] ventana
       *[other] la ventana
    } { $number ->
       *[1] superior izquierda
        [2] superior derecha
        [3] inferior izquierda
        [4] inferior derecha
    }
hidden_window = { $form ->
        [bare] ventana
       *[other] la ventana
    } oculta { $number }

grade_easy = Fácil
grade_medium = Medio
grade_hard = Difícil
grade_expert = Experto
grade_extreme = Extremo
grade_at_level = { $grade } { $level }
grade_with_clues = { $grade }, { $clues } números
kind_classic = Clásico
kind_four = 4×4
kind_six = 6×6
kind_diagonal = Diagonal
kind_windoku = Windoku
kind_jigsaw = Irregular
kind_killer = Killer
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { $clues } números
daily_title = { $grade } del día
number_of_size = { $number } de { $size }
colour = { $number ->
        [1] naranja
        [2] azul
        [3] verde
        [4] amarillo
        [5] morado
        [6] gris
       *[0] sin color
    }

cell_name = Fila { $row }, columna { $column }: { $facts }
cell_empty = vacía
cell_given = número dado
cell_wrong = incorrecto
cell_tried = de prueba
cell_marked = marcada
cell_doubtful = dudosa
cell_added = añadido
cell_redundant = sobrante
cell_unsettled = ambigua
cell_patterned = pintada
cell_should_be = debería ser { $digit }
cell_notes = notas { $digits }
cell_centre = centro { $digits }
cell_tint = { $digit } en { $colour }
cell_colour = casilla de color { $colour }
cell_ruled_out = descartadas: { $digits }

board = Tablero de sudoku
board_help = Pulsa el signo de interrogación para ver las teclas.
menu = Menú
new_game = Nuevo juego
daily = Diario
daily_is_due = hoy aún sin resolver
time = Tiempo
mistakes_of_limit = Errores { $count }/{ $limit }
relaxed = Relajado
my_own_puzzle = Mi sudoku
trying_a_line = Probando
check = Verificar
rewind = Regresar
rewind_help = Volver a mi última posición correcta
pause = Pausa
resume = Reanudar
cover_paused = En pausa
cover_elsewhere = Esta partida está abierta en otra pestaña
opening_a_link = Abriendo el sudoku…
making_a_puzzle = Creando un sudoku…
printed_solution = { $summary } · Solución

keypad = Teclado
undo = Deshacer
redo = Rehacer
notes = Notas
nudge = Indicio
hint = Pista
erase = Borrar
new_to_sudoku = ¿Tu primer sudoku?
reopen_hint = Volver a ver la pista
fill_notes = Rellenar notas
hints_left = { $count ->
        [one] queda
       *[other] quedan
    } { $count }
free = gratis
hint_is_paid = { free }, { hints_left }
digits_left = { $count ->
        [one] falta
       *[other] faltan
    } { $count }
digits_left_as_note = nota, { digits_left }
mode_digit = Número
mode_corner = Esquina
mode_centre = Centro
mode_paint = Color
mode_tint = Tinte
mode_strong = Enlace fuerte
mode_weak = Enlace débil

cell_count = { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
mistake_count = { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }
hint_count = { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
game_opened = Sudoku { $grade }, { cell_count } por llenar.
game_level = Nivel { $level }.
status_limits = { mistake_count } de { $limit }. { $hints ->
        [one] Queda
       *[other] Quedan
    } { hint_count }.
status_relaxed = Modo relajado.
status_time = { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } de juego.
unit_reading = { CAPITAL(FORM($unit, "bare")) }: { $cells }. { COUNT($missing) ->
        [1] Falta
       *[other] Faltan
    } { $missing }.
unit_reading_complete = { CAPITAL(FORM($unit, "bare")) }: { $cells }. No falta nada.
unit_reading_wrong = { $digit } incorrecto
entered = { $digit } en { $cell }.
mistake = El { $digit } no va ahí.
a_digit = un { $digit }
row_has_it = Esta fila ya tiene { a_digit }.
column_has_it = Esta columna ya tiene { a_digit }.
block_has_it = Esta caja ya tiene { a_digit }.
region_has_it = Esta región ya tiene { a_digit }.
diagonal_has_it = Esta diagonal ya tiene { a_digit }.
window_has_it = Esta ventana ya tiene { a_digit }.
cage_has_it = Esta jaula ya tiene { a_digit }.
cage_would_come_to = Esta jaula sumaría { $total }, no { $sum }.
cage_out_of_reach = Esta jaula ya no podría sumar { $sum }.
cell_cage = jaula de suma { $sum } en { cell_count } desde { $cell }
cell_cage_without_sum = jaula de { cell_count } desde { $cell }
mistake_counted = Error { $count } de { $limit }.
note_added = Nota { $digit } añadida.
note_removed = Nota { $digit } quitada.
painted = { CAPITAL($colour) }.
unpainted = Se quitó el color { $colour }.
tinted = { $digit }: { $colour }.
notes_filled = Todas las notas rellenadas.
erased = Borrado.
undone = Deshecho. { $cell_name }.
redone = Rehecho. { $cell_name }.
nudged = Indicio.
checked_clean = { $form ->
        [picture] No hay dibujos incorrectos.
       *[other] No hay números incorrectos.
    }
wrong_digit_count = { $form ->
        [picture] { $count ->
            [one] { $count } dibujo incorrecto
           *[other] { $count } dibujos incorrectos
        }
       *[other] { $count ->
            [one] { $count } número incorrecto
           *[other] { $count } números incorrectos
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count }: { $cells }.
rewound = Has vuelto { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } atrás, a tu última posición correcta.
now_strict = Con tres errores se acaba esta partida.
now_relaxed = Modo relajado: sin límites y sin récord.
paused = En pausa.
resumed = Partida reanudada.
restarted = Partida reiniciada.
solution_shown = La solución está a la vista.
solution_hidden = La solución está oculta.
won = Sudoku resuelto.
lost = Fin de la partida.
full_but_wrong = El tablero está lleno, pero algo está mal.
units_complete = Has completado { $units }.
cells_selected = { cell_count } { $count ->
        [one] seleccionada
       *[other] seleccionadas
    }.
no_empty_cell = No hay casillas vacías.
dialog_opened = Diálogo: { $title }.
dialog_closed = Diálogo cerrado.
cursor_is_at = Estás en { $cell }.
guide_closed = Explicación cerrada.
notes_on = Notas activadas.
notes_off = Notas desactivadas.
mode_chosen = Modo { $mode }.
digit_chosen = Has elegido el { $digit }.
erase_chosen = Has elegido Borrar.
nothing_chosen = Nada elegido.
shift_writes_a_note = Con Mayús se escribe una nota. Para un número, pulsa solo su tecla.

select_a_cell = Elige primero una casilla.
no_such_colour = Los colores están en las teclas 1 a 6.
refused_given = { $form ->
        [picture] Ese dibujo viene dado y no se puede cambiar.
       *[other] Ese es un número dado y no se puede cambiar.
    }
refused_settled = { $form ->
        [picture] Ese dibujo ya es correcto. Se quita con Borrar.
       *[other] Ese número ya es correcto. Se quita con Borrar.
    }
refused_filled = Las notas van en casillas vacías.
refused_not_noted = Escribe primero esa nota y luego coloréala.
refused_ruled_out = Esa casilla ya ve un { $digit }.
refused_no_such_digit = Este tablero solo tiene los números del 1 al { $side }.
refused_nothing_wrong = { $form ->
        [picture] Todos los dibujos del tablero son correctos.
       *[other] Todos los números del tablero son correctos.
    }
refused_not_relaxed = Eso es del modo relajado, que está en Ajustes.
refused_in_trial = Antes tienes que volver a la marca o mantener tu hipótesis.
refused_at_mark = Esta es la posición que marcaste.
refused_undo = Nada que deshacer.
refused_redo = Nada que rehacer.
refused_no_hints = No quedan pistas.

dismiss = Cerrar aviso
try_again = Reintentar
back_up = Guardar copia
update = Actualizar
bring_back = Recuperar
not_saved = Sin guardar
discarded = { $count ->
        [one] Se descartó una partida
       *[other] Se descartaron { $count } partidas
    }.
brought_back = Vuelve a estar en Mis sudokus.
discarded_collections = { $count ->
        [one] Se descartó una colección
       *[other] Se descartaron { $count } colecciones
    }.
app_starts_empty =
    ¿Ya jugabas en el navegador? Guarda allí una copia de seguridad y restáurala aquí para traer tus partidas.
storage_blocked = Este navegador bloquea el almacenamiento, así que no se guarda nada.
storage_full = El almacenamiento está lleno, así que las jugadas nuevas no se guardan.
save_repaired = Se han reparado datos guardados que estaban dañados. No se ha perdido nada.
save_lost_moves = Una partida guardada estaba dañada. Se conserva sin { $count ->
        [one] su última jugada
       *[other] sus últimas { $count } jugadas
    }.
save_lost_game = Una partida guardada estaba dañada y no se pudo reparar.
save_lost_results = Tus resultados estaban dañados, así que pueden faltar algunos en las estadísticas.
save_lost_collection = Una colección estaba dañada y no se pudo reparar.
save_lost_course = Tu progreso en el curso estaba dañado y empieza de nuevo.
save_lost_settings = Tus ajustes estaban dañados y se han restablecido.
save_lost_draft = Un formulario que habías empezado estaba dañado y se ha vaciado.
saves_recovered = Este navegador había perdido datos guardados. Se han recuperado de una segunda copia.
save_is_newer =
    Hay datos guardados por un Ninefold más reciente, y no se han tocado. Recarga con conexión para actualizar.
update_ready = Hay una nueva versión de Ninefold lista.
update_waits = Ahora no se puede guardar tu partida, así que la actualización esperará a que vuelvas a abrir Ninefold.
engine_stopped = El motor de sudokus se detuvo y no se pudo reiniciar. Revisa tu conexión y vuelve a intentarlo.
page_outdated = Ninefold se ha actualizado desde que abriste esta página. Recarga para seguir; tu partida está guardada.
link_refused = No se pudo abrir ese enlace. { $reason }
no_such_address = Ninefold no tiene nada en esa dirección.
collection_finished = No queda ningún otro sudoku por resolver en esta colección.
chunk_loading = Cargando…
first_file_only = Solo se ha leído el primero de esos archivos.
chunk_failed = No se pudo cargar esta parte de Ninefold. Revisa tu conexión y vuelve a intentarlo.

close = Cerrar
about = Acerca de
backup = Copia de seguridad
other_device = Seguir en otro dispositivo
challenge_a_friend = Retar a un amigo
reply = Responder
custom_puzzle = Sudoku a medida
daily_puzzles = Sudokus del día
enter_a_puzzle = Introducir un sudoku
keys = Teclas
learn = Aprender
my_puzzles = Mis sudokus
print = Imprimir
review = Repaso
steps_here = Pasos posibles aquí
settings = Ajustes
share = Compartir
statistics = Estadísticas
restart_title = ¿Empezar de nuevo?
ask_solution_title = ¿Ver la solución?

both_versions_kept = Esta partida se jugó de otra forma en otra pestaña. Se conservan las dos versiones.

select_one_cell = Elige primero una sola casilla.
link_help = Elige una casilla y pulsa un número para cada extremo del enlace.
link_started = Desde el { $end }. Ahora, el otro extremo.
link_drawn_strong = Enlace fuerte: del { $from } al { $to }.
link_drawn_weak = Enlace débil: del { $from } al { $to }.
link_removed = Enlace quitado: del { $from } al { $to }.
no_links = No hay enlaces trazados.
no_links_here = Ningún enlace termina en las casillas elegidas.
links_erased = { $count ->
        [one] { $count } enlace borrado
       *[other] { $count } enlaces borrados
    }.
digit_in_cells = { $digit } en { $cells }
