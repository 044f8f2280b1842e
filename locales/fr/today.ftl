today = Aujourd’hui
streak = Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
longest_streak = Meilleure série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily_solved = Résolu
daily_lost = Perdu
daily_continue = Continuer
daily_levels_rise = Leur difficulté monte du lundi au week-end.
previous_month = Mois précédent
next_month = Mois suivant
calendar_day = { $date }, { $count } { $count ->
        [one] résolu
       *[other] résolus
    } sur { $total }
calendar_day_with_grades = { calendar_day } : { $grades }
month_in_part = { $count } { $count ->
        [one] jour réussi
       *[other] jours réussis
    } sur { $total }
month_in_full = Tous les jours réussis
first_weekday = 1
weekday = { $number ->
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
        [7] Di
       *[1] Lu
    }

solved = Résolue
game_over = Partie perdue
hints = Aides
usual_time = D’habitude
typical_time = Prévu
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = Le temps de votre ami, à battre : { $time }
friend_beaten = Vous battez de { $gap } le temps de votre ami ({ $time }).
friend_tied = Égalité avec votre ami, en { $time }.
friend_ahead = Votre ami ({ $time }) garde { $gap } d’avance.
friend_took = Votre ami a mis { $time }.
friend_had = Son bilan : { $facts }.
friend_had_help = Sa partie était en mode détente, rejouée ou assistée : les temps ne sont donc pas comparables.
challenged = Votre ami a résolu cette grille en { $time }.
rival_had_filled = À ce stade, votre ami avait rempli { $filled } des { $total } cases
rematch = Revanche
challenge_help = Votre ami reçoit cette grille et tente de battre votre temps.
reply_help = Votre ami reçoit votre résultat, à comparer avec le sien.
your_name = Votre nom (facultatif)
challenge_text = Ce qui est envoyé
copy_result = Copier le résultat
share_result = Partager le résultat
continue_relaxed = Continuer en détente
next_puzzle = Grille suivante
third_mistake = C’était la troisième erreur.
first_record = Nouveau record : votre premier en { $grade }.
new_record = Nouveau record en { $grade } ; l’ancien était de { $best }.
record_stays = Votre record en { $grade } reste de { $best }.
no_record_imported = Pas de record : la grille vient d’ailleurs.
no_record_collected = Pas de record : la grille vient d’un recueil.
no_record_relaxed = Pas de record : la partie était en mode détente.
no_record_solution_seen = Pas de record : la solution a été affichée.
no_record_restarted = Pas de record : ce n’était pas la première tentative.
result = Sudoku { $grade } résolu en { $time }, avec { mistake_count } et { hint_count }.
result_relaxed = Sudoku { $grade } résolu en { $time } (détente), avec { mistake_count } et { hint_count }.
result_not_first = Ce n’était pas la première tentative.
result_after_head_start = Des chiffres étaient déjà placés au départ.
result_after_solution = La solution avait été affichée.
daily_solved_before = Vous avez déjà résolu ce défi, vous le rejouez donc.
result_to_share = Ninefold : { $result }
daily_result_to_share = Défi Ninefold du { $date } : { $result }
result_copied = Résultat copié.

statistics_help =
    Les temps sont ceux des premières tentatives sur des grilles créées par Ninefold. Le mode détente ne compte pas.
games_played = Jouées
games_won = Gagnées
best_time = Record
best_by_level = Records : { $times }
level_best = niveau { $level } en { $time }
median_time = Médiane
no_time = –
recent_times = Derniers temps : { $times }
games_won_in_all = { $count ->
        [one] { $count } grille résolue
       *[other] { $count } grilles résolues
    }
weekly_times = Temps médians par semaine. { $weeks }
week_median = Semaine du { $date } : { $time }
weeks_help = Chaque point est une victoire, et la courbe relie les médianes des semaines.
no_times_yet = Pas encore de temps.
statistics_empty_title = Vos temps s’afficheront ici
statistics_empty =
    Résolvez une grille, et cette page gardera votre record, votre série et l’évolution de vos temps de semaine en
    semaine.
play_todays = Jouer le défi du jour
