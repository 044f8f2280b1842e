language = Lingua
language_of_browser = Come nel browser
language_help = Tranne l’inglese, le lingue sono tradotte da un’IA e non ancora riviste da madrelingua.
language_not_loaded = Impossibile caricare questa lingua. La prima volta serve una connessione.
theme = Tema
theme_system = Sistema
theme_light = Chiaro
theme_dark = Scuro
theme_contrast = Alto contrasto
theme_dark_contrast = Alto contrasto scuro
figure_size = Dimensione di numeri e note
size_normal = Normale
size_large = Grande
size_largest = Massima

house_rules = Regole della casa
stays_strict = La prossima partita sarà senza limiti. Questa finisce comunque al terzo errore.
relax_this_game = Passa questa partita a relax e rinuncia al record
stays_relaxed = Questa partita resta in modalità relax. La prossima avrà il limite di tre errori e aiuti contati.

settings_input = Inserimento

settings_feel = Suoni e schermo
setting_vibration_missing = Un colpetto a ogni mossa. Questo browser non può vibrare.

settings_show = Mostra

settings_experts = Per esperti
