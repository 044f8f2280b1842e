paste_here = Cole um sudoku, um link ou uma coleção
import_help = Uma linha ou nove, .sdk, .sdm, .ss, .opensudoku, CSV e mais. Você pode soltar um arquivo aqui.
choose_a_file = Escolher arquivo
type_it_in = Digitar
file_name = “{ $file }”
bring_back_text = Recuperar o texto anterior
reading = Lendo…
add_clues = Adicionar pistas para mim
clues_added = Pistas adicionadas, em círculos: { $count }.
for_setters = Para autores
for_setters_help =
    Enquanto isto estiver aberto, as soluções são contadas ao digitar e as pistas dispensáveis são marcadas. No jogo, Compartilhar dá um link com o título.
solution_count = Soluções: { $count }.
solutions_past_bound = Soluções: mais de { $most }.
solutions_differ = Elas diferem nas células com um ponto.
no_redundant_clue = Nenhuma pista é dispensável.
redundant_clues = Pistas dispensáveis, sublinhadas: { $count }. Qualquer uma delas pode sair.
picker_board = Tabuleiro
blank = Vazia
clear = Limpar
one_solution = Solução única.
puzzles_found = { puzzle_count } { $count ->
        [1] encontrado
       *[other] encontrados
    }.
puzzles_found_and_unreadable = { puzzle_count } { $count ->
        [1] encontrado
       *[other] encontrados
    }, e mais { $unreadable } que não foi possível ler.
full_grids_left_out = { $count ->
        [1] { $count } grade completa ficou
       *[other] { $count } grades completas ficaram
    } de fora.
graded_of_total = Avaliados: { $done } de { $total }
left_out = { $count ->
        [1] Deixado de fora, pois não pode ser jogado
       *[other] Deixados de fora, pois não podem ser jogados
    }: { puzzle_count }.

verdict_unreadable = Ilegível
verdict_clash = Pistas em conflito
verdict_complete = Já está completo
verdict_no_solution = Sem solução
verdict_several = Várias soluções
verdict_undecided = Indeterminado
givens_clash = Há pistas em conflito: { $unit } tem mais de um { $digit }, { FORM($cells, "em") }.
more_clashes = { $count ->
        [1] Mais uma célula também está em conflito.
       *[other] Mais { $count } células também estão em conflito.
    }
already_complete = Esta grade já está completa, então não há o que resolver.
no_solution = Não há pistas em conflito, mas a grade não tem solução. Alguma pode ter sido copiada errado.
undecided = A busca por uma solução foi abandonada. As regiões podem ter sido copiadas errado.
several_solutions = Há mais de uma solução: a célula { FORM($cell, "de") } pode ser { $one } ou { $other }.
file_not_read = O navegador não conseguiu lê-lo.

as_sentence = { CAPITAL($clause) }.
at_line = Linha { $line }: { $clause }.
text_too_large = o tamanho passa do limite de 16 MB
text_too_many = o conteúdo passa do limite de 100.000 sudokus
text_line_too_long = há uma linha que passa do limite de 16 MB
text_empty = não há conteúdo
text_binary =
    é uma imagem, um PDF, um arquivo compactado ou uma planilha, e só é possível ler texto; uma planilha pode ser salva
    como CSV
text_no_puzzle = nenhum sudoku foi encontrado: são necessárias 81 células, em uma linha ou em nove
flaw_length = um sudoku tem 81 células, mas este tem { $cells }
flaw_row = a linha { $row } tem { $cells } { $cells ->
        [1] célula
       *[other] células
    } em vez de 9, o que dá um total de { $total } em vez de 81
flaw_rows = esta grade tem { $rows } { $rows ->
        [1] linha
       *[other] linhas
    } em vez de 9, o que dá { $total } células em vez de 81
flaw_stranger_in_row = a linha { $number } contém “{ $text }”, que não é um número de 1 a 9 nem uma célula vazia
flaw_stranger_in_cell = a célula { $number } contém “{ $text }”, que não é um número de 1 a 9 nem uma célula vazia
flaw_empty_rows = há { $count } linhas, e não está claro quais das vazias são do sudoku; remova as que não forem
flaw_empty_columns = há { $count } colunas, e não está claro quais das vazias são do sudoku; remova as que não forem
flaw_spaces =
    as células vazias parecem ser espaços, que não mostram a coluna de cada número; escreva um ponto em cada célula
    vazia
