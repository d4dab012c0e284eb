"""The settings that live in the steps, for the search."""

from typing import NamedTuple

from runeboard_editor.steps.attention import StepName
from runeboard_engine.language import marked


class Place(NamedTuple):
    title: str
    step: StepName
    page: str
    words: str
    """Others by which the search finds it."""


PLACES = (
    Place(marked("Title of the game"), "look", "title", marked("name, rename, banner")),
    Place(marked("Size of the board"), "board", "size", marked("width, height, A3, A4, landscape, portrait")),
    Place(marked("Special spaces"), "board", "spaces", marked("palette, lair, grotto, coin")),
    Place(marked("Art for the board"), "board", "art", marked("drawings, animals, clip art, stickers")),
    Place(marked("Symmetry"), "board", "symmetry", marked("mirror, repeat, four arms, Ludo")),
    Place(marked("Layers"), "board", "layers", marked("hidden, locked, list")),
    Place(marked("Number of players"), "rules", "options/players", marked("how many, children")),
    Place(marked("How the game is played"), "rules", "options", marked("dice, die, stones, tiles, finish, options")),
    Place(marked("Questions and cards"), "rules", "decks", marked("quiz, answers, deck, spreadsheet")),
    Place(marked("Your own kinds of space"), "rules", "types", marked("type, effect, miss a turn, go back")),
    Place(marked("Things to collect"), "rules", "tokens", marked("tokens, keys, points")),
    Place(marked("Special throws"), "rules", "throws", marked("doubles, six, dice")),
    Place(marked("Language of the game"), "look", "language", marked("translate, English, French, German, Spanish")),
    Place(marked("Theme"), "look", "theme", marked("style, background, jungle, space, candy")),
    Place(marked("Colors and lettering"), "look", "colors", marked("font, frame, border, background")),
    Place(marked("Names of things"), "look", "names", marked("words, rename, start, end")),
    Place(marked("Playing pieces"), "look", "pieces", marked("pawns, characters, figures")),
    Place(marked("Story of the game"), "look", "story", marked("introduction, ages, author, credits")),
    Place(marked("Rule sheet"), "look", "sheet", marked("instructions, reword, extra rules")),
    Place(marked("Paper and number of sheets"), "print", "paper", marked("A4, Letter, size, pages, poster")),
    Place(marked("Printing the rules, cards and pieces"), "print", "kit", marked("kit, box, cut out")),
)
