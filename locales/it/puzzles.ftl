collections = Raccolte
collection = Raccolta
no_collections = Qui restano i file e i testi incollati con più schemi, e anche gli schemi che crei per la stampa.
pasted_puzzles = Schemi incollati
solved_of_total = Risolti: { $solved } su { $total }
rename = Rinomina
collection_name = Nome
export = Esporta
show_hardest_steps = Mostra i passi più difficili
open = Apri
grading = Valutazione…
from_number = Dal numero
print_range = Stampa da { $first } a { $last }
collection_missing =
    Il browser non ha potuto leggere gli schemi di questa raccolta. Riapri il suo file o ripristina un backup; i tuoi progressi restano.
collection_not_saved = Il browser non ha salvato questi schemi: restano solo finché non chiudi questa pagina. Conserva il file.
collections_full =
    Le tue raccolte possono contenere { $most } schemi in tutto. Eliminane una in «I miei schemi» per fare spazio.
unfinished_games = Partite in corso
show_more_games = Mostra altre
cells_filled = { $filled } { $filled ->
        [one] riempita
       *[other] riempite
    } su { $total }
played_today = Giocata oggi
played_yesterday = Giocata ieri
played_days_ago = Giocata { $days } { $days ->
        [one] giorno
       *[other] giorni
    } fa
played_on = Giocata in data { $date }
discard = Elimina
past_games = Partite concluse
all_past_games = Tutte le partite concluse
no_past_games = Le partite che concludi compariranno qui.
past_games_help = Qui restano le ultime { $count }. Le più vecchie contano comunque nelle statistiche.
past_lost = Persa
past_won = Vinta
past_won_relaxed = Vinta in relax
replay = Rigioca
