cells_of_row = { $form ->
        [at] (строка { $row }, столбцы { $columns })
       *[other] строка { $row } столбцы { $columns }
    }
one_cell_of_row = { $form ->
        [at] (строка { $row }, столбец { $columns })
       *[other] строка { $row } столбец { $columns }
    }
cells_of_column = { $form ->
        [at] (столбец { $column }, строки { $rows })
       *[other] столбец { $column } строки { $rows }
    }
one_cell_of_column = { $form ->
        [at] (столбец { $column }, строка { $rows })
       *[other] столбец { $column } строка { $rows }
    }
columns = { $form ->
        [kind] line
        [gen] столбцов { $numbers }
        [loc] столбцах { $numbers }
       *[other] столбцы { $numbers }
    }
one_of_columns = { $form ->
        [kind] line
        [loc] столбце { $numbers }
       *[other] столбец { $numbers }
    }
rows = { $form ->
        [kind] line
        [gen] строк { $numbers }
        [loc] строках { $numbers }
       *[other] строки { $numbers }
    }
one_of_rows = { $form ->
        [kind] line
        [loc] строке { $numbers }
       *[other] строка { $numbers }
    }
in_places = { FORM($cells, "kind") ->
        [line] { FORM($cells, "loc") }
       *[other] { in_cells }
    }
in_units = { FORM($units, "kind") ->
        [diagonal] на
       *[other] в
    } { FORM($units, "loc") }
in_base = { FORM($base, "kind") ->
        [diagonal] на
       *[other] в
    } { FORM($base, "loc") }
in_cover = { FORM($cover, "kind") ->
        [diagonal] на
       *[other] в
    } { FORM($cover, "loc") }

correction = Исправление
from_the_solution = Из решения
where_to_look = Где искать
the_square = Клетка
look_at = Посмотрите на { FORM($units, "acc") }.
look_at_cage = Посмотрите на зону с клеткой { FORM($cell, "at") }.
look_at_digit = Посмотрите, где может стоять { a_digit } { in_units }.
square_comes_later = Клетка решится через { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }.
square_is = В { in_cell } стоит { $digit }.
steps_to_see_why = В объяснении { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }, по одному на странице.
wrong_digit_in = { $form ->
        [picture] { CAPITAL(in_unit) } есть неверная картинка.
       *[other] { CAPITAL(in_unit) } есть неверная цифра.
    }
wrong_digit_there = { $form ->
        [picture] Картинка { $wrong }, которую вы сюда поставили, не подходит.
       *[other] Вписанная вами цифра { $wrong } здесь неверна.
    }
lost_candidate_in = В одной из клеток { FORM($unit, "gen") } из заметок пропала верная цифра.
lost_candidate = В заметках этой клетки нет цифры { $digit }, а верна здесь именно она.
no_logic = Ни один известный Ninefold приём не решает здесь клетку в отведённых пределах поиска.
square_from_solution = { no_logic } Эта цифра взята из решения. { square_is }
board_is_full = Поле заполнено.

remove = Уберите { $removals }.
restore_candidate = Верните цифру { $digit } в заметки клетки { FORM($cell, "at") }.
so_place = Значит, в { in_cell } стоит { $digit }.
so_remove = Значит, уберите { $removals }.
removal = { $digits } из { COUNT($cells) ->
        [1] клетки
       *[other] клеток
    } { FORM($cells, "at") }

full_house = { $form ->
        [picture] { CAPITAL(in_unit) } осталась одна пустая клетка и не хватает одной картинки.
       *[other] { CAPITAL(in_unit) } осталась одна пустая клетка и не хватает одной цифры.
    }
only_place = { CAPITAL(in_unit) } нужна { a_digit }. Все пустые клетки там, кроме одной, отпадают из-за
blocking_digits = { $count ->
        [1] { $form ->
            [picture] картинки
           *[other] цифры
        }
       *[other] { $form ->
            [picture] картинок
           *[other] цифр
        }
    } { $digit } в { in_cells }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } прежних исключений.
only_place_blocked_and_removed = { only_place } { blocking_digits } и прежних исключений.
only_digit = Клетка { FORM($cell, "at") } уже видит { $seen }. { one_digit_left }
only_digit_after_removals = Клетка { FORM($cell, "at") } уже видит { $seen }, а ещё из неё { COUNT($removed) ->
        [1] { $form ->
            [picture] убрана картинка
           *[other] убрана цифра
        }
       *[other] { $form ->
            [picture] убраны картинки
           *[other] убраны цифры
        }
    } { $removed }. { one_digit_left }
one_digit_left = { $form ->
        [picture] Остаётся одна картинка.
       *[other] Остаётся одна цифра.
    }

