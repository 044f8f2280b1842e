take_photo = Tomar una foto
paste = Pegar
picture_stays_here = La imagen se lee en este dispositivo. No se envía ni se guarda.
reading_picture = Leyendo la imagen…
clipboard_empty = No hay imagen ni texto que pegar. Copia algo primero.
clipboard_refused = El navegador no permitió pegar. Pega en el campo de abajo.
picture_not_read = El navegador no pudo abrir ese archivo.
picture_not_converted = No es una imagen que este navegador pueda abrir. Prueba con un JPEG o un PNG.
scanner_not_loaded =
    No se pudo cargar el lector de imágenes. La primera vez necesita conexión. Aun así, puedes escribir el sudoku.
scanner_outdated =
    El lector de imágenes necesita la nueva versión de Ninefold. Actualiza o recarga, y vuelve a intentarlo.
scanner_stopped = El lector de imágenes se detuvo, quizá por falta de memoria. Prueba con una imagen más pequeña.
unread_cut_off = Parte de la cuadrícula está cortada. Haz otra foto en la que se vea entera.
unread_killer = Es un sudoku killer. Sus jaulas no se pueden leer de una imagen, así que escríbelo.
unread_regions = Parece un sudoku irregular. No se distinguen sus regiones, así que escríbelo.
unread_drawings = Este sudoku parece tener termómetros, flechas, puntos u otras reglas que Ninefold no admite.
unread_size = Esta cuadrícula es de { $side }×{ $side }. Ninefold admite 4×4, 6×6 y 9×9.

straightened_picture = Tu imagen, enderezada
picture_compare = Compara el tablero con tu imagen.
layers_in_doubt = No está claro qué números son los impresos y cuáles los tuyos.
swap_layers = Intercambiar impresos y míos
picture_notes = Las notas también pasan a la partida.
adjust_corners = Ajustar esquinas
choose_another_grid = Elegir otra cuadrícula

no_grid_found = No se encontró ninguna cuadrícula en esta imagen.
choose_grid = Esta imagen tiene varias cuadrículas. Elige una por su número.
grid_number = Cuadrícula { $number }
corners_help = Arrastra los cuatro puntos a las esquinas de la cuadrícula.
corners_anyway = Si en realidad es un sudoku normal, arrastra los cuatro puntos a sus esquinas.
corners_keys = Las flechas mueven un punto; con Mayús, más lejos.
corner_name = Esquina { $number }
corner_place = { $across } % desde la izquierda, { $down } % desde arriba
read_grid = Leer la cuadrícula
corners_refused = Esas esquinas no forman una cuadrícula. Pon un punto en cada esquina, sin que las líneas se crucen.
corners_hold_no_digits = No se pudo leer ningún número entre esas esquinas. Mueve los puntos o prueba con otra imagen.
