"""Find a board that meets a brief."""

import math
import random
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from runeboard_engine.balance.fairness import UNFAIR_LEAD
from runeboard_engine.balance.generation.brief import FEATURES, START, Brief
from runeboard_engine.balance.generation.designer import Designer
from runeboard_engine.balance.generation.hedges import designer_beside
from runeboard_engine.balance.generation.measure import Figures, measure
from runeboard_engine.balance.generation.paths import MAZES, RACES
from runeboard_engine.balance.generation.seas import SEAS
from runeboard_engine.balance.rounding import span
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space
from runeboard_engine.checks import check_first, check_play, errors_in, prove
from runeboard_engine.common.errors import OutOfReachError, RuneboardError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.games.core.analyses import Verdict
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import marked, numeral, tr, trn

_LAYOUTS = {"maze": MAZES, "sea": SEAS, "race": RACES}
DESIGNERS: dict[str, Designer] = {name: _LAYOUTS[game.habits.layout] for name, game in GAMES.items()}
TOLERANCE = 0.1
_ACCEPTED = 0.065
"""Leaves the rest of the tolerance for the noise of any later measurement."""
_USUAL_MINUTES = 15
_PAGES = ((297, 210), (420, 297), (594, 420), (841, 594))
_COMFORTABLE_MM, _SMALLEST_MM = 7.5, 5.5
_ATTEMPTS = 24
_MOST_UNPROVED = 10
_MOST_DRAWS = 0.05


@dataclass(frozen=True)
class Generated:
    board: Board
    figures: Figures
    """Measured on a seed that the search did not use."""


def generate(brief: Brief, progress: Progress = ignore) -> Generated:
    """Return a proved board with no issues that lasts within 10% of the brief, or raise `OutOfReachError`.

    The same brief gives the same board. `progress` is called with the share done, and may raise to stop.
    """
    return _Search(brief, progress).run()


def designer_for(game: str, hedges: bool) -> Designer | None:
    """None if a game without pawns is to have hedges."""
    if not hedges:
        return DESIGNERS[game]
    return designer_beside(DESIGNERS[game]) if GAMES[game].takes_own_rules else None


def _size(page: Point) -> str:
    return f"{numeral(page[0], 'g')} × {numeral(page[1], 'g')} mm"


def _lacks(game: str, things: str) -> str:
    return tr("{game} has no {things}. Leave them out of the brief.", game=tr(game), things=tr(things))


