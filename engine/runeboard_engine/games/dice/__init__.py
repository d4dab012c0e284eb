"""The dice race: roll and move."""
