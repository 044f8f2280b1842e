today = Heute
streak = Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
longest_streak = Längste Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily_solved = Gelöst
daily_lost = Verloren
daily_continue = Fortsetzen
daily_levels_rise = Von Montag bis zum Wochenende werden sie schwerer.
previous_month = Voriger Monat
next_month = Nächster Monat
calendar_day = { $date }, { $count } von { $total } gelöst
calendar_day_with_grades = { calendar_day }: { $grades }
month_in_part = An { $count } von { $total } Tagen gelöst
month_in_full = Jeden Tag gelöst
first_weekday = 1
weekday = { $number ->
       *[1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
        [7] So
    }

solved = Gelöst
game_over = Spiel vorbei
hints = Tipps
usual_time = Bei dir üblich
typical_time = Erwartet
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = Deine Herausforderung: Unterbiete { $time }
friend_beaten = Du hast die vorgelegte Zeit von { $time } um { $gap } unterboten.
friend_tied = Gleichstand: Ihr habt beide { $time } gebraucht.
friend_ahead = Die vorgelegte Zeit von { $time } bleibt um { $gap } vorn.
friend_took = Dein Gegenüber hat { $time } gebraucht.
friend_had = Bilanz des Gegenübers: { $facts }.
friend_had_help =
    Das war ein entspanntes Spiel, eine Wiederholung oder ein Spiel mit Hilfe, daher sind die Zeiten nicht vergleichbar.
challenged = Dein Gegenüber hat dieses Rätsel in { $time } gelöst.
rival_had_filled = Nach derselben Zeit hatte dein Gegenüber { $filled } von { $total } Feldern gefüllt
rematch = Revanche
challenge_help = Dein Gegenüber bekommt dieses Rätsel und tritt gegen deine Zeit an.
reply_help = Dein Gegenüber bekommt dein Ergebnis und kann es mit dem eigenen vergleichen.
your_name = Dein Name, wenn du magst
challenge_text = Was gesendet wird
copy_result = Ergebnis kopieren
share_result = Ergebnis teilen
continue_relaxed = Entspannt weiter
next_puzzle = Nächstes Rätsel
third_mistake = Das war der dritte Fehler.
first_record = Neuer Rekord: deine erste Bestzeit für { $grade }.
new_record = Neuer Rekord für { $grade }, bisher { $best }.
record_stays = Deine Bestzeit für { $grade } bleibt { $best }.
no_record_imported = Keine Bestzeit: Das Rätsel kam von anderswo.
no_record_collected = Keine Bestzeit: Das Rätsel stammt aus einer Sammlung.
no_record_relaxed = Keine Bestzeit: Das war ein entspanntes Spiel.
no_record_solution_seen = Keine Bestzeit: Die Lösung wurde angezeigt.
no_record_restarted = Keine Bestzeit: Das war nicht der erste Versuch.
result = „{ $grade }“ in { $time } gelöst, { mistake_count } und { hint_count }.
result_relaxed = „{ $grade }“ in { $time } gelöst (entspannt), { mistake_count } und { hint_count }.
result_not_first = Es war nicht der erste Versuch.
result_after_head_start = Einige Ziffern waren zu Beginn schon eingetragen.
result_after_solution = Die Lösung war angezeigt worden.
daily_solved_before = Dieses Tagesrätsel hast du schon gelöst, dies ist also eine Wiederholung.
result_to_share = Ninefold: { $result }
daily_result_to_share = Ninefold-Tagesrätsel, { $date }: { $result }
result_copied = Ergebnis kopiert.

statistics_help = Die Zeiten stammen aus ersten Versuchen bei Rätseln von Ninefold. Entspannte Spiele zählen nicht.
games_played = Gespielt
games_won = Gewonnen
best_time = Bestzeit
best_by_level = Bestzeit auf { $times }
level_best = Stufe { $level }: { $time }
median_time = Median
no_time = –
recent_times = Zuletzt: { $times }
games_won_in_all = { $count } Rätsel gelöst
weekly_times = Mediane der Zeiten pro Woche. { $weeks }
week_median = Woche vom { $date }: { $time }
weeks_help = Jeder Punkt ist ein Sieg, die Linie verbindet die Mediane der Wochen.
no_times_yet = Noch keine Zeiten.
statistics_empty_title = Hier erscheinen deine Zeiten
statistics_empty = Löse ein Rätsel, und diese Seite zeigt deine Bestzeit, deine Serie und wie sich deine Zeiten von Woche zu Woche entwickeln.
play_todays = Heutiges Rätsel spielen