locked =
    { CAPITAL(in_base) } нужна { a_digit }, и стоять она может только в { in_places }. Все эти места лежат
    { in_cover }, поэтому в других клетках { FORM($cover, "gen") } цифры { $digit } быть не может.
seen =
    { CAPITAL(in_unit) } нужна { a_digit }, и стоять она может только в { in_places }. В клетке, которая видит все
    эти места, цифры { $digit } быть не может.
hidden_window_lies =
    { CAPITAL($unit) } — это пересечение строк { $rows } со столбцами { $columns }. В этих девяти клетках каждая цифра
    стоит один раз.
placed_already = Цифра { $digit } в них уже есть — в { in_cell }.
leftovers =
    Сравните две части поля: первая — { $lines }, вторая — { $regions }. Цифры в них одни и те же. Поэтому совпадают
    цифры и в остатках, где эти части не перекрываются. Один остаток — { COUNT($source) ->
        [1] клетка
       *[other] клетки
    } { FORM($source, "at") }, и стоять в нём может только { $digits }. То же верно и для другого остатка: это { COUNT($twin) ->
        [1] клетка
       *[other] клетки
    } { FORM($twin, "at") }.
naked_subset = { CAPITAL(in_unit) } клетки { FORM($cells, "kind") ->
        [line] в { FORM($cells, "loc") }
       *[other] { FORM($cells, "at") }
    } могут содержать только { $digits }. Они забирают эти цифры себе, поэтому там, откуда видны все эти клетки, таких цифр быть не может.
hidden_subset =
    { CAPITAL(in_unit) } цифры { $digits } могут стоять только в { in_places }. Они занимают эти клетки, не оставляя
    места другим.
fish =
    В { FORM($bases, "loc") } цифра { $digit } может стоять только в { FORM($covers, "loc") }. Поэтому { each_cover }
    получает цифру { $digit } из { FORM($bases, "gen") }, и больше ниоткуда.
finned_fish = В { FORM($bases, "loc") } цифра { $digit } может стоять только в { FORM($covers, "loc") } или в плавнике — в { COUNT($fins) ->
        [1] клетке
       *[other] клетках
    } { FORM($fins, "at") }. Либо в плавнике есть { a_digit }, либо { each_cover } получает цифру { $digit } из { FORM($bases, "gen") }. Любая клетка { FORM($covers, "gen") } вне { FORM($bases, "gen") }, которая видит весь плавник, теряет эту цифру в обоих случаях.
each_cover = каждая из этих линий ({ $covers })
cell_is_one_of = В { in_cell } стоит { $digits }.
wing_pincer = Если это { $digits }, то в { in_cell } стоит { $digit }.
wing_holders = Выходит, { a_digit } есть в { in_cells }, и её нет в клетках, которые видят { $count ->
        [2] обе эти клетки
       *[other] все три
    }.
sue_de_coq = На клетки { FORM($cells, "at") } приходится ровно { $count } { $count ->
        [one] цифра
        [few] цифры
       *[other] цифр
    }, поэтому в дело идут все. Эти клетки забирают { $line_digits } в { FORM($line, "loc") }, а также { $block_digits } в { FORM($block, "loc") }.
aligned_pair =
    Предположим, что в { in_cell } стоит { $digit }. Тогда в клетке { FORM($partner, "at") }, которая её видит, стоит
    { $digits }.
aligned_pair_empties = Если это { $other }, то вдвоём они не оставляют цифр для { COUNT($cells) ->
        [1] клетки
       *[other] клеток
    } { FORM($cells, "at") }.
aligned_pair_starves =
    Если это { $other }, то вдвоём они оставляют на клетки { FORM($cells, "at") } одну лишь цифру { $left }.
exocet =
    В базе — клетках { FORM($base, "at") } — стоят две из цифр { $digits }. Каждая из этих цифр встречается в
    { FORM($cross_lines, "loc") } трижды, но за пределами { FORM($band, "gen") } — не больше двух раз: { $rooms }. В
    пределах { FORM($band, "gen") } цифра, попавшая в базу, может стоять на этих линиях только в клетке
    { FORM($targets, "at") }: остальные их клетки там видят базу или не могут её содержать. Поэтому в этих двух клетках
    те же две цифры, что и в базе.
exocet_room = { $digit } — только { in_units }
exocet_no_room = { $digit } — нигде

bases_need = В { FORM($bases, "loc") } нужно по одной цифре { $digit }.
bases_apart = { bases_need } Общих мест для неё у них нет, так что это { $count } { $count ->
        [one] разная клетка
        [few] разные клетки
       *[other] разных клеток
    }.
