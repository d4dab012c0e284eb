"""Make live paths, bend them, and change their spots."""
