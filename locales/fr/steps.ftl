cells_of_row = ligne { $row } colonnes { $columns }
one_cell_of_row = ligne { $row } colonne { $columns }
cells_of_column = colonne { $column } lignes { $rows }
one_cell_of_column = colonne { $column } ligne { $rows }
columns = { $form ->
        [bare] colonnes
        [de] des colonnes
       *[other] les colonnes
    } { $numbers }
one_of_columns = colonne { $numbers }
rows = { $form ->
        [bare] lignes
        [de] des lignes
       *[other] les lignes
    } { $numbers }
one_of_rows = ligne { $numbers }
the_cells = { COUNT($cells) ->
        [1] la case
       *[other] les cases
    } { $cells }

correction = Correction
from_the_solution = D’après la solution
where_to_look = Où chercher
the_square = La case
look_at = Regardez { $units }.
look_at_cage = Regardez la cage en { $cell }.
look_at_digit = Regardez où peut aller le { $digit } dans { $units }.
square_comes_later = La case se résout { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    } plus loin.
square_is = Le { $digit } va en { $cell }.
steps_to_see_why = Il faut { $steps } étapes pour voir pourquoi. Les voici, une par page.
wrong_digit_in = { $form ->
        [picture] Il y a un dessin mal placé dans { $unit }.
       *[other] Il y a un chiffre faux dans { $unit }.
    }
wrong_digit_there = Le { $wrong } que vous y avez écrit est faux.
lost_candidate_in = Une case { FORM($unit, "de") } n’a plus son bon chiffre dans vos notes.
lost_candidate = Le { $digit } a disparu des notes de cette case, alors que c’est son bon chiffre.
no_logic = Aucune technique connue de Ninefold ne trouve de case ici, dans sa limite de recherche.
square_from_solution = { no_logic } Celle-ci vient de la solution. { square_is }
board_is_full = La grille est pleine.

remove = Éliminez { $removals }.
restore_candidate = Remettez le { $digit } dans les notes en { $cell }.
so_place = Le { $digit } va donc en { $cell }.
so_remove = Éliminez donc { $removals }.
removal = { COUNT($digits) ->
        [1] le
       *[other] les candidats
    } { $digits } en { $cells }

full_house = { $form ->
        [picture] { CAPITAL($unit) } n’a plus qu’une case vide, et il ne lui manque qu’un dessin.
       *[other] { CAPITAL($unit) } n’a plus qu’une case vide, et il ne lui manque qu’un chiffre.
    }
only_place = Il manque { a_digit } dans { $unit }. Toutes ses cases vides sauf une sont exclues par
blocking_digits = { $count ->
        [one] le
       *[other] les
    } { $digit } en { $cells }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } les éliminations déjà faites.
only_place_blocked_and_removed = { only_place } { blocking_digits }, et par les éliminations déjà faites.
only_digit = La case { $cell } voit déjà { $seen }. { one_digit_left }
only_digit_after_removals =
    La case { $cell } voit déjà { $seen }, et elle a perdu { $removed }. { one_digit_left }
one_digit_left = { $form ->
        [picture] Il ne reste qu’un dessin.
       *[other] Il ne reste qu’un chiffre.
    }

locked =
    Il manque { a_digit } dans { $base }, et il ne peut aller qu’en { FORM($cells, "bare") }. Ces cases sont toutes dans
    { $cover }, donc aucune autre case { FORM($cover, "de") } ne peut valoir { $digit }.
seen =
    Il manque { a_digit } dans { $unit }, et il ne peut aller qu’en { FORM($cells, "bare") }. Une case qui voit toutes
    ces positions ne peut pas valoir { $digit }.
hidden_window_lies =
    { CAPITAL($unit) } est au croisement des lignes { $rows } et des colonnes { $columns }. Ces neuf cases contiennent
    chaque chiffre une fois.
