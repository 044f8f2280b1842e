language = Idioma
language_of_browser = El del navegador
language_help = Salvo el inglés, todos los idiomas están traducidos por un modelo de IA y aún no los han revisado hablantes nativos.
language_not_loaded = No se pudo cargar ese idioma. La primera vez necesita conexión.
theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Oscuro
theme_contrast = Alto contraste
theme_dark_contrast = Alto contraste oscuro
figure_size = Tamaño de números y notas
size_normal = Normal
size_large = Grande
size_largest = Máximo

house_rules = Reglas de la casa
stays_strict = La próxima partida no tendrá límites. Esta aún se acaba al tercer error.
relax_this_game = Pasar esta partida a modo relajado y renunciar al récord
stays_relaxed = Esta partida sigue en modo relajado. La próxima tendrá límite de tres errores y pistas contadas.

settings_input = Controles

settings_feel = Sonido y pantalla
setting_vibration_missing = Una leve vibración en cada jugada. Este navegador no puede vibrar.

settings_show = Mostrar

settings_experts = Para expertos
