course = Курс
course_progress = Пройдено уроков: { $done } из { $total }. Порядок любой.
course_finished = Курс пройден. Остальные уроки — в полном списке.
chapter_start = Первые шаги
chapter_singles = Как найти цифру
chapter_notes = Как исключать цифры
chapter_patterns = Конструкции на всём поле
chapter_chains = Цепочки
chapter_small_boards = Маленькие поля
other_kinds = Другие виды судоку
stop_common_peers = Клетка, которая видит все места
stop_hidden_window = Пять ненарисованных окон
stop_leftovers = Что выступает, того и не хватает
stop_cage_combinations = Какие цифры дают сумму
stop_rule_of_45 = В каждой строке, столбце и блоке сумма 45
stop_needed_digit = Цифра, без которой зоне не обойтись
stop_cage_arrangement = Какая цифра в какую клетку
stop_wide_rule_of_45 = Сумма нескольких строк или блоков
stop_split_cage = Клетки, которые работают как зона
advice_four =
    Найдите строку, столбец или блок с одной пустой клеткой и заполните её. С каждой вписанной цифрой найти следующую
    легче.
advice_six =
    Блоки здесь в две клетки высотой и в три шириной. Выберите цифру и проверьте в каждом блоке, где она ещё может
    стоять.
advice_diagonal =
    Две закрашенные диагонали — тоже области, поэтому клетки каждой видят друг друга. Центр лежит на обеих и видит больше
    всех. Смотрите вдоль диагоналей, когда блоки ничего не дают.
advice_windoku =
    Четыре закрашенных окна — дополнительные блоки. Каждое задевает четыре обычных, поэтому цифра в окне исключает
    клетки во всех четырёх.
advice_jigsaw =
    Вместо блоков здесь регионы, и для них верно всё, что вы знаете о блоках. Перед сканированием проследите жирную
    границу региона: длинный пересекает больше строк и столбцов, и на него указывает больше цифр.
advice_killer =
    Начните с самых малых и самых больших сумм: у них меньше всего комбинаций. Так, 3 в двух клетках — это 1 + 2, а 17 —
    это 8 + 9. Когда в зоне останется одна пустая клетка, вычтите из суммы остальные цифры.

stop_tutorial_detail = Минута на настоящем поле
stop_rules_detail = С картинками
stop_full_house = Последняя пустая клетка
stop_naked_single = Одна цифра для клетки
stop_hidden_single = Одно место для цифры
stop_pointing = Блок указывает вдоль линии
stop_box_line = Линия забирает цифру блока
stop_naked_pair = Две клетки, две цифры
stop_hidden_pair = Две цифры, два места
stop_naked_triple = Три клетки, три цифры
stop_hidden_triple = Три цифры, три места
stop_x_wing = Одна цифра по четырём углам
stop_skyscraper = Две башни, одна выше
stop_kite = Строка и столбец в связке
stop_turbot_fish = Любые две пары мест
stop_xy_wing = Опора и две клешни
stop_swordfish = Одна цифра в трёх линиях
stop_xyz_wing = Опора с тремя цифрами
stop_w_wing = Клетки-близнецы и мост
stop_simple_colouring = Одна цифра в двух цветах
stop_x_chain = Цепочка по одной цифре
stop_xy_chain = Цепочка клеток с двумя цифрами
stop_aic = Цепочка из чего угодно

stop_is_next = На очереди
stop_is_done = Пройдено
stop_is_read = Урок прочитан
positions_found = Найдено { $found } из { $positions }
stop_puzzle_begun = Задача начата
stage_idea = Идея
stage_practice = Практика
stage_puzzle = Задача
stage_passed = , пройдено
play_the_puzzle = Решить задачу
resume_the_puzzle = Продолжить задачу
next_stop = Следующий урок

tutorial_offered = Научитесь играть за минуту, прямо на поле.
level_offered = Три победы без труда. Попробуете уровень «{ $level }»?
level_offered_with_lesson = Попробуете уровень «{ $level }»? Новый приём: { $technique }.
try_level = Играть: { $level }
stop_finished = Урок пройден: { $technique }.
back_to_lesson = К уроку
first_for_level = Это ваш первый рекорд на уровне «{ $level }».