flaw_no_puzzle = esta linha não tem um sudoku, ao contrário das outras da tabela
flaw_number = uma planilha arredondou este sudoku como se fosse um número; formate a coluna como texto e digite-o de novo
flaw_encoding = esta linha não está em UTF-8 nem em UTF-16 com marca de ordem de bytes; salve o arquivo como UTF-8
flaw_wide = uma linha de uma grade pode ter até 1.000 bytes, e esta tem mais
flaw_struck = “{ $text }” não é um candidato riscado, que leva um número, uma linha e uma coluna
flaw_version = este jogo está na versão { $version } do formato do Open Sudoku, e só é possível ler as versões 1 a 5
flaw_xml = o XML está danificado daqui em diante
flaw_cut_short = o texto acaba no meio da lista, por isso falta o final
flaw_state = as jogadas em [State] não correspondem ao sudoku que vem antes delas
flaw_position = este link está cortado ou alterado; peça o link de novo
flaw_board_cells = um sudoku { $side }×{ $side } tem { $wanted } células, mas este tem { $found }
flaw_board_stranger = a célula { $number } tem “{ $text }”, que não é um número de 1 a { $side } nem uma célula vazia
flaw_surplus = este sudoku tem mais campos do que o seu tipo aceita
flaw_side = este sudoku é { $side }×{ $side }, e o Ninefold só aceita 4×4, 6×6 e 9×9
flaw_solo = este ID de jogo do Solo está danificado: as células ou as paredes não batem
flaw_app_damaged = este link de outro app está cortado ou alterado
flaw_app_too_large = este link passaria de 1 MB ao ser descompactado, ou é um código do f-puzzles com mais de 16.000 caracteres
flaw_rules = este sudoku tem regras que o Ninefold não aceita: { $rules }
flaw_drawn_rules = as regras deste sudoku estão apenas desenhadas ou descritas, então o Ninefold não tem como saber quais são
flaw_no_boxes = este sudoku tem células fora de qualquer bloco ou região, o que o Ninefold não aceita
flaw_pencil_mark_puzzle = neste sudoku as pistas são os candidatos, o que o Ninefold não aceita
flaw_short_link =
    só o site de origem sabe a qual sudoku este link curto leva. Abra o link lá e exporte ou compartilhe o sudoku como link
    longo, como dados do f-puzzles ou como números
flaw_kind = “{ $text }” não é um tipo de sudoku que o Ninefold aceite
flaw_kinds = um sudoku não pode ser “{ $one }” e “{ $other }” ao mesmo tempo
flaw_region_cells =
    um sudoku irregular indica a região de cada uma das suas { $wanted } células, mas este indica { $found }
flaw_region_label = “{ $text }” não é um número de região de 1 a { $side }
flaw_region_size = a região { $region } tem { $found ->
        [1] { $found } célula
       *[other] { $found } células
    } em vez de { $wanted }
flaw_region_in_pieces = as células da região { $region } não estão todas ligadas
flaw_cage_cells =
    um sudoku killer tem um rótulo de gaiola ou um ponto para cada uma das suas { $wanted } células, mas este tem
    { $found }
flaw_cage_label = “{ $text }” não é um rótulo de gaiola, que deve ser uma letra latina ou um algarismo
flaw_cage_sums = cada gaiola precisa de uma soma, mas as quantidades não batem (somas: { $found }; gaiolas: { $wanted })
flaw_no_sum = “{ $text }” não é uma soma de gaiola
flaw_many_cages = um sudoku killer pode ter no máximo 62 gaiolas
flaw_cage_in_pieces = as células da gaiola { FORM($cell, "de") } não estão todas ligadas
flaw_cage_size = a gaiola { FORM($cell, "de") } tem { cell_count }, e não há tantos números
flaw_cage_sum = a gaiola { FORM($cell, "de") } não pode somar { $sum } em { cell_count }
givens_break_cage = As pistas não são compatíveis com a gaiola { FORM($cell, "de") }.
picture_unknown = não é uma imagem JPEG, PNG nem WebP
picture_damaged = a imagem está danificada ou incompleta
picture_too_many_pixels = a imagem passa do limite de { $megapixels } megapixels
picture_too_many_bytes = a imagem passa do limite de { $megabytes } MB
remark_lone_digits = são candidatos anotados, então todo número sozinho foi tomado como pista
remark_under_way = ele vem com jogadas já feitas, que não são pistas
