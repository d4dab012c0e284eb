"""The window with its menus and welcome page, and how the program starts and ends."""