placed_already = Elles ont déjà leur { $digit }, en { $cell }.
leftovers =
    Comparez { $lines } avec { $regions } : les deux côtés contiennent les mêmes chiffres. C’est donc aussi le cas des
    cases qui restent de chaque côté : { $source } d’une part, { $twin } de l’autre. { COUNT($source) ->
        [1] La première ne peut contenir que { $digits }, et il en va de même de la seconde.
       *[other] Les premières ne peuvent contenir que { $digits }, et il en va de même des secondes.
    }
naked_subset =
    Dans { $unit }, les cases en { FORM($cells, "bare") } ne peuvent contenir que { $digits }. Elles épuisent ces
    chiffres : une case qui les voit toutes ne peut en avoir aucun.
hidden_subset =
    Dans { $unit }, les chiffres { $digits } ne peuvent aller qu’en { FORM($cells, "bare") }. Ils remplissent ces cases,
    sans laisser de place aux autres.
fish =
    Dans { $bases }, le { $digit } ne peut aller que dans { $covers }. Chacune { FORM($covers, "de") } reçoit donc son
    { $digit } dans l’une { FORM($bases, "de") }, et nulle part ailleurs.
finned_fish =
    Dans { $bases }, le { $digit } ne peut aller que dans { $covers }, ou dans la nageoire en { $fins }. Soit la
    nageoire contient { a_digit }, soit chacune { FORM($covers, "de") } reçoit son { $digit } dans l’une
    { FORM($bases, "de") }. Toute autre case { FORM($covers, "de") } qui voit toute la nageoire le perd dans les deux
    cas.
cell_is_one_of = La case { $cell } vaut { $digits }.
wing_pincer = Si ce pivot vaut { $digits }, la case { $cell } vaut { $digit }.
wing_holders = Il y a donc { a_digit } en { $cells }, et aucun dans une case qui voit { $count ->
        [2] ces deux cases
       *[other] ces trois cases
    }.
sue_de_coq = Les cases { $cells } admettent à elles toutes exactement { $count } chiffres, qui servent donc tous. Elles prennent { COUNT($line_digits) ->
        [1] le
       *[other] les chiffres
    } { $line_digits } { FORM($line, "de") }, et { COUNT($block_digits) ->
        [1] le
       *[other] les chiffres
    } { $block_digits } { FORM($block, "de") }.
aligned_pair =
    On suppose que la case { $cell } vaut { $digit }. Alors la case { $partner }, qui la voit, vaut { $digits }.
aligned_pair_empties = Si elle vaut { $other }, les deux ne laissent aucun chiffre pour { the_cells }.
aligned_pair_starves = Si elle vaut { $other }, les deux ne laissent que le { $left } pour { the_cells }.
exocet =
    La base, en { $base }, contient deux chiffres parmi { $digits }. Chacun de ces chiffres figure trois fois dans
    { $cross_lines }, mais au plus deux fois dans leur partie hors { FORM($band, "de") } : { $rooms }. Dans { $band },
    un chiffre qui finit dans la base ne peut figurer sur ces rangées qu’en { $targets }, car leurs autres cases y
    voient la base ou ne peuvent pas le recevoir. Ces deux cases contiennent donc les deux mêmes chiffres que la base.
exocet_room = le { $digit } seulement dans { $units }
exocet_no_room = le { $digit } nulle part

bases_need = Il faut { a_digit } dans chacune de ces unités : { $bases }.
bases_apart = { bases_need } Elles n’ont aucune position commune pour lui, ce qui fait { $count } cases différentes.
bases_overlap = { bases_need } Cela fait { $count } cases différentes, sauf si deux unités le partagent en { $cells }.
mixed_fish =
    Toutes leurs positions pour lui sont dans { $covers }, qui ne peuvent en contenir que { $count } en tout. Il ne
    reste donc aucun { $digit } pour les autres cases de ces unités.
finned_mixed_fish = Soit il y a { a_digit } dans une nageoire, en { $fins }, soit les { $count } exemplaires sont dans { $covers }, et n’en laissent aucun aux autres cases de ces unités. Si l’une de ces cases voit { $fin_count ->
        [one] la nageoire
       *[other] toutes les nageoires
    }, elle le perd dans les deux cas.
