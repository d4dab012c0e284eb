"""What Nessie's Maze and the dice race have in common."""
