### Reading a puzzle from a picture, in Enter a puzzle.

take_photo = Take a photo
paste = Paste
picture_stays_here = A picture is read on this device. It is not sent anywhere, and not kept.
reading_picture = Reading the picture…
clipboard_empty = There is no picture or text to paste. Copy one first.
clipboard_refused = The browser did not allow pasting. Paste into the box below instead.
picture_not_read = The browser could not open that file.
picture_not_converted = That is not a picture that this browser can open. Try a JPEG or a PNG.
scanner_not_loaded =
    The picture reader could not be loaded. It needs a connection the first time. You can still type the puzzle in.
scanner_outdated = The picture reader needs the new version of Ninefold. Update or reload, and try again.
scanner_stopped = The picture reader stopped, and may have run out of memory. Try a smaller picture.
unread_cut_off = Part of the grid is cut off. Take another picture, with all of it in view.
unread_killer = This is a killer Sudoku. Its cages cannot be read from a picture, so type it in.
unread_regions = This seems to be a jigsaw Sudoku. Its regions could not be made out, so type it in.
unread_drawings = This Sudoku seems to have thermometers, arrows, dots or other rules that Ninefold does not play.
unread_size = This grid is { $side }×{ $side }. Ninefold plays 4×4, 6×6 and 9×9.

## Beside the board

straightened_picture = Your picture, straightened
picture_compare = Compare the board with your picture.
layers_in_doubt = It is not clear which digits are printed and which are yours.
swap_layers = Swap printed and mine
picture_notes = The picture’s notes come into the game too.
adjust_corners = Adjust corners
choose_another_grid = Choose another grid

## Saying where the grid is

no_grid_found = No grid was found in this picture.
choose_grid = This picture has several grids. Choose one by its number.
grid_number = Grid { $number }
corners_help = Drag the four dots on to the corners of the grid.
corners_anyway = If it is an ordinary Sudoku after all, drag the four dots on to its corners.
corners_keys = Arrow keys move a dot, and go further with Shift.
corner_name = Corner { $number }
corner_place = { $across }% across, { $down }% down
read_grid = Read the grid
corners_refused = Those corners make no grid. Put one dot on each corner, so that the lines do not cross.
corners_hold_no_digits = No digit could be read within those corners. Move the dots, or try another picture.
