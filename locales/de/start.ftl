page_title = Ninefold Sudoku
page_description = Sudoku, frisch auf deinem Gerät erstellt und ehrlich eingestuft. Ohne Konto, Werbung oder Tracking.
preview_picture = Ein Sudoku-Gitter neben dem Namen Ninefold
oldest_browsers = Safari 16.4, Chrome 105, Firefox 110 oder neuer
not_started =
    Ninefold konnte nicht starten. Es braucht JavaScript und { oldest_browsers }. Wenn du beides hast, prüfe deine
    Internetverbindung und lade neu. Deine gespeicherten Spiele sind sicher.
too_old = Dieser Browser ist zu alt. Ninefold braucht { oldest_browsers }. Deine gespeicherten Spiele sind sicher.
needs_webassembly = Ninefold braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist. Deine gespeicherten Spiele sind sicher.
load_failed = Ninefold ließ sich nicht laden. Prüfe deine Internetverbindung. Deine gespeicherten Spiele sind sicher.
load_damaged = Ninefold ließ sich nicht laden. Der Download ist beschädigt oder dieser Browser zu alt. Deine gespeicherten Spiele sind sicher.
crashed = Ninefold wurde wegen eines Fehlers angehalten. Dein zuletzt gespeicherter Zug ist sicher.
reload = Neu laden
