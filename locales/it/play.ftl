### A unit has its article. The forms are "in" (nel riquadro, in r4c1), "di" (del riquadro), "article" and "subjunctive".

language_name = Italiano
language_tag = it
language_direction = ltr
product_name = Ninefold

join_and = { $before } e { $next }
join_or = { $before } o { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before }; { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole },{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

cell = { $form ->
        [in] in riga
       *[other] riga
    } { $row } colonna { $column }
short_cell = { $form ->
        [in] in r
       *[other] r
    }{ $row }c{ $column }
row = { $form ->
        [in] nella
        [di] della
       *[other] la
    } riga { $number }
column = { $form ->
        [in] nella
        [di] della
       *[other] la
    } colonna { $number }
block = { $form ->
        [in] nel
        [di] del
       *[other] il
    } riquadro { $number ->
        [1] in alto a sinistra
        [2] in alto al centro
        [3] in alto a destra
        [4] al centro a sinistra
        [6] al centro a destra
        [7] in basso a sinistra
        [8] in basso al centro
        [9] in basso a destra
       *[5] centrale
    }
region = { $form ->
        [in] nella
        [di] della
       *[other] la
    } regione { $number }
diagonal = { $form ->
        [in] nella
        [di] della
       *[other] la
    } diagonale { $number ->
       *[1] discendente
        [2] ascendente
    }
window = { $form ->
        [in] nella
        [di] della
       *[other] la
    } finestra { $number ->
       *[1] in alto a sinistra
        [2] in alto a destra
        [3] in basso a sinistra
        [4] in basso a destra
    }
hidden_window = { $form ->
        [in] nella
        [di] della
       *[other] la
    } finestra nascosta { $number }

grade_easy = Facile
grade_medium = Medio
grade_hard = Difficile
grade_expert = Esperto
grade_extreme = Estremo
grade_at_level = { $grade } { $level }
grade_with_clues = { $grade }, { $clues } indizi
kind_classic = Classico
kind_four = 4×4
kind_six = 6×6
kind_diagonal = Diagonale
kind_windoku = Windoku
kind_jigsaw = Irregolare
kind_killer = Killer
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { $clues } indizi
daily_title = Sfida: { $grade }
number_of_size = { $number } di { $size }
colour = { $number ->
        [1] arancione
        [2] blu
        [3] verde
        [4] giallo
        [5] viola
        [6] grigio
       *[0] nessun colore
    }

cell_name = Riga { $row }, colonna { $column }: { $facts }
cell_empty = vuota
cell_given = indizio
cell_wrong = sbagliato
cell_tried = in prova
cell_marked = casella segnata
cell_doubtful = casella dubbia
cell_added = aggiunto
cell_redundant = superfluo
cell_unsettled = casella ambigua
cell_patterned = casella colorata
cell_should_be = dovrebbe essere { $digit }
cell_notes = note { $digits }
cell_centre = centro { $digits }
cell_tint = { $digit } in { $colour }
cell_colour = casella in { $colour }
cell_ruled_out = impossibili: { $digits }

board = Griglia del sudoku
board_help = Premi il punto interrogativo per l’elenco dei tasti.
menu = Menu
new_game = Nuovo gioco
daily = Sfida
daily_is_due = oggi non ancora risolta
time = Tempo
mistakes_of_limit = Errori { $count }/{ $limit }
relaxed = Relax
my_own_puzzle = Il mio schema
trying_a_line = Tentativo in corso
check = Verifica
rewind = Riavvolgi
rewind_help = Torna alla mia ultima posizione corretta
pause = Pausa
resume = Riprendi
cover_paused = In pausa
cover_elsewhere = Questa partita è aperta in un’altra scheda
opening_a_link = Apertura dello schema…
making_a_puzzle = Creazione di uno schema…
printed_solution = { $summary } · Soluzione

keypad = Tastierino
undo = Annulla
redo = Ripeti
notes = Note
nudge = Spunto
hint = Aiuto
erase = Cancella
new_to_sudoku = Mai giocato?
reopen_hint = Rivedi l’aiuto
fill_notes = Compila le note
hints_left = ancora { $count }
free = gratis
hint_is_paid = { free }, ancora { $count }
digits_left = ancora { $count }
digits_left_as_note = nota, ancora { $count }
mode_digit = Numero
mode_corner = Angolo
mode_centre = Centro
mode_paint = Colore
mode_tint = Tinta
mode_strong = Legame forte
mode_weak = Legame debole

cell_count = { $count ->
        [one] { $count } casella
       *[other] { $count } caselle
    }
mistake_count = { $mistakes ->
        [one] { $mistakes } errore
       *[other] { $mistakes } errori
    }
hint_count = { $hints ->
        [one] { $hints } aiuto
       *[other] { $hints } aiuti
    }
game_opened = Schema { $grade }, { cell_count } da riempire.
game_level = Livello { $level }.
status_limits = { mistake_count } su { $limit }. { hint_count } a disposizione.
status_relaxed = Modalità relax.
status_time = { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    } di gioco.
unit_reading = { CAPITAL($unit) }: { $cells }. Da inserire: { $missing }.
unit_reading_complete = { CAPITAL($unit) }: { $cells }. Non manca nulla.
unit_reading_wrong = { $digit } sbagliato
entered = { $digit } in { $cell }.
mistake = { CAPITAL(the_digit) } lì è sbagliato.
a_digit = un { $digit }
the_digit = { $digit ->
        [1] l’1
        [8] l’8
       *[other] il { $digit }
    }
the_copies = { $digit ->
        [1] gli
        [8] gli
       *[other] i
    } { $digit }
row_has_it = Questa riga ha già { a_digit }.
column_has_it = Questa colonna ha già { a_digit }.
block_has_it = Questo riquadro ha già { a_digit }.
region_has_it = Questa regione ha già { a_digit }.
diagonal_has_it = Questa diagonale ha già { a_digit }.
window_has_it = Questa finestra ha già { a_digit }.
cage_has_it = Questa gabbia ha già { a_digit }.
cage_would_come_to = Questa gabbia avrebbe somma { $total }, non { $sum }.
cage_out_of_reach = Questa gabbia non potrebbe più avere somma { $sum }.
cell_cage = gabbia di somma { $sum } in { cell_count } a partire da { $cell }
cell_cage_without_sum = gabbia di { cell_count } a partire da { $cell }
mistake_counted = Errore { $count } di { $limit }.
note_added = Nota { $digit } aggiunta.
note_removed = Nota { $digit } tolta.
painted = { CAPITAL($colour) }.
unpainted = Colore tolto: { $colour }.
tinted = { $digit }: { $colour }.
notes_filled = Tutte le note sono compilate.
erased = Cancellato.
undone = Annullato. { $cell_name }.
redone = Ripetuto. { $cell_name }.
nudged = Spunto.
checked_clean = { $form ->
        [picture] Nessun disegno sbagliato.
       *[other] Nessun numero sbagliato.
    }
wrong_digit_count = { $form ->
        [picture] { $count ->
            [one] { $count } disegno sbagliato
           *[other] { $count } disegni sbagliati
        }
       *[other] { $count ->
            [one] { $count } numero sbagliato
           *[other] { $count } numeri sbagliati
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count }: { $cells }.
rewound = Indietro di { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }, fino alla tua ultima posizione corretta.
now_strict = Con tre errori questa partita finisce.
now_relaxed = Modalità relax: niente limiti e niente record.
paused = In pausa.
resumed = Partita ripresa.
restarted = Partita ricominciata.
solution_shown = La soluzione è visibile.
solution_hidden = La soluzione è nascosta.
won = Schema risolto.
lost = Partita persa.
full_but_wrong = La griglia è piena, ma non è corretta.
units_complete = Hai completato { $units }.
cells_selected = { cell_count } { $count ->
        [one] selezionata
       *[other] selezionate
    }.
no_empty_cell = Nessuna casella è vuota.
dialog_opened = Finestra { $title }.
dialog_closed = Finestra chiusa.
cursor_is_at = Sei in { $cell }.
guide_closed = Spiegazione chiusa.
notes_on = Note attivate.
notes_off = Note disattivate.
mode_chosen = Modalità { $mode }.
digit_chosen = Hai scelto { the_digit }.
erase_chosen = Hai scelto Cancella.
nothing_chosen = Nessuna scelta.
shift_writes_a_note = Maiusc scrive una nota. Per un numero, premi il tasto da solo.

select_a_cell = Prima seleziona una casella.
no_such_colour = I colori sono sui tasti da 1 a 6.
refused_given = Questa casella è un indizio e non si può cambiare.
refused_settled = { $form ->
        [picture] Questo disegno è già giusto. «Cancella» lo toglie.
       *[other] Questo numero è già giusto. «Cancella» lo toglie.
    }
refused_filled = Le note vanno nelle caselle vuote.
refused_not_noted = Prima scrivi la nota, poi colorala.
refused_ruled_out = Questa casella vede già un { $digit }.
refused_no_such_digit = Questa griglia ha solo i numeri da 1 a { $side }.
refused_nothing_wrong = { $form ->
        [picture] Tutti i disegni sulla griglia sono giusti.
       *[other] Tutti i numeri sulla griglia sono giusti.
    }
refused_not_relaxed = Si può solo in modalità relax, che trovi in Impostazioni.
refused_in_trial = Prima torna alla posizione segnata, o tieni il tentativo.
refused_at_mark = Questa è la posizione che hai segnato.
refused_undo = Niente da annullare.
refused_redo = Niente da ripetere.
refused_no_hints = Aiuti esauriti.

dismiss = Ignora
try_again = Riprova
back_up = Fai un backup
update = Aggiorna
bring_back = Recupera
not_saved = Non salvata
discarded = { $count ->
        [one] Una partita è stata eliminata
       *[other] { $count } partite sono state eliminate
    }.
brought_back = Di nuovo in «I miei schemi».
discarded_collections = { $count ->
        [one] Una raccolta è stata eliminata
       *[other] { $count } raccolte sono state eliminate
    }.
app_starts_empty = Giocavi già nel browser? Salva lì un backup e ripristinalo qui per ritrovare le tue partite.
storage_blocked = Questo browser blocca l’archiviazione, quindi non viene salvato nulla.
storage_full = Lo spazio è esaurito, quindi le nuove mosse non vengono salvate.
save_repaired = Un salvataggio danneggiato è stato riparato. Non è andato perso nulla.
save_lost_moves = Una partita salvata era danneggiata. È conservata senza { $count ->
        [one] l’ultima mossa
       *[other] le ultime { $count } mosse
    }.
save_lost_game = Una partita salvata era danneggiata e non è stato possibile ripararla.
save_lost_results = I tuoi risultati erano danneggiati, quindi nelle statistiche ne può mancare qualcuno.
save_lost_collection = Una raccolta era danneggiata e non è stato possibile ripararla.
save_lost_course = I tuoi progressi nel percorso erano danneggiati e ripartono da zero.
save_lost_settings = Le tue impostazioni erano danneggiate e sono state reimpostate.
save_lost_draft = Un modulo che avevi iniziato era danneggiato ed è stato svuotato.
saves_recovered = Questo browser aveva perso dei salvataggi. Sono stati recuperati da una seconda copia.
save_is_newer =
    Alcuni dati salvati da un Ninefold più recente non sono stati toccati. Ricarica quando sei online per aggiornare.
update_ready = È pronta una nuova versione di Ninefold.
update_waits =
    Ora non è possibile salvare la partita, quindi l’aggiornamento aspetterà la prossima apertura di Ninefold.
engine_stopped = Il motore degli schemi si è fermato e non è ripartito. Controlla la connessione e riprova.
page_outdated =
    Ninefold è stato aggiornato dopo l’apertura di questa pagina. Ricarica per continuare; la partita è salvata.
link_refused = Impossibile aprire il link. { $reason }
no_such_address = Ninefold non ha nulla a questo indirizzo.
collection_finished = In questa raccolta non restano altri schemi da risolvere.
chunk_loading = Caricamento…
first_file_only = È stato letto solo il primo di quei file.
chunk_failed = Impossibile caricare questa parte di Ninefold. Controlla la connessione e riprova.

close = Chiudi
about = Informazioni
backup = Backup
other_device = Continua su un altro dispositivo
challenge_a_friend = Sfida un amico
reply = Rispondi
custom_puzzle = Schema su misura
daily_puzzles = Sfide del giorno
enter_a_puzzle = Inserisci uno schema
keys = Tasti
learn = Impara
my_puzzles = I miei schemi
print = Stampa
review = Analisi
steps_here = Passi possibili qui
settings = Impostazioni
share = Condividi
statistics = Statistiche
restart_title = Ricominciare?
ask_solution_title = Mostrare la soluzione?

both_versions_kept = Un’altra scheda ha giocato questa partita in modo diverso. Restano entrambe le versioni.

select_one_cell = Prima seleziona una sola casella.
link_help = Per ogni estremo del legame, seleziona una casella e premi un numero.
link_started = Primo estremo: { $end }. Ora l’altro.
link_drawn_strong = Legame forte: da { $from } a { $to }.
link_drawn_weak = Legame debole: da { $from } a { $to }.
link_removed = Legame rimosso: da { $from } a { $to }.
no_links = Nessun legame tracciato.
no_links_here = Nessun legame termina nelle caselle selezionate.
links_erased = { $count ->
        [one] { $count } legame cancellato
       *[other] { $count } legami cancellati
    }.
digit_in_cells = { $form ->
        [article] { the_digit }
       *[other] { $digit }
    } in { $cells }
