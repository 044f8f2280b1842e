paste_here = Pega un sudoku, un enlace o una colección
import_help = Una línea o nueve filas, .sdk, .sdm, .ss, .opensudoku, CSV y más. Puedes soltar un archivo aquí.
choose_a_file = Elegir archivo
type_it_in = Escribirlo
file_name = «{ $file }»
bring_back_text = Recuperar el texto anterior
reading = Leyendo…
add_clues = Añadir números por mí
clues_added = Números añadidos, con un círculo: { $count }.
for_setters = Para creadores
for_setters_help =
    Mientras esto esté abierto, se cuentan las soluciones al escribir y se marcan los números sobrantes. Pulsa Jugar y
    luego Compartir para obtener un enlace con el título.
solution_count = Soluciones: { $count }.
solutions_past_bound = Soluciones: más de { $most }.
solutions_differ = Difieren en las casillas con un punto.
no_redundant_clue = No sobra ningún número dado.
redundant_clues = Números sobrantes, subrayados: { $count }. Se puede quitar uno cualquiera.
picker_board = Tablero
blank = En blanco
clear = Vaciar
one_solution = Solución única.
puzzles_found = Hay { puzzle_count }.
puzzles_found_and_unreadable = Hay { puzzle_count }, y { $unreadable } más que no se { $unreadable ->
        [one] puede
       *[other] pueden
    } leer.
full_grids_left_out = { $count ->
        [one] Se omitió { $count } cuadrícula completa
       *[other] Se omitieron { $count } cuadrículas completas
    }.
graded_of_total = Evaluados: { $done } de { $total }
left_out = { $count ->
        [one] Omitido porque no se puede jugar
       *[other] Omitidos porque no se pueden jugar
    }: { puzzle_count }.

verdict_unreadable = No se puede leer
verdict_clash = Números repetidos
verdict_complete = Ya está completo
verdict_no_solution = Sin solución
verdict_several = Varias soluciones
verdict_undecided = Sin determinar
givens_clash = Los números dados chocan: { $unit } tiene más de un { $digit }, en { $cells }.
more_clashes = { $count ->
        [one] También choca una casilla más.
       *[other] También chocan { $count } casillas más.
    }
already_complete = Esta cuadrícula ya está completa, así que no hay nada que resolver.
no_solution = Los números dados no chocan entre sí, pero la cuadrícula no tiene solución. Quizá alguno esté mal copiado.
undecided = Se abandonó la búsqueda de una solución. Quizá las regiones estén mal copiadas.
several_solutions = Tiene más de una solución: en { $cell } puede ir el { $one } o el { $other }.
file_not_read = El navegador no pudo leerlo.

as_sentence = { CAPITAL($clause) }.
at_line = Línea { $line }: { $clause }.
text_too_large = supera el límite de 16 MB
text_too_many = supera el límite de 100 000 sudokus
text_line_too_long = tiene una línea que supera el límite de 16 MB
text_empty = no contiene nada
text_binary =
    es una imagen, un PDF, un archivo comprimido o una hoja de cálculo, y solo se puede leer texto; una hoja de cálculo
    se puede guardar como CSV
text_no_puzzle = no se encontró ningún sudoku: hacen falta 81 casillas, en una línea o en nueve filas
flaw_length = un sudoku tiene 81 casillas, pero este tiene { $cells }
flaw_row = la fila { $row } tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    } en vez de 9, lo que da un total de { $total } en vez de 81
flaw_rows = esta cuadrícula tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    } en vez de 9, lo que da { $total } casillas en vez de 81
flaw_stranger_in_row = la fila { $number } contiene «{ $text }», que no es un número del 1 al 9 ni una casilla en blanco
flaw_stranger_in_cell =
    la casilla { $number } contiene «{ $text }», que no es un número del 1 al 9 ni una casilla en blanco
flaw_empty_rows = hay { $count } filas, y no está claro cuáles de las vacías son del sudoku; quita las que no lo sean
flaw_empty_columns =
    hay { $count } columnas, y no está claro cuáles de las vacías son del sudoku; quita las que no lo sean
flaw_spaces =
    las casillas en blanco parecen ser espacios, que no dejan ver la columna de cada número; escribe un punto en cada
    casilla en blanco
