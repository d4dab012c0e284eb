"""The dialogs that make a maze or a book of them. The first window loads none of this."""
