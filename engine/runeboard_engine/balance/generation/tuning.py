"""Reach a length and a fairness, or a team's chance of winning, with few changes to a drawn board."""

import math
import random
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

from runeboard_engine.balance.endings import can_run_out_of_time
from runeboard_engine.balance.generation.changes import Change, Proposals, followed_by, respects_locks
from runeboard_engine.balance.generation.knobs import knobs_of
from runeboard_engine.balance.generation.measure import Figures, measure
from runeboard_engine.balance.generation.target import Target
from runeboard_engine.balance.generation.turning import Turner
from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.compiling import games_at_a_glance
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.checks import check_first, check_later, check_play, errors_in, verdict
from runeboard_engine.common.errors import BoardError, OutOfReachError, RuneboardError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.edits.basic import space_refs, update
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import tr, trn
from runeboard_engine.play.choice import BotName
from runeboard_engine.play.match import require_playable, require_simulated

MOST_SPACES = 1_000
USUAL_LEAD = 0.1
_MOST_CHANGES = 16
_FIRST_PROPOSALS, _NEW_PROPOSALS, _RETRIED, _CONFIRMED = 70, 22, 8, 3
_SCREENING, _TURNING, _CONFIRMING, _FINAL = 0.1, 0.2, 0.7, 1.5
"""Efforts, for `measure`."""
_MOST_IDLE_ROUNDS, _MOST_SEARCHES, _MOST_TRIES = 4, 4, 700
_LEAST_GAIN = 0.008
_MORE_UNFINISHED = 0.002


@dataclass(frozen=True)
class TuningStep:
    text: str
    spaces: tuple[str, ...]
    before: Figures
    after: Figures


@dataclass(frozen=True)
class Tuned:
    board: Board
    steps: tuple[TuningStep, ...]
    """Each measured with all those before it made."""
    before: Figures
    after: Figures


def tune(
    board: Board,
    players: int,
    turns: float | None = None,
    *,
    win_rate: float | None = None,
    bot: BotName = "expert",
    lead: float = USUAL_LEAD,
    locked: Collection[str] = (),
    seed: int = 0,
    progress: Progress = ignore,
) -> Tuned:
    """Change as little as the search can until games between such bots last within 5% of `turns`,
    no seat or start wins more than `lead` above an even share, and a team wins within 2 points of `win_rate`,
    which is from 0 to 1. Without one, a team's chance stays within 10 points of what it was.
    Spaces that are locked, on the board or by their ids here, stay as they are.

    Raises `OutOfReachError`, saying how near it came, if it finds no way.
    """
    require_simulated(board)
    require_playable(board, players, seed)
    if win_rate is not None:
        _require_odds(board, win_rate)
    elif turns is None:
        raise RuneboardError(tr("Say how long a game should last, or how often the team should win."))
    if not ((turns is None or 0 < turns <= limits.TURNS) and 0 <= lead <= 1):
        raise RuneboardError(
            tr("The length must be above 0 and at most {most:,} turns, and the lead from 0 to 100%.", most=limits.TURNS)
        )
    if len(board.spaces) > MOST_SPACES:
        raise RuneboardError(tr("Tuning has a limit of {most:,} spaces.", most=MOST_SPACES))
    for id in set(locked) - spaces_by_id(board.spaces).keys():
        raise RuneboardError(f"There is no space '{id}' to lock.")  # not a message
    unlocked = space_refs(id for id in locked if not board.space(id).locked)
    target = Target(turns, win_rate, lead)
    tuned = _Tuner(update(board, unlocked, locked=True), players, bot, target, seed, progress).run()
    return replace(tuned, board=update(tuned.board, unlocked, locked=False))


def _require_odds(board: Board, win_rate: float) -> None:
    if not family_of(board.rules).team:
        raise RuneboardError(
            tr("Only a team has a chance of winning to tune. Here the players play against each other.")
        )
    if not 0 < win_rate < 1:
        raise RuneboardError(tr("The team's chance of winning must be above 0 and below 100%."))
    if not can_run_out_of_time(board):
        raise OutOfReachError(tr("The team cannot lose: time is never up. Add a rival or a number of rounds first."))


