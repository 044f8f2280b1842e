language = Язык
language_of_browser = Как в браузере
language_help = Все языки, кроме английского, переведены нейросетью и ещё не проверены носителями.
language_not_loaded = Не удалось загрузить язык. В первый раз нужен интернет.
theme = Оформление
theme_system = Системное
theme_light = Светлое
theme_dark = Тёмное
theme_contrast = Контрастное
theme_dark_contrast = Тёмное контрастное
figure_size = Размер цифр и заметок
size_normal = Обычный
size_large = Крупный
size_largest = Огромный

house_rules = Условия игры
stays_strict = В следующей игре ограничений не будет. Эта по-прежнему закончится на третьей ошибке.
relax_this_game = Сделать эту игру свободной, отказавшись от рекорда
stays_relaxed = Эта игра останется свободной. В следующей будет лимит подсказок, а третья ошибка её завершит.

settings_input = Ввод

settings_feel = Звук и экран
setting_vibration_missing = Лёгкий отклик на каждый ход. Этот браузер не поддерживает вибрацию.

settings_show = Показывать

settings_experts = Для опытных