flaw_no_puzzle = esta línea no tiene ningún sudoku, a diferencia de las demás de su tabla
flaw_number = una hoja de cálculo redondeó este sudoku como si fuera un número; da formato de texto a su columna y vuelve a escribirlo
flaw_encoding = esta línea no está en UTF-8 ni en UTF-16 con marca de orden de bytes; guarda el archivo como UTF-8
flaw_wide = una línea de un tablero puede tener 1000 bytes, y esta tiene más
flaw_struck = «{ $text }» no es un candidato tachado, que consta de un número, una fila y una columna
flaw_version =
    esta partida usa la versión { $version } del formato de Open Sudoku, y solo se pueden leer las versiones 1 a 5
flaw_xml = el XML está dañado a partir de aquí
flaw_cut_short = el texto se corta en mitad de su lista, así que le falta el final
flaw_state = las jugadas de [State] no corresponden al sudoku que las precede
flaw_position = este enlace está cortado o alterado; pídelo de nuevo
flaw_board_cells = un sudoku de { $side }×{ $side } tiene { $wanted } casillas, pero este tiene { $found }
flaw_board_stranger = la casilla { $number } tiene «{ $text }», que no es un número del 1 al { $side } ni un hueco
flaw_surplus = este sudoku tiene más campos de los que admite su tipo
flaw_side = este sudoku es de { $side }×{ $side }, y Ninefold solo admite 4×4, 6×6 y 9×9
flaw_solo = este ID de partida de Solo está dañado: sus casillas o sus paredes no cuadran
flaw_app_damaged = este enlace de otra app está cortado o alterado
flaw_app_too_large = este enlace ocuparía más de 1 MB al descomprimirse, o es un código de f-puzzles de más de 16 000 caracteres
flaw_rules = este sudoku tiene reglas que Ninefold no admite: { $rules }
flaw_drawn_rules = las reglas de este sudoku solo están dibujadas o descritas, así que Ninefold no puede saber cuáles son
flaw_no_boxes = este sudoku tiene casillas fuera de toda caja o región, algo que Ninefold no admite
flaw_pencil_mark_puzzle = este sudoku trae candidatos en lugar de números dados, algo que Ninefold no admite
flaw_short_link =
    solo el sitio de este enlace corto sabe a qué sudoku lleva. Ábrelo allí y exporta o comparte el sudoku como enlace
    largo, como datos de f-puzzles o como números
flaw_kind = «{ $text }» no es un tipo de sudoku que Ninefold admita
flaw_kinds = un sudoku no puede ser a la vez «{ $one }» y «{ $other }»
flaw_region_cells =
    un sudoku irregular indica la región de cada una de sus { $wanted } casillas, pero este indica { $found }
flaw_region_label = «{ $text }» no es un número de región del 1 al { $side }
flaw_region_size = la región { $region } tiene { $found ->
        [one] { $found } casilla
       *[other] { $found } casillas
    } en vez de { $wanted }
flaw_region_in_pieces = las casillas de la región { $region } no están todas unidas
flaw_cage_cells =
    un sudoku killer lleva una etiqueta de jaula o un punto por cada una de sus { $wanted } casillas, pero este lleva
    { $found }
flaw_cage_label = «{ $text }» no es una etiqueta de jaula, que debe ser una letra (a–z, A–Z) o una cifra
flaw_cage_sums = cada jaula necesita una suma, pero las cantidades no coinciden (sumas: { $found }; jaulas: { $wanted })
flaw_no_sum = «{ $text }» no es una suma de jaula
flaw_many_cages = un sudoku killer puede tener 62 jaulas como máximo
flaw_cage_in_pieces = las casillas de la jaula de { $cell } no están todas unidas
flaw_cage_size = la jaula de { $cell } tiene { cell_count }, y no hay tantos números
flaw_cage_sum = la jaula de { $cell } no puede sumar { $sum } en { cell_count }
givens_break_cage = Los números dados no encajan en la jaula de { $cell }.
picture_unknown = no es una imagen JPEG, PNG ni WebP
picture_damaged = la imagen está dañada o incompleta
picture_too_many_pixels = la imagen supera el límite de { $megapixels } megapíxeles
picture_too_many_bytes = la imagen supera el límite de { $megabytes } MB
remark_lone_digits = son candidatos anotados, así que cada número que estaba solo se tomó como número dado
remark_under_way = trae jugadas ya hechas, que no son números dados
