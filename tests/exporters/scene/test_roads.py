import pytest

from runeboard_engine.edits.arrange import move
from runeboard_engine.edits.basic import put, ref
from runeboard_exporters.scene.ways import road
from runeboard_samples import sample

BOARD = sample("nessies-maze")
SPACE = BOARD.spaces[9]


def test_the_road_is_not_worked_out_again_unless_it_has_changed():
    assert (
        road(BOARD) is road(move(BOARD, map(ref, BOARD.zones), 20, 0)) is road(put(BOARD, SPACE.replace(kind="rest")))
    )


@pytest.mark.parametrize(
    "changed",
    [
        move(BOARD, [ref(SPACE)], 1, 0),
        put(BOARD, SPACE.replace(radius=SPACE.radius + 2)),
        put(BOARD, SPACE.replace(shape="square")),
        BOARD.replace(links=BOARD.links[1:]),
        BOARD.replace(links=[link.replace(bend=link.bend + 0.3) for link in BOARD.links]),
    ],
)
def test_the_road_follows_every_change_of_shape(changed):
    assert road(BOARD) != road(changed)
