today = Oggi
streak = Serie: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
longest_streak = Serie più lunga: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
daily_solved = Risolto
daily_lost = Perso
daily_continue = Continua
daily_levels_rise = Diventano più difficili dal lunedì al fine settimana.
previous_month = Mese precedente
next_month = Mese successivo
calendar_day = { $date }, { $count } { $count ->
        [one] risolto
       *[other] risolti
    } su { $total }
calendar_day_with_grades = { calendar_day }: { $grades }
month_in_part = { $count } { $count ->
        [one] giorno risolto
       *[other] giorni risolti
    } su { $total }
month_in_full = Tutti i giorni risolti
first_weekday = 1
weekday = { $number ->
        [2] Mar
        [3] Mer
        [4] Gio
        [5] Ven
        [6] Sab
        [7] Dom
       *[1] Lun
    }

solved = Risolto
game_over = Partita persa
hints = Aiuti
usual_time = Di solito
typical_time = Previsto
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = Il tempo del tuo amico, da battere: { $time }
friend_beaten = Hai battuto di { $gap } il tempo del tuo amico ({ $time }).
friend_tied = Pari con il tuo amico, in { $time }.
friend_ahead = Il tuo amico ({ $time }) resta avanti di { $gap }.
friend_took = Il tuo amico ha impiegato { $time }.
friend_had = Il suo bilancio: { $facts }.
friend_had_help = La sua partita era in modalità relax, rigiocata o assistita, quindi i tempi non sono confrontabili.
challenged = Il tuo amico ha risolto questo schema in { $time }.
rival_had_filled = A questo punto il tuo amico aveva riempito { $filled } delle { $total } caselle
rematch = Rivincita
challenge_help = Il tuo amico riceve questo schema e gareggia contro il tuo tempo.
reply_help = Il tuo amico riceve il tuo risultato, da confrontare con il suo.
your_name = Il tuo nome, se vuoi
challenge_text = Che cosa viene inviato
copy_result = Copia risultato
share_result = Condividi risultato
continue_relaxed = Continua in relax
next_puzzle = Prossimo schema
third_mistake = Era il terzo errore.
first_record = Nuovo record: il tuo primo per { $grade }.
new_record = Nuovo record per { $grade }; il precedente era { $best }.
record_stays = Il tuo record per { $grade } resta { $best }.
no_record_imported = Niente record: lo schema viene da fuori.
no_record_collected = Niente record: lo schema viene da una raccolta.
no_record_relaxed = Niente record: la partita era in modalità relax.
no_record_solution_seen = Niente record: la soluzione è stata mostrata.
no_record_restarted = Niente record: non era il primo tentativo.
result = Schema { $grade } risolto in { $time }, con { mistake_count } e { hint_count }.
result_relaxed = Schema { $grade } risolto in { $time } (relax), con { mistake_count } e { hint_count }.
result_not_first = Non era il primo tentativo.
result_after_head_start = Alcuni numeri erano già inseriti all’inizio.
result_after_solution = La soluzione era stata mostrata.
daily_solved_before = Hai già risolto questa sfida, quindi la stai rigiocando.
result_to_share = Ninefold: { $result }
daily_result_to_share = Sfida Ninefold, { $date }: { $result }
result_copied = Risultato copiato.

statistics_help = I tempi sono quelli dei primi tentativi su schemi creati da Ninefold. La modalità relax non conta.
games_played = Giocate
games_won = Vinte
best_time = Record
best_by_level = Record al { $times }
level_best = livello { $level }: { $time }
median_time = Mediana
no_time = –
recent_times = Ultimi: { $times }
games_won_in_all = { $count ->
        [one] { $count } schema risolto
       *[other] { $count } schemi risolti
    }
weekly_times = Tempi mediani per settimana. { $weeks }
week_median = Settimana dal giorno { $date }: { $time }
weeks_help = Ogni punto è una vittoria, e la linea unisce le mediane settimanali.
no_times_yet = Ancora nessun tempo.
statistics_empty_title = I tuoi tempi compariranno qui
statistics_empty =
    Risolvi uno schema, e questa pagina terrà il tuo record, la tua serie e l’andamento dei tuoi tempi di settimana in
    settimana.
play_todays = Gioca la sfida di oggi
