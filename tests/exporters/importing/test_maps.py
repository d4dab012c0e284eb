"""Tiled's maps: other people's, and ours there and back."""

import base64
import gzip
import json
import os
import shutil
import subprocess
import sys
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from runeboard_engine import BoardError, check, dumps
from runeboard_engine.board.parts import Note
from runeboard_engine.edits.for_players import for_players
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze
from runeboard_exporters import export, import_drawing, render
from runeboard_exporters.drawing.record import unpacked
from runeboard_exporters.importing.choices import Choices
from runeboard_exporters.importing.files import read_import
from runeboard_exporters.scene.stored_pictures import with_trimmed_pictures
from runeboard_samples import NAMES, sample
from tests.builders import line
from tests.drawings import counts

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PLAN = ["#.#####", "#...#.#", "#.#.#.#", "#.#...#", "#####.#"]
WALLS = np.array([[each == "#" for each in row] for row in PLAN], dtype=np.uint32)
CELLS = {f"{x},{y}" for y, x in np.argwhere(WALLS == 0)}
PACKINGS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
needs_tiled = pytest.mark.skipif(
    not (shutil.which("tiled") or os.environ.get("RUNEBOARD_REQUIRE_BROWSER")), reason="Tiled is not installed"
)


def tiles(name="Layer 1", numbers=WALLS, **more):
    layer = {"type": "tilelayer", "name": name, "width": 7, "height": 5, "opacity": 1, "visible": True}
    return layer | {"data": np.ravel(numbers).tolist()} | more


def packed(compression, numbers=WALLS):
    return base64.b64encode(PACKINGS[compression](numbers.astype("<u4").tobytes())).decode()


def objects(*records, name="Things", **more):
    return {"type": "objectgroup", "name": name, "objects": records, **more}


def tmj(*layers, **more):
    grid = {"orientation": "orthogonal", "width": 7, "height": 5, "tilewidth": 16, "tileheight": 16}
    return json.dumps({"type": "map", **grid, "tilesets": [], "layers": layers} | more)


def tmx(inside, more=""):
    return f'<map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16" {more}>{inside}</map>'


def layer(data):
    return f'<layer name="Layer 1" width="7" height="5">{data}</layer>'


CSV = layer(f'<data encoding="csv">\n{",".join(map(str, WALLS.ravel()))}\n</data>')


@pytest.fixture
def read(tmp_path):
    def read(content, **choices):
        (path := tmp_path / ("level.tmx" if content.startswith("<") else "level.tmj")).write_text(content)
        return read_import(path).imported(Choices(**choices))

    return read


def ids(made):
    return {space.id for space in made.board.spaces}


def termini(made):
    return {space.kind: space.id for space in made.board.spaces if space.kind != "plain"}


def run_tiled(program, *words, folder):
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
    plain = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
    environment = plain | homes | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([program, *words], cwd=folder, env=environment, check=True, capture_output=True, timeout=120)


@pytest.mark.parametrize(
    "content",
    [
        tmj(tiles()),
        tmx(CSV),
        tmx(layer("<data>" + "".join('<tile gid="1"/>' if each else "<tile/>" for each in WALLS.ravel()) + "</data>")),
        *(tmj(tiles(data=packed(each), encoding="base64", compression=each)) for each in PACKINGS),
        *(tmx(layer(f'<data encoding="base64" compression="{each}">\n {packed(each)}\n</data>')) for each in PACKINGS),
        tmj(tiles(numbers=WALLS * (1 + (np.arange(7) << 29)))),
        tmx(f'<group name="Level"><group>{CSV}</group></group>'),
    ],
    ids=lambda _: "",
)
def test_tiles_are_read_in_every_encoding(read, content):
    made = read(content)
    assert (ids(made), termini(made), made.warnings) == (CELLS, {"start": "1,0", "end": "5,4"}, [])
    assert (counts(made.board), solution_of(made.board).fewest_steps, check(made.board)) == ((13, 12), 8, [])


WALL_TILE = [{"firstgid": 1, "tiles": [{"id": 4, "properties": [{"name": "collides", "value": True}]}]}]
BOXES = [{"x": 16 * x, "y": 16 * y, "width": 16, "height": 16} for y, x in np.argwhere(WALLS).tolist()]


