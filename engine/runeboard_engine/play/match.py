"""Play one game, step by step."""

import secrets
from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, get_args

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.errors import IllegalActionError, RuneboardError
from runeboard_engine.games.core import luck
from runeboard_engine.games.core.flow import OVER, Bot, Ending, Flow, Now, alternatives, finish, is_chance, take
from runeboard_engine.games.core.game import Sitting, words_of
from runeboard_engine.games.core.steps import EVENTS, STEPS, Figure, StepName
from runeboard_engine.games.core.tabletop import Position
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import listed, marked, tr
from runeboard_engine.play.choice import BotName, Choice, Outcome, TakenSpaces, choice_for
from runeboard_engine.play.narration import LogLine, Narrator, varied
from runeboard_engine.words.catalog import designers_words


class _Unsaid(int):
    """A default that can be told from the same number given."""


_TWO = _Unsaid(2)


def bot_number(name: str) -> int:
    if name not in get_args(BotName):
        raise RuneboardError(
            tr("There is no bot called '{name}'. Choose {bots}.", name=name, bots=listed(get_args(BotName), "or"))
        )
    return Bot[name.upper()].value


def require_playable(board: Board, players: int, seed: int) -> None:
    game = game_of(board)
    if not 1 <= players <= game.most_players:
        if game.most_players == 1:
            raise RuneboardError(tr("A puzzle is for one player, not {players}.", players=players))
        message = marked("{game} takes 1 to {most} players, not {players}.")
        raise RuneboardError(tr(message, game=tr(game.title), most=game.most_players, players=players))
    if not 0 <= seed <= limits.SEED:
        raise RuneboardError(tr("The seed must be from 0 to {most}.", most=limits.SEED))
    if key := _obstacle(board):
        raise RuneboardError(designers_words(board)(key))


def require_simulated(board: Board) -> None:
    if game_of(board).is_puzzle:
        raise RuneboardError(
            tr("A puzzle has no chance and no opponent, so nothing can be simulated or tuned. Analyze it instead.")
        )


def _obstacle(board: Board) -> str:
    return game_of(board).obstacle(board) or ("" if graph_of(board).starts else "obstacle.no-start")


def obstacle(board: Board) -> str:
    """Why no game can begin on a board, if so, as its players read it."""
    return words_of(board)(key) if (key := _obstacle(board)) else ""


@by_identity(4)
def _choices_on(_graph: Graph) -> dict[tuple[int, int], Choice]:
    """By step and option. The matches on a board fill it together."""
    return {}


