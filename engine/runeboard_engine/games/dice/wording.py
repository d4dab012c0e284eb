"""The rule sheet of a dice race."""

from collections.abc import Iterator

from runeboard_engine.board.effects import Again, Goto, Move, ToColor
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.dice.cues import climbers
from runeboard_engine.games.dice.falls import dice_rules
from runeboard_engine.games.race.wording import seats
from runeboard_engine.games.wording.family_sheet import has_lanes
from runeboard_engine.games.wording.goal import goal_lines, players_ends
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.games.wording.sheet import SheetLine, Writer
from runeboard_engine.games.wording.stand_ins import faces_for_cards, has_pawns


def sections(writer: Writer) -> dict[str, list[SheetLine]]:
    set_up, turn = [_dice(writer)], list(_card(writer) if dice_rules(writer.graph).deck else _throw(writer))
    if has_pawns(writer.graph.board):
        set_up += _pawns(writer)
        turn += [*_entering(writer), *_finish(writer), *_meeting(writer), *_taken_spaces(writer)]
    return {"goal": list(goal_lines(writer)), "set-up": set_up, "your-turn": [*turn, *_extra_turns(writer)]}


def _totals(writer: Writer, totals: tuple[int, ...]) -> str:
    return writer.words.listed(list(map(str, totals)), "or")


def _dice(writer: Writer) -> SheetLine:
    rules = dice_rules(writer.graph)
    if writer.spins:
        return writer.rule("sheet.spinner", "die")
    if rules.deck:
        return writer.rule("sheet.order", "die")
    if rules.faces:
        faces = writer.words.listed(list(map(str, rules.faces)))
        return writer.rule("sheet.own-dice", "die", count=rules.dice, faces=faces)
    return writer.rule("sheet.die", count=rules.dice, number=rules.die)


def _pawns(writer: Writer) -> Iterator[SheetLine]:
    graph, rules, colors = writer.graph, dice_rules(writer.graph), list(seats(writer))
    if rules.shared_pawns:
        first = graph.names(graph.starts[:1]) if len(graph.starts) > 1 else ()
        place = phrases_of(graph.board).landmark(first[0]) if first else writer.words("place.kind.start")
        yield writer.rule("sheet.shared-pawns", "start", count=rules.pawns, place=place)
    elif colors:
        yield writer.rule("sheet.own-start", "start", count=rules.pawns)
        yield from colors
    else:
        yield from [writer.rule("sheet.pawns", count=rules.pawns)] if rules.pawns > 1 else []
        yield writer.start()


def _card(writer: Writer) -> Iterator[SheetLine]:
    graph, rules = writer.graph, dice_rules(writer.graph)
    deck = graph.inventory.decks[rules.deck or ""]
    key = "spin-turn" if writer.spins else "face-turn" if faces_for_cards(graph.board) else "card-turn"
    yield writer.rule("sheet.hand-turn" if rules.hand else f"sheet.{key}", "move", deck=deck.title)
    if rules.hand and any(card.forced and card.count for card in deck.cards):
        yield writer.rule("sheet.forced")
    if rules.pawns > 1 and has_pawns(graph.board):
        yield writer.rule("sheet.which-pawn")


def _throw(writer: Writer) -> Iterator[SheetLine]:
    graph, rules = writer.graph, dice_rules(writer.graph)
    key = ("spin" if writer.spins else "move") + ("-a-pawn" if rules.pawns > 1 else "")
    yield writer.rule(f"sheet.{key}", "move", count=rules.dice)
    if rules.pawns > 1:
        yield writer.rule("sheet.must-move")
    elif (rules.alone or graph.owners) and not players_ends(graph):
        yield writer.rule("sheet.no-move")
    if min(rules.numbers) < 0:
        yield writer.rule("sheet.negative")
    for throw in rules.throws:
        id = ".".join(["throw", *map(str, sorted(throw.faces)), *filter(None, [throw.origin])])
        yield SheetLine(phrases_of(graph.board).throw(throw), id=id)


def _entering(writer: Writer) -> Iterator[SheetLine]:
    rules = dice_rules(writer.graph)
    if rules.enter:
        key = "sheet.enter-plainly" if rules.throws else "sheet.enter"
        yield writer.rule(key, "enter", totals=_totals(writer, rules.enter))
    if rules.tries > 1:
        yield writer.rule("sheet.tries", count=rules.pawns, number=rules.tries)
        yield from [writer.rule("sheet.tries-are-turns")] if rules.after_turn else []
    if rules.must_enter and rules.pawns > 1:
        yield writer.rule("sheet.must-enter")