@pytest.mark.parametrize(
    ("content", "floor"),
    [
        (tmj(tiles("a", WALLS * 0 + 2), tiles("b"), tiles("c", np.eye(5, 7))), 'the empty places of the layer "b"'),
        (tmj(tiles("Walls", visible=False), tiles("c", np.eye(5, 7))), 'the empty places of the layer "Walls"'),
        (tmj(tiles("a", 1 - WALLS)), 'the tiles of the layer "a"'),
        (tmj(tiles("a", 3 + WALLS * np.arange(1, 8))), 'tile 3 of the layer "a"'),
        (tmj(tiles("a", np.where(WALLS, 9, np.arange(1, 8)))), 'the tiles of the layer "a" other than tile 9'),
        (tmj(tiles("a", WALLS * 4 + 1), tilesets=WALL_TILE), "the places with no tile that its tileset calls a wall"),
        (tmj(tiles("a", WALLS * 0 + 1), objects(*BOXES, name="Collision")), "the places that no wall of the layer"),
    ],
    ids=lambda _: "",
)
def test_the_floor_is_found_and_named(read, content, floor):
    made = read(content)
    assert (ids(made), made.account[0].startswith(f"The floor is {floor}")) == (CELLS, True)


def test_another_floor_and_another_game_may_be_chosen(read):
    board = read(tmj(tiles()), floor=1, game="dice").board
    assert (len(board.spaces), board.rules.game, board.style.walls) == (WALLS.sum(), "dice", "theme")


def test_objects_give_the_start_and_the_end_through_offsets(read):
    start, end = (
        {"class": "PlayerSpawn", "x": 8, "y": 40},
        {"type": "exit", "gid": 1, "x": 64, "y": 16, "width": 16, "height": 16},
    )
    inner = objects(start, end, {"name": "ghost"}, offsetx=6, offsety=16)
    made = read(tmj(tiles(numbers=np.roll(WALLS, -1, axis=1), offsetx=16), {"layers": [inner], "offsetx": 10}))
    assert termini(made) == {"start": "1,3", "end": "5,1"}
    assert ids(made) >= CELLS
    assert made.account[-1] == 'Left out are the other tiles and objects of "Things".'


@pytest.mark.parametrize(
    ("axis", "index", "neighbors"),
    [
        ("y", "odd", "2,1 3,1 2,3 3,3 2,2 4,2"),
        ("y", "even", "3,1 4,1 3,3 4,3 2,2 4,2"),
        ("x", "odd", "2,2 2,3 4,2 4,3 3,1 3,3"),
        ("x", "even", "2,1 2,2 4,1 4,2 3,1 3,3"),
    ],
)
def test_hexagons_are_staggered_as_in_tiled(read, axis, index, neighbors):
    grid = {"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": axis, "staggerindex": index}
    x, y = (56 + 8 * (index == "even"), 32) if axis == "y" else (44, 40 + 8 * (index == "odd"))
    board = read(tmj(tiles(numbers=WALLS * 0 + 1), objects({"name": "start", "x": x, "y": y}), **grid)).board
    assert {id for link in board.links if "3,2" in link.id for id in link.id} == {"3,2", *neighbors.split()}
    first, last = board.space("0,0"), board.space("6,4")
    assert (board.space("3,2").kind, first.x < last.x, first.y < last.y) == ("start", True, True)
    assert first.angle == (90 if axis == "x" else 0)


def test_tilesets_and_templates_lie_beside_the_map(read, tmp_path):
    goal = '<objectgroup><object template="b.tx" x="56" y="56"/></objectgroup>'
    content = tmx(f'<tileset firstgid="1" source="sets/a.tsx"/>{CSV}{goal}')
    with pytest.raises(BoardError, match=r'The tileset "sets/a\.tsx" is missing'):
        read(content)
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets/a.tsx").write_text('<tileset><image source="a.png"/></tileset>')
    assert [each.split(" is missing")[0] for each in read(content).warnings] == [
        'The tile image "a.png"',
        'The template "b.tx"',
    ]
    (tmp_path / "sets/a.png").touch()
    (tmp_path / "b.tx").write_text('<template><object type="goal"/></template>')
    assert termini(read(content))["end"] == "3,3"


