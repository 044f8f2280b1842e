back = Retour
cancel = Renoncer
next = Suivant
previous = Précédent
start = Commencer
play = Jouer

menu_foremost = Jouer et progresser
menu_this_puzzle = Cette grille
menu_this_device = Sur cet appareil
restart = Recommencer
show_solution = Voir la solution
install = Installer
install_on_ios =
    Pour installer Ninefold, touchez Partager, puis « Sur l’écran d’accueil ». L’appli démarre vide : pour y retrouver
    vos parties, créez une sauvegarde ici et restaurez-la là-bas.
show_rating = Voir la cote et l’étape la plus dure
assessment = Étape la plus dure : { $technique } · Sudoku Explainer : { $rating }
beyond_our_techniques = au-delà de nos techniques
restart_question =
    Les indices restent. Vos chiffres, notes, temps, erreurs et aides sont remis à zéro, et la grille ne compte plus
    pour les records.
ask_solution_question =
    Votre grille reste telle quelle, mais ne comptera plus pour les records, même si vous recommencez.

grade = Difficulté
grade_promise = { $fewest }–{ $most } indices
grade_promise_without_clues = Aucun chiffre donné
cage_remainder = reste { $left } en { cell_count }
selection_total = Ces { $count } cases totalisent { $total }.
cross_off = Barrer { $digits }
kind = Variante
starter = Initiation
rule_of_boxes = Chaque ligne, colonne et bloc contient une fois les chiffres de 1 à { $side }.
rule_of_diagonal = Chaque chiffre figure une fois par ligne, colonne, bloc et grande diagonale.
rule_of_windoku = Chaque chiffre figure une fois par ligne, colonne, bloc et fenêtre teintée.
rule_of_jigsaw = Chaque chiffre figure une fois par ligne, colonne et région délimitée.
rule_of_killer = De plus, chaque cage en pointillé totalise la somme indiquée, sans doublon.
link_is_newer =
    Ce lien vient d’une version plus récente de Ninefold. Rechargez la page pour la mettre à jour, puis rouvrez le lien.
killer_summary = { $grade } · { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }
grade_best = record { $time }
grade_needs_easy = En douceur. Un chiffre manquant à la fois.
grade_needs_medium = Tranquille. Cherchez où va chaque chiffre.
grade_needs_hard = De la réflexion et quelques notes.
grade_needs_expert = Des notes complètes et l’œil pour les motifs.
grade_needs_extreme = Quand Expert ne suffit plus.
level = Niveau
level_name = Niveau { $level }
any_level = Tous
about_minutes = env. { $minutes } min
about_minutes_and_a_half = env. { $minutes } min 30
about_hours = env. { $hours } h
about_hours_and_a_half = env. { $hours } h 30
level_easy_1 = Un début en douceur, avec des cases à remplir un peu partout.
level_easy_2 = Moins d’indices, mais encore bien des cases à portée.
level_easy_3 = Il faudra chercher un peu entre deux chiffres.
level_medium_1 = Balayez lignes et blocs : un chiffre apparaît vite.
level_medium_2 = Par moments, seules quelques cases sont à portée.
level_medium_3 = De longs passages à traquer la case suivante.
level_hard_1 = Vous bloquez tard ou brièvement, et quelques notes suffisent.
level_hard_2 = Il faut des notes pour repartir, une ou deux fois.
level_hard_3 = Vous bloquez tôt ou souvent : soignez vos notes.
level_expert_1 = Un ou deux motifs simples, comme un X-Wing ou un Swordfish.
level_expert_2 = Des motifs plus nombreux ou plus subtils, mais jamais de chaîne.
level_expert_3 = Il faut suivre des chaînes de déductions à travers la grille.
level_extreme_1 = Au moins une étape qu’aucune grille Expert ne demande.
level_extreme_2 = Des étapes ardues, l’une après l’autre.
level_extreme_3 = Un long combat pour presque chaque case.
killer_easy = Il y a quelques indices, et les combinaisons des cages font le reste.
killer_medium = Il n’y a aucun indice, et la règle des 45 vous aide à avancer.
killer_hard = Il faut des notes soignées, ou des sommes sur plusieurs lignes ou blocs.
killer_expert = Vous devez scinder des cages avec la règle des 45.
symmetry = Symétrie
symmetry_chosen = Symétrie : { $symmetry }
symmetry_none = Aucune
symmetry_rotational = Centrale
symmetry_diagonal = Diagonale
symmetry_full = Totale
symmetry_none_help = Les indices tombent n’importe où.
symmetry_rotational_help = Le dessin des indices reste le même après un demi-tour.
symmetry_diagonal_help = Le dessin des indices se reflète dans la diagonale.
symmetry_full_help = Le dessin des indices reste le même après un quart de tour.
symmetry_full_expert_help =
    En symétrie totale, une grille Expert a de { $fewest } à { $most } indices, car moins est hors de portée. Elle
    compte comme Expert.
symmetry_for_new_game = Utiliser aussi cette symétrie dans « Nouveau jeu »
custom = Sur mesure
resume_game = Reprendre : { $game }

puzzle_count = { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
search_tried = { puzzle_count } { $count ->
        [one] essayée
       *[other] essayées
    }
search_tried_fewest = { search_tried }, au mieux { $clues } indices pour l’instant
nearest = { $grade } à { $clues } indices
nearest_needing = { nearest }, qui demande « { $technique } »
nearest_lacking = { nearest }, non conçue pour demander « { $technique } »
order_level = Cette technique ne peut pas être l’étape la plus dure à ce niveau.
order_grade = Cette variante n’a pas de grilles au-delà de « { $grade } ».
order_too_few_clues = Avec si peu d’indices, la grille est toujours trop dure ; il en faut ici au moins { $fewest }.
order_clue_count = Une grille a de 17 à 80 indices ; en dessous, aucune n’a de solution unique.
order_not_in_fours = En symétrie totale, les indices vont par quatre, avec ou sans le centre : 20, 21, 24, 25, etc.
order_symmetric_seventeen = Une grille symétrique à 17 indices est trop rare pour que la recherche la trouve.
order_too_many_clues =
    Avec autant d’indices, des étapes plus simples suffisent toujours ; il en faut ici au plus { $most }.
order_easy_seventeen =
    Aucune grille à 17 indices n’est Facile ; il en faut de 18 à 80, et en dessous de 19 la recherche aboutit rarement.
order_technique = Cette technique ne peut pas être l’étape la plus dure à cette difficulté.
order_not_found = La recherche s’est terminée sans trouver une telle grille.
order_clues_too_easy = Avec autant d’indices, des étapes plus faciles suffisent presque toujours.
order_clues_too_rare = Les grilles avec si peu d’indices sont très rares.
order_technique_too_rare = Les grilles qui exigent cette technique sont très rares.
order_empty_rows = Les lignes { $one } et { $other } n’ont aucun indice : on pourrait les échanger dans toute solution.
order_empty_columns = Les colonnes { $one } et { $other } n’ont aucun indice : on pourrait les échanger dans toute solution.
order_pattern_kind = Seules les grilles classiques peuvent suivre un motif.
order_pattern_too_rare =
    Certains motifs n’ont pas de telle grille ; essayez de déplacer une ou deux cases vers la zone la plus vide.

solution = Solution
board_is_untouched = Votre grille est intacte.
back_to_my_board = Retour à ma grille
guide_place = { $number }/{ $total }
