"""What all games share: the flow of steps, luck, effects, kinds of space, and the record of a game."""
