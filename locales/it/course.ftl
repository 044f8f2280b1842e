course = Percorso
course_progress = Lezioni completate: { $done } su { $total }. L’ordine è libero.
course_finished = Hai completato il percorso. Le altre lezioni sono nell’elenco completo.
chapter_start = Primi passi
chapter_singles = Trovare un numero
chapter_notes = Escludere numeri
chapter_patterns = Figure su tutta la griglia
chapter_chains = Catene
chapter_small_boards = Griglie piccole
other_kinds = Altre varianti del sudoku
stop_common_peers = Una casella che vede ogni posizione
stop_hidden_window = Cinque finestre non disegnate
stop_leftovers = Ciò che sporge è uguale a ciò che manca
stop_cage_combinations = Quali numeri danno la somma
stop_rule_of_45 = Ogni riga, colonna e riquadro dà 45
stop_needed_digit = Un numero che la gabbia deve avere
stop_cage_arrangement = Quale numero va in quale casella
stop_wide_rule_of_45 = Sommare più righe o riquadri
stop_split_cage = Caselle che fanno da gabbia
advice_four =
    Cerca una riga, una colonna o un riquadro con una sola casella vuota, e riempila. Ogni numero che scrivi rende più
    facile il successivo.
advice_six =
    I riquadri sono alti due caselle e larghi tre. Scegli un numero, e guarda in ogni riquadro dove può ancora andare.
advice_diagonal =
    Anche le due diagonali colorate sono unità, quindi le caselle di ciascuna si vedono. Il centro sta su entrambe e vede più
    di tutte: scorri le diagonali quando i riquadri non danno nulla.
advice_windoku =
    Le quattro finestre colorate sono riquadri in più. Ognuna si sovrappone a quattro riquadri normali, quindi un numero
    in una finestra esclude caselle in tutti e quattro.
advice_jigsaw =
    Le regioni prendono il posto dei riquadri, e tutto ciò che sai dei riquadri vale anche per loro. Segui il bordo
    spesso di una regione prima della scansione: una regione lunga incrocia più righe e colonne, quindi più numeri
    puntano al suo interno.
advice_killer =
    Parti dalle somme più piccole e da quelle più grandi, che hanno meno combinazioni: 3 in due caselle è 1 + 2, e 17 è
    8 + 9. Quando in una gabbia resta una sola casella vuota, sottrai dalla somma gli altri numeri.

stop_tutorial_detail = Un minuto sulla griglia vera
stop_rules_detail = Con le immagini
stop_full_house = L’ultima casella vuota
stop_naked_single = Un solo numero per una casella
stop_hidden_single = Un solo posto per un numero
stop_pointing = Un riquadro indica una linea
stop_box_line = Una linea prenota un riquadro
stop_naked_pair = Due caselle, due numeri
stop_hidden_pair = Due numeri, due posizioni
stop_naked_triple = Tre caselle, tre numeri
stop_hidden_triple = Tre numeri, tre posizioni
stop_x_wing = Un numero su quattro angoli
stop_skyscraper = Due torri, una più alta
stop_kite = Una riga e una colonna annodate
stop_turbot_fish = Due coppie di posizioni qualsiasi
stop_xy_wing = Un perno e due pinze
stop_swordfish = Un numero su tre linee
stop_xyz_wing = Un perno con tre numeri
stop_w_wing = Due gemelle e un ponte
stop_simple_colouring = Un numero in due colori
stop_x_chain = Una catena su un solo numero
stop_xy_chain = Una catena di caselle a due numeri
stop_aic = Una catena con un po’ di tutto

stop_is_next = Prossima
stop_is_done = Fatta
stop_is_read = Lezione letta
positions_found = Trovate: { $found } su { $positions }
stop_puzzle_begun = Schema iniziato
stage_idea = Idea
stage_practice = Esercizio
stage_puzzle = Schema
stage_passed = , fatto
play_the_puzzle = Gioca uno schema
resume_the_puzzle = Riprendi lo schema
next_stop = Prossima lezione

tutorial_offered = Impara a giocare in un minuto, sulla griglia.
level_offered = Tre vittorie facili. Passiamo a { $level }?
level_offered_with_lesson = Passiamo a { $level }? Novità: { $technique }.
try_level = Prova { $level }
stop_finished = Lezione completata: { $technique }.
back_to_lesson = Torna alla lezione
first_for_level = È il tuo primo per { $level }.
