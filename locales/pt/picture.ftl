take_photo = Tirar foto
paste = Colar
picture_stays_here = A imagem é lida neste aparelho. Não é enviada nem guardada.
reading_picture = Lendo a imagem…
clipboard_empty = Não há imagem nem texto para colar. Copie algo primeiro.
clipboard_refused = O navegador não permitiu colar. Cole no campo abaixo.
picture_not_read = O navegador não conseguiu abrir esse arquivo.
picture_not_converted = Essa não é uma imagem que este navegador consiga abrir. Tente um JPEG ou PNG.
scanner_not_loaded =
    Não foi possível carregar o leitor de imagens. Ele precisa de conexão na primeira vez. Você ainda pode digitar o
    sudoku.
scanner_outdated = O leitor de imagens precisa da nova versão do Ninefold. Atualize ou recarregue e tente de novo.
scanner_stopped = O leitor de imagens parou, talvez por falta de memória. Tente uma imagem menor.

straightened_picture = Sua imagem, endireitada
picture_compare = Compare o tabuleiro com a sua imagem.
adjust_corners = Ajustar cantos

no_grid_found = Nenhuma grade foi encontrada nesta imagem.
corners_help = Arraste os quatro pontos até os cantos da grade.
corners_keys = As setas movem um ponto; com Shift, vão mais longe.
corner_name = Canto { $number }
corner_place = { $across }% a partir da esquerda, { $down }% a partir do topo
read_grid = Ler a grade
corners_refused = Esses cantos não formam uma grade. Ponha um ponto em cada canto, sem que as linhas se cruzem.
corners_hold_no_digits = Não foi possível ler nenhum número entre esses cantos. Mova os pontos ou tente outra imagem.