class _Search:
    def __init__(self, brief: Brief, progress: Progress) -> None:
        game = GAMES[brief.game]
        if not (designer := designer_for(brief.game, brief.hedges)):
            raise RuneboardError(_lacks(game.title, marked("hedges")))
        self.brief, self.designer, self.progress = brief, designer, progress
        self.players = brief.players or game.usual_players
        self.minutes_a_turn = game.rules().seconds_per_turn / 60
        self.turns = brief.turns or (brief.minutes or _USUAL_MINUTES) / self.minutes_a_turn
        if brief.turns and brief.minutes:
            raise RuneboardError(tr("Give the length in turns or in minutes, not both."))
        if self.players > game.most_players:
            raise RuneboardError(
                tr(
                    "{game} takes 1 to {most} players, not {players}.",
                    game=tr(game.title),
                    most=game.most_players,
                    players=self.players,
                )
            )
        for feature in FEATURES:
            if getattr(brief, feature) and feature not in self.designer.features:
                raise RuneboardError(_lacks(marked("A hedge maze") if brief.hedges else game.title, feature))
        if brief.typed and not brief.types:
            raise RuneboardError(tr("The brief says how many spaces get each type, but has no types."))
        if brief.types and not game.takes_own_rules:
            raise RuneboardError(_lacks(game.title, marked("types of space")))
        # A reference that leads nowhere is told of now, and as a `BoardError`.
        Board(spaces=(Space(id=START, x=0, y=0),)).replace(types=brief.types, decks=brief.decks, tokens=brief.tokens)
        self.pages: list[Point] = (
            [brief.page] if brief.page else [page[::-1] if self.designer.is_portrait else page for page in _PAGES]
        )
        self.luck = random.Random(brief.seed)
        self._work = 0.0

    def _report(self, work: float) -> None:
        # How many attempts it will take is not known, so the bar only ever nears its end.
        self._work += work
        self.progress(1 - math.exp(-self._work))

    def _sizes(self) -> range:
        """The sizes that have room for the features, and fit the largest page."""
        sizes, page = self.designer.sizes, self.pages[-1]
        first = bisect_left(sizes, True, key=lambda size: self.designer.radius(self.brief, size, page) > 0)
        sizes = sizes[first:]
        sizes = sizes[
            : bisect_left(sizes, True, key=lambda size: self.designer.radius(self.brief, size, page) < _SMALLEST_MM)
        ]
        if not sizes:
            raise OutOfReachError(
                tr("A page of {size} has no room for all that. Ask for a larger one, or for less.", size=_size(page))
            )
        return sizes

    def _on_page(self, size: int) -> Brief:
        roomy = (page for page in self.pages if self.designer.radius(self.brief, size, page) >= _COMFORTABLE_MM)
        return self.brief.replace(page=next(roomy, self.pages[-1]))

    def _rough_turns(self, size: int, seed: int) -> float:
        self._report(0.03)
        if not self.designer.radius(self.brief, size, self.pages[-1]):
            return 0
        board = self.designer.rough(self._on_page(size), size, seed)
        return math.inf if errors_in(check_play(board)) else measure(board, self.players, 0.14, seed).turns

    def _best_size(self, sizes: range, seed: int, aim: float) -> tuple[int, float]:
        @cache
        def turns(size: int) -> float:
            return self._rough_turns(size, seed)

        at = bisect_left(sizes, aim, key=turns)
        size = min(sizes[max(0, at - 1) : at + 1], key=lambda each: abs(turns(each) - aim))
        return size, turns(size)

    def run(self) -> Generated:
        sizes = self._sizes()
        bias, reached, misses, unproved = 1.0, [], 0, list[Verdict]()
        for _ in range(_ATTEMPTS):
            seed = self.luck.getrandbits(48)
            size, rough = self._best_size(sizes, seed, self.turns / bias)
            if rough and abs(rough * bias / self.turns - 1) > 2 * TOLERANCE:
                misses += size in (sizes[0], sizes[-1])
                if misses >= 4:
                    break
                continue
            self._report(0.3)
            board = self.designer.finished(self._on_page(size), size, seed) if rough else None
            board = board and self.designer.themed(board)
            if board is None or check_first(board):
                continue
            if not (proved := prove(board, lambda _: self._report(0))).is_complete:
                if len(unproved := [*unproved, proved]) == _MOST_UNPROVED:
                    break
                continue
            figures = measure(board, self.players, 1, self.luck.getrandbits(48))
            if figures.start_lead > UNFAIR_LEAD or figures.undecided > _MOST_DRAWS:
                continue
            if abs(figures.turns / self.turns - 1) <= _ACCEPTED:
                self.progress(1)
                return Generated(board, figures)
            reached.append(figures.turns)
            bias = (2 * bias + figures.turns / rough) / 3
        if unproved and not reached:
            raise OutOfReachError(
                tr(
                    "No board was found that is proved for every number of players. Of the last: {verdict}. Try "
                    "another seed, or do without spaces that hold for company, swaps, or cards that a win depends on.",
                    verdict=unproved[-1].headline,
                )
            )
        raise OutOfReachError(self._what_can_be_reached(sizes, reached))

    def _what_can_be_reached(self, sizes: range, reached: list[float]) -> str:
        low, high = (sorted(self._rough_turns(size, seed) for seed in range(3))[1] for size in (sizes[0], sizes[-1]))
        missed = trn(
            "No board was found that lasts {count} turn ({minutes:g} minutes).",
            "No board was found that lasts {count} turns ({minutes:g} minutes).",
            round(self.turns),
            minutes=self.turns * self.minutes_a_turn,
        )
        reach = tr(
            marked("For {players}, on {size}, such boards last about {turns} turns ({minutes} minutes).")
            if self.brief.page
            else marked(
                "For {players}, on pages up to {size}, such boards last about {turns} turns ({minutes} minutes)."
            ),
            players=trn("{count} player", "{count} players", self.players),
            size=_size(self.pages[-1]),
            turns=span(f"{low:.0f}", f"{high:.0f}"),
            minutes=span(f"{low * self.minutes_a_turn:.0f}", f"{high * self.minutes_a_turn:.0f}"),
        )
        return " ".join([missed, reach, *self._advice(low, high, reached)])

    def _advice(self, low: float, high: float, reached: list[float]) -> Iterator[str]:
        if self.turns > high and self.brief.page:
            yield tr("Ask for a larger page, more delays or a shorter game.")
        elif self.turns > high:
            yield tr("Ask for more delays or a shorter game.")
        elif self.turns < low:
            yield tr("Ask for a longer game, or for less on the board.")
        else:
            if reached:
                yield tr("The nearest lasted {turns:.0f}.", turns=min(reached, key=lambda each: abs(each - self.turns)))
            yield tr("Try another seed, or less on the board.")
