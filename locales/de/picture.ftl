take_photo = Foto aufnehmen
paste = Einfügen
picture_stays_here = Das Bild wird auf diesem Gerät gelesen. Es wird weder gesendet noch gespeichert.
reading_picture = Bild wird gelesen …
clipboard_empty = Es gibt kein Bild und keinen Text zum Einfügen. Kopiere zuerst etwas.
clipboard_refused = Der Browser hat das Einfügen nicht erlaubt. Füge es stattdessen unten ins Textfeld ein.
picture_not_read = Der Browser konnte die Datei nicht öffnen.
picture_not_converted = Das ist kein Bild, das dieser Browser öffnen kann. Versuch es mit JPEG oder PNG.
scanner_not_loaded = Die Bilderkennung ließ sich nicht laden. Beim ersten Mal braucht sie Internet. Du kannst das Rätsel aber eintippen.
scanner_outdated = Die Bilderkennung braucht die neue Version von Ninefold. Aktualisiere oder lade neu und versuch es erneut.
scanner_stopped = Die Bilderkennung hat abgebrochen, vielleicht aus Speichermangel. Versuch es mit einem kleineren Bild.

straightened_picture = Dein Bild, entzerrt
picture_compare = Vergleiche das Gitter mit deinem Bild.
adjust_corners = Ecken anpassen

no_grid_found = In diesem Bild wurde kein Gitter gefunden.
corners_help = Zieh die vier Punkte auf die Ecken des Gitters.
corners_keys = Die Pfeiltasten bewegen einen Punkt, mit Umschalt in größeren Schritten.
corner_name = Ecke { $number }
corner_place = { $across } % von links, { $down } % von oben
read_grid = Gitter lesen
corners_refused = Diese Ecken ergeben kein Gitter. Setze auf jede Ecke einen Punkt, ohne dass sich die Linien kreuzen.
corners_hold_no_digits = Zwischen diesen Ecken war keine Ziffer lesbar. Verschiebe die Punkte oder nimm ein anderes Bild.
