### Places carry their article. The forms "em" and "de" contract it (na, do, …), and "bare" drops a unit's.

language_name = Português (Brasil)
language_tag = pt-BR
language_direction = ltr
product_name = Ninefold

join_and = { $before } e { $next }
join_or = { $before } ou { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before }; { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole },{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

the_row = { $form ->
        [em] na linha
        [de] da linha
        [bare] linha
       *[other] a linha
    }
the_column = { $form ->
        [em] na coluna
        [de] da coluna
        [bare] coluna
       *[other] a coluna
    }

cell = { the_row } { $row } coluna { $column }
short_cell = { $form ->
        [em] em L{ $row }C{ $column }
        [de] de L{ $row }C{ $column }
       *[other] L{ $row }C{ $column }
    }
row = { the_row } { $number }
column = { the_column } { $number }
block = { $form ->
        [em] no bloco
        [de] do bloco
        [bare] bloco
       *[other] o bloco
    } { $number ->
        [1] superior esquerdo
        [2] superior central
        [3] superior direito
        [4] central esquerdo
       *[5] central
        [6] central direito
        [7] inferior esquerdo
        [8] inferior central
        [9] inferior direito
    }
region = { $form ->
        [em] na região
        [de] da região
        [bare] região
       *[other] a região
    } { $number }
diagonal = { $form ->
        [em] na diagonal
        [de] da diagonal
        [bare] diagonal
       *[other] a diagonal
    } { $number ->
       *[1] descendente
        [2] ascendente
    }
window = { $form ->
        [em] na janela
        [de] da janela
        [bare] janela
       *[other] a janela
    } { $number ->
       *[1] superior esquerda
        [2] superior direita
        [3] inferior esquerda
        [4] inferior direita
    }
hidden_window = { $form ->
        [em] na janela
        [de] da janela
        [bare] janela
       *[other] a janela
    } oculta { $number }

grade_easy = Fácil
grade_medium = Médio
grade_hard = Difícil
grade_expert = Expert
grade_extreme = Extremo
grade_at_level = { $grade } { $level }
grade_with_clues = { $grade }, { $clues } pistas
kind_classic = Clássico
kind_four = 4×4
kind_six = 6×6
kind_diagonal = Diagonal
kind_windoku = Windoku
kind_jigsaw = Irregular
kind_killer = Killer
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { $clues } pistas
daily_title = { $grade } do dia
number_of_size = { $number } de { $size }
colour = { $number ->
        [1] laranja
        [2] azul
        [3] verde
        [4] amarelo
        [5] roxo
        [6] cinza
       *[0] sem cor
    }

cell_name = Linha { $row }, coluna { $column }: { $facts }
cell_empty = vazia
cell_given = pista
cell_wrong = errado
cell_tried = em teste
cell_marked = marcada
cell_doubtful = duvidosa
cell_added = adicionada
cell_redundant = dispensável
cell_unsettled = ambígua
cell_patterned = pintada
cell_should_be = deveria ser { $digit }
cell_notes = notas { $digits }
cell_centre = centro { $digits }
cell_tint = { $digit } em { $colour }
cell_colour = célula em { $colour }
cell_ruled_out = descartadas: { $digits }

board = Tabuleiro de sudoku
board_help = Aperte o ponto de interrogação para ver as teclas.
menu = Menu
new_game = Novo jogo
daily = Diário
daily_is_due = ainda não resolvido hoje
time = Tempo
mistakes_of_limit = Erros { $count }/{ $limit }
relaxed = Livre
my_own_puzzle = Meu sudoku
trying_a_line = Testando
check = Conferir
rewind = Recuar
rewind_help = Voltar à minha última posição correta
pause = Pausar
resume = Retomar
cover_paused = Em pausa
cover_elsewhere = Este jogo está aberto em outra aba
opening_a_link = Abrindo o sudoku…
making_a_puzzle = Criando um sudoku…
printed_solution = { $summary } · Solução

keypad = Teclado
undo = Desfazer
redo = Refazer
notes = Notas
nudge = Empurrão
hint = Dica
erase = Apagar
new_to_sudoku = Nunca jogou sudoku?
reopen_hint = Ver a dica de novo
fill_notes = Preencher notas
hints_left = { $count ->
        [1] resta
       *[other] restam
    } { $count }
free = grátis
hint_is_paid = { free }, { hints_left }
digits_left = { $count ->
        [1] falta
       *[other] faltam
    } { $count }
digits_left_as_note = nota, { digits_left }
mode_digit = Número
mode_corner = Canto
mode_centre = Centro
mode_paint = Cor
mode_tint = Realce
mode_strong = Elo forte
mode_weak = Elo fraco

cell_count = { $count ->
        [1] { $count } célula
       *[other] { $count } células
    }
mistake_count = { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }
hint_count = { $hints ->
        [1] { $hints } dica
       *[other] { $hints } dicas
    }
game_opened = Sudoku { $grade }, { cell_count } para preencher.
game_level = Nível { $level }.
status_limits = { mistake_count } de { $limit }. { $hints ->
        [1] Resta
       *[other] Restam
    } { hint_count }.
status_relaxed = Modo livre.
status_time = { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    } de jogo.
unit_reading = { CAPITAL(FORM($unit, "bare")) }: { $cells }. { COUNT($missing) ->
        [1] Falta
       *[other] Faltam
    } { $missing }.
unit_reading_complete = { CAPITAL(FORM($unit, "bare")) }: { $cells }. Não falta nada.
unit_reading_wrong = { $digit } errado
entered = { $digit } { FORM($cell, "em") }.
mistake = O { $digit } não fica aí.
a_digit = um { $digit }
row_has_it = Esta linha já tem { a_digit }.
column_has_it = Esta coluna já tem { a_digit }.
block_has_it = Este bloco já tem { a_digit }.
region_has_it = Esta região já tem { a_digit }.
diagonal_has_it = Esta diagonal já tem { a_digit }.
window_has_it = Esta janela já tem { a_digit }.
cage_has_it = Esta gaiola já tem { a_digit }.
cage_would_come_to = Esta gaiola somaria { $total }, e não { $sum }.
cage_out_of_reach = Assim esta gaiola não poderia mais somar { $sum }.
cell_cage = gaiola de soma { $sum } em { cell_count } a partir { FORM($cell, "de") }
cell_cage_without_sum = gaiola de { cell_count } a partir { FORM($cell, "de") }
mistake_counted = Erro { $count } de { $limit }.
note_added = Nota { $digit } adicionada.
note_removed = Nota { $digit } removida.
painted = { CAPITAL($colour) }.
unpainted = Cor removida: { $colour }.
tinted = { $digit }: { $colour }.
notes_filled = Todas as notas preenchidas.
erased = Apagado.
undone = Desfeito. { $cell_name }.
redone = Refeito. { $cell_name }.
nudged = Empurrão.
checked_clean = { $form ->
        [picture] Nenhum desenho errado.
       *[other] Nenhum número errado.
    }
wrong_digit_count = { $form ->
        [picture] { $count ->
            [1] { $count } desenho errado
           *[other] { $count } desenhos errados
        }
       *[other] { $count ->
            [1] { $count } número errado
           *[other] { $count } números errados
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count }: { FORM($cells, "em") }.
rewound = Você recuou { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }, até sua última posição correta.
now_strict = Três erros encerram este jogo.
now_relaxed = Modo livre: sem limites e sem recorde.
paused = Em pausa.
resumed = Jogo retomado.
restarted = Jogo reiniciado.
solution_shown = A solução está à mostra.
solution_hidden = A solução está oculta.
won = Sudoku resolvido.
lost = Fim de jogo.
full_but_wrong = O tabuleiro está cheio, mas há algo errado.
units_complete = Você completou { $units }.
cells_selected = { cell_count } { $count ->
        [1] selecionada
       *[other] selecionadas
    }.
no_empty_cell = Não há células vazias.
dialog_opened = Janela: { $title }.
dialog_closed = Janela fechada.
cursor_is_at = Você está { FORM($cell, "em") }.
guide_closed = Explicação fechada.
notes_on = Notas ativadas.
notes_off = Notas desativadas.
mode_chosen = Modo { $mode }.
digit_chosen = { $digit } escolhido.
erase_chosen = Apagar escolhido.
nothing_chosen = Nada escolhido.
shift_writes_a_note = Com Shift, você escreve uma nota. Para um número, aperte só a tecla.

select_a_cell = Primeiro selecione uma célula.
no_such_colour = As cores ficam nas teclas 1 a 6.
refused_given = Essa célula é uma pista e não pode mudar.
refused_settled = { $form ->
        [picture] Esse desenho já está certo. Para tirá-lo, use Apagar.
       *[other] Esse número já está certo. Para tirá-lo, use Apagar.
    }
refused_filled = As notas vão em células vazias.
refused_not_noted = Escreva essa nota antes de colori-la.
refused_ruled_out = Essa célula já vê um { $digit }.
refused_no_such_digit = Este tabuleiro só tem os números de 1 a { $side }.
refused_nothing_wrong = { $form ->
        [picture] Todos os desenhos do tabuleiro estão certos.
       *[other] Todos os números do tabuleiro estão certos.
    }
refused_not_relaxed = Isso é do modo livre, que fica em Ajustes.
refused_in_trial = Antes, volte à marca ou mantenha sua hipótese.
refused_at_mark = Esta é a posição que você marcou.
refused_undo = Nada para desfazer.
refused_redo = Nada para refazer.
refused_no_hints = As dicas acabaram.

dismiss = Dispensar
try_again = Tentar de novo
back_up = Fazer backup
update = Atualizar
bring_back = Recuperar
not_saved = Não salvo
discarded = { $count ->
        [1] Um jogo foi descartado
       *[other] { $count } jogos foram descartados
    }.
brought_back = Está de volta em Meus sudokus.
discarded_collections = { $count ->
        [1] Uma coleção foi descartada
       *[other] { $count } coleções foram descartadas
    }.
app_starts_empty = Já jogava no navegador? Salve um backup lá e restaure-o aqui para trazer seus jogos.
storage_blocked = Este navegador bloqueia o armazenamento, então nada é salvo.
storage_full = O armazenamento está cheio, então as novas jogadas não são salvas.
save_repaired = Um salvamento danificado foi reparado. Nada se perdeu.
save_lost_moves = Um jogo salvo estava danificado. Ele foi mantido sem { $count ->
        [one] a última jogada
       *[other] as últimas { $count } jogadas
    }.
save_lost_game = Um jogo salvo estava danificado e não pôde ser reparado.
save_lost_results = Seus resultados estavam danificados, então alguns podem faltar nas estatísticas.
save_lost_collection = Uma coleção estava danificada e não pôde ser reparada.
save_lost_course = Seu progresso no curso estava danificado e recomeça do zero.
save_lost_settings = Seus ajustes estavam danificados e foram redefinidos.
save_lost_draft = Um formulário que você havia começado estava danificado e foi limpo.
saves_recovered = Este navegador havia perdido dados salvos. Eles foram recuperados de uma segunda cópia.
save_is_newer =
    Há dados salvos por um Ninefold mais novo, que não foram alterados. Recarregue com internet para atualizar.
update_ready = Uma nova versão do Ninefold está pronta.
update_waits =
    Não é possível salvar seu jogo agora, então a atualização fica para a próxima vez que você abrir o Ninefold.
engine_stopped = O motor de sudokus parou e não pôde ser reiniciado. Verifique sua conexão e tente de novo.
page_outdated =
    O Ninefold foi atualizado depois que esta página foi aberta. Recarregue para continuar; seu jogo está salvo.
link_refused = Não foi possível abrir esse link. { $reason }
no_such_address = O Ninefold não tem nada nesse endereço.
collection_finished = Não resta nenhum outro sudoku para resolver nesta coleção.
chunk_loading = Carregando…
first_file_only = Só o primeiro desses arquivos foi lido.
chunk_failed = Não foi possível carregar esta parte do Ninefold. Verifique sua conexão e tente de novo.

close = Fechar
about = Sobre
backup = Backup
other_device = Continuar em outro aparelho
challenge_a_friend = Desafiar amigo
reply = Responder
custom_puzzle = Sudoku sob medida
daily_puzzles = Sudokus do dia
enter_a_puzzle = Inserir um sudoku
keys = Teclas
learn = Aprender
my_puzzles = Meus sudokus
print = Imprimir
review = Revisão
steps_here = Passos possíveis aqui
settings = Ajustes
share = Compartilhar
statistics = Estatísticas
restart_title = Começar de novo?
ask_solution_title = Ver a solução?

both_versions_kept = Este jogo seguiu de outro jeito em outra aba. As duas versões foram mantidas.

select_one_cell = Primeiro selecione uma só célula.
link_help = Selecione uma célula e aperte um número para cada ponta do elo.
link_started = A partir do { $end }. Agora, a outra ponta.
link_drawn_strong = Elo forte: do { $from } ao { $to }.
link_drawn_weak = Elo fraco: do { $from } ao { $to }.
link_removed = Elo removido: do { $from } ao { $to }.
no_links = Não há elos traçados.
no_links_here = Nenhum elo termina nas células selecionadas.
links_erased = { $count ->
        [1] { $count } elo apagado
       *[other] { $count } elos apagados
    }.
digit_in_cells = { $digit } { FORM($cells, "em") }