def _finish(writer: Writer) -> Iterator[SheetLine]:
    graph, rules = writer.graph, dice_rules(writer.graph)
    if players_ends(graph) and (not rules.deck or graph.inventory.uses(Move)):
        has_others = rules.pawns > 1 and rules.finish != "bounce"
        yield writer.rule(f"sheet.finish{'-a-pawn' if has_others else ''}.{rules.finish}", "finish")


def _meeting(writer: Writer) -> Iterator[SheetLine]:
    graph, rules = writer.graph, dice_rules(writer.graph)
    meeting = "share" if graph.inventory.family.team else rules.meeting
    if meeting == "share":
        yield from [] if rules.alone else [writer.rule("sheet.meeting.share")]
        return
    yield writer.rule(f"sheet.meeting{'-a-pawn' if rules.pawns > 1 else ''}.{meeting}", "meeting")
    # With one pawn to a space, nobody comes to a safe one but to bring company.
    types = (each for each in graph.inventory.types_in_play if not rules.alone or each.holds == "company")
    if safe := [each.title for each in types if each.is_safe]:
        yield writer.rule("sheet.safe", types=writer.words.listed(safe, "or"))
    if meeting == "swap" and has_lanes(graph):
        yield writer.rule("sheet.swapped-to-a-lane")
    if meeting == "swap" and rules.enter:
        yield writer.rule("sheet.swapped-to-a-start")
    if rules.pawns > 1 and not rules.alone:
        yield writer.rule("sheet.own-pawns")


def _taken_spaces(writer: Writer) -> Iterator[SheetLine]:
    graph, rules, words, inventory = writer.graph, dice_rules(writer.graph), writer.words, writer.graph.inventory
    company = [each.title for each in inventory.types_in_play if each.holds == "company"]
    if rules.blockades and rules.pawns > 1:
        keys = ["blockade"]
    elif not rules.alone:
        return
    elif inventory.family.team or rules.meeting in ("share", "return"):
        keys = ["any"]
    else:
        keys = ["own"] if rules.pawns > 1 else []
        keys += ["safe"] if any(each.is_safe and each.holds != "company" for each in inventory.types_in_play) else []
        keys += ["quiet"] if any(vars(effect).get("quiet") for effect in inventory.effects_in_play) else []
    if not keys:
        return
    safe = words.listed(
        [each.title for each in inventory.types_in_play if each.is_safe and each.holds != "company"], "or"
    )
    can_return = any(graph.behind[start] for start in graph.starts)
    roomy = [words("place.kind.start")] * can_return + [words("place.kind.end")] * bool(players_ends(graph)) + company
    keys += ["color"] * inventory.uses(ToColor) + ["goto"] * inventory.uses(Goto)
    keys += ["jump"] * bool({"goto", "passage"} & {*writer.present})
    keys += ["stop"] * (inventory.uses(ToColor) and any(each.stops for each in inventory.types_in_play))
    keys += ["room"] * bool(roomy)
    sentences = (words(f"sheet.taken.{key}", types=safe, places=words.listed(roomy)) for key in keys)
    yield SheetLine(" ".join(sentences), id="taken")


def _extra_turns(writer: Writer) -> Iterator[SheetLine]:
    rules = dice_rules(writer.graph)
    if rules.again_on:
        yield writer.rule("sheet.again-on", totals=_totals(writer, rules.again_on))
        yield from [writer.rule("sheet.streak", number=rules.streak)] if rules.streak else []
        yield from [writer.rule("sheet.one-extra-turn")] if writer.graph.inventory.uses(Again) else []


def goto_lines(writer: Writer, name: str) -> Iterator[SheetLine]:
    graph, climbing = writer.graph, climbers(writer.graph)
    sorts = {climbing.get(goto, "trail") for goto, target in enumerate(graph.targets) if target != NONE}
    if places := [writer.words(f"sheet.goto.{sort}") for sort in ("ladder", "snake", "trail") if sort in sorts]:
        yield writer.rule(f"kind.{name}.rule", places=writer.words.listed(places, "or"))
    if any(target != NONE and (graph.targets[target] != NONE or graph.exits[target]) for target in graph.targets):
        yield writer.rule("sheet.one-jump-in-chains" if writer.has_chains else "sheet.one-jump", "one-jump")


def delay_lines(writer: Writer, _name: str) -> Iterator[SheetLine]:
    """One line tells of both kinds."""
    names = [writer.words(f"sheet.{kind}") for kind in ("rest", "lair") if kind in writer.present]
    yield writer.rule("kind.rest.rule", names=writer.words.listed(names, "or"))
