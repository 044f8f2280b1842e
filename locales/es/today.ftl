today = Hoy
streak = Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
longest_streak = Mejor racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily_solved = Resuelto
daily_lost = Perdido
daily_continue = Seguir
daily_levels_rise = Se complican del lunes al fin de semana.
previous_month = Mes anterior
next_month = Mes siguiente
calendar_day = { $date }, resueltos: { $count } de { $total }
calendar_day_with_grades = { calendar_day } ({ $grades })
month_in_part = Días resueltos: { $count } de { $total }
month_in_full = Todos los días resueltos
first_weekday = 1
weekday = { $number ->
       *[1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
        [7] Do
    }

solved = Resuelto
game_over = Fin de la partida
hints = Pistas
usual_time = Tu habitual
typical_time = Previsto
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = Tiempo de tu amigo que debes superar: { $time }
friend_beaten = Superaste por { $gap } el { $time } de tu amigo.
friend_tied = Empate con tu amigo, en { $time }.
friend_ahead = El { $time } de tu amigo sigue ganando por { $gap }.
friend_took = Tu amigo tardó { $time }.
friend_had = Su balance: { $facts }.
friend_had_help = Su partida fue en modo relajado, repetida o con ayuda, así que los tiempos no son comparables.
challenged = Tu amigo resolvió este sudoku en { $time }.
rival_had_filled = A estas alturas, tu amigo había rellenado { $filled } de { $total } casillas
rematch = Revancha
challenge_help = Tu amigo recibe este sudoku y compite contra tu tiempo.
reply_help = Tu amigo recibe tu resultado para compararlo con el suyo.
your_name = Tu nombre, si quieres
challenge_text = Lo que se envía
copy_result = Copiar resultado
share_result = Compartir resultado
continue_relaxed = Seguir sin límites
next_puzzle = Otro sudoku
third_mistake = Ese fue el tercer error.
first_record = Nuevo récord: el primero que logras en { $grade }.
new_record = Nuevo récord en { $grade }; el anterior era { $best }.
record_stays = Tu récord en { $grade } sigue siendo { $best }.
no_record_imported = Sin récord: el sudoku venía de otra fuente.
no_record_collected = Sin récord: el sudoku es de una colección.
no_record_relaxed = Sin récord: la partida fue en modo relajado.
no_record_solution_seen = Sin récord: se mostró la solución.
no_record_restarted = Sin récord: no fue el primer intento.
result = { $grade } resuelto en { $time }, con { mistake_count } y { hint_count }.
result_relaxed = { $grade } resuelto en { $time } (modo relajado), con { mistake_count } y { hint_count }.
result_not_first = No fue el primer intento.
result_after_head_start = Algunos números ya estaban puestos al empezar.
result_after_solution = Se había mostrado la solución.
daily_solved_before = Ya resolviste este sudoku del día, así que es una repetición.
result_to_share = Ninefold: { $result }
daily_result_to_share = Ninefold del día, { $date }: { $result }
result_copied = Resultado copiado.

statistics_help = Los tiempos salen de primeros intentos en sudokus creados por Ninefold. El modo relajado no cuenta.
games_played = Partidas
games_won = Ganadas
best_time = Récord
best_by_level = Récord en { $times }
level_best = nivel { $level }: { $time }
median_time = Mediana
no_time = –
recent_times = Últimos: { $times }
games_won_in_all = { $count ->
        [one] { $count } sudoku resuelto
       *[other] { $count } sudokus resueltos
    }
weekly_times = Mediana de tiempos por semana. { $weeks }
week_median = Semana del { $date }: { $time }
weeks_help = Cada punto es una victoria, y la línea une las medianas semanales.
no_times_yet = Aún no hay tiempos.
statistics_empty_title = Aquí aparecerán tus tiempos
statistics_empty =
    Resuelve un sudoku y esta página guardará tu récord, tu racha y cómo cambian tus tiempos de semana en semana.
play_todays = Jugar el sudoku de hoy
