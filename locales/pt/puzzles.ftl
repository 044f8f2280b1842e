collections = Coleções
collection = Coleção
no_collections = Aqui ficam os arquivos e textos colados com vários sudokus, e também os que você criar para imprimir.
pasted_puzzles = Sudokus colados
solved_of_total = Resolvidos: { $solved } de { $total }
rename = Renomear
collection_name = Nome
export = Exportar
show_hardest_steps = Ver os passos mais difíceis
open = Abrir
grading = Avaliando…
from_number = A partir do número
print_range = Imprimir de { $first } a { $last }
collection_missing =
    O navegador não conseguiu ler os sudokus desta coleção. Abra o arquivo de novo ou restaure um backup; seu progresso é mantido.
collection_not_saved = O navegador não guardou estes sudokus, então eles duram só até você fechar esta página. Guarde o arquivo.
collections_full = Suas coleções podem ter { $most } sudokus ao todo. Descarte uma em Meus sudokus para abrir espaço.
unfinished_games = Jogos em andamento
show_more_games = Ver mais
cells_filled = { $filled } de { $total } células
played_today = Jogado hoje
played_yesterday = Jogado ontem
played_days_ago = { $days ->
        [1] Jogado há { $days } dia
       *[other] Jogado há { $days } dias
    }
played_on = Jogado em { $date }
discard = Descartar
past_games = Histórico
all_past_games = Todo o histórico
no_past_games = Os jogos que você terminar vão aparecer aqui.
past_games_help = Os últimos { $count } ficam aqui. Os mais antigos continuam contando nas estatísticas.
past_lost = Derrota
past_won = Vitória
past_won_relaxed = Vitória (livre)
replay = Repetir
