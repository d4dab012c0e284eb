"""What the designer is told when one option brings about another, or a change of game would put some aside."""

from runeboard_engine import Board
from runeboard_engine.board.rule_options import family_of, order_of
from runeboard_engine.edits.games import loses_dice, lost_options
from runeboard_engine.games.options import is_in_force
from runeboard_engine.games.winning import way_to_win
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.words.text import briefly, quoted

_TURNED_OFF = {
    "enter": marked("Pawns now leave the start without a throw."),
    "tries": marked("There are no more tries to leave the start."),
    "again_on": marked("No throw earns another turn now."),
    "streak": marked("The limit on throws in a row is gone."),
    "hand": marked("Players no longer hold cards."),
    "alone": marked("Several pawns now fit on a space, as a blockade needs."),
    "blockades": marked("There are no blockades now."),
    "shared_pawns": marked("Each player now has pawns of their own."),
    "rounds": marked("The game no longer ends after a number of rounds."),
}


def consequences(before: Board, after: Board, asked: str) -> str:
    """All that an edit did besides setting the option that was `asked` for."""
    names = (name for name in _TURNED_OFF if name != asked and name in vars(after.rules))
    news = [tr(_TURNED_OFF[name]) for name in names if is_in_force(before, name) and not is_in_force(after, name)]
    if asked == "shared_pawns" and way_to_win(before) != way_to_win(after):
        news.insert(0, tr("Players who share their pawns win or lose together."))
    for token in after.tokens[len(before.tokens) :]:
        news.append(
            tr("Players collect a new token, {name}. Rename it under Tokens.", name=quoted(briefly(token.title)))
        )
    if asked != "rounds" and (rounds := family_of(after.rules).rounds) and not family_of(before.rules).rounds:
        news.append(
            trn(
                "Nothing else would end the game, so it lasts {count} round.",
                "Nothing else would end the game, so it lasts {count} rounds.",
                rounds,
            )
        )
    return " ".join(news)


def warning_of_game(board: Board, game: str) -> str:
    """It is empty if nothing would be put aside."""
    lost = set(lost_options(board.rules, game))
    of_endings = lost & {"team", "score", "rounds", "after_turn", "after_round"}
    losses = {
        marked("Only a dice race has your own die, special throws or a deck for each turn."): loses_dice(
            board.rules, game
        ),
        marked("Only a dice race has several pawns, hands of cards and the house rules."): lost - of_endings,
        marked("That game has no teams, scores or rounds, and nothing follows a turn."): of_endings,
        marked("Only a puzzle has an order of colors."): game != board.rules.game and order_of(board.rules),
    }
    warnings = [tr(warning) for warning, applies in losses.items() if applies]
    return " ".join([*warnings, tr("They return if you change back before you close the board.")]) if warnings else ""
