grades = Dificuldades
how_many_puzzles = Quantos sudokus
sheets_rising = Do mais fácil ao mais difícil
sheets_custom = Simetria, pistas e técnica
sheets_custom_help =
    Deixe Pistas em branco para usar a quantidade normal de cada dificuldade. Só dá para escolher a técnica com uma
    única dificuldade marcada.
sheets_help = Eles são divididos por igual entre as dificuldades. Depois você escolhe o layout.
make_puzzles = Criar sudokus
choose_a_grade = Escolha pelo menos uma dificuldade.
choose_a_kind = Escolha pelo menos um tipo.
kinds = Tipos
kinds_help = Os tipos se alternam. Se um tipo não tiver a dificuldade pedida, vem na mais alta que tiver.
sheet_count_range = A quantidade de sudokus deve ser de 1 a { $most }.
sheets_grade_refused = { $grade }: { $reason }
made_of_total = Criados: { $done } de { $total }
grade_span = De { $easiest } a { $hardest }
print_this_puzzle = Imprimir este sudoku
new_set = Novos sudokus para imprimir

puzzles_to_a_page = Sudokus por página
large_print = Letra grande
starting_point = Ponto de partida
worksheet = Folha
book = Livro
fewer_to_a_page = Neste papel as grades ficariam pequenas demais, por isso cada página tem { $count }.
paper = Papel
paper_a4 = A4
paper_letter = Carta
paper_a5 = A5
paper_legal = Legal
paper_in_inches = { $width }×{ $height } polegadas
paper_other = Outro tamanho
paper_size = Largura e altura
paper_size_range = Escreva o tamanho como 148x210mm ou 5.5x8.5in, com lados de { $least } a { $most } mm.
sheet_title = Título (opcional)
answer_pages = Páginas de respostas
with_qr_codes = Códigos QR que abrem o jogo
more_options = Mais opções
with_cover = Uma folha de rosto
front_matter = Páginas iniciais
with_rules_page = Uma página de regras
with_sections = Seções por tipo e dificuldade, com sumário
sheet_subtitle = Subtítulo
sheet_author = Autoria
sheet_preface = Seu próprio texto, em página à parte
captions = Legendas
captions_full = Completas
captions_number = Número
captions_none = Nenhuma
inner_margin = Margem interna em mm
inner_margin_help = Se ficar vazia, ela cresce com o número de páginas, como as gráficas exigem.
with_name_line = Uma linha para o nome
with_rules = As regras em uma frase
with_candidates = Candidatos impressos
with_page_numbers = Números de página
with_footer = Ninefold no rodapé
with_pictures = Desenhos em vez de números nos tabuleiros pequenos
first_number = Numerar a partir de
blank_grids = Grades em branco
number_range = Digite um número inteiro de { $least } a { $most }, ou deixe em branco.
preview_pages = Prévia: { $count ->
        [1] { $count } página
       *[other] { $count } páginas
    }
the_pages = As páginas
download_pdf = Baixar PDF
pdf_not_lettered = O navegador não permitiu desenhar o texto do PDF. Use Imprimir e salve como PDF.
pdf_has_no_emoji = O PDF não aceita emojis, como { $text }. Tire-os do seu texto.
page_span = { $first }–{ $last }
repeats_left_out = { $count ->
        [1] Deixado de fora, pois repete outro
       *[other] Deixados de fora, pois repetem outros
    }: { puzzle_count } ({ $repeats }).
repeat_of = o { $number } repete o { $earlier }
set_ran_out = Não foi possível achar mais sudokus diferentes deste tipo, por isso o total é { $count }.
large_sets_full = Suas coleções grandes para imprimir podem ter { $most } sudokus ao todo. Descarte uma em Meus sudokus para abrir espaço.

sheet_puzzle = Sudoku { $number }
sheet_answer = Resposta { $number }
sheet_answer_page = Resposta na página { $number }
book_rules = Como jogar
book_contents = Sumário
book_puzzles = Sudokus
book_answers = Respostas
sheet_page = página { $number }
sheet_untitled = Sudoku
sheet_name = Nome
sheet_rules = Preencha a grade com os números de 1 a 9, sem repetir em nenhuma linha, coluna ou bloco 3×3.
rule_with_pictures = Cada linha, coluna e bloco tem cada desenho uma vez.
