page_title = Ninefold Sudoku
page_description =
    Sudokus recién creados en tu dispositivo, con dificultad bien medida. Sin cuenta, anuncios ni rastreo.
preview_picture = Una cuadrícula de sudoku junto al nombre Ninefold
oldest_browsers = Safari 16.4, Chrome 105, Firefox 110 o posterior
not_started =
    Ninefold no pudo iniciarse. Necesita JavaScript y { oldest_browsers }. Si ya los tienes, revisa tu conexión y
    recarga. Tus partidas guardadas están a salvo.
too_old =
    Este navegador es demasiado antiguo para Ninefold, que necesita { oldest_browsers }. Tus partidas guardadas están a
    salvo.
needs_webassembly =
    Ninefold necesita WebAssembly, que en este navegador falta o está desactivado. Tus partidas guardadas están a salvo.
load_failed = No se pudo cargar Ninefold. Revisa tu conexión. Tus partidas guardadas están a salvo.
load_damaged =
    No se pudo cargar Ninefold. La descarga está dañada o este navegador es demasiado antiguo. Tus partidas guardadas
    están a salvo.
crashed = Ninefold tuvo un error y se detuvo. Tu última jugada guardada está a salvo.
reload = Recargar