def _extent(issues: Sequence[Issue]) -> Counter[str]:
    return Counter(issue.code for issue in issues)


def _other_hazards(before: Board, after: Board) -> tuple[str, ...]:
    old, new = graph_of(before), graph_of(after)
    return tuple(space.id for at, space in enumerate(new.spaces) if old.hazards[at] != new.hazards[at])


class _Tuner:
    """Knobs first. Then it is greedy: each round tries many changes of spaces on a few games, and the best on many."""

    def __init__(self, board: Board, players: int, bot: BotName, target: Target, seed: int, progress: Progress) -> None:
        self.board, self.players, self.bot, self.progress = board, players, bot, progress
        self.luck = random.Random(seed)
        self.known_issues = _extent(check_first(board))
        self._tries = 0
        # The proposals of a round share all but their last change.
        self._made = lru_cache(2 * _MOST_CHANGES)(self._make)
        self._asked, self.search_seed = target, self.luck.getrandbits(48)

    @cached_property
    def before(self) -> Figures:
        return self._measure_afresh(self.board)

    @cached_property
    def target(self) -> Target:
        return self._asked.keeping(self.before)

    @cached_property
    def _turner(self) -> Turner | None:
        knobs = knobs_of(self.board)
        return Turner(knobs, self.target, self.before, self._trial, self.search_seed) if knobs else None

    def _measure(self, board: Board, effort: float) -> Figures:
        self._tries += 1
        self._report()
        return measure(board, self.players, effort, self.search_seed, self.bot)

    def _measure_afresh(self, board: Board) -> Figures:
        self.search_seed = self.luck.getrandbits(48)
        return self._measure(board, _FINAL)

    def _report(self, _share: float = 0) -> None:
        self.progress(1 - math.exp(-self._tries / 200))

    def _is_less_sound(self, board: Board) -> bool:
        """Whether it has a new deadlock, or has lost a proof. That is too slow to ask of anything but a result."""
        (issues, proved), (known, was_proved) = self._searched(board), self._searched(self.board)
        return bool(issues - known or was_proved - proved)

    def _searched(self, board: Board) -> tuple[Counter[str], set[int]]:
        issues = check_later(board, self._report)
        return _extent(issues), set(verdict(board, issues).players or ())

    def _with(self, changes: Sequence[Change]) -> Board:
        return self._made(tuple(changes))

    def _make(self, changes: tuple[Change, ...]) -> Board:
        return changes[-1].apply(self._made(changes[:-1])) if changes else self.board

    def _is_sound(self, changes: Sequence[Change]) -> bool:
        issues = check_play(self._with(changes))
        return not (errors_in(issues) or _extent(issues) - self.known_issues)

    def _screen(self, changes: Sequence[Change]) -> float:
        board = self._with(changes)
        if not respects_locks(self.board, board):
            return math.inf
        # So few games show a lead where there is none, by about one standard error.
        doubt = 0.5 / math.sqrt(games_at_a_glance(game_of(board)) * _SCREENING)
        return self.target.miss(self._measure(board, _SCREENING), 0, doubt)

    def _is_spoiled(self, board: Board) -> bool:
        return bool(_extent(check_first(board)) - self.known_issues) or not respects_locks(self.board, board)

    def _confirm(self, changes: Sequence[Change]) -> float:
        board = self._with(changes)
        return math.inf if self._is_spoiled(board) else self.target.miss(self._measure(board, _CONFIRMING), 0.6)

    def _trial(self, changes: Sequence[Change], with_care: bool) -> Figures | None:
        try:
            board = self._with(changes)
        except BoardError:
            return None
        if self._is_spoiled(board):
            return None
        figures = self._measure(board, _FINAL if with_care else _TURNING)
        return figures if figures.unfinished <= self.before.unfinished + _MORE_UNFINISHED else None

    def _search(self, made: list[Change]) -> tuple[list[Change], bool]:
        """More changes, and whether they seem to be on target."""
        if self._turner and not made:
            made, seems_right = self._turner.search()
            if seems_right:
                return made, True
        promising, idle, miss = list[Change](), 0, self._confirm(made)
        while miss and idle < _MOST_IDLE_ROUNDS and len(made) < _MOST_CHANGES:
            board = self._with(made)
            traffic = simulate(board, [self.bot] * self.players, 200, self.search_seed).landings
            count = _NEW_PROPOSALS if promising and not idle else _FIRST_PROPOSALS // (1 + bool(made or idle))
            # Moving a start or an end changes a design the most, so it is a later resort.
            moves_termini = idle > 0 or game_of(board).habits.moves_termini_at_once
            new = Proposals(self.board, board, traffic, self.luck).draw(count, moves_termini)
            touched = {id for change in made for id in change.spaces}
            fresh = [*(each for each in promising if touched.isdisjoint(each.spaces)), *new]
            scored = sorted((self._screen(followed_by(made, change)), index) for index, change in enumerate(fresh))
            # Only the few that will be tried again are worth checking.
            allowed = (fresh[index] for score, index in scored if score < math.inf)
            ranked = list(islice((each for each in allowed if self._is_sound(followed_by(made, each))), _RETRIED + 1))
            confirmed = [(self._confirm(followed_by(made, each)), at) for at, each in enumerate(ranked[:_CONFIRMED])]
            best, index = min(confirmed, default=(math.inf, 0))
            if best == 0 or best < miss - _LEAST_GAIN:
                made, miss, idle = followed_by(made, ranked.pop(index)), best, max(0, idle - 1)
                promising = ranked[:_RETRIED]
            else:
                promising, idle = ranked[_CONFIRMED:_RETRIED], idle + 1
        return (made, False) if miss else (self._pruned(made), True)

    def _pruned(self, made: list[Change]) -> list[Change]:
        """An early change may have been overtaken by later ones."""
        for change in made[:-1]:
            rest = [each for each in made if each is not change]
            if all(set(change.spaces).isdisjoint(each.spaces) for each in rest) and self._confirm(rest) == 0:
                made = rest
        return made

    def run(self) -> Tuned:
        """A search that fresh games do not bear out goes on from where it is. One that is stuck starts over."""
        if not self.target.miss(self.before):
            self.progress(1)
            return Tuned(self.board, (), self.before, self.before)
        made: list[Change] = []
        misses = [(self.before, 0)]
        while len(misses) <= _MOST_SEARCHES and self._tries < _MOST_TRIES:
            made, seems_right = self._search(made)
            after = self._measure_afresh(self._with(made))
            if not self.target.miss(after):
                tuned = self._tuned(made, after)
                if not (tuned.steps and self._is_less_sound(tuned.board)):
                    self.progress(1)
                    return tuned
                made = []
                continue
            misses.append((after, len(made)))
            made = made if seems_right else []
        nearest, changes = min(misses, key=lambda each: self.target.miss(each[0]))
        many = trn("{count} change", "{count} changes", changes)
        raise OutOfReachError(self.target.missed(self.before, nearest, many))

    def _tuned(self, made: Sequence[Change], after: Figures) -> Tuned:
        boards = [self._with(made[:count]) for count in range(len(made) + 1)]
        figures = [*(self._measure(board, _FINAL) for board in boards[:-1]), after]
        # The search aims inside the target, so its last changes may not be needed.
        needed = next(count for count, each in enumerate(figures) if not self.target.miss(each))
        steps = tuple(
            TuningStep(change.text, change.spaces or _other_hazards(*boards[at : at + 2]), *figures[at : at + 2])
            for at, change in enumerate(made[:needed])
        )
        return Tuned(boards[needed], steps, figures[0], figures[needed])
