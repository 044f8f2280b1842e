### The review of a game, and the list of steps.
