back = Voltar
cancel = Cancelar
next = Próximo
previous = Anterior
start = Começar
play = Jogar

menu_foremost = Jogar e melhorar
menu_this_puzzle = Este sudoku
menu_this_device = Neste aparelho
restart = Reiniciar
show_solution = Ver solução
install = Instalar
install_on_ios =
    Para instalar o Ninefold, toque em Compartilhar e depois em Adicionar à Tela de Início. O app começa vazio: para
    levar seus jogos, salve um Backup aqui e restaure-o lá.
show_rating = Ver pontuação e passo mais difícil
assessment = Passo mais difícil: { $technique } · Sudoku Explainer: { $rating }
beyond_our_techniques = além das nossas técnicas
restart_question =
    As pistas ficam. Seus números, notas, relógio, erros e dicas voltam ao início, e o sudoku deixa de valer recorde.
ask_solution_question = Seu tabuleiro fica como está, mas este sudoku não valerá recorde, mesmo se for reiniciado.

grade = Dificuldade
grade_promise = { $fewest }–{ $most } pistas
grade_promise_without_clues = Sem pistas
cage_remainder = resto: { $left } em { cell_count }
selection_total = Estas { $count } células somam { $total }.
cross_off = Riscar { $digits }
kind = Tipo
starter = Iniciante
rule_of_boxes = Cada linha, coluna e bloco tem os números de 1 a { $side } uma vez.
rule_of_diagonal = Cada linha, coluna, bloco e diagonal longa tem cada número uma vez.
rule_of_windoku = Cada linha, coluna, bloco e janela sombreada tem cada número uma vez.
rule_of_jigsaw = Cada linha, coluna e região contornada tem cada número uma vez.
rule_of_killer = Além disso, cada gaiola tracejada soma o valor no seu canto, sem repetir números.
link_is_newer = Esse link é de uma versão mais nova do Ninefold. Recarregue a página para atualizar e abra o link de novo.
killer_summary = { $grade } · { $count ->
        [1] { $count } gaiola
       *[other] { $count } gaiolas
    }
grade_best = recorde { $time }
grade_needs_easy = Leve. Um número de cada vez.
grade_needs_medium = Com calma. Veja onde cabe cada número.
grade_needs_hard = Pede raciocínio e algumas notas.
grade_needs_expert = Pede notas completas e olho para padrões.
grade_needs_extreme = Para quando o Expert não basta.
level = Nível
level_name = Nível { $level }
any_level = Qualquer
about_minutes = uns { $minutes } min
about_minutes_and_a_half = uns { $minutes }½ min
about_hours = umas { $hours } h
about_hours_and_a_half = cerca de { $hours }½ h
level_easy_1 = Um começo leve, com células para preencher por toda parte.
level_easy_2 = Menos pistas, e ainda muitas células ao seu alcance.
level_easy_3 = Você vai procurar um pouco entre um número e outro.
level_medium_1 = Varra linhas e blocos, e logo aparece um número.
level_medium_2 = Às vezes há poucas células ao seu alcance.
level_medium_3 = Longos trechos à caça da próxima célula.
level_hard_1 = Você trava tarde ou pouco, e algumas notas resolvem.
level_hard_2 = Uma ou duas vezes você precisa de notas para seguir.
level_hard_3 = Você trava cedo ou muitas vezes: capriche nas notas.
level_expert_1 = Um ou dois padrões simples, como um X-Wing ou um Swordfish.
level_expert_2 = Mais padrões, ou mais sutis, mas nunca uma cadeia.
level_expert_3 = É preciso seguir cadeias de raciocínio pelo tabuleiro.
level_extreme_1 = Um ou mais passos que nenhum Expert exige.
level_extreme_2 = Passos difíceis, um atrás do outro.
level_extreme_3 = Uma longa luta por quase todas as células.
killer_easy = Há algumas pistas, e as combinações de cada gaiola fazem o resto.
killer_medium = Não há pistas, e a regra do 45 ajuda você a avançar.
killer_hard = Você precisa de notas cuidadosas, ou de somas de várias linhas ou blocos.
killer_expert = Você precisa dividir gaiolas com a regra do 45.
symmetry = Simetria
symmetry_chosen = Simetria: { $symmetry }
symmetry_none = Nenhuma
symmetry_rotational = Rotacional
symmetry_diagonal = Diagonal
symmetry_full = Total
symmetry_none_help = As pistas caem em qualquer lugar.
symmetry_rotational_help = O desenho das pistas fica igual após meia-volta.
symmetry_diagonal_help = O desenho das pistas é espelhado na diagonal.
symmetry_full_help = O desenho das pistas fica igual após um quarto de volta.
symmetry_full_expert_help =
    Com simetria total, um Expert tem { $fewest }–{ $most } pistas, pois menos é inviável. Ele conta como Expert.
symmetry_for_new_game = Usar esta simetria também em Novo jogo
custom = Sob medida
resume_game = Retomar: { $game }

puzzle_count = { $count ->
        [1] { $count } sudoku
       *[other] { $count } sudokus
    }
search_tried = { puzzle_count } { $count ->
        [1] testado
       *[other] testados
    }
search_tried_fewest = { search_tried }; mínimo de pistas até agora: { $clues }
nearest = { $grade } com { $clues } pistas
nearest_needing = { nearest }, que exige { $technique }
nearest_lacking = { nearest }, não criado para exigir { $technique }
order_level = Essa técnica não pode ser o passo mais difícil neste nível.
order_grade = Este tipo não tem sudokus acima de { $grade }.
order_too_few_clues =
    Com tão poucas pistas, o sudoku sempre sai difícil demais; este pedido precisa de pelo menos { $fewest }.
order_clue_count = Um sudoku tem de 17 a 80 pistas; com menos, nenhum tem solução única.
order_not_in_fours =
    Com simetria total, as pistas vêm de quatro em quatro, mais talvez a central: 20, 21, 24, 25 e assim por diante.
order_symmetric_seventeen = Um sudoku simétrico com 17 pistas é raro demais para a busca encontrar.
order_too_many_clues =
    Com tantas pistas, passos mais fáceis sempre resolvem o sudoku; este pedido pode ter no máximo { $most }.
order_easy_seventeen =
    Nenhum sudoku com 17 pistas é Fácil; um Fácil tem de 18 a 80, e abaixo de 19 a busca raramente encontra um.
order_technique = Essa técnica não pode ser o passo mais difícil nesta dificuldade.
order_not_found = A busca terminou sem encontrar um sudoku assim.
order_clues_too_easy = Com tantas pistas, passos mais fáceis quase sempre resolvem o sudoku.
order_clues_too_rare = Sudokus com tão poucas pistas são muito raros.
order_technique_too_rare = Sudokus que precisam dessa técnica são muito raros.
order_empty_rows = As linhas { $one } e { $other } não têm pistas, então poderiam trocar de lugar em qualquer solução.
order_empty_columns = As colunas { $one } e { $other } não têm pistas, então poderiam trocar de lugar em qualquer solução.
order_pattern_kind = Só os sudokus clássicos podem seguir um desenho.
order_pattern_too_rare = Nem todo desenho dá um sudoku assim; tente mover uma ou duas células para a parte mais vazia.

solution = Solução
board_is_untouched = Seu tabuleiro continua intacto.
back_to_my_board = Voltar ao meu tabuleiro
guide_place = { $number }/{ $total }
