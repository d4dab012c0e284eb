"""Every count and size that costs time or memory. The manual's file format page lists them."""

FILE_BYTES = 64 * 2**20
SPACES = 50_000
LINKS = 200_000
LINKS_AT_A_SPACE = 1_000
RINGS = 200
"""Of a circular grid."""
PASSAGES = 1_000
MOUTHS = 50
ZONES = 200
CORNERS = 500
CORNERS_IN_ALL = 10_000
TEXTS = 500
ART = 1_000
PICTURES = 200
PICTURE_BYTES = 24 * 2**20
PICTURE_PIXELS = 60_000_000
"""Of one picture. Several are drawn with no more than this between them."""
ASSETS = 700
OWN_PIECES = 12
NOTES = 1_000
PATHS = 1_000
SPOTS_ON_A_PATH = 2_000
"""A longer run is an ordinary one."""
HANDLES = 2 * SPOTS_ON_A_PATH
ON_ALL_PATHS = 200_000
"""Spots and handles."""
GROUPS = 1_000
MENTIONS = SPACES + ZONES + TEXTS + ART + PICTURES + 2
"""In each list of the layers, and in all groups."""

LEVELS = 500
BOOK_SPACES = 500_000
BOOK_LINKS = 1_000_000
"""In all the levels of a book."""
BOOK_ASSETS = 2_000
"""That several levels share."""

TYPES = 200
DECKS = 50
CARDS = 5_000
"""Different ones, in all decks."""
COPIES = 200
"""Of one card. With CARDS, this keeps a deck under the 2**20 chances that `luck` can tell apart."""
TABLE_BYTES = 8 * 2**20
TABLE_COLUMNS = 50
"""Of a workbook. Any further ones are not read."""
TOKENS = 20
MOST_OF_A_TOKEN = 1_000
EFFECTS_IN_A_LIST = 100
EFFECTS_IN_ALL = 20_000
NESTING = 10
"""Lists of effects inside each other."""
OPTIONS = 12
THROWS = 100
DICE = 10
WALK = 200
"""Steps, either way, of one effect or one throw."""
FALLS = 2**20
"""The faces of a die, to the power of the number of dice."""
DISTINCT_FALLS = 10_000
"""The same in any order."""
COLOR_MOVES = 20
"""The `times` of one effect."""
LOST_TURNS = 100
PAWNS = 8
"""Of one player."""
RIVALS = 8
CARDS_IN_HAND = 12
ROUNDS = 5_000
THROWS_IN_A_ROW = 10
"""The `tries` and the `streak` of a dice race."""
WAYS = 12
"""To one space, that differ in what they gain in passing. A move offers no more."""

# Limits of an export. A board that passes them still opens.
PICTURE_PIXELS_IN_ALL = 250_000_000
LETTERS = 50_000
"""In labels and texts. Labels that fit inside their spaces do not count."""
DRAWN_POINTS = 1_200_000
"""In the outlines of letters, drawings and spaces. What is drawn alike in many places counts once."""
EXIT_BYTES = 8 * 2**20
"""Playable JSON lists, at every mouth, all the other mouths of its passages."""

NEAR_PAIRS = 500_000
"""The layout checks look at about this many pairs of things more than any tidy board of its size has."""

CROSSINGS_DRAWN = 50
"""A zone whose edge crosses itself more often is drawn as its hull. Its effect on play stays exact."""

ARGUED_STEPS = 50_000
"""Draws and choices that are played to prove whole games by following one pawn."""
SEARCHED_STEPS = 25_000
"""The same for the search of positions, where that leaves something open."""
SEARCHED_STEPS_IF_SMALL = 200_000
"""On a board so small that the search is likely to end."""

SIDE_MM = 10_000
COORDINATE_MM = 100_000
RADIUS_MM = 1_000

ID_LENGTH = 500
LABEL_LENGTH = 500
NOTE_LENGTH = 5_000

PIECES = 100_000
"""Stones or tiles of one color, or coins."""
HAND = 1_000
DIE = 100
EFFECTS_IN_A_TURN = 100
"""A turn skips any more."""
PROVED_STATES = 2_000_000
"""Pairs of a space and the tokens held."""
ANALYZED_STATES = 400_000
ANALYZED_WAYS = 3_000_000
"""Edges of the turn graph, times the holdings of tokens, if there are several."""
FORKS = 1_000_000
"""At which a move can go several ways: each counts again for each number of steps left, or each color."""
ADVISED_WAYS = 300_000
"""Past so many, the bots ignore some tokens."""
SOLVED_POSITIONS = 10_000_000
SOLVED_POSITIONS_IF_INTERPRETED = 30_000
PUZZLE_POSITIONS = 1_500_000
"""Of a space, the tokens that matter and a place in the order of colors."""
PUZZLE_TRIALS = 60_000
"""How often the rules are run to learn what a puzzle's special spaces do."""
ORDER = 50
"""Colors in a puzzle's order."""
TURNS = 5_000
"""A game is given up as unfinished after this many turns."""
RECORD_ACTIONS = 200_000
RECORD_FILES = 5_000
"""That are read together."""
UNDOS = 10_000
REMARKS = 200
TIMED_SECONDS = 86_400
"""Of one turn or one wait."""
SEED = 2**63 - 1
GAMES = 10**10
JOBS = 256