templates_taken = Les gabarits d’autres chiffres occupent déjà { the_cells }.
templates = Il n’y a { $count ->
        [1] qu’une façon
       *[other] que { $count } façons
    } de placer les { $digit } manquants, un par ligne, par colonne et par bloc.
join_run = { $before }‑{ $next }
template_list = Pour les lignes { $rows }, dans l’ordre, les colonnes sont : { $ways }.
templates_agree = Toutes les façons utilisent la case { $cell }.
templates_leave_out = Une case qu’aucune façon n’utilise ne peut pas valoir { $digit }.

colouring = Quand une unité n’a que deux positions pour le { $digit }, marquez-les de formes opposées.
circles_or_squares = Soit { COUNT($one) ->
        [1] le cercle en { $one } vaut
       *[other] les cercles en { $one } valent tous
    } { $digit }, soit { COUNT($other) ->
        [1] c’est le carré
       *[other] ce sont les carrés
    } en { $other }.
diamonds_or_hexagons = Soit { COUNT($one) ->
        [1] le losange en { $one } vaut
       *[other] les losanges en { $one } valent tous
    } { $digit }, soit { COUNT($other) ->
        [1] c’est l’hexagone
       *[other] ce sont les hexagones
    } en { $other }.
colouring_trap = Une case qui voit à la fois un cercle et un carré perd le chiffre dans les deux cas.
colouring_sees_itself = Deux cercles partagent une unité : les cercles sont donc faux.
colouring_bridge =
    Un cercle voit un losange, donc les carrés ou les hexagones sont vrais. Une case qui voit à la fois un carré et un
    hexagone
    perd le chiffre dans les deux cas.
colouring_sees_both = Les cercles voient à la fois un losange et un hexagone : les cercles sont donc faux.
medusa =
    Quand une case n’a que deux candidats, ou une unité que deux positions pour un chiffre, marquez-les de formes
    opposées. Les cercles : { $circles }. Les carrés : { $squares }. Une forme est vraie partout, et l’autre fausse.
medusa_trap =
    Un candidat est en conflit avec une forme située dans sa case, ou sur le même chiffre dans l’une de ses unités. En
    conflit à la fois avec un cercle et un carré, il est faux dans les deux cas.
medusa_trapped = Le { $victim } est en conflit avec le { $circle }, un cercle, et avec le { $square }, un carré.
medusa_twice_in_cell = La case { $cell } a deux cercles : les cercles sont donc faux.
medusa_twice_in_unit = Les { $digit } cerclés en { $cells } partagent une unité : les cercles sont donc faux.
medusa_empties = Les cercles ne laisseraient aucun chiffre en { $cell } : ils sont donc faux.

rectangle =
    Si les cases { $cells } ne contenaient que { $digits }, les deux chiffres pourraient s’échanger et la grille aurait
    deux solutions.
unique_loop =
    Les cases { $cells } forment une boucle : chaque ligne, colonne ou bloc en contient deux ou aucune. Si ces
    { $count } cases ne contenaient que { $digits }, les deux chiffres pourraient s’échanger et la grille aurait deux
    solutions.
rectangle_corner = Seule la case { $cells } peut briser ce motif.
rectangle_extra =
    La seule issue est { a_digit } en { $cells } : une case qui voit chaque position possible de ce { $digit } ne peut
    donc pas valoir { $digit }.
rectangle_subset =
    Il faut donc { $extras } en { $roof }. Avec { the_cells }, cela épuise les chiffres { $digits }
    { FORM($unit, "de") }.
rectangle_confined =
    Dans { $units }, le { $confined } n’a aucune position hors de ces cases : { a_digit } en { $cells } imposerait donc
    justement ce motif.
grave =
    Chaque case vide a deux candidats, sauf la case { $cell }. Sans son { $digit }, chaque candidat figurerait
    exactement deux fois par unité, et une telle grille ne peut pas avoir de solution unique.

holds = le { $digit } est en { $cells }
fails = { $count ->
        [one] le { $digit } n’est pas
       *[other] aucun { $digit } n’est
    } en { $cells }
