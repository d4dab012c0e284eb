"""The Test step: playing the board, its balance, and the games that testers sent back."""
