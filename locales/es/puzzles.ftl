collections = Colecciones
collection = Colección
no_collections = Aquí se guardan los archivos y textos pegados con varios sudokus, y también los que crees para imprimir.
pasted_puzzles = Sudokus pegados
solved_of_total = Resueltos: { $solved } de { $total }
rename = Renombrar
collection_name = Nombre
export = Exportar
show_hardest_steps = Ver los pasos más difíciles
open = Abrir
grading = Evaluando…
from_number = Desde el número
print_range = Imprimir del { $first } al { $last }
collection_missing =
    El navegador no pudo leer los sudokus de esta colección. Vuelve a abrir su archivo o restaura una copia; tu progreso se conserva.
collection_not_saved =
    El navegador no guardó estos sudokus, así que solo durarán hasta que cierres esta página. Conserva el archivo.
collections_full = Tus colecciones pueden tener { $most } sudokus en total. Descarta una en Mis sudokus para hacer sitio.
unfinished_games = Partidas sin terminar
show_more_games = Ver más
cells_filled = { $filled } de { $total } casillas
played_today = Jugada hoy
played_yesterday = Jugada ayer
played_days_ago = { $days ->
        [one] Jugada hace { $days } día
       *[other] Jugada hace { $days } días
    }
played_on = Jugada el { $date }
discard = Descartar
past_games = Historial
all_past_games = Todo el historial
no_past_games = Aquí aparecerán las partidas que termines.
past_games_help = Aquí se guardan las últimas { $count }. Las anteriores siguen contando en las estadísticas.
past_lost = Perdida
past_won = Ganada
past_won_relaxed = Ganada (relajado)
replay = Repetir
