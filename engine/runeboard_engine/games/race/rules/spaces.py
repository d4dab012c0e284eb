"""What the spaces of the pawn games do: each effect, and the kinds that are made of them."""

from dataclasses import replace

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, Arguments, Effect, Phase, Row, argument
from runeboard_engine.games.core.flow import Now, ask, ask_yes_or_no, compiled, delay, go, offer, report
from runeboard_engine.games.core.kinds import HOURGLASS, PASSAGE, Kind, Kinds, Mark, one_ruling
from runeboard_engine.games.core.kraken import DANGER, KRAKEN
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.core.termini import END, PLAIN, START
from runeboard_engine.games.race.rules.endings import ends_at_home
from runeboard_engine.games.race.rules.pawns import is_taken, may_enter
from runeboard_engine.games.race.rules.track import Climber, Column, Race, Slot, Track

_ARROW = "M-.7.8C-.75-.1-.3-.35.75-.35M.25-.85L.78-.35L.25.15"

# An end


@compiled
def _come_home(track: Track, race: Race, row: int) -> None:
    ends_at_home(track, race, race.slots[Slot.PAWN])


COME_HOME = Effect("win", Phase.ARRIVAL, _come_home)

# A goto

SENT_AHEAD = new_event(Event("sent-ahead", ("landing",), motion="leap"))
SENT_BACK = new_event(Event("sent-back", ("landing",), motion="leap"))
CLIMBED = new_event(Event("ladder", ("landing",), motion="leap"))
SLID = new_event(Event("snake", ("landing",), motion="leap"))
BLOCKED = new_event(Event("blocked"))
BARRED = new_event(Event("barred"))
_TARGET, _IS_AHEAD = 0, 1


def _aim_at(graph: Graph, goto: int) -> Arguments | None:
    if (target := graph.targets[goto]) in (NONE, goto):
        return None
    return {"target": graph.spaces[target].id, "ahead": NONE < graph.links_to_end[target] < graph.links_to_end[goto]}


@compiled
def _jump(track: Track, race: Race, row: int) -> None:
    target = argument(track.effects, row, _TARGET)
    is_open = may_enter(track, race, race.flow.now[Now.SEAT], target)
    if not is_open or is_taken(track, race, target):
        report(race.flow, BLOCKED if is_open else BARRED, target, 0)
        return
    climber = track.spaces[race.flow.now[Now.SPACE], Column.CLIMBER]
    race.flow.now[Now.SPACE] = target
    if climber == Climber.NEITHER:
        race.slots[Slot.JUMP_EVENT] = SENT_AHEAD if argument(track.effects, row, _IS_AHEAD) else SENT_BACK
    else:
        race.slots[Slot.JUMP_EVENT] = CLIMBED if climber == Climber.LADDER else SLID


JUMP = Effect("jump", Phase.JUMP, _jump, arguments_at=_aim_at)

# A secret passage

CHOOSE_EXIT = new_step(Step("passage", "space", may_stay=True))
TOOK_PASSAGE = new_event(Event("passage", ("landing", "passage"), motion="dive"))


@compiled
def _offer_exits(track: Track, race: Race, row: int) -> None:
    mouth = race.flow.now[Now.SPACE]
    ask(race.flow, CHOOSE_EXIT)
    offer(race.flow, mouth)
    for index in range(track.spaces[mouth, Column.EXITS], track.spaces[mouth + 1, Column.EXITS]):
        other = track.links[index]
        if may_enter(track, race, race.flow.now[Now.SEAT], other) and not is_taken(track, race, other):
            offer(race.flow, other)
    if race.flow.now[Now.COUNT] == 1:
        go(race.flow, RUNNING_EFFECTS)


@compiled
def _take_exit(track: Track, race: Race, mouth: int) -> None:
    race.flow.now[Now.SPACE] = mouth
    race.slots[Slot.JUMP_EVENT] = TOOK_PASSAGE


EXITS = Effect("passage", Phase.JUMP, _offer_exits, _take_exit)

# Paying the Vikings

PAY = new_step(Step("pay", "answer"))
PAID = new_event(Event("paid", ("coin paid",)))


@compiled
def _ask_toll(track: Track, race: Race, row: int) -> None:
    if race.purse[race.flow.now[Now.SEAT]] > 0:
        ask_yes_or_no(race.flow, PAY)


@compiled
def _pay_toll(track: Track, race: Race, pays: int) -> None:
    """A pawn that pays stays on the goto that would have sent it, but has already chosen to leave by a passage."""
    if pays:
        race.purse[race.flow.now[Now.SEAT]] -= 1
        race.slots[Slot.HOARD] += 1
        race.slots[Slot.PAID] = 1
        report(race.flow, PAID, race.flow.now[Now.SPACE], 0)
        if race.slots[Slot.JUMP_EVENT] != TOOK_PASSAGE:
            race.flow.now[Now.SPACE] = race.slots[Slot.LANDING]


TOLL = Effect("toll", Phase.TOLL, _ask_toll, _pay_toll)

# Finding a coin


def _coin_from(name: str, pile: int) -> Effect:
    found = new_event(Event(name, ("coin found",)))

    @compiled
    def take_coin(track: Track, race: Race, row: int) -> None:
        if race.slots[pile] > 0:
            race.slots[pile] -= 1
            race.purse[race.flow.now[Now.SEAT]] += 1
            report(race.flow, found, race.flow.now[Now.SPACE], 0)

    return Effect(name, Phase.ARRIVAL, take_coin)


COIN, HOARD = _coin_from("coin", Slot.STACK.value), _coin_from("hoard", Slot.HOARD.value)

# Losing a turn

DELAYED = new_event(Event("delayed", ("delay",)))


@compiled
def _rest(track: Track, race: Race, row: int) -> None:
    delay(race.flow, DELAYED, 0)


DELAY = Effect("delay", Phase.ARRIVAL, _rest)


KINDS = Kinds(
    PLAIN,
    START,
    replace(END, effects=(Row(COME_HOME),)),
    Kind(PASSAGE, (Row(EXITS),), Mark(rune="ehwaz"), sheet_lines=one_ruling),
    Kind("goto", (Row(JUMP),), Mark(_ARROW), closes_passage=True, trail="dots"),
    Kind("rest", (Row(DELAY),), Mark(HOURGLASS), is_shared=True),
    Kind("lair", (Row(TOLL), Row(HOARD), Row(DELAY)), Mark(rune="thorn"), is_shared=True),
    Kind("coin", (Row(COIN),), Mark(rune="fehu")),
    KRAKEN,
    DANGER,
)
"""Each game's row changes some of these, and takes the rest as they are."""