def test_an_objects_properties_add_to_those_of_its_template(read, tmp_path):
    red = '<properties><property name="color" value="red"/></properties>'
    (tmp_path / "b.tx").write_text(f'<template><object width="30" height="30">{red}<ellipse/></object></template>')
    own = '<properties><property name="id" value="mine"/></properties>'
    spots = f'<object template="b.tx" x="0" y="0">{own}</object><object template="b.tx" x="60" y="0"/>'
    board = read(tmx(f"<objectgroup>{spots}</objectgroup>")).board
    assert [each.color for each in board.spaces] == ["red", "red"]
    assert board.spaces[0].id == "mine"


def test_a_template_counts_towards_the_limit_each_time_that_it_is_used(read, tmp_path):
    (tmp_path / "b.tx").write_text(f'<template><object><polygon points="{"1,1 " * 20_000}"/></object></template>')
    with pytest.raises(BoardError, match="64 MB of tilesets and templates"):
        read(tmx("<objectgroup>" + '<object template="b.tx"/>' * 1_000 + "</objectgroup>"))


def test_a_map_of_objects_alone(read):
    spots = [
        {"x": 50 * at, "y": 0, "width": 30, "height": 30, "ellipse": True, "name": name}
        for at, name in enumerate("abc")
    ]
    spots[0]["type"], spots[2]["class"] = "start", "Goal"
    road = {"x": 15, "y": 15, "polyline": [{"x": 50 * at, "y": 0} for at in range(3)]}
    board = read(tmj(objects(*spots, road))).board
    assert [(each.label, each.kind, each.radius) for each in board.spaces] == [
        ("a", "start", 9),
        ("b", "plain", 9),
        ("c", "end", 9),
    ]
    assert [link.id for link in board.links] == [("s1", "s2"), ("s2", "s3")]


BOMB = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (tmx(CSV)[:-20], "The file is damaged: .* line 3"),
        (tmj(tiles())[:-9], "not valid JSON"),
        (tmj(tiles(), infinite=True), "The map is infinite"),
        (tmx(layer('<data encoding="csv"><chunk x="0" y="0">1</chunk></data>')), "The map is infinite"),
        (tmj(tiles(), orientation="staggered"), 'orientation "staggered" cannot be imported'),
        (tmj(tiles(data=[1, 0])), 'The layer "Layer 1" is damaged'),
        (tmj(tiles(data=[None] * 35)), "is damaged"),
        (tmj(tiles(data="*", encoding="base64")), "is damaged"),
        (tmj(tiles(data=packed("zlib"), encoding="base64", compression="zstd")), "is damaged"),
        (tmj(tiles(data=BOMB, encoding="base64", compression="zlib")), "does not hold the map's 7 × 5 tiles"),
        (tmj(tiles(data="AAAA", encoding="base64", compression="lzma")), 'stored as "base64 lzma"'),
        (tmj(tiles(), width=10**6), "limit of 250,000 tiles"),
        (tmj(tiles(numbers=np.ones(60_000, dtype=int)), width=300, height=200), "the limit is 50,000"),
        (tmj(objects({"x": "far"})), r"layers\[0\]\.objects\[0\]\.x is missing or wrong"),
        (tmj(tiles(), properties=[{"name": "runeboard", "value": "zlib:AAAA"}]), "delete the property"),
        ('<!DOCTYPE map [<!ENTITY a "aaaa">]>' + tmx(CSV), "XML entities"),
        (tmx("<group>" * 99 + "</group>" * 99), "50 levels"),
        ("<tileset/>", "not the file that Tiled writes"),
        (tmj(), "nothing to make a board of"),
    ],
    ids=lambda each: each[:20] if len(each) < 50 else "",
)
def test_what_cannot_be_read_is_said(read, content, message):
    with pytest.raises(BoardError, match=message):
        read(content)


def as_shared(board):
    return dumps(with_trimmed_pictures(for_players(board)).replace(font="", title_font=""))


def a_maze(grid):
    return make_maze(MazeBrief(seed=1, grid=grid, cells=(6, 6)))


