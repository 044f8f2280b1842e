back = Indietro
cancel = Rinuncia
next = Avanti
previous = Precedente
start = Inizia
play = Gioca

menu_foremost = Gioca e migliora
menu_this_puzzle = Questo schema
menu_this_device = Su questo dispositivo
restart = Ricomincia
show_solution = Mostra soluzione
install = Installa
install_on_ios =
    Per installare Ninefold, tocca Condividi e poi «Aggiungi alla schermata Home». L’app parte vuota: per portarci le
    tue partite, salva un backup qui e ripristinalo lì.
show_rating = Mostra punteggio e passo più difficile
assessment = Passo più difficile: { $technique } · Sudoku Explainer: { $rating }
beyond_our_techniques = oltre le nostre tecniche
restart_question =
    Gli indizi restano. Numeri, note, tempo, errori e aiuti si azzerano, e lo schema non vale più per i record.
ask_solution_question = La tua griglia resta com’è, ma questo schema non varrà per i record, nemmeno se ricominci.

grade = Difficoltà
grade_promise = { $fewest }–{ $most } indizi
grade_promise_without_clues = Nessun numero dato
cage_remainder = resto: { $left } in { cell_count }
selection_total = Queste { $count } caselle danno { $total }.
cross_off = Depenna { $digits }
kind = Variante
starter = Iniziale
rule_of_boxes = Ogni riga, colonna e riquadro contiene una volta i numeri da 1 a { $side }.
rule_of_diagonal = Ogni numero compare una volta per riga, colonna, riquadro e diagonale lunga.
rule_of_windoku = Ogni numero compare una volta per riga, colonna, riquadro e finestra colorata.
rule_of_jigsaw = Ogni numero compare una volta per riga, colonna e regione delimitata.
rule_of_killer = In più, ogni gabbia tratteggiata ha la somma indicata, senza ripetizioni.
link_is_newer = Il link viene da una versione più recente di Ninefold. Ricarica la pagina per aggiornarla, poi riapri il link.
killer_summary = { $grade } · { $count ->
        [one] { $count } gabbia
       *[other] { $count } gabbie
    }
grade_best = record { $time }
grade_needs_easy = Leggero. Un numero mancante alla volta.
grade_needs_medium = Con calma. Cerca dove va ogni numero.
grade_needs_hard = Servono riflessione e qualche nota.
grade_needs_expert = Servono note complete e occhio per le figure.
grade_needs_extreme = Per quando Esperto non basta.
level = Livello
level_name = Livello { $level }
any_level = Tutti
about_minutes = circa { $minutes } min
about_minutes_and_a_half = circa { $minutes }½ min
about_hours = circa { $hours } h
about_hours_and_a_half = circa { $hours }½ h
level_easy_1 = Un inizio leggero, con tante caselle da riempire ovunque guardi.
level_easy_2 = Meno indizi, ma ancora molte caselle a portata di mano.
level_easy_3 = Tra un numero e l’altro dovrai cercare un po’.
level_medium_1 = Scorri righe e riquadri, e presto salta fuori un numero.
level_medium_2 = A tratti solo poche caselle sono alla tua portata.
level_medium_3 = Lunghi tratti a caccia della prossima casella.
level_hard_1 = Ti blocchi tardi o per poco, e basta qualche nota.
level_hard_2 = Servono le note per ripartire, una o due volte.
level_hard_3 = Ti blocchi presto o spesso: tieni le note con cura.
level_expert_1 = Una o due figure semplici, come un X-Wing o uno Swordfish.
level_expert_2 = Figure più numerose o più sottili, ma mai una catena.
level_expert_3 = Devi seguire catene di deduzioni lungo la griglia.
level_extreme_1 = Uno o più passi che nessuno schema Esperto richiede.
level_extreme_2 = Passi difficili, uno dopo l’altro.
level_extreme_3 = Una lunga lotta per quasi ogni casella.
killer_easy = C’è qualche indizio, e le combinazioni delle gabbie fanno il resto.
killer_medium = Non ci sono indizi, e la regola del 45 ti aiuta ad avanzare.
killer_hard = Servono note accurate, o somme su più righe o riquadri.
killer_expert = Devi dividere le gabbie con la regola del 45.
symmetry = Simmetria
symmetry_chosen = Simmetria: { $symmetry }
symmetry_none = Nessuna
symmetry_rotational = Centrale
symmetry_diagonal = Diagonale
symmetry_full = Totale
symmetry_none_help = Gli indizi capitano ovunque.
symmetry_rotational_help = Il disegno degli indizi resta uguale dopo mezzo giro.
symmetry_diagonal_help = Il disegno degli indizi si specchia nella diagonale.
symmetry_full_help = Il disegno degli indizi resta uguale dopo un quarto di giro.
symmetry_full_expert_help =
    Con simmetria totale uno schema Esperto ha { $fewest }–{ $most } indizi, perché di meno è fuori portata. Conta come
    Esperto.
symmetry_for_new_game = Usa questa simmetria anche in «Nuovo gioco»
custom = Su misura
resume_game = Riprendi: { $game }

puzzle_count = { $count ->
        [one] { $count } schema
       *[other] { $count } schemi
    }
search_tried = { puzzle_count } { $count ->
        [one] provato
       *[other] provati
    }
search_tried_fewest = { search_tried }, minimo finora { $clues } indizi
nearest = { $grade } con { $clues } indizi
nearest_needing = { nearest }, che richiede «{ $technique }»
nearest_lacking = { nearest }, non creato per richiedere «{ $technique }»
order_level = Questa tecnica non può essere il passo più difficile a questo livello.
order_grade = Questa variante non ha schemi oltre «{ $grade }».
order_too_few_clues = Con così pochi indizi lo schema è sempre troppo difficile; qui ne servono almeno { $fewest }.
order_clue_count = Uno schema ha da 17 a 80 indizi; con meno, nessuno ha soluzione unica.
order_not_in_fours =
    Con simmetria totale gli indizi vanno a gruppi di quattro, con o senza il centro: 20, 21, 24, 25 e così via.
order_symmetric_seventeen = Uno schema simmetrico con 17 indizi è troppo raro perché la ricerca lo trovi.
order_too_many_clues = Con così tanti indizi bastano sempre passi più facili; qui possono essere al massimo { $most }.
order_easy_seventeen =
    Nessuno schema con 17 indizi è Facile; ne servono da 18 a 80, e sotto i 19 la ricerca riesce di rado.
order_technique = Questa tecnica non può essere il passo più difficile a questa difficoltà.
order_not_found = La ricerca è finita senza trovare uno schema così.
order_clues_too_easy = Con così tanti indizi bastano quasi sempre passi più facili.
order_clues_too_rare = Gli schemi con così pochi indizi sono molto rari.
order_technique_too_rare = Gli schemi che richiedono quella tecnica sono molto rari.
order_empty_rows = Le righe { $one } e { $other } non hanno indizi, quindi si potrebbero scambiare in ogni soluzione.
order_empty_columns = Le colonne { $one } e { $other } non hanno indizi, quindi si potrebbero scambiare in ogni soluzione.
order_pattern_kind = Solo gli schemi classici possono seguire un disegno.
order_pattern_too_rare = Non tutti i disegni danno uno schema così; prova a spostare una o due caselle dove è più vuoto.

solution = Soluzione
board_is_untouched = La tua griglia è intatta.
back_to_my_board = Torna alla mia griglia
guide_place = { $number }/{ $total }
