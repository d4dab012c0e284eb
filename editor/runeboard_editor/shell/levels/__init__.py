"""The strip of a book's levels, and what can be done with them. Nothing here is loaded until there is a book."""
