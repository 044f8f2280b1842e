today = Сегодня
streak = Серия: { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
longest_streak = Лучшая серия: { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
daily_solved = Решена
daily_lost = Поражение
daily_continue = Продолжить
daily_levels_rise = С понедельника к выходным они становятся труднее.
previous_month = Предыдущий месяц
next_month = Следующий месяц
calendar_day = { $date }, решено { $count } из { $total }
calendar_day_with_grades = { calendar_day }: { $grades }
month_in_part = Дней с решением: { $count } из { $total }
month_in_full = Ни одного пропущенного дня
first_weekday = 1
weekday = { $number ->
       *[1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
        [7] Вс
    }

solved = Решено
game_over = Игра окончена
hints = Подсказки
usual_time = Обычно у вас
typical_time = Прогноз
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = Побейте время друга: { $time }
friend_beaten = Вы быстрее друга ({ $time }) на { $gap }.
friend_tied = Ничья с другом: { $time }.
friend_ahead = Друг ({ $time }) быстрее вас на { $gap }.
friend_took = Время друга: { $time }.
friend_had = У друга: { $facts }.
friend_had_help = У друга была свободная игра, повтор или помощь, поэтому время не сравнивается.
challenged = Ваш друг решил эту задачу за { $time }.
rival_had_filled = К этому моменту друг заполнил клеток: { $filled } из { $total }
rematch = Реванш
challenge_help = Друг получит эту задачу и попробует побить ваше время.
reply_help = Друг получит ваш результат и сравнит его со своим.
your_name = Ваше имя (по желанию)
challenge_text = Что будет отправлено
copy_result = Копировать итог
share_result = Отправить итог
continue_relaxed = Доиграть свободно
next_puzzle = Следующая задача
third_mistake = Это была третья ошибка.
first_record = Ваш первый рекорд на сложности «{ $grade }».
new_record = Новый рекорд на сложности «{ $grade }». Прежний — { $best }.
record_stays = Ваш рекорд на сложности «{ $grade }» прежний: { $best }.
no_record_imported = Без рекорда: это сторонняя задача.
no_record_collected = Без рекорда: это задача из сборника.
no_record_relaxed = Без рекорда: игра была свободной.
no_record_solution_seen = Без рекорда: решение было показано.
no_record_restarted = Без рекорда: это не первая попытка.
result = Задача («{ $grade }») решена за { $time }: { mistake_count }, { hint_count }.
result_relaxed = Задача («{ $grade }») решена за { $time } в свободной игре: { mistake_count }, { hint_count }.
result_not_first = Это была не первая попытка.
result_after_head_start = Часть цифр была вписана с самого начала.
result_after_solution = Решение было показано.
daily_solved_before = Эту задачу дня вы уже решили, так что это повтор.
result_to_share = Ninefold. { $result }
daily_result_to_share = Ninefold, задача дня ({ $date }). { $result }
result_copied = Итог скопирован.

statistics_help = Время учитывается только для первых попыток в задачах от Ninefold. Свободная игра не в счёт.
games_played = Игры
games_won = Победы
best_time = Рекорд
best_by_level = Рекорды — { $times }
level_best = уровень { $level }: { $time }
median_time = Медиана
no_time = –
recent_times = Последние: { $times }
games_won_in_all = Решено задач: { $count }
weekly_times = Медианное время по неделям. { $weeks }
week_median = Неделя с { $date }: { $time }
weeks_help = Каждая точка — победа, а линия соединяет медианы недель.
no_times_yet = Результатов пока нет.
statistics_empty_title = Здесь появятся ваши результаты
statistics_empty = Решите задачу, и здесь будут ваш рекорд, серия дней и то, как меняется время от недели к неделе.
play_todays = Решить задачу дня
