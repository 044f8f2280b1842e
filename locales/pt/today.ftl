today = Hoje
streak = Sequência: { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
longest_streak = Maior sequência: { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
daily_solved = Resolvido
daily_lost = Perdido
daily_continue = Continuar
daily_levels_rise = Ficam mais difíceis de segunda até o fim de semana.
previous_month = Mês anterior
next_month = Próximo mês
calendar_day = { $date }, resolvidos: { $count } de { $total }
calendar_day_with_grades = { calendar_day } ({ $grades })
month_in_part = Dias resolvidos: { $count } de { $total }
month_in_full = Todos os dias resolvidos
first_weekday = 7
weekday = { $number ->
       *[1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
        [7] Dom
    }

solved = Resolvido
game_over = Fim de jogo
hints = Dicas
usual_time = Seu normal
typical_time = Previsto
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = Tempo do seu amigo a superar: { $time }
friend_beaten = Você superou por { $gap } o tempo do seu amigo, { $time }.
friend_tied = Empate com seu amigo, em { $time }.
friend_ahead = Seu amigo, com { $time }, segue na frente por { $gap }.
friend_took = Seu amigo levou { $time }.
friend_had = Ele teve: { $facts }.
friend_had_help = O jogo dele foi no modo livre, repetido ou com ajuda, então os tempos não são comparáveis.
challenged = Seu amigo resolveu este sudoku em { $time }.
rival_had_filled = A esta altura, seu amigo tinha preenchido { $filled } de { $total } células
rematch = Revanche
challenge_help = Seu amigo recebe este sudoku e tenta superar o seu tempo.
reply_help = Seu amigo recebe seu resultado, para comparar com o dele.
your_name = Seu nome, se quiser
challenge_text = O que é enviado
copy_result = Copiar resultado
share_result = Enviar resultado
continue_relaxed = Seguir no modo livre
next_puzzle = Próximo sudoku
third_mistake = Esse foi o terceiro erro.
first_record = Novo recorde: o seu primeiro no { $grade }.
new_record = Novo recorde no { $grade }; o anterior era { $best }.
record_stays = Seu recorde no { $grade } continua sendo { $best }.
no_record_imported = Sem recorde: o sudoku veio de outra fonte.
no_record_collected = Sem recorde: o sudoku é de uma coleção.
no_record_relaxed = Sem recorde: este jogo foi no modo livre.
no_record_solution_seen = Sem recorde: a solução foi mostrada.
no_record_restarted = Sem recorde: esta não foi a primeira tentativa.
result = { $grade } resolvido em { $time }, com { mistake_count } e { hint_count }.
result_relaxed = { $grade } resolvido em { $time } (modo livre), com { mistake_count } e { hint_count }.
result_not_first = Não foi a primeira tentativa.
result_after_head_start = Alguns números já estavam preenchidos no início.
result_after_solution = A solução tinha sido mostrada.
daily_solved_before = Você já resolveu este sudoku do dia, então esta é uma repetição.
result_to_share = Ninefold: { $result }
daily_result_to_share = Ninefold do dia, { $date }: { $result }
result_copied = Resultado copiado.

statistics_help = Os tempos vêm de primeiras tentativas em sudokus criados pelo Ninefold. O modo livre não conta.
games_played = Jogos
games_won = Vitórias
best_time = Recorde
best_by_level = Recorde no { $times }
level_best = nível { $level }: { $time }
median_time = Mediana
no_time = –
recent_times = Últimos: { $times }
games_won_in_all = { $count ->
        [1] { $count } sudoku resolvido
       *[other] { $count } sudokus resolvidos
    }
weekly_times = Mediana dos tempos por semana. { $weeks }
week_median = Semana de { $date }: { $time }
weeks_help = Cada ponto é uma vitória, e a linha liga as medianas semanais.
no_times_yet = Ainda não há tempos.
statistics_empty_title = Seus tempos vão aparecer aqui
statistics_empty =
    Resolva um sudoku, e esta página guarda seu recorde, sua sequência e como seus tempos mudam de semana em semana.
play_todays = Jogar o sudoku de hoje