bases_overlap = { bases_need } Это { $count } { $count ->
        [one] разная клетка
        [few] разные клетки
       *[other] разных клеток
    } — или меньше, если { a_digit } стоит в { in_cells }, общей для двух областей.
mixed_fish =
    Все их места для этой цифры лежат в { FORM($covers, "loc") }, где таких цифр может быть не больше { $count }. Для
    остальных клеток этих областей цифры { $digit } не остаётся.
finned_mixed_fish = Либо { a_digit } стоит в плавнике — в клетке { FORM($fins, "at") }, либо все эти цифры (их { $count }) лежат в { FORM($covers, "loc") }, и остальным клеткам этих областей она не достаётся. Любая такая клетка, которая видит { $fin_count ->
        [1] плавник
       *[other] все плавники
    }, теряет её в обоих случаях.
templates_taken = Шаблоны других цифр уже занимают { COUNT($cells) ->
        [1] клетку
       *[other] клетки
    } { FORM($cells, "at") }.
templates = Есть всего { $count } { $count ->
        [one] способ
        [few] способа
       *[other] способов
    } расставить недостающие цифры { $digit } по одной в каждой строке, столбце и блоке.
join_run = { $before }‑{ $next }
template_list = Столбцы для строк { $rows }, по порядку: { $ways }.
templates_agree = Каждый способ использует клетку { FORM($cell, "at") }.
templates_leave_out = В клетке, которую не использует ни один способ, не может стоять { $digit }.

colouring = Там, где у цифры { $digit } всего два места в области, пометим их противоположными фигурами.
circles_or_squares = Цифра { $digit } стоит либо { COUNT($one) ->
        [1] в клетке с кружком
       *[other] во всех клетках с кружками
    } { FORM($one, "at") }, либо { COUNT($other) ->
        [1] в клетке с квадратом
       *[other] во всех клетках с квадратами
    } { FORM($other, "at") }.
diamonds_or_hexagons = Цифра { $digit } стоит либо { COUNT($one) ->
        [1] в клетке с ромбом
       *[other] во всех клетках с ромбами
    } { FORM($one, "at") }, либо { COUNT($other) ->
        [1] в клетке с шестиугольником
       *[other] во всех клетках с шестиугольниками
    } { FORM($other, "at") }.
colouring_trap = Клетка, которая видит и кружок, и квадрат, теряет эту цифру в любом случае.
colouring_sees_itself = Два кружка лежат в одной области, поэтому кружки отпадают.
colouring_bridge =
    Кружок видит ромб, значит, верны квадраты или шестиугольники. Клетка, которая видит и квадрат, и шестиугольник,
    теряет эту цифру в любом случае.
colouring_sees_both = Кружки видят и ромб, и шестиугольник, поэтому кружки отпадают.
medusa =
    Там, где у клетки всего два кандидата или у цифры всего два места в области, пометим их противоположными фигурами.
    Кружки: { $circles }. Квадраты: { $squares }. Одна фигура везде верна, а другая везде неверна.
medusa_trap =
    Кандидат конфликтует с фигурой, если она стоит в его клетке или на той же цифре в одной из его областей. Если он
    конфликтует и с кружком, и с квадратом, то отпадает в любом случае.
medusa_trapped = Кандидат { $victim } конфликтует с кружком на цифре { $circle } и с квадратом на цифре { $square }.
medusa_twice_in_cell = В { in_cell } два кружка, поэтому кружки отпадают.
medusa_twice_in_unit = Кружки на цифре { $digit } в { in_cells } лежат в одной области, поэтому кружки отпадают.
medusa_empties = Кружки не оставили бы цифр для клетки { FORM($cell, "at") }, поэтому они отпадают.

rectangle = Если бы в { in_cells } были только { $digits }, их можно было бы поменять местами, и решений стало бы два.
unique_loop =
    Клетки { FORM($cells, "at") } образуют цикл: в каждой строке, столбце и блоке их две или ни одной. Если бы во всех
    этих клетках (их { $count }) были только { $digits }, цифры можно было бы поменять местами, и решений стало бы два.
rectangle_corner = Нарушить эту конструкцию может только клетка { FORM($cells, "at") }.
rectangle_extra =
    Единственный выход — { a_digit } в { in_cells }, поэтому в клетке, которая видит каждое такое место, не
    может стоять { $digit }.
rectangle_subset = Значит, в клетке { FORM($roof, "at") } стоит { $extras }. Вместе с { COUNT($cells) ->
        [1] клеткой
       *[other] клетками
    } { FORM($cells, "at") } она забирает цифры { $digits } { in_unit }.
