course = Curso
course_progress = Lições concluídas: { $done } de { $total }. Faça na ordem que quiser.
course_finished = Você concluiu o curso. As outras lições estão na lista completa.
chapter_start = Primeiros passos
chapter_singles = Encontrar um número
chapter_notes = Descartar números
chapter_patterns = Padrões pelo tabuleiro
chapter_chains = Cadeias
chapter_small_boards = Tabuleiros pequenos
other_kinds = Outros tipos de sudoku
stop_common_peers = Uma célula que vê todos os lugares
stop_hidden_window = Cinco janelas não desenhadas
stop_leftovers = O que sobra é igual ao que falta
stop_cage_combinations = Quais números dão a soma
stop_rule_of_45 = Cada linha, coluna e bloco soma 45
stop_needed_digit = Um número que a gaiola precisa ter
stop_cage_arrangement = Qual número cabe em qual célula
stop_wide_rule_of_45 = Somar várias linhas ou blocos
stop_split_cage = Células que funcionam como gaiola
advice_four =
    Procure uma linha, coluna ou bloco com uma só célula vazia e preencha-a. Cada número que você escreve facilita o
    próximo.
advice_six =
    Os blocos têm duas células de altura e três de largura. Escolha um número e veja onde ele ainda cabe em cada bloco.
advice_diagonal =
    As duas diagonais sombreadas também são unidades, então as células de cada uma se veem. O centro fica nas duas e é o que mais
    vê: percorra as diagonais quando os blocos não derem nada.
advice_windoku =
    As quatro janelas sombreadas são blocos extras. Cada uma se sobrepõe a quatro blocos comuns, então um número em uma
    janela descarta células nos quatro.
advice_jigsaw =
    As regiões substituem os blocos, e tudo o que você sabe sobre blocos vale para elas. Siga a borda grossa de uma
    região antes da varredura: uma região comprida cruza mais linhas e colunas, então mais números apontam para ela.
advice_killer =
    Comece pelas menores e pelas maiores somas, que têm menos combinações: 3 em duas células é 1 + 2, e 17 é 8 + 9.
    Quando restar uma só célula vazia em uma gaiola, subtraia da soma os outros números.

stop_tutorial_detail = Um minuto no tabuleiro de verdade
stop_rules_detail = Com figuras
stop_full_house = A última célula vazia
stop_naked_single = Um só número para a célula
stop_hidden_single = Um só lugar para o número
stop_pointing = Um bloco aponta para uma fila
stop_box_line = Uma fila reivindica um bloco
stop_naked_pair = Duas células, dois números
stop_hidden_pair = Dois números, dois lugares
stop_naked_triple = Três células, três números
stop_hidden_triple = Três números, três lugares
stop_x_wing = Um número em quatro cantos
stop_skyscraper = Duas torres, uma mais alta
stop_kite = Uma linha e uma coluna, amarradas
stop_turbot_fish = Dois pares de lugares quaisquer
stop_xy_wing = Um pivô e duas pinças
stop_swordfish = Um número em três filas
stop_xyz_wing = Um pivô com três números
stop_w_wing = Células gêmeas e uma ponte
stop_simple_colouring = Um número em duas cores
stop_x_chain = Uma cadeia de um só número
stop_xy_chain = Uma cadeia de células com dois números
stop_aic = Uma cadeia em que vale tudo

stop_is_next = Próxima
stop_is_done = Concluída
stop_is_read = Lição lida
positions_found = Acertos: { $found } de { $positions }
stop_puzzle_begun = Sudoku iniciado
stage_idea = Ideia
stage_practice = Treino
stage_puzzle = Sudoku
stage_passed = , concluído
play_the_puzzle = Jogar um sudoku
resume_the_puzzle = Retomar o sudoku
next_stop = Próxima lição

tutorial_offered = Aprenda a jogar em um minuto, no tabuleiro.
level_offered = Três vitórias tranquilas. Que tal o { $level }?
level_offered_with_lesson = Que tal o { $level }? Novidade: { $technique }.
try_level = Tentar o { $level }
stop_finished = Lição concluída: { $technique }.
back_to_lesson = Voltar à lição
first_for_level = É o seu primeiro no { $level }.
