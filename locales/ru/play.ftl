### Units take the forms gen, acc and loc. A cell takes "at", which brackets it to follow the noun «клетка».

language_name = Русский
language_tag = ru
language_direction = ltr
product_name = Ninefold

join_and = { $before } и { $next }
join_or = { $before } или { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before }; { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole },{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

cell = { $form ->
        [at] (строка { $row }, столбец { $column })
       *[other] строка { $row } столбец { $column }
    }
short_cell = r{ $row }c{ $column }
row = { $form ->
        [gen] строки
        [acc] строку
        [loc] строке
       *[other] строка
    } { $number }
column = { $form ->
        [gen] столбца
        [loc] столбце
       *[other] столбец
    } { $number }
block = { $number ->
        [1] лев{ hard_ending } верхн{ soft_ending }
        [2] средн{ soft_ending } верхн{ soft_ending }
        [3] прав{ hard_ending } верхн{ soft_ending }
        [4] лев{ hard_ending } средн{ soft_ending }
       *[5] центральн{ hard_ending }
        [6] прав{ hard_ending } средн{ soft_ending }
        [7] лев{ hard_ending } нижн{ soft_ending }
        [8] средн{ soft_ending } нижн{ soft_ending }
        [9] прав{ hard_ending } нижн{ soft_ending }
    } { $form ->
        [gen] блока
        [loc] блоке
       *[other] блок
    }
hard_ending = { $form ->
        [gen] ого
        [loc] ом
       *[other] ый
    }
soft_ending = { $form ->
        [gen] его
        [loc] ем
       *[other] ий
    }
region = { $form ->
        [gen] региона
        [loc] регионе
       *[other] регион
    } { $number }
diagonal = { $form ->
        [kind] diagonal
        [gen] { diagonal_stem }ей диагонали
        [acc] { diagonal_stem }ую диагональ
        [loc] { diagonal_stem }ей диагонали
       *[other] { diagonal_stem }ая диагональ
    }
diagonal_stem = { $number ->
       *[1] нисходящ
        [2] восходящ
    }
window = { $number ->
       *[1] лев
        [2] прав
        [3] лев
        [4] прав
    }{ $form ->
        [gen] ого
        [loc] ом
       *[other] ое
    } { $number ->
       *[1] верхн
        [2] верхн
        [3] нижн
        [4] нижн
    }{ $form ->
        [gen] его окна
        [loc] ем окне
       *[other] ее окно
    }
hidden_window = { $form ->
        [gen] скрытого окна
        [loc] скрытом окне
       *[other] скрытое окно
    } { $number }
# «В строке 1», but «на нисходящей диагонали».
in_unit = { FORM($unit, "kind") ->
        [diagonal] на
       *[other] в
    } { FORM($unit, "loc") }
in_cell = клетке { FORM($cell, "at") }
in_cells = { COUNT($cells) ->
        [1] клетке
       *[other] клетках
    } { FORM($cells, "at") }

grade_easy = Лёгкий
grade_medium = Средний
grade_hard = Сложный
grade_expert = Эксперт
grade_extreme = Экстрим
grade_at_level = { $grade } { $level }
grade_with_clues = { $grade }, { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[other] цифр
    }
kind_classic = Классика
kind_four = 4×4
kind_six = 6×6
kind_diagonal = Судоку X
kind_windoku = Виндоку
kind_jigsaw = Фигурное
kind_killer = Киллер
kind_and_grade = { $kind }, { $grade }
puzzle_summary = { $grade } · { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[other] цифр
    }
daily_title = Задача дня: { $grade }
number_of_size = { $number } из { $size }
colour = { $number ->
        [1] оранжевый
        [2] синий
        [3] зелёный
        [4] жёлтый
        [5] фиолетовый
        [6] серый
       *[0] без цвета
    }

cell_name = Строка { $row }, столбец { $column }: { $facts }
cell_empty = пусто
cell_given = исходная
cell_wrong = неверно
cell_tried = пробная
cell_marked = отмечена
cell_doubtful = под вопросом
cell_added = добавлена
cell_redundant = лишняя
cell_unsettled = неоднозначна
cell_patterned = закрашена
cell_should_be = должно быть { $digit }
cell_notes = заметки { $digits }
cell_centre = в центре { $digits }
cell_tint = { $digit } — { $colour }
cell_colour = цвет клетки — { $colour }
cell_ruled_out = исключены: { $digits }

board = Поле судоку
board_help = Список клавиш — по вопросительному знаку.
menu = Меню
new_game = Новая игра
daily = Сегодня
daily_is_due = задача дня ещё не решена
time = Время
mistakes_of_limit = Ошибки { $count }/{ $limit }
relaxed = Свободно
my_own_puzzle = Моя задача
trying_a_line = Проба варианта
check = Проверить
rewind = Откат
rewind_help = Вернуться к последней верной позиции
pause = Пауза
resume = Продолжить
cover_paused = Пауза
cover_elsewhere = Эта игра открыта в другой вкладке
opening_a_link = Открываем задачу…
making_a_puzzle = Составляем задачу…
printed_solution = { $summary } · Решение

keypad = Панель ввода
undo = Отменить
redo = Вернуть
notes = Заметки
nudge = Намёк
hint = Подсказка
erase = Стереть
new_to_sudoku = Впервые в судоку?
reopen_hint = Снова показать подсказку
fill_notes = Заполнить заметки
hints_left = осталось { $count }
free = даром
hint_is_paid = { free }, осталось { $count }
digits_left = осталось { $count }
digits_left_as_note = заметка, осталось { $count }
mode_digit = Цифра
mode_corner = Угол
mode_centre = Центр
mode_paint = Цвет
mode_tint = Маркер
mode_strong = Сильная связь
mode_weak = Слабая связь

cell_count = { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
in_cell_count = { $count } { $count ->
        [one] клетке
       *[other] клетках
    }
mistake_count = { $mistakes } { $mistakes ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
hint_count = { $hints } { $hints ->
        [one] подсказка
        [few] подсказки
       *[other] подсказок
    }
game_opened = Сложность «{ $grade }», пустых клеток: { $count }.
game_level = Уровень { $level }.
status_limits = { mistake_count } из { $limit }. В запасе { hint_count }.
status_relaxed = Свободная игра.
status_time = Время игры: { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[other] минут
    }.
unit_reading = { CAPITAL($unit) }: { $cells }. Не хватает: { $missing }.
unit_reading_complete = { CAPITAL($unit) }: { $cells }. Все цифры есть.
unit_reading_wrong = { $digit } неверно
entered = { $digit } в { in_cell }.
mistake = { CAPITAL(a_digit) } здесь неверна.
a_digit = { $form ->
        [picture] картинка { $digit }
       *[other] цифра { $digit }
    }
row_has_it = В этой строке уже есть { a_digit }.
column_has_it = В этом столбце уже есть { a_digit }.
block_has_it = В этом блоке уже есть { a_digit }.
region_has_it = В этом регионе уже есть { a_digit }.
diagonal_has_it = На этой диагонали уже есть { a_digit }.
window_has_it = В этом окне уже есть { a_digit }.
cage_has_it = В этой зоне уже есть { a_digit }.
cage_would_come_to = Сумма этой зоны была бы { $total }, а не { $sum }.
cage_out_of_reach = Тогда в этой зоне уже не набрать { $sum }.
cell_cage = зона с суммой { $sum } в { in_cell_count }, начало: { $cell }
cell_cage_without_sum = зона, { cell_count }, начало: { $cell }
mistake_counted = Ошибка { $count } из { $limit }.
note_added = Заметка { $digit } добавлена.
note_removed = Заметка { $digit } убрана.
painted = { CAPITAL($colour) }.
unpainted = Убран цвет: { $colour }.
tinted = { $digit } — { $colour }.
notes_filled = Все заметки заполнены.
erased = Стёрто.
undone = Ход отменён. { $cell_name }.
redone = Ход возвращён. { $cell_name }.
nudged = Намёк.
checked_clean = { $form ->
        [picture] Неверных картинок нет.
       *[other] Неверных цифр нет.
    }
wrong_digit_count = { $form ->
        [picture] { $count } { $count ->
            [one] неверная картинка
            [few] неверные картинки
           *[other] неверных картинок
        }
       *[other] { $count } { $count ->
            [one] неверная цифра
            [few] неверные цифры
           *[other] неверных цифр
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count }: { $cells }.
rewound = Откат на { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }, к последней верной позиции.
now_strict = Три ошибки — и эта игра окончена.
now_relaxed = Свободная игра: без ограничений и без рекордов.
paused = Пауза.
resumed = Игра продолжается.
restarted = Игра начата заново.
solution_shown = Решение показано.
solution_hidden = Решение скрыто.
won = Задача решена.
lost = Игра окончена.
full_but_wrong = Поле заполнено, но с ошибками.
units_complete = Готово: { $units }.
cells_selected = Выбрано: { cell_count }.
no_empty_cell = Пустых клеток нет.
dialog_opened = Окно «{ $title }».
dialog_closed = Окно закрыто.
cursor_is_at = Вы в { in_cell }.
guide_closed = Объяснение закрыто.
notes_on = Заметки включены.
notes_off = Заметки выключены.
mode_chosen = Режим «{ $mode }».
digit_chosen = Выбрана { a_digit }.
erase_chosen = Выбрано «Стереть».
nothing_chosen = Ничего не выбрано.
shift_writes_a_note = С Shift пишется заметка. Чтобы ввести цифру, нажмите клавишу без Shift.

select_a_cell = Сначала выберите клетку.
no_such_colour = Цвета — на клавишах от 1 до 6.
refused_given = { $form ->
        [picture] Это исходная картинка, её нельзя изменить.
       *[other] Это исходная цифра, её нельзя изменить.
    }
refused_settled = { $form ->
        [picture] Эта картинка уже на месте. Убрать её можно кнопкой «Стереть».
       *[other] Эта цифра уже верна. Убрать её можно кнопкой «Стереть».
    }
refused_filled = Заметки пишут в пустых клетках.
refused_not_noted = Сначала впишите эту заметку, потом раскрасьте.
refused_ruled_out = { $form ->
        [picture] Эта клетка уже видит картинку { $digit }.
       *[other] Эта клетка уже видит цифру { $digit }.
    }
refused_no_such_digit = На этом поле есть только цифры от 1 до { $side }.
refused_nothing_wrong = { $form ->
        [picture] Все картинки стоят верно.
       *[other] Все цифры на поле верны.
    }
refused_not_relaxed = Это доступно в свободной игре. Она включается в настройках.
refused_in_trial = Сначала вернитесь к метке или примите свой вариант.
refused_at_mark = Это и есть отмеченная позиция.
refused_undo = Отменять нечего.
refused_redo = Возвращать нечего.
refused_no_hints = Подсказки закончились.

dismiss = Скрыть
try_again = Повторить
back_up = Сохранить копию
update = Обновить
bring_back = Восстановить
not_saved = Не сохранено
discarded = { $count ->
        [1] Игра удалена
       *[other] Удалено игр: { $count }
    }.
brought_back = Снова в разделе «Мои задачи».
discarded_collections = Удалено сборников: { $count }.
app_starts_empty = Уже играли в браузере? Сохраните там резервную копию и восстановите её здесь, чтобы перенести игры.
storage_blocked = Браузер блокирует хранилище, поэтому ничего не сохраняется.
storage_full = Хранилище заполнено, поэтому новые ходы не сохраняются.
save_repaired = Повреждённое сохранение исправлено. Ничего не потеряно.
save_lost_moves = Сохранённая игра была повреждена. Потеряно последних ходов: { $count }.
save_lost_game = Сохранённая игра была повреждена, и исправить её не удалось.
save_lost_results = Ваши результаты были повреждены, поэтому в статистике некоторых может не быть.
save_lost_collection = Сборник был повреждён, и исправить его не удалось.
save_lost_course = Ваш прогресс в курсе был повреждён и начинается заново.
save_lost_settings = Ваши настройки были повреждены и сброшены.
save_lost_draft = Начатая вами форма была повреждена и очищена.
saves_recovered = Этот браузер потерял сохранения. Они возвращены из второй копии.
save_is_newer =
    Часть данных сохранена более новой версией Ninefold и оставлена как есть. Чтобы обновиться, перезагрузите страницу,
    когда будет интернет.
update_ready = Готова новая версия Ninefold.
update_waits = Сейчас игру не сохранить, поэтому обновление подождёт до следующего запуска Ninefold.
engine_stopped = Движок задач остановился, и перезапустить его не удалось. Проверьте подключение и повторите попытку.
page_outdated = Пока страница была открыта, вышла новая версия Ninefold. Перезагрузите страницу: игра сохранена.
link_refused = Не удалось открыть ссылку. { $reason }
no_such_address = По этому адресу в Ninefold ничего нет.
collection_finished = В этом сборнике больше нечего решать.
chunk_loading = Загрузка…
first_file_only = Прочитан только первый из этих файлов.
chunk_failed = Не удалось загрузить эту часть Ninefold. Проверьте подключение и повторите попытку.

close = Закрыть
about = Об игре
backup = Резервная копия
other_device = Продолжить на другом устройстве
challenge_a_friend = Вызов другу
reply = Ответить
custom_puzzle = Задача на заказ
daily_puzzles = Задачи дня
enter_a_puzzle = Ввести задачу
keys = Клавиши
learn = Обучение
my_puzzles = Мои задачи
print = Печать
review = Разбор
steps_here = Доступные шаги
settings = Настройки
share = Поделиться
statistics = Статистика
restart_title = Начать заново?
ask_solution_title = Показать решение?

both_versions_kept = В другой вкладке эта игра пошла иначе. Сохранены обе версии.

select_one_cell = Сначала выберите одну клетку.
link_help = Для каждого конца связи выберите клетку и нажмите цифру.
link_started = Начало: { $end }. Теперь другой конец.
link_drawn_strong = Сильная связь: { $from } — { $to }.
link_drawn_weak = Слабая связь: { $from } — { $to }.
link_removed = Связь убрана: { $from } — { $to }.
no_links = Связи не нарисованы.
no_links_here = В выбранных клетках нет концов связей.
links_erased = Стёрто связей: { $count }.
digit_in_cells = { $digit } в { in_cells }