rectangle_confined =
    { CAPITAL(in_units) } у цифры { $confined } нет мест вне этих клеток, поэтому { a_digit } в { in_cells } привела
    бы именно к такой конструкции.
grave =
    Во всех пустых клетках по два кандидата, кроме клетки { FORM($cell, "at") }. Без цифры { $digit } в ней каждый
    кандидат встречался бы в каждой области ровно дважды, а у такой сетки не бывает единственного решения.

holds = в { in_cells } стоит { $digit }
fails = в { in_cells } { $count ->
        [1] не
       *[other] нет цифры
    } { $digit }
follows_in_cell = в ней { $digit }
follows_in_unit = { in_unit } цифра { $digit } стоит в { in_places }
follows_in_set = клетки { FORM($members, "at") } делят между собой { $digits }, причём { $digit } стоит в { in_cells }
chain_start = Если { $fails }, то { $follows }.
chain_link = Тогда { $fails }, а значит, { $follows }.
loop_closes =
    Мы вернулись к началу и замкнули цикл, в котором у каждой связи верен ровно один конец. Всё, что конфликтует с
    обоими концами связи, неверно
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }, а остальные свои цифры каждая группа клеток оставляет за собой.
chain_either_way = В любом случае { $holds }.
chain_ends = Итак, { $first } или { $last }; всё, что конфликтует и с тем, и с другим, неверно.
blossom_petal = Если это { $digit }, то { $fails }, а значит, { $follows }.
blossom_ends = Всё, что конфликтует с каждым из этих исходов, неверно.
forcing_start = Предположим, что в { in_cell } стоит { $digit }.
forcing_among_cages = { $start } Каждая цифра исключает и то, что больше не подходит под сумму её зоны.
forcing_only_digit = Тогда в { in_cell } может стоять только { $digit }.
forcing_only_place = Тогда { in_unit } цифра { $digit } может стоять только в { in_cell }.
forcing_no_digit = Но теперь для клетки { FORM($cell, "at") } не осталось цифр.
forcing_no_place = Но теперь { in_unit } нет места для цифры { $digit }.

sum_worked = { $terms } = { $total }
cage_comes_to = В зоне с клеткой { FORM($cell, "at") } нужно набрать { $sum } в { in_cell_count }.
cage_has_left = В зоне с клеткой { FORM($cell, "at") } нужно набрать { $sum }, и уже есть { $placed }. На { $count ->
        [one] последнюю клетку
        [few] { $count } клетки
       *[other] { $count } клеток
    } остаётся { $left }.
combinations_are = Это может быть только { $choices }.
combinations_without = Ни в одной из этих клеток не может стоять { $digits }, поэтому подходит только { $choices }.
no_combination_has = Ни в одну из оставшихся комбинаций не входит { $digits }.
ways_are = Судя по заметкам, в { in_cells } может стоять, в том же порядке, только { $ways }.
misfit_leaves = Если в { in_cell } стоит { $digit }, то { $count ->
        [one] на другую клетку остаётся { $left }, а это невозможно.
       *[other] остальные клетки должны дать { $left }, а их заметки этого не позволяют.
    }
misfit_is_too_large = В { in_cell } не может стоять { $digit }: на остальные клетки ничего бы не осталось.
misfits_likewise = Остальные убираемые заметки не подходят по той же причине.
cage_needs_digit =
    Выходит, в зоне обязательно есть { a_digit }, и стоять она может только в { in_cells }. В клетке, которая видит все
    эти места, цифры { $digit } быть не может.
unit_comes_to = Сумма { FORM($unit, "gen") } равна { $total }.
units_come_to = Общая сумма { FORM($units, "gen") } равна { $count } × { $each } = { $total }.
shaded_cages_come_to = { $count ->
        [1] Закрашенная зона даёт { $sums }.
       *[other] Закрашенные зоны дают { $sums }.
    }
other_digits_add = Прибавьте цифры, которые стоят там же, но в других зонах: { $digits }.
outside_digits_go = Вычтите цифры, которые входят в закрашенные зоны, но стоят снаружи: { $digits }.
that_makes = Получается { $known }.
innies_make_up = { $count ->
        [1] Не хватает только клетки { FORM($cells, "at") }, поэтому в ней стоит { $total } − { $known } = { $left }.
       *[other] Не хватает только клеток { FORM($cells, "at") }, поэтому их сумма равна { $total } − { $known } = { $left }.
    }
outies_stick_out = { $count ->
        [1] Выступает только клетка { FORM($cells, "at") }, поэтому в ней стоит { $known } − { $total } = { $left }.
       *[other] Выступают только клетки { FORM($cells, "at") }, поэтому их сумма равна { $known } − { $total } = { $left }.
    }
