page_title = Ninefold Sudoku
page_description =
    Sudokus criados na hora no seu aparelho, com dificuldade bem medida. Sem conta, anúncios nem rastreamento.
preview_picture = Uma grade de sudoku ao lado do nome Ninefold
oldest_browsers = Safari 16.4, Chrome 105, Firefox 110 ou mais recente
not_started =
    O Ninefold não conseguiu iniciar. Ele precisa de JavaScript e de { oldest_browsers }. Se você já tem isso, verifique
    sua conexão e recarregue. Seus jogos salvos estão seguros.
too_old =
    Este navegador é antigo demais para o Ninefold, que precisa de { oldest_browsers }. Seus jogos salvos estão seguros.
needs_webassembly =
    O Ninefold precisa de WebAssembly, que este navegador não tem ou desativou. Seus jogos salvos estão seguros.
load_failed = Não foi possível carregar o Ninefold. Verifique sua conexão. Seus jogos salvos estão seguros.
load_damaged =
    Não foi possível carregar o Ninefold. O download está danificado, ou este navegador é antigo demais. Seus jogos
    salvos estão seguros.
crashed = O Ninefold encontrou um erro e parou. Sua última jogada salva está segura.
reload = Recarregar
