"""From a plan to a board."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import SpaceType, Token
from runeboard_engine.board.parts import Passage
from runeboard_engine.edits.ready_made import KEY_COLORS, key_and_door
from runeboard_engine.mazes.furnishing import Plan
from runeboard_engine.words.catalog import words_of


def _keys_and_doors(bare: Board, plan: Plan) -> tuple[list[Token], dict[int, SpaceType]]:
    """The tokens, and the type of each cell that has one."""
    words, tokens, types = words_of(bare), [], dict[int, SpaceType]()
    for color, key, door in zip(KEY_COLORS, plan.keys, plan.doors, strict=False):
        token, types[key], types[door] = key_and_door(words, color)
        tokens.append(token)
    return tokens, types


def assembled(bare: Board, plan: Plan) -> Board:
    ids, spaces, unders = [space.id for space in bare.spaces], list(bare.spaces), set(plan.ground.unders)
    tokens, types = _keys_and_doors(bare, plan)
    for cell, own in types.items():
        spaces[cell] = spaces[cell].replace(type=own.id)
    for cell, color in plan.colors.items():
        spaces[cell] = spaces[cell].replace(color=color)
    extras = {pair: {"under": True} for pair in unders} | {pair: {"one_way": True} for pair in plan.arrows}
    # In the order of the cells, which gives nothing away.
    links = [
        {"source": ids[pair[0]], "target": ids[pair[1]], **extras.get(pair, {})}
        for pair in sorted(plan.two_way + plan.arrows)
    ]
    return bare.replace(
        rules=bare.rules.replace(order=plan.brief.order) if plan.brief.order else bare.rules,
        spaces=spaces,
        links=links,
        tokens=tokens,
        types=list(types.values()),
        passages=[
            Passage(id=f"passage-{number}", spaces=(ids[one], ids[other]))
            for number, (one, other) in enumerate(plan.passages, 1)
        ],
    )
