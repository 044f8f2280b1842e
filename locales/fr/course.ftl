course = Parcours
course_progress = Leçons terminées : { $done } sur { $total }. L’ordre est libre.
course_finished = Vous avez terminé le parcours. Les autres leçons sont dans la liste complète.
chapter_start = Premiers pas
chapter_singles = Trouver un chiffre
chapter_notes = Éliminer des chiffres
chapter_patterns = Motifs sur toute la grille
chapter_chains = Chaînes
chapter_small_boards = Petites grilles
other_kinds = Autres variantes du sudoku
stop_common_peers = Une case qui voit toutes les positions
stop_hidden_window = Cinq fenêtres non dessinées
stop_leftovers = Ce qui dépasse égale ce qui manque
stop_cage_combinations = Quels chiffres font la somme
stop_rule_of_45 = Chaque ligne, colonne et bloc totalise 45
stop_needed_digit = Un chiffre indispensable à une cage
stop_cage_arrangement = Quel chiffre va dans quelle case
stop_wide_rule_of_45 = Additionner plusieurs lignes ou blocs
stop_split_cage = Des cases qui font office de cage
advice_four =
    Cherchez une ligne, une colonne ou un bloc avec une seule case vide, et remplissez-la. Chaque chiffre écrit rend le
    suivant plus facile.
advice_six =
    Les blocs font deux cases de haut et trois de large. Prenez un chiffre, et cherchez dans chaque bloc où il peut
    encore aller.
advice_diagonal =
    Les deux diagonales teintées sont aussi des unités : les cases de chacune se voient. Le centre est sur les deux et voit le
    plus de cases. Parcourez donc les diagonales quand les blocs ne donnent rien.
advice_windoku =
    Les quatre fenêtres teintées sont des blocs en plus. Chacune chevauche quatre blocs ordinaires : un chiffre dans une
    fenêtre exclut donc des cases dans les quatre.
advice_jigsaw =
    Les régions remplacent les blocs, et tout ce que vous savez des blocs vaut pour elles. Suivez le trait épais d’une
    région avant de la balayer : une région longue croise plus de lignes et de colonnes, donc plus de chiffres pointent
    vers elle.
advice_killer =
    Commencez par les sommes les plus petites et les plus grandes, qui ont le moins de combinaisons : 3 en deux cases,
    c’est 1 + 2, et 17, c’est 8 + 9. Quand une cage n’a plus qu’une case vide, soustrayez ses autres chiffres de la
    somme.

stop_tutorial_detail = Une minute sur une vraie grille
stop_rules_detail = En images
stop_full_house = La dernière case vide
stop_naked_single = Un seul chiffre pour une case
stop_hidden_single = Une seule case pour un chiffre
stop_pointing = Un bloc pointe vers une rangée
stop_box_line = Une rangée réserve un bloc
stop_naked_pair = Deux cases, deux chiffres
stop_hidden_pair = Deux chiffres, deux positions
stop_naked_triple = Trois cases, trois chiffres
stop_hidden_triple = Trois chiffres, trois positions
stop_x_wing = Un chiffre aux quatre coins
stop_skyscraper = Deux tours inégales
stop_kite = Une ligne nouée à une colonne
stop_turbot_fish = Deux paires de positions quelconques
stop_xy_wing = Un pivot et deux pinces
stop_swordfish = Un chiffre sur trois rangées
stop_xyz_wing = Un pivot à trois chiffres
stop_w_wing = Deux jumelles et un pont
stop_simple_colouring = Un chiffre en deux couleurs
stop_x_chain = Une chaîne sur un chiffre
stop_xy_chain = Une chaîne de cases à deux chiffres
stop_aic = Une chaîne qui mêle tout

stop_is_next = À suivre
stop_is_done = Terminé
stop_is_read = Leçon lue
positions_found = Trouvées : { $found } sur { $positions }
stop_puzzle_begun = Grille commencée
stage_idea = Idée
stage_practice = Exercice
stage_puzzle = Grille
stage_passed = , c’est fait
play_the_puzzle = Jouer une grille
resume_the_puzzle = Reprendre la grille
next_stop = Leçon suivante

tutorial_offered = Apprenez à jouer en une minute, sur la grille.
level_offered = Trois victoires faciles. On passe à { $level } ?
level_offered_with_lesson = On passe à { $level } ? Nouveauté : { $technique }.
try_level = Essayer { $level }
stop_finished = Leçon terminée : { $technique }.
back_to_lesson = Retour à la leçon
first_for_level = C’est votre premier en { $level }.
