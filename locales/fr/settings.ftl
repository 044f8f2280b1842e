language = Langue
language_of_browser = Celle du navigateur
language_help = Sauf l’anglais, les langues sont traduites par une IA, et pas encore relues par des locuteurs natifs.
language_not_loaded = Cette langue n’a pas pu être chargée. Il faut une connexion la première fois.
theme = Thème
theme_system = Système
theme_light = Clair
theme_dark = Sombre
theme_contrast = Contrasté
theme_dark_contrast = Sombre contrasté
figure_size = Taille des chiffres et des notes
size_normal = Normale
size_large = Grande
size_largest = Maximale

house_rules = Règles maison
stays_strict = La prochaine partie sera sans limites. Celle-ci s’arrête toujours à la troisième erreur.
relax_this_game = Passer cette partie en détente, sans record possible
stays_relaxed = Cette partie reste en mode détente. La suivante sera limitée à trois erreurs et à un quota d’aides.

settings_input = Saisie

settings_feel = Son et écran
setting_vibration_missing = Une brève vibration à chaque coup. Ce navigateur ne le permet pas.

settings_show = Afficher

settings_experts = Pour les experts
