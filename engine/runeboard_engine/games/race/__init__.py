"""What Nessie's Maze and the dice race share."""
