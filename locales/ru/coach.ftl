tutorial = Как играть
tutorial_skip = Закрыть
tutorial_row =
    В каждой строке цифры от 1 до 9, по разу. Выберите пустую клетку в жёлтой строке и нажмите недостающую цифру.
tutorial_column = В каждом столбце тоже цифры от 1 до 9. Какой не хватает в жёлтом столбце?
tutorial_block = И в каждом блоке три на три тоже. Вот и всё правило. Заполните жёлтый блок.
tutorial_scan =
    Блоку нужна { a_digit }. Обведённые цифры { $digit } исключают свои строку и столбец. Впишите { $digit } в оставшуюся
    клетку.
tutorial_note = В жёлтой клетке может быть { $digits }. Выберите её, нажмите «Заметки» и запишите обе цифры.
tutorial_end = Вот и всё. Рассуждайте, а не угадывайте: третья неверная цифра завершает игру.
tutorial_row_done = Верно: строка заполнена.
tutorial_column_done = Верно: столбец заполнен.
tutorial_block_done = Верно: блок заполнен.
tutorial_scan_done = Верно. Это сканирование: так находят большинство цифр.
tutorial_note_done = Заметки ничего не стоят и сами стираются по ходу игры.
tutorial_cell_aloud = Пустая клетка: { $cell }.
tutorial_scan_aloud =
    В { FORM($unit, "loc") } цифры { $digit } из клеток { FORM($blockers, "at") } оставляют только клетку
    { FORM($cell, "at") }.
tutorial_note_aloud = Это { $cell }. Заметки включаются клавишей N.
tutorial_elsewhere = Сначала выберите пустую жёлтую клетку: { $cell }.
tutorial_scan_elsewhere = Цифру { $digit } нужно поставить в жёлтый блок, в пустую клетку без крестика.
tutorial_notes_on = Сначала нажмите «Заметки», чтобы цифры писались мелко.
tutorial_notes_off = Включены заметки. Чтобы ввести цифру, снова нажмите «Заметки».
tutorial_is_over = Нажмите «Играть», чтобы перейти к своей задаче.
on_to_the_course = Перейти к курсу

explanation = Объяснение
apply = Применить
next_step = Следующий шаг
link_by_link = По звеньям
whole_chain = Вся цепочка
show_reason = Объяснить
guide_only_page = { $title }. { $text }
guide_page_of = { $title }, страница { $number } из { $total }. { $text }
guide_link = Звено { $number } из { $total }. { $text }
applied_removal = Из заметок { $count ->
        [one] убран { $count } кандидат
        [few] убраны { $count } кандидата
       *[other] убрано { $count } кандидатов
    }.
applied_return = Цифра { $digit } снова в заметках.
next_nudge_is_free = Следующий намёк — даром.
hint_or_nudge = Подсказка заполняет клетку. Намёк сначала лишь показывает, где искать.
one_allowance = Запас у них общий.
checked_notes_few = В { in_cells } среди заметок нет верной цифры.
checked_notes_many = В { $count } { $count ->
        [one] клетке
        [few] клетках
       *[other] клетках
    } среди заметок нет верной цифры.

lens = Показать
lens_label = Показать кандидатов
lens_off = Все
lens_digit = Цифра { $digit }
lens_pairs = Пары
lens_shows = { $name }: { cell_count }. { $cells }
tool_strong = Сильная
tool_weak = Слабая
tool_try = Проба
tool_return = К метке
tool_keep = Принять
tool_steps = Шаги
trial_begun = Позиция отмечена. Пробуйте вариант: видны будут только конфликты.
trial_returned = Вы вернулись к отмеченной позиции.
trial_kept = Вариант принят.
steps_wait = Список шагов доступен после игры или в свободной игре.
