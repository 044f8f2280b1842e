collections = Sammlungen
collection = Sammlung
no_collections = Hier bleiben Dateien und eingefügte Texte mit mehreren Rätseln, ebenso Rätsel, die du zum Drucken erstellst.
pasted_puzzles = Eingefügte Rätsel
solved_of_total = { $solved } von { $total } gelöst
rename = Umbenennen
collection_name = Name
export = Exportieren
show_hardest_steps = Schwerste Schritte zeigen
open = Öffnen
grading = Wird eingestuft …
from_number = Ab Nummer
print_range = { $first } bis { $last } drucken
collection_missing =
    Der Browser konnte die Rätsel dieser Sammlung nicht lesen. Öffne ihre Datei erneut oder lade eine Sicherung; deine Häkchen bleiben.
collection_not_saved =
    Der Browser hat diese Rätsel nicht gespeichert; sie bleiben nur, bis diese Seite geschlossen wird. Bewahre die Datei auf.
collections_full =
    Deine Sammlungen dürfen zusammen { $most } Rätsel enthalten. Verwirf eine unter „Meine Rätsel“, um Platz zu schaffen.
unfinished_games = Angefangene Spiele
show_more_games = Mehr zeigen
cells_filled = { $filled } von { $total } gefüllt
played_today = Heute gespielt
played_yesterday = Gestern gespielt
played_days_ago = { $days ->
        [one] Vor { $days } Tag gespielt
       *[other] Vor { $days } Tagen gespielt
    }
played_on = Gespielt am { $date }
discard = Verwerfen
past_games = Frühere Spiele
all_past_games = Alle früheren Spiele
no_past_games = Hier erscheinen deine beendeten Spiele.
past_games_help = Die letzten { $count } bleiben hier. Ältere Spiele zählen weiter in der Statistik.
past_lost = Verloren
past_won = Gewonnen
past_won_relaxed = Entspannt gewonnen
replay = Nochmal