@pytest.mark.parametrize("name", [*NAMES, "square", "hex", "triangle", "circle"])
def test_a_board_comes_back_as_it_was(name, tmp_path):
    board = sample(name) if name in NAMES else a_maze(name)
    export(board, path := tmp_path / ("map.tmx" if len(name) % 2 else "map.tmj"))
    made = read_import(path).imported(Choices())
    assert (dumps(made.board), len(made.account), made.warnings) == (as_shared(board), 1, [])


def test_a_map_holds_no_notes_and_keeps_any_text(tmp_path):
    board = line("start . end", "dice")
    board = board.replace(spaces=[each.replace(label=" <a>\x01\n") for each in board.spaces])
    data = render(board.replace(notes=[Note(id="n", space=board.spaces[0].id, text="secret")]), ".tmx")
    assert b"secret" not in data + unpacked(ElementTree.fromstring(data).find("properties/property").get("value"))
    (tmp_path / "map.tmx").write_bytes(data)
    assert import_drawing(tmp_path / "map.tmx").spaces == board.spaces


def edited(board):
    """As in Tiled: one space is moved, one deleted and one made a coin; a copy is added, and a line drawn to it."""
    content = json.loads(render(board, ".tmj"))
    by_name = {each["name"]: each["objects"] for each in content["layers"]}
    holders = {
        each["properties"][0]["value"]: (each, some)
        for name, some in by_name.items()
        if "Spaces" in name
        for each in some
    }
    (moved, _), (deleted, holder), (coin, others) = (holders[board.spaces[at].id] for at in (1, 2, 3))
    moved["y"] += 160
    holder.remove(deleted)
    others.append(coin | {"id": 900, "y": coin["y"] + 200})
    coin["type"] = "coin"
    middle = {"x": coin["x"] + coin["width"] / 2, "y": coin["y"] + coin["height"] / 2}
    by_name["Links"].append({"id": 901, **middle, "visible": True, "polyline": [{"x": 3, "y": 0}, {"x": 0, "y": 195}]})
    return json.dumps(content | {"nextobjectid": 902})


def assert_has_the_edits(board, was):
    a, b, _, d, e = was.spaces
    assert board.spaces == (
        a,
        b.replace(y=b.y + 40),
        d.replace(kind="coin"),
        e,
        d.replace(id=board.spaces[-1].id, y=d.y + 50),
    )
    assert {link.id for link in board.links} == {
        tuple(sorted(each)) for each in ((a.id, b.id), (d.id, e.id), (d.id, board.spaces[-1].id))
    }
    assert board.rules == was.rules


def test_edits_come_back(read):
    made = read(edited(was := line("start red green blue end", "nessie")))
    assert_has_the_edits(made.board, was)
    assert (made.account[1], made.warnings) == ("Spaces since the export: 1 added, 1 deleted, 2 moved or changed.", [])


@needs_tiled
@pytest.mark.parametrize(("ours", "theirs"), [("tmj", "tmx"), ("tmx", "json")])
def test_a_board_comes_back_from_the_real_tiled(tmp_path, ours, theirs):
    board = a_maze("circle") if ours == "tmj" else sample("little-loch")
    export(board, tmp_path / f"ours.{ours}")
    run_tiled("tiled", "--export-map", theirs, f"ours.{ours}", f"theirs.{theirs}", folder=tmp_path)
    assert dumps(import_drawing(tmp_path / f"theirs.{theirs}")) == as_shared(board)


@needs_tiled
def test_the_real_tiled_shows_the_spaces_and_keeps_edits(tmp_path):
    (tmp_path / "ours.tmj").write_text(edited(was := line("start red green blue end", "nessie")))
    run_tiled("tiled", "--export-map", "tmx", "ours.tmj", "theirs.tmx", folder=tmp_path)
    assert_has_the_edits(board := import_drawing(tmp_path / "theirs.tmx"), was)
    run_tiled("tmxrasterizer", "theirs.tmx", "map.png", folder=tmp_path)
    red, green, blue, _ = (
        Image.open(tmp_path / "map.png").convert("RGBA").getpixel((4 * board.spaces[1].x, 4 * board.spaces[1].y))
    )
    assert red > 1.5 * max(green, blue)
