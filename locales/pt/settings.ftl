language = Idioma
language_of_browser = O do navegador
language_help =
    Fora o inglês, todos os idiomas foram traduzidos por um modelo de IA e ainda não foram revisados por falantes nativos.
language_not_loaded = Não foi possível carregar esse idioma. Ele precisa de conexão na primeira vez.
theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Escuro
theme_contrast = Alto contraste
theme_dark_contrast = Alto contraste escuro
figure_size = Tamanho dos números e das notas
size_normal = Normal
size_large = Grande
size_largest = Máximo

house_rules = Regras da casa
stays_strict = O próximo jogo não terá limites. Este ainda termina no terceiro erro.
relax_this_game = Passar este jogo ao modo livre e abrir mão do recorde
stays_relaxed = Este jogo continua no modo livre. O próximo terá limite de três erros e dicas contadas.

settings_input = Controles

settings_feel = Som e tela
setting_vibration_missing = Uma leve vibração a cada jogada. Este navegador não consegue vibrar.

settings_show = Mostrar

settings_experts = Para experts
