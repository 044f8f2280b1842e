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
setting_relaxed = Modo livre
setting_relaxed_help = Sem limite de erros nem de dicas, e sem recorde.
setting_hide_errors = Ocultar erros até Conferir
setting_hide_errors_help = Um número errado fica igual aos outros, como no papel.
stays_strict = O próximo jogo não terá limites. Este ainda termina no terceiro erro.
relax_this_game = Passar este jogo ao modo livre e abrir mão do recorde
stays_relaxed = Este jogo continua no modo livre. O próximo terá limite de três erros e dicas contadas.

settings_input = Controles
setting_digit_first = Número primeiro
setting_digit_first_help = Escolha uma tecla e depois toque em cada célula em que ela vai.
setting_keep_notes = Manter os candidatos anotados
setting_keep_notes_help = Cada célula vazia mostra os números que ainda cabem nela.
setting_auto_finish = Completar as últimas células
setting_auto_finish_help = Quando sobra um só número para cada célula vazia, elas se preenchem sozinhas.
setting_steady_hand = Mão firme
setting_steady_hand_help = Um toque longo não escreve nota, e deslizar o dedo não seleciona mais células.
setting_left_handed = Teclado para canhotos
setting_left_handed_help = As ferramentas e Apagar trocam de lado.
setting_board_keys_only = Teclas de letras e números só no tabuleiro
setting_board_keys_only_help = Fora dele não fazem nada, o que ajuda no controle por voz.

settings_feel = Som e tela
setting_sounds = Sons
setting_sounds_help = Um som suave para número, erro, linha completa e vitória.
setting_vibration = Vibração
setting_vibration_help = Uma leve vibração a cada jogada, no celular.
setting_vibration_missing = Uma leve vibração a cada jogada. Este navegador não consegue vibrar.
setting_awake = Manter a tela ligada
setting_awake_help = Enquanto o relógio corre, até cinco minutos após seu último toque.

settings_show = Mostrar
setting_clock = O relógio
setting_clock_help = Mesmo com ele oculto, seu tempo conta.
setting_peers = A linha, a coluna e o bloco selecionados
setting_peers_help = Ficam sombreados em volta da célula que você seleciona.
setting_same = Números iguais
setting_same_help = Selecione um 5, e qualquer outro 5 do tabuleiro é circulado.
setting_same_notes = Notas iguais
setting_same_notes_help = Selecione um 5, e todas as notas de 5 se destacam.
setting_clashes = Com o que um número errado conflita
setting_clashes_help = O mesmo número na linha, na coluna ou no bloco é circulado em vermelho.

settings_experts = Para experts
setting_extra_marks = Marcas de canto e de centro, e cores
setting_extra_marks_help = Uma barra de modos, para dois tipos de nota e para colorir.
setting_short_cell_names = Nomear as células como L4C1
setting_short_cell_names_help = As dicas usam isso no lugar de “linha 4 coluna 1”.
setting_workbench_help =
    Uma barra de ferramentas para destacar candidatos, colori-los e traçar elos. No modo livre, também permite testar
    uma hipótese e listar todos os passos.
