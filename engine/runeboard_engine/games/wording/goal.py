"""How a pawn game is won, lost and drawn, as its rule sheet says."""

from collections.abc import Iterator

from runeboard_engine.board.effects import EffectList, End, If, Win
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.rival_ways import ends_in_reach, moving_rivals
from runeboard_engine.games.wording.sheet import SheetLine, Writer
from runeboard_engine.games.wording.stand_ins import has_pawns


def players_homes(graph: Graph) -> list[int]:
    """Not those on a rival's track."""
    homes = graph.homes if has_pawns(graph.board) else ()
    return [home for home in homes if graph.owners.get(home) not in graph.rival_starts]


def players_ends(graph: Graph) -> list[int]:
    return [home for home in players_homes(graph) if graph.kinds[home] == "end"]


def goal_lines(writer: Writer) -> Iterator[SheetLine]:
    graph, words, family = writer.graph, writer.words, writer.graph.inventory.family
    if not graph.board.has_family_rules:
        yield writer.goal()
        return
    homes, ends = players_homes(graph), players_ends(graph)
    is_plain_race = bool(ends) and homes == ends and family.pawns == 1 and not (family.team or family.score)
    sentences = [writer.goal().text] if is_plain_race else [writer.for_whom, *_aim(writer, bool(homes))]
    sentences += _other_wins(writer, is_the_only_way=not (homes or family.score))
    yield SheetLine(" ".join(sentences), id="goal")
    if causes := list(dict.fromkeys(_causes(writer, bool(homes)))):
        outcome = "score" if family.score else "team" if family.team else "race"
        yield writer.rule(f"sheet.time-up.{outcome}", causes=words.listed(causes, "or"))
    if homes and not is_plain_race:
        yield SheetLine(" ".join(_home(writer, homes, ends)), id="home")


def _aim(writer: Writer, has_homes: bool) -> Iterator[str]:
    inventory, words = writer.graph.inventory, writer.words
    if inventory.family.score:
        yield words("sheet.aim.score", token=inventory.tokens[inventory.family.score].title)
    elif inventory.family.team:
        yield words("sheet.aim.together")
        yield from [words("sheet.aim.team")] if has_homes else []
    elif has_homes:
        yield words("sheet.aim.home", count=inventory.family.pawns)


def _collection(effects: EffectList) -> dict[str, int]:
    """What a list asks for, if all that it does with that is to win."""
    match effects:
        case (*_, If(then=(Win(), *_)) as condition):
            return {token: count for token, count in condition.needs.items() if count}
    return {}


def tells_of_each_turn(graph: Graph) -> bool:
    """Whether the goal says all that follows a turn."""
    family = graph.inventory.family
    match family.after_turn:
        case (If(then=(Win(),), otherwise=()),):
            return bool(_collection(family.after_turn)) and not (players_homes(graph) or family.score)
    return False


def _other_wins(writer: Writer, *, is_the_only_way: bool) -> Iterator[str]:
    """Each is told in full with its space or its card. The goal names those that are a collection."""
    inventory, words, phrases = writer.graph.inventory, writer.words, phrases_of(writer.graph.board)
    if not inventory.uses(Win):
        return
    if not is_the_only_way:
        yield words("sheet.aim.also")
    elif needs := _collection(inventory.family.after_turn):
        yield words(f"sheet.aim.collect.{_collector(writer, needs)}", tokens=phrases.counts(needs))
    elif goals := [(each, needs) for each in inventory.types_in_play if (needs := _collection(each.effects))]:
        for own, needs in goals:
            yield words(f"sheet.aim.bring.{_collector(writer, needs)}", tokens=phrases.counts(needs), type=own.title)
    else:
        yield words("sheet.aim.other")


def _collector(writer: Writer, needs: dict[str, int]) -> str:
    inventory = writer.graph.inventory
    if not inventory.family.team:
        return "alone"
    return "shared" if all(inventory.tokens[id].shared for id in needs) else "team"


def _causes(writer: Writer, has_homes: bool) -> Iterator[str]:
    graph, words, inventory = writer.graph, writer.words, writer.graph.inventory
    if inventory.family.rounds:
        yield words("sheet.cause.rounds", number=inventory.family.rounds)
    for rival in moving_rivals(graph):
        for end in ends_in_reach(graph, rival):
            yield words("sheet.cause.clock" if end in graph.owners else "sheet.cause.end", rival=rival.title)
        if rival.catches == "game":
            yield words("sheet.cause.catch", rival=rival.title)
    if inventory.family.score and has_homes:
        yield words("sheet.cause.home")
    if any(each.holds == "company" for each in inventory.types_in_play):
        yield words("sheet.cause.company")
    if inventory.uses(End):
        yield words("sheet.cause.told")


def _home(writer: Writer, homes: list[int], ends: list[int]) -> Iterator[str]:
    graph, words, family = writer.graph, writer.words, writer.graph.inventory.family
    if ends:
        yield words("sheet.home.end")
    if types := list(dict.fromkeys(own.title for home in homes if home not in ends and (own := graph.types[home]))):
        yield words("sheet.home.types", types=words.listed(types, "or"))
    if ends and (family.team or family.score) and not family.shared_pawns:
        yield words("sheet.home.done", count=family.pawns)
