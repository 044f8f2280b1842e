page_title = Ninefold Sudoku
page_description =
    Sudoku creati sul tuo dispositivo, con difficoltà affidabile. Senza account, pubblicità o tracciamento.
preview_picture = Una griglia di sudoku accanto al nome Ninefold
oldest_browsers = Safari 16.4, Chrome 105, Firefox 110 o successivi
not_started =
    Ninefold non è riuscito ad avviarsi. Richiede JavaScript e { oldest_browsers }. Se li hai, controlla la connessione
    e ricarica. Le partite salvate sono al sicuro.
too_old =
    Questo browser è troppo vecchio per Ninefold, che richiede { oldest_browsers }. Le partite salvate sono al sicuro.
needs_webassembly =
    Ninefold richiede WebAssembly, che in questo browser manca o è disattivato. Le partite salvate sono al sicuro.
load_failed = Impossibile caricare Ninefold. Controlla la connessione. Le partite salvate sono al sicuro.
load_damaged =
    Impossibile caricare Ninefold. Il download è danneggiato, oppure il browser è troppo vecchio. Le partite salvate
    sono al sicuro.
crashed = Ninefold ha incontrato un errore e si è fermato. L’ultima mossa salvata è al sicuro.
reload = Ricarica
