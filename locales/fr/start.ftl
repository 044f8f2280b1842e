page_title = Ninefold Sudoku
page_description = Des sudokus créés sur votre appareil, à la difficulté fiable. Sans compte, publicité ni pistage.
preview_picture = Une grille de sudoku à côté du nom Ninefold
oldest_browsers = Safari 16.4, Chrome 105, Firefox 110 ou plus récent
not_started =
    Ninefold n’a pas pu démarrer. Il lui faut JavaScript, et { oldest_browsers }. Si vous les avez, vérifiez votre
    connexion et rechargez. Vos parties enregistrées sont intactes.
too_old =
    Ce navigateur est trop ancien pour Ninefold, qui demande { oldest_browsers }. Vos parties enregistrées sont
    intactes.
needs_webassembly =
    Ninefold a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Vos parties enregistrées sont intactes.
load_failed = Ninefold n’a pas pu être chargé. Vérifiez votre connexion. Vos parties enregistrées sont intactes.
load_damaged =
    Ninefold n’a pas pu être chargé. Le téléchargement est endommagé, ou ce navigateur est trop ancien. Vos parties
    enregistrées sont intactes.
crashed = Ninefold a rencontré une erreur et s’est arrêté. Votre dernier coup enregistré est conservé.
reload = Recharger
