### A unit has its article. Its forms are "de" (du bloc, des lignes) and "bare" (no article, for lines after « en »).

language_name = Français
language_tag = fr
language_direction = ltr
product_name = Ninefold

join_and = { $before } et { $next }
join_or = { $before } ou { $next }
join_comma = { $before }, { $next }
join_semicolon = { $before } ; { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole },{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

cell = ligne { $row } colonne { $column }
short_cell = L{ $row }C{ $column }
row = { $form ->
        [de] de la
       *[other] la
    } ligne { $number }
column = { $form ->
        [de] de la
       *[other] la
    } colonne { $number }
block = { $form ->
        [de] du
       *[other] le
    } bloc { $number ->
        [1] en haut à gauche
        [2] en haut au centre
        [3] en haut à droite
        [4] au milieu à gauche
        [6] au milieu à droite
        [7] en bas à gauche
        [8] en bas au centre
        [9] en bas à droite
       *[5] central
    }
region = { $form ->
        [de] de la
       *[other] la
    } région { $number }
diagonal = { $form ->
        [de] de la
       *[other] la
    } diagonale { $number ->
       *[1] descendante
        [2] montante
    }
window = { $form ->
        [de] de la
       *[other] la
    } fenêtre { $number ->
       *[1] en haut à gauche
        [2] en haut à droite
        [3] en bas à gauche
        [4] en bas à droite
    }
hidden_window = { $form ->
        [de] de la
       *[other] la
    } fenêtre cachée { $number }

grade_easy = Facile
grade_medium = Moyen
grade_hard = Difficile
grade_expert = Expert
grade_extreme = Extrême
grade_at_level = { $grade } { $level }
grade_with_clues = { $grade }, { $clues } indices
kind_classic = Classique
kind_four = 4×4
kind_six = 6×6
kind_diagonal = Diagonal
kind_windoku = Windoku
kind_jigsaw = Irrégulier
kind_killer = Killer
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { $clues } indices
daily_title = Défi { $grade }
number_of_size = { $number } sur { $size }
colour = { $number ->
        [1] orange
        [2] bleu
        [3] vert
        [4] jaune
        [5] violet
        [6] gris
       *[0] sans couleur
    }

cell_name = Ligne { $row }, colonne { $column } : { $facts }
cell_empty = vide
cell_given = indice
cell_wrong = faux
cell_tried = à l’essai
cell_marked = case marquée
cell_doubtful = case douteuse
cell_added = ajouté
cell_redundant = superflu
cell_unsettled = case ambiguë
cell_patterned = case peinte
cell_should_be = devrait être { $digit }
cell_notes = notes { $digits }
cell_centre = centre { $digits }
cell_tint = { $digit } en { $colour }
cell_colour = case en { $colour }
cell_ruled_out = impossibles : { $digits }

board = Grille de sudoku
board_help = Appuyez sur point d’interrogation pour la liste des touches.
menu = Menu
new_game = Nouveau jeu
daily = Défi
daily_is_due = pas encore résolu aujourd’hui
time = Temps
mistakes_of_limit = Erreurs { $count }/{ $limit }
relaxed = Détente
my_own_puzzle = Ma grille
trying_a_line = Essai en cours
check = Vérifier
rewind = Reculer
rewind_help = Revenir à ma dernière position correcte
pause = Pause
resume = Reprendre
cover_paused = En pause
cover_elsewhere = Cette partie est ouverte dans un autre onglet
opening_a_link = Ouverture de la grille…
making_a_puzzle = Création d’une grille…
printed_solution = { $summary } · Solution

keypad = Pavé numérique
undo = Annuler
redo = Rétablir
notes = Notes
nudge = Piste
hint = Aide
erase = Effacer
new_to_sudoku = Vous débutez ?
reopen_hint = Revoir l’aide
fill_notes = Remplir les notes
hints_left = encore { $count }
free = offert
hint_is_paid = { free }, encore { $count }
digits_left = encore { $count }
digits_left_as_note = note, encore { $count }
mode_digit = Chiffre
mode_corner = Coin
mode_centre = Centre
mode_paint = Couleur
mode_tint = Teinte
mode_strong = Lien fort
mode_weak = Lien faible

cell_count = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
mistake_count = { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
hint_count = { $hints ->
        [one] { $hints } aide
       *[other] { $hints } aides
    }
game_opened = Sudoku { $grade }, { cell_count } à remplir.
game_level = Niveau { $level }.
status_limits = { mistake_count } sur { $limit }. Il reste { hint_count }.
status_relaxed = Mode détente.
status_time = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } de jeu.
unit_reading = { CAPITAL($unit) } : { $cells }. Il manque { $missing }.
unit_reading_complete = { CAPITAL($unit) } : { $cells }. Il ne manque rien.
unit_reading_wrong = { $digit } faux
entered = { $digit } en { $cell }.
mistake = Le { $digit } ne va pas ici.
a_digit = un { $digit }
row_has_it = Cette ligne a déjà { a_digit }.
column_has_it = Cette colonne a déjà { a_digit }.
block_has_it = Ce bloc a déjà { a_digit }.
region_has_it = Cette région a déjà { a_digit }.
diagonal_has_it = Cette diagonale a déjà { a_digit }.
window_has_it = Cette fenêtre a déjà { a_digit }.
cage_has_it = Cette cage a déjà { a_digit }.
cage_would_come_to = Cette cage totaliserait { $total }, et non { $sum }.
cage_out_of_reach = Cette cage ne pourrait alors plus totaliser { $sum }.
cell_cage = cage de somme { $sum } en { cell_count } commençant en { $cell }
cell_cage_without_sum = cage de { cell_count } commençant en { $cell }
mistake_counted = Erreur { $count } sur { $limit }.
note_added = Note { $digit } ajoutée.
note_removed = Note { $digit } retirée.
painted = { CAPITAL($colour) }.
unpainted = Couleur retirée : { $colour }.
tinted = { $digit } : { $colour }.
notes_filled = Toutes les notes sont remplies.
erased = Effacé.
undone = Annulé. { $cell_name }.
redone = Rétabli. { $cell_name }.
nudged = Piste.
checked_clean = { $form ->
        [picture] Aucun dessin mal placé.
       *[other] Aucun chiffre faux.
    }
wrong_digit_count = { $form ->
        [picture] { $count ->
            [one] { $count } dessin mal placé
           *[other] { $count } dessins mal placés
        }
       *[other] { $count ->
            [one] { $count } chiffre faux
           *[other] { $count } chiffres faux
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count } : { $cells }.
rewound = Recul de { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, jusqu’à votre dernière position correcte.
now_strict = Trois erreurs mettent fin à cette partie.
now_relaxed = Mode détente : ni limites ni record.
paused = En pause.
resumed = La partie reprend.
restarted = La partie recommence.
solution_shown = La solution est affichée.
solution_hidden = La solution est masquée.
won = Grille résolue.
lost = Partie perdue.
full_but_wrong = La grille est pleine, mais incorrecte.
units_complete = Vous avez complété { $units }.
cells_selected = { cell_count } { $count ->
        [one] sélectionnée
       *[other] sélectionnées
    }.
no_empty_cell = Aucune case n’est vide.
dialog_opened = Fenêtre { $title }.
dialog_closed = Fenêtre fermée.
cursor_is_at = Vous êtes en { $cell }.
guide_closed = Explication fermée.
notes_on = Notes activées.
notes_off = Notes désactivées.
mode_chosen = Mode { $mode }.
digit_chosen = { $digit } choisi.
erase_chosen = Outil Effacer choisi.
nothing_chosen = Rien n’est choisi.
shift_writes_a_note = Maj écrit une note. Pour un chiffre, appuyez sur la touche seule.

select_a_cell = Sélectionnez d’abord une case.
no_such_colour = Les couleurs sont sur les touches 1 à 6.
refused_given = Cette case est un indice : elle ne peut pas changer.
refused_settled = { $form ->
        [picture] Ce dessin est déjà bien placé. « Effacer » le retire.
       *[other] Ce chiffre est déjà juste. « Effacer » le retire.
    }
refused_filled = Les notes vont dans les cases vides.
refused_not_noted = Écrivez d’abord cette note, puis colorez-la.
refused_ruled_out = Cette case voit déjà un { $digit }.
refused_no_such_digit = Cette grille n’a que les chiffres de 1 à { $side }.
refused_nothing_wrong = { $form ->
        [picture] Tous les dessins posés sont bien placés.
       *[other] Tous les chiffres de la grille sont justes.
    }
refused_not_relaxed = C’est réservé au mode détente, dans Réglages.
refused_in_trial = Revenez d’abord à la position marquée, ou gardez votre essai.
refused_at_mark = C’est la position que vous avez marquée.
refused_undo = Rien à annuler.
refused_redo = Rien à rétablir.
refused_no_hints = Il ne reste aucune aide.

dismiss = Ignorer
try_again = Réessayer
back_up = Sauvegarder
update = Mettre à jour
bring_back = Récupérer
not_saved = Non enregistrée
discarded = { $count ->
        [one] Une partie a été supprimée
       *[other] { $count } parties ont été supprimées
    }.
brought_back = De retour dans « Mes grilles ».
discarded_collections = { $count ->
        [one] Un recueil a été supprimé
       *[other] { $count } recueils ont été supprimés
    }.
app_starts_empty =
    Vous jouiez dans le navigateur ? Créez-y une sauvegarde et restaurez-la ici pour retrouver vos parties.
storage_blocked = Ce navigateur bloque le stockage : rien n’est enregistré.
storage_full = Le stockage est plein : les nouveaux coups ne sont pas enregistrés.
save_repaired = Des données endommagées ont été réparées. Rien n’est perdu.
save_lost_moves = Une partie enregistrée était endommagée. Elle est conservée sans { $count ->
        [one] son dernier coup
       *[other] ses { $count } derniers coups
    }.
save_lost_game = Une partie enregistrée était endommagée et n’a pas pu être réparée.
save_lost_results = Vos résultats étaient endommagés, il peut donc en manquer dans les statistiques.
save_lost_collection = Un recueil était endommagé et n’a pas pu être réparé.
save_lost_course = Votre progression dans le parcours était endommagée et repart de zéro.
save_lost_settings = Vos réglages étaient endommagés et ont été réinitialisés.
save_lost_draft = Une saisie commencée était endommagée et a été effacée.
saves_recovered = Ce navigateur avait perdu des données. Elles ont été récupérées à partir d’une seconde copie.
save_is_newer =
    Des données d’un Ninefold plus récent ont été laissées telles quelles. Rechargez avec une connexion pour mettre à
    jour.
update_ready = Une nouvelle version de Ninefold est prête.
update_waits =
    Votre partie ne peut pas être enregistrée pour l’instant : la mise à jour attendra la prochaine ouverture de
    Ninefold.
engine_stopped = Le moteur de grilles s’est arrêté et n’a pas pu redémarrer. Vérifiez votre connexion et réessayez.
page_outdated =
    Ninefold a été mis à jour depuis l’ouverture de cette page. Rechargez pour continuer ; votre partie est enregistrée.
link_refused = Ce lien n’a pas pu être ouvert. { $reason }
no_such_address = Ninefold n’a rien à cette adresse.
collection_finished = Il ne reste aucune autre grille à résoudre dans ce recueil.
chunk_loading = Chargement…
first_file_only = Seul le premier de ces fichiers a été lu.
chunk_failed = Cette section de Ninefold n’a pas pu être chargée. Vérifiez votre connexion et réessayez.

close = Fermer
about = À propos
backup = Sauvegarde
other_device = Continuer sur un autre appareil
challenge_a_friend = Défier un ami
reply = Répondre
custom_puzzle = Grille sur mesure
daily_puzzles = Défis du jour
enter_a_puzzle = Saisir une grille
keys = Touches
learn = Apprendre
my_puzzles = Mes grilles
print = Imprimer
review = Analyse
steps_here = Étapes possibles ici
settings = Réglages
share = Partager
statistics = Statistiques
restart_title = Recommencer ?
ask_solution_title = Voir la solution ?

both_versions_kept = Un autre onglet a joué cette partie différemment. Les deux versions sont gardées.

select_one_cell = Sélectionnez d’abord une seule case.
link_help = Pour chaque bout du lien, sélectionnez une case et appuyez sur un chiffre.
link_started = Départ du { $end }. À l’autre bout, maintenant.
link_drawn_strong = Lien fort : du { $from } au { $to }.
link_drawn_weak = Lien faible : du { $from } au { $to }.
link_removed = Lien retiré : du { $from } au { $to }.
no_links = Aucun lien n’est tracé.
no_links_here = Aucun lien n’aboutit aux cases sélectionnées.
links_erased = { $count ->
        [one] { $count } lien effacé
       *[other] { $count } liens effacés
    }.
digit_in_cells = { $digit } en { $cells }
