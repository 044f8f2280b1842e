### What the page says before its module runs, or when that cannot. The build writes these into the files.

page_title = Ninefold Sudoku
page_description = Sudoku made fresh on your device and truly graded. No account, adverts or tracking.
# Describes the picture that other sites show beside a link.
preview_picture = A Sudoku grid beside the name Ninefold
oldest_browsers = Safari 16.4, Chrome 105, Firefox 110 or later
not_started =
    Ninefold could not start. It needs JavaScript, and { oldest_browsers }. If you have those, check your connection and
    reload. Your saved games are safe.
too_old = This browser is too old for Ninefold, which needs { oldest_browsers }. Your saved games are safe.
needs_webassembly = Ninefold needs WebAssembly, which this browser lacks or has turned off. Your saved games are safe.
load_failed = Ninefold could not be loaded. Check your connection. Your saved games are safe.
load_damaged =
    Ninefold could not be loaded. The download is damaged, or this browser is too old. Your saved games are safe.
crashed = Ninefold met an error and has stopped. Your last saved move is safe.
reload = Reload