follows_in_cell = cette case vaut { $digit }
follows_in_unit = le { $digit } { FORM($unit, "de") } est en { FORM($cells, "bare") }
follows_in_set = les cases { $members } se partagent { $digits }, avec le { $digit } en { $cells }
chain_start = Si { $fails }, alors { $follows }.
chain_link = Dès lors, { $fails }, donc { $follows }.
loop_closes =
    On revient ainsi au départ, ce qui ferme une boucle où chaque lien a exactement un bout vrai. Tout ce qui est en
    conflit avec les deux bouts d’un lien est faux
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }, et chaque groupe de cases garde pour lui ses autres chiffres.
chain_either_way = Dans les deux cas, { $holds }.
chain_ends = Soit { $first }, soit { $last } ; tout ce qui est en conflit avec les deux est faux.
blossom_petal = Si la case de départ vaut { $digit }, alors { $fails }, donc { $follows }.
blossom_ends = Tout ce qui est en conflit avec chacune de ces issues est faux.
forcing_start = On suppose que le { $digit } est en { $cell }.
forcing_among_cages = { $start } Chaque chiffre exclut aussi ce qui ne convient plus à la somme de sa cage.
forcing_only_digit = Alors la case { $cell } ne peut valoir que { $digit }.
forcing_only_place = Alors le { $digit } { FORM($unit, "de") } ne peut aller qu’en { $cell }.
forcing_no_digit = Mais il ne reste alors aucun chiffre en { $cell }.
forcing_no_place = Mais { $unit } n’a alors plus de place pour { a_digit }.

sum_worked = { $terms } = { $total }
cage_comes_to = La cage en { $cell } totalise { $sum } en { cell_count }.
cage_has_left = La cage en { $cell } totalise { $sum } et contient déjà { $placed }. Il reste { $left } pour { $count ->
        [one] sa dernière case
       *[other] { $count } cases
    }.
combinations_are = Ce ne peut être que { $choices }.
combinations_without = Aucune de ces cases ne peut valoir { $digits } : ce ne peut être que { $choices }.
no_combination_has = Aucune combinaison encore possible ne contient { $digits }.
ways_are = D’après leurs notes, les cases { $cells } ne peuvent valoir, dans cet ordre, que { $ways }.
misfit_leaves = Avec { a_digit } en { $cell }, { $count ->
        [one] l’autre case devrait valoir { $left }, ce qui est impossible.
       *[other] les autres cases devraient totaliser { $left }, ce que leurs notes ne permettent pas.
    }
misfit_is_too_large = La case { $cell } ne peut pas valoir { $digit }, car il ne resterait rien pour les autres cases.
misfits_likewise = Il en va de même des autres notes à éliminer.
cage_needs_digit =
    La cage doit donc contenir { a_digit }, qui ne peut aller qu’en { $cells }. Une case qui voit toutes ces positions
    ne peut pas valoir { $digit }.
unit_comes_to = { CAPITAL($unit) } totalise { $total }.
units_come_to = Ensemble, { $units } totalisent { $count } × { $each } = { $total }.
shaded_cages_come_to = { $count ->
        [one] La cage teintée totalise { $sums }.
       *[other] Les cages teintées totalisent { $sums }.
    }
other_digits_add = Ajoutez les chiffres qui s’y trouvent et appartiennent à d’autres cages : { $digits }.
outside_digits_go = Retranchez les chiffres que les cages teintées ont à l’extérieur : { $digits }.
that_makes = Cela fait { $known }.
innies_make_up = { $count ->
        [one] Il ne manque que la case { $cells } : elle vaut donc { $total } − { $known } = { $left }.
       *[other] Il ne manque que les cases { $cells } : elles totalisent donc { $total } − { $known } = { $left }.
    }
outies_stick_out = { $count ->
        [one] Seule la case { $cells } dépasse : elle vaut donc { $known } − { $total } = { $left }.
       *[other] Seules les cases { $cells } dépassent : elles totalisent donc { $known } − { $total } = { $left }.
    }