class Match:
    """One game on a board. Seats count from 1, in order of play. Unless told, two play, or one in a puzzle.

    Stones, tiles, dice, cards and answers follow from `seed` and `game_number` alone, and come by themselves, so that
    `choices` always belongs to a player. With `auto_draw=False` the match waits at those steps too:
    `draw` then takes what the seed gives, and `play` forces any other result. `taken_spaces` is for replaying records.
    """

    def __init__(
        self,
        board: Board,
        players: int = _TWO,
        seed: int | None = None,
        *,
        names: Sequence[str] = (),
        game_number: int = 0,
        auto_draw: bool = True,
        taken_spaces: TakenSpaces = "go-on",
    ) -> None:
        self.board = board
        players = min(int(players), game_of(board).most_players) if players is _TWO else players
        self.seed = secrets.randbelow(10**6) if seed is None else seed
        require_playable(board, players, self.seed)
        if not 0 <= game_number <= limits.GAMES:
            raise RuneboardError(tr("The game's number must be from 0 to {most:,}.", most=limits.GAMES))
        if names and len(names) != players:
            raise RuneboardError(
                tr("There are {names} names for {players} players.", names=len(names), players=players)
            )
        if taken_spaces not in get_args(TakenSpaces):
            raise RuneboardError(
                tr("The ruling on taken spaces is {rulings}.", rulings=listed(get_args(TakenSpaces), "or"))
            )
        self.game_number = game_number
        self.taken_spaces: TakenSpaces = taken_spaces
        self.names = tuple(names) or tuple(
            words_of(board)("seating.player", number=seat + 1) for seat in range(players)
        )
        self._auto_draw = auto_draw
        self._graph, self._game = graph_of(board), game_of(board)
        self._machine = self._game.machine
        self._course = self._machine.prepare(self._graph, self._game)
        if taken_spaces == "stay":
            self._course = self._machine.as_of_old(self._course)
        self._state = self._machine.new_state(self._course)
        self._sitting = Sitting(self._graph, self._game, self._course, self._state)
        self._flow: Flow = self._state.flow
        self._key = luck.game_key(self.seed, game_number)
        self._known_choices = _choices_on(self._graph)
        self._restart(())

    @property
    def seat(self) -> int:
        """The seat whose turn it is."""
        return int(self._flow.now[Now.SEAT]) + 1

    @property
    def turns(self) -> int:
        """Every player's turns so far: played, lost and bought."""
        return int(self._flow.now[Now.TURNS])

    @property
    def step(self) -> StepName | None:
        """What the game waits for, or None if it is over."""
        step = self._flow.now[Now.STEP]
        return None if step == OVER else STEPS[step].name

    @property
    def awaits_chance(self) -> bool:
        return is_chance(self._flow)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The alternatives of this step. There are none when the game is over."""
        step = self._flow.now[Now.STEP]
        return tuple(self._choice_for(step, option) for option in alternatives(self._flow))

    @property
    def outcome(self) -> Outcome | None:
        if (ending := self.ending_in_words) is None:
            return None
        results, score = self._flow.results[: len(self.names)].tolist(), self._graph.inventory.family.score
        best_score = max(player.tokens[score] for player in self.position.players) if score else 0
        return self._narrator.outcome(varied(ending, self._variant), results, self.turns, best_score)

    @property
    def position(self) -> Position:
        return self._machine.position(self._sitting)

    @property
    def actions(self) -> tuple[Choice, ...]:
        """All that has been chosen or drawn. With the board, this is the whole game."""
        return tuple(self._actions)

    @property
    def log(self) -> tuple[LogLine, ...]:
        return tuple(self._narrator.lines)

    def play(self, choice: Choice) -> None:
        """Take one of `choices`. Anything else raises `IllegalActionError` and changes nothing."""
        self._apply(choice)
        self._draw_if_automatic()

    def draw(self) -> Choice:
        """Take what the seed gives at a step of chance, and return it."""
        if not self.awaits_chance:
            raise IllegalActionError(tr("There is nothing to draw or roll now."))
        self._advance(luck.draw(self._flow, self._key))
        return self._actions[-1]

    def suggest(self, bot: BotName = "expert") -> Choice:
        """Return what a bot would choose now. Asking changes nothing."""
        number = bot_number(bot)
        if self.awaits_chance or self.step is None:
            raise IllegalActionError(tr("No player has a decision to make now."))
        if bot == "expert" and self._machine.hint and (choice := self.hint()):
            return choice
        # Advice takes long to work out, and a random bot reads none.
        advice = None if bot == "random" else self._advice
        return self._choice(self._machine.choose(self._course, advice, self._state, number, self._key))

    def hint(self) -> Choice | None:
        """In a puzzle, the next choice of a shortest way from here. None if there is no way, and one has to go back."""
        if self._machine.hint is None:
            raise IllegalActionError(tr("Only a puzzle has hints. Ask what a bot would choose instead."))
        index = None if self.step is None else self._machine.hint(self._sitting)
        return None if index is None else self._choice(index)

    def give_up(self) -> None:
        """End the game as unfinished. That is no action, so a record does not keep it."""
        if self.step is not None:
            finish(self._flow, Ending.UNFINISHED)
            self._read_events()

    def undo(self) -> None:
        """Take back the last decision, and all that was drawn after it."""
        if not self._decisions:
            raise IllegalActionError(tr("There is no decision to take back."))
        self.rewind(self._decisions[-1])

    def rewind(self, actions: int) -> None:
        """Go back to when this many actions had been taken. The same draws will come again."""
        if not 0 <= actions <= len(self._actions):
            raise IllegalActionError(
                tr("The game has had {had} actions, not {asked}.", had=len(self._actions), asked=actions)
            )
        self._restart(self._actions[:actions])

    def start_over(self) -> None:
        """A new game with the same draws. Unlike `rewind`, it leaves an old record's ruling behind."""
        self.taken_spaces, self._course = "go-on", self._machine.prepare(self._graph, self._game)
        self._sitting = self._sitting._replace(course=self._course)
        self._restart(())

    def put(self, seat: int, space: str, origin: str | None = None) -> None:
        """For testing a layout: put a pawn on any vacant space, before a stone or a roll or the move after it.

        Of several pawns it takes one from `origin`, or else the first.
        """
        self.play(Choice(step="put", space=space, number=seat, origin=origin))

    def route(self, choice: Choice) -> tuple[str, ...]:
        """The spaces that a pawn passes if it takes this choice, from its own to the last."""
        option = alternatives(self._flow)[self._index_of(choice)]
        return self._graph.names(self._machine.route(self._sitting, option))

    def routes_after(self, choice: Choice) -> list[tuple[str, ...]]:
        """Those of the moves that would be on offer next, as when a pawn is picked for a card. Nothing is drawn."""
        trial = self._sitting._replace(state=(state := deepcopy(self._state)))
        self._machine.advance(self._course, state, take(state.flow, self._index_of(choice)))
        now = state.flow.now
        if now[Now.STEP] == OVER or STEPS[now[Now.STEP]].name != "move" or now[Now.TURNS] != self.turns:
            return []
        return [self._graph.names(self._machine.route(trial, option)) for option in alternatives(state.flow)]

    def why_not(self, space: str) -> str | None:
        """Why no choice leads to this space, or None if one does."""
        if space not in self._graph.index:
            return tr("The board has no space '{id}'.", id=space)
        if any(choice.space == space for choice in self.choices):
            return None
        return self._machine.refusal(self._sitting, self._graph.index[space])

    def counted(self, figure: Figure) -> list[tuple[int, str | None]]:
        """The seat and the space of each event so far that a simulation counts as this figure."""
        return [
            (seat + 1, self._graph.spaces[subject].id if event.subject == "space" and subject != NONE else None)
            for number, seat, subject, *_ in self._events
            if figure in (event := EVENTS[number]).counts_as
        ]

    @property
    def step_in_words(self) -> str:
        """What the catalog calls this step, which may depend on how it came about."""
        return varied(self.step or "", self._variant)

    @property
    def ending_in_words(self) -> str | None:
        """What the catalog calls the way in which the game ended, if it has."""
        now = self._flow.now
        return Ending(now[Now.ENDING]).name.lower().replace("_", "-") if now[Now.STEP] == OVER else None

    @property
    def last_events(self) -> Sequence[Sequence[int]]:
        """Those of the latest action, as rows of `Flow.events`."""
        return self._last_events

    @property
    def _variant(self) -> int:
        return self._machine.variant(self._course, self._state)

    @cached_property
    def _advice(self) -> Any:
        return self._machine.advise(self._graph, self._game)

    def _restart(self, actions: Iterable[Choice]) -> None:
        self._actions: list[Choice] = []
        self._decisions: list[int] = []
        self._events: list[list[int]] = []
        self._narrator = Narrator(self._graph, self.names)
        self._machine.begin(self._course, self._state, len(self.names))
        self._read_events()
        for action in actions:
            self._apply(action)
        self._draw_if_automatic()

    def _draw_if_automatic(self) -> None:
        while self._auto_draw and self.awaits_chance:
            self.draw()

    def _choice(self, index: int) -> Choice:
        return self._choice_for(self._flow.now[Now.STEP], alternatives(self._flow)[index])

    def _choice_for(self, step: int, option: int) -> Choice:
        if (key := (step, option)) not in self._known_choices:
            self._known_choices[key] = choice_for(self._graph, STEPS[step], option)
        return self._known_choices[key]

    def _index_of(self, choice: Choice) -> int:
        choices = self.choices
        # Comparing the fields alone is many times quicker than comparing the models.
        if isinstance(choice, Choice) and vars(choice) in (fields := list(map(vars, choices))):
            return fields.index(vars(choice))
        if not choices:
            raise IllegalActionError(tr("The game is over."))
        reason = self.why_not(choice.space) if isinstance(choice, Choice) and choice.space else None
        offered = ", ".join(map(str, choices[:6])) + (", ..." if len(choices) > 6 else "")
        refusal = tr("'{choice}' is not allowed now.", choice=choice)
        raise IllegalActionError(f"{refusal} " + (reason or tr("The choices are: {choices}.", choices=offered)))

    def _apply(self, choice: Choice) -> None:
        if isinstance(choice, Choice) and choice.step == "put":
            self._put(choice)
        elif isinstance(choice, Choice) and choice.step == "fetch":
            self._fetch(choice)
        else:
            self._advance(self._index_of(choice))

    def _advance(self, index: int) -> None:
        if not self.awaits_chance:
            self._decisions.append(len(self._actions))
        self._actions.append(self._choice(index))
        self._machine.advance(self._course, self._state, take(self._flow, index))
        self._read_events()

    def _read_events(self) -> None:
        self._last_events: list[list[int]] = self._flow.events[: self._flow.now[Now.EVENTS]].tolist()
        self._events += self._last_events
        for row in self._last_events:
            self._narrator.tell(row, len(self._actions))
        self._flow.now[Now.EVENTS] = 0
        if outcome := self.outcome:
            self._narrator.conclude(outcome, self.seat - 1, len(self._actions))

    def _fetch(self, choice: Choice) -> None:
        cards = [(each.deck.id, each.number) for each in self._graph.inventory.cards]
        card = choice.deck or "", choice.number or 0
        if card not in cards or not self._machine.fetch(self._sitting, cards.index(card)):
            raise IllegalActionError(tr("Only a discarded card can be fetched, just before a draw from its deck."))
        self._actions.append(choice)
        # That the deck had no copy left would tell of the hands.
        if not self._graph.inventory.family.hand:
            self._narrator.say("log.fetch", self.seat - 1, NONE, len(self._actions))
        self._read_events()

    def _put(self, choice: Choice) -> None:
        seat, id = (choice.number or 0) - 1, choice.space or ""
        self._machine.put(self._sitting, seat, id, choice.origin)
        self._decisions.append(len(self._actions))
        self._actions.append(choice)
        self._narrator.say("log.put", seat, self._graph.index[id], len(self._actions))
        self._read_events()


def play_out(match: Match, bots: Sequence[BotName]) -> Outcome:
    """Let one bot a seat play a match to its end. A puzzle sets no limit, so there the bots give up themselves."""
    is_puzzle = game_of(match.board).is_puzzle
    while (outcome := match.outcome) is None:
        if match.awaits_chance:
            match.draw()
        elif is_puzzle and (match.hint() is None if bots[0] == "expert" else match.turns >= limits.TURNS):
            match.give_up()
        else:
            match.play(match.suggest(bots[match.seat - 1]))
    return outcome
