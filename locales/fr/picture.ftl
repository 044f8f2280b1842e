take_photo = Prendre une photo
paste = Coller
picture_stays_here = L’image est lue sur cet appareil. Elle n’est ni envoyée ni conservée.
reading_picture = Lecture de l’image…
clipboard_empty = Il n’y a ni image ni texte à coller. Copiez-en un d’abord.
clipboard_refused = Le navigateur n’a pas autorisé le collage. Collez plutôt dans le champ ci-dessous.
picture_not_read = Le navigateur n’a pas pu ouvrir ce fichier.
picture_not_converted = Ce n’est pas une image que ce navigateur sait ouvrir. Essayez un JPEG ou un PNG.
scanner_not_loaded =
    Le lecteur d’images n’a pas pu être chargé. Il lui faut une connexion la première fois. Vous pouvez toujours saisir
    la grille.
scanner_outdated =
    Le lecteur d’images demande la nouvelle version de Ninefold. Mettez à jour ou rechargez, puis réessayez.
scanner_stopped = Le lecteur d’images s’est arrêté, peut-être faute de mémoire. Essayez une image plus petite.
unread_cut_off = Une partie de la grille est coupée. Prenez une autre photo où elle apparaît en entier.
unread_killer = C’est un sudoku killer. Ses cages ne se lisent pas sur une image : saisissez-le.
unread_regions = Cela semble être un sudoku irrégulier. Ses régions ne se distinguent pas : saisissez-le.
unread_drawings =
    Ce sudoku semble avoir des thermomètres, des flèches, des points ou d’autres règles que Ninefold ne connaît pas.
unread_size = Cette grille fait { $side }×{ $side }. Ninefold connaît les 4×4, 6×6 et 9×9.

straightened_picture = Votre image, redressée
picture_compare = Comparez la grille à votre image.
layers_in_doubt = On ne voit pas bien quels chiffres sont imprimés et lesquels sont à vous.
swap_layers = Échanger Imprimés / À moi
picture_notes = Les notes passent aussi dans la partie.
adjust_corners = Ajuster les coins
choose_another_grid = Choisir une autre grille

no_grid_found = Aucune grille trouvée dans cette image.
choose_grid = Cette image a plusieurs grilles. Choisissez-en une par son numéro.
grid_number = Grille { $number }
corners_help = Faites glisser les quatre points sur les coins de la grille.
corners_anyway = Si c’est en fait un sudoku ordinaire, faites glisser les quatre points sur ses coins.
corners_keys = Les flèches déplacent un point, plus loin avec Maj.
corner_name = Coin { $number }
corner_place = à { $across } % de la gauche, à { $down } % du haut
read_grid = Lire la grille
corners_refused = Ces coins ne forment pas une grille. Placez un point sur chaque coin, sans que les traits se croisent.
corners_hold_no_digits = Aucun chiffre n’a pu être lu entre ces coins. Déplacez les points ou essayez une autre image.
