# Each id is a variant of `Switch`. It has its label, and under `.help` what it does.

Relaxed = Relaxed play
    .help = No limit on mistakes or hints, and no best time.
HideErrors = Hide errors until Check
    .help = A wrong digit looks like any other, as on paper.
DigitFirst = Digit first
    .help = Pick a key, then tap each cell that takes it.
KeepNotes = Keep candidates filled
    .help = Every empty cell shows the digits that could still go there.
AutoFinish = Finish the last cells
    .help = Once each empty cell has just one digit left, they are filled in for you.
SteadyHand = Steady hand
    .help = A long press writes no note, and a finger that slides selects no more cells.
LeftHanded = Left-handed keypad
    .help = The tools and Erase change sides.
BoardKeysOnly = Letter and digit keys work only on the board
    .help = Elsewhere they do nothing, which suits speech input.
Sounds = Sounds
    .help = A soft tone for a digit, a mistake, a finished row and a win.
Vibration = Vibration
    .help = A tick with each move, on a phone.
StayAwake = Keep the screen awake
    .help = While the clock runs, until five minutes after your last touch.
ShowClock = The clock
    .help = If it is hidden, your time still counts.
ShowPeers = The selected row, column and box
    .help = They are shaded around the cell that you select.
ShowSame = Matching digits
    .help = Select a 5, and every other 5 on the board is circled.
ShowSameNotes = Matching notes
    .help = Select a 5, and every note of a 5 lights up.
ShowClashes = What a wrong digit clashes with
    .help = The same digit in its row, column or box is ringed in red.
ExtraMarks = Corner and centre marks, and colours
    .help = A row of modes, for two kinds of note and for colouring.
ShortCellNames = Name cells like r4c1
    .help = Hints use this in place of “row 4 column 1”.
Workbench = { workbench }
    .help =
        A row of tools to pick out candidates, colour them and draw links. In relaxed play it also tries a line and lists
        every step.
