take_photo = Scatta una foto
paste = Incolla
picture_stays_here = L’immagine è letta su questo dispositivo. Non viene inviata né conservata.
reading_picture = Lettura dell’immagine…
clipboard_empty = Non c’è un’immagine o un testo da incollare. Prima copiane uno.
clipboard_refused = Il browser non ha permesso di incollare. Incolla nel campo qui sotto.
picture_not_read = Il browser non è riuscito ad aprire il file.
picture_not_converted = Non è un’immagine che questo browser sa aprire. Prova con un JPEG o un PNG.
scanner_not_loaded =
    Impossibile caricare il lettore di immagini. La prima volta serve una connessione. Puoi comunque inserire lo schema
    a mano.
scanner_outdated = Il lettore di immagini richiede la nuova versione di Ninefold. Aggiorna o ricarica, poi riprova.
scanner_stopped = Il lettore di immagini si è fermato, forse per mancanza di memoria. Prova con un’immagine più piccola.
unread_cut_off = Una parte della griglia è tagliata. Scatta un’altra foto in cui si veda tutta.
unread_killer = È un sudoku killer. Le sue gabbie non si possono leggere da un’immagine, quindi inseriscilo a mano.
unread_regions = Sembra un sudoku irregolare. Le sue regioni non si distinguono, quindi inseriscilo a mano.
unread_drawings = Questo sudoku sembra avere termometri, frecce, punti o altre regole che Ninefold non conosce.
unread_size = Questa griglia è { $side }×{ $side }. Ninefold conosce 4×4, 6×6 e 9×9.

straightened_picture = La tua immagine, raddrizzata
picture_compare = Confronta la griglia con la tua immagine.
layers_in_doubt = Non è chiaro quali numeri siano stampati e quali tuoi.
swap_layers = Scambia stampati e miei
picture_notes = Anche le note passano nella partita.
adjust_corners = Regola gli angoli
choose_another_grid = Scegli un’altra griglia

no_grid_found = Nessuna griglia trovata in questa immagine.
choose_grid = Questa immagine ha più griglie. Scegline una in base al numero.
grid_number = Griglia { $number }
corners_help = Trascina i quattro punti sugli angoli della griglia.
corners_anyway = Se invece è un normale sudoku, trascina i quattro punti sui suoi angoli.
corners_keys = Le frecce spostano un punto; con Maiusc, di più.
corner_name = Angolo { $number }
corner_place = { $across }% da sinistra, { $down }% dall’alto
read_grid = Leggi la griglia
corners_refused = Questi angoli non formano una griglia. Metti un punto su ogni angolo, senza incrociare le linee.
corners_hold_no_digits = Nessun numero leggibile tra questi angoli. Sposta i punti o prova un’altra immagine.
