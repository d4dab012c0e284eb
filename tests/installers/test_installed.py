"""What is shipped, as a user gets it. RUNEBOARD_INSTALLERS names the folder that `python3 -m installers` filled.

The tests of a system share one installation, and run in this order.
"""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from installers import fetching
from runeboard_editor.help import pages
from runeboard_engine import load, save, simulate
from runeboard_exporters import render
from runeboard_samples import NAMES, TEMPLATES, sample
from tests.builders import TESTS
from tests.exporters import ghostscript
from tests.installers.computers import PATIENCE, computer_for, wait_until

INSTALLERS = os.environ.get("RUNEBOARD_INSTALLERS")
pytestmark = pytest.mark.skipif(not INSTALLERS, reason="RUNEBOARD_INSTALLERS is not set")
QUIZ = "Quiz d'été & 李.board.json"
DESIGN = TESTS.parent / "editor/runeboard_editor/widgets/design"
SUITE = {
    "both": "engine/formats/test_card_tables.py engine/formats/test_font_files.py engine/checks/test_checks.py "
    "exporters/drawing/test_pictures.py exporters/drawing/test_svg_pictures.py editor/background",
    "windows": "engine/formats/test_files.py exporters/print/test_sheet.py editor/document "
    "editor/shell/test_systems.py editor/shell/test_steps.py",
    "xcb": "engine/appearance/test_typesetting.py editor/steps/print",
}
"""What differs between systems, and what uses the libraries that pruning cuts into."""


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture(scope="module", params=["linux", "windows"])
def computer(request, tmp_path_factory, display):
    folder = tmp_path_factory.mktemp(request.param)
    with computer_for(request.param, Path(INSTALLERS).resolve(), folder, display) as computer:
        computer.install()
        save(sample("quiz-race"), computer.documents / QUIZ)
        yield computer


def xdotool(computer, *words):
    variables = {"DISPLAY": computer.variables["DISPLAY"], "LC_ALL": "C.UTF-8"}
    return subprocess.run([shutil.which("xdotool"), *words], env=variables, capture_output=True, text=True).stdout


def window_called(computer, title, program):
    def find():
        assert program.poll() is None, computer.log.read_text("utf-8")
        return xdotool(computer, "search", "--onlyvisible", "--name", title).split()

    return wait_until(find)[0]


def close(computer, window, program, key):
    def has_ended():
        xdotool(computer, "mousemove", "--window", window, "30", "60", "windowfocus", window, "key", key)
        return program.poll() is not None

    wait_until(has_ended)
    program.communicate(timeout=PATIENCE)
    return program.returncode


def test_the_system_knows_it(computer):
    assert len(computer.traces()) == {"xcb": 4, "windows": 5}[computer.PLATFORM]


def test_every_library_and_font_has_its_license(computer):
    folder = computer.program / "Licenses"
    texts = {part.name: "".join(file.read_text("latin-1") for file in part.glob("*")) for part in folder.glob("*/")}
    libraries = {f"{name} {each.version}" for name, each in fetching.installed(computer.libraries).items()}
    assert {name.split()[0] for name in libraries - texts.keys()} == {"runeboard"}
    assert [name for name, text in texts.items() if len(text) < 500] == []
    by_name = {name.split()[0]: text for name, text in texts.items()}
    for name, words in (
        ("python", "Python Software Foundation"),
        ("PySide6_Essentials", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("babel", "Babel Team"),
        ("babel", "Unicode License"),
        ("DejaVu", "Bitstream Vera"),
        ("manimgx-fonts", "Open Font License"),
        ("fonticon-materialdesignicons6", "Apache"),
        ("resvg_py", "tiny-skia"),
        ("resvg_py", "Redistributions in binary form"),
        ("pydantic_core", "Unicode License v3"),
    ):
        assert words.lower() in by_name[name].lower()
    lesser = re.findall(r"^  (\S+)", (folder / "README.txt").read_text("utf-8"), re.MULTILINE)
    assert {"python-bidi", "PySide6_Essentials", "pi_heif", "pyphen", "shapely"} <= set(lesser)


def test_every_rust_library_that_is_built_in_is_named(computer):
    """Machine code names the source files in which it may fail, which does not depend on a wheel's own list."""
    source_file = re.compile(rb"registry[/\\]src[/\\][\w.-]+[/\\]([\w-]+?)-(\d+\.\d+\.\d+)")
    found = set()
    for name, wheel in fetching.installed(computer.libraries).items():
        notices = computer.program / "Licenses" / f"{name} {wheel.version}" / "Rust libraries.txt"
        named = notices.read_text("utf-8") if notices.exists() else ""
        for file in wheel.files:
            if file.suffix in (".so", ".pyd") and file.locate().exists():
                inside = {b" ".join(each).decode() for each in source_file.findall(file.read_binary())}
                assert [crate for crate in inside if f"\n{crate}" not in named] == [], name
                found |= inside
    assert len(found) > 50


def test_it_exports_every_format(computer):
    board, folder = sample("quiz-race"), computer.documents
    for suffix in ("svg", "json", "html"):
        computer.command("export", QUIZ, "-o", f"été.{suffix}")
    # A last digit may differ between systems.
    assert (folder / "été.svg").read_bytes().count(b"<") == render(board, ".svg").count(b"<")
    assert load(folder / "été.json").spaces == board.spaces
    assert board.title in (folder / "été.html").read_text("utf-8")
    shutil.copy(ghostscript.profile(), folder / "presse.icc")
    computer.command("export", QUIZ, "-o", "été.pdf", "--sheets", "4", "--kit", "--cmyk", "presse.icc")
    assert len(pypdfium2.PdfDocument((folder / "été.pdf").read_bytes())) > 5
    computer.command("export", QUIZ, "-o", "été.png", "--dpi", "72")
    assert len(Image.open(folder / "été.png").getcolors(2**24)) > 1000
    assert "no such file" in computer.command("check", "missing.json", status=2)


def test_every_sample_is_played_by_the_shipped_rules_with_the_same_results(computer):
    names = NAMES + TEMPLATES
    script = (
        "import json, numba.core.event as events, runeboard_engine as engine, runeboard_samples as samples\n"
        "with events.install_recorder('numba:compile') as compiling:\n"
        f"    means = [engine.simulate(samples.sample(name), games=200).mean_turns for name in {names}]\n"
        "    assert round(engine.solve(samples.sample('snakes-and-ladders')).win_chances[0], 5) == 0.50791\n"
        "assert not compiling.buffer\n"
        "print(json.dumps(means))"
    )
    (computer.documents / "play.py").write_text(script)
    means = json.loads(computer.run(computer.python, "play.py"))
    assert means == [simulate(sample(name), games=200).mean_turns for name in names]


def test_it_reports_and_generates(computer):
    computer.command("simulate", QUIZ, "--games", "200", "--report", "report.html")
    assert "data:image/" in (computer.documents / "report.html").read_text("utf-8")
    computer.command("generate", "-o", "new.board.json")
    assert json.loads(computer.command("check", "new.board.json", "--json"))["ok"]


def test_the_window_balances_and_tunes(computer):
    shutil.copy(Path(__file__).with_name("tour.py"), computer.documents)
    shown = json.loads(re.search(r"\{.*\}", computer.run(computer.python, "tour.py"))[0])
    assert shown["platform"] == computer.PLATFORM
    assert shown["after"] == pytest.approx(0.75 * shown["before"], rel=0.12)
    assert {file.parent.name for file in computer.home.rglob("*.nbc")} == {"shipped"}


def test_it_has_its_manual_its_design_and_its_languages(computer):
    shutil.copy(Path(__file__).with_name("reading.py"), computer.documents)
    shown = json.loads(re.search(r"\{.*\}", computer.run(computer.python, "reading.py"))[0])
    assert shown["pages"] == sorted(page.stem for page in (TESTS.parent / "docs").glob("*.md"))
    assert shown["pictures"] == sum(len(pages.page(name).pictures) for name in pages.names())
    assert shown["manual_bytes"] < 4e6
    assert shown["design"] == sorted(file.name for file in DESIGN.iterdir() if file.suffix in (".qss", ".png"))
    assert shown["languages"] == {
        "de": ["Abbrechen", "Handbuch", "1,5", "de"],
        "es": ["Cancelar", "Manual", "1,5", "es"],
        "fr": ["Annuler", "Manuel", "1,5", "fr"],
    }


def test_a_board_opens_with_it_and_then_it_cannot_be_replaced(computer):
    program = computer.open_with(computer.documents / QUIZ)
    window = window_called(computer, "Quiz d'", program)
    computer.install(status=2)
    assert close(computer, window, program, "ctrl+q") == 0


@pytest.mark.parametrize(
    ("damaged", "words"),
    [("libraries", "No module named 'pydantic_core'"), ("python", "did not start|not found")],
)
def test_a_failure_at_the_start_is_shown_and_logged(computer, damaged, words):
    part = computer.libraries / "pydantic_core"
    if damaged == "python":
        part = computer.python.with_name(computer.python.name.replace(".exe", "w.exe"))
    away = part.rename(part.with_name("away"))
    try:
        program = computer.open_with(computer.documents / QUIZ)
        message = window_called(computer, "Runeboard had to stop", program)
    finally:
        away.rename(part)
    assert close(computer, message, program, "Return") != 0
    assert re.search(words, computer.log.read_text("utf-8").splitlines()[-1])


def test_the_suite_passes_on_what_pruning_left(computer, tmp_path):
    tools = tmp_path / "tools"
    fetching.fetch_wheels(
        tmp_path, computer.WHEELS, tools, "pytest-qt", "hypothesis", "jsonschema", "pypdfium2", "scipy", fetching.QT
    )
    shutil.copytree(tools / "scipy/ndimage", computer.libraries / "scipy/ndimage")
    for file in [*tools.glob("PySide6/Qt*Test.*"), *tools.glob("PySide6/Qt/lib/libQt6Test.*")]:
        shutil.copy(file, computer.libraries / file.relative_to(tools))
    with computer.paths_file.open("a", encoding="utf-8") as paths:
        paths.write(f"{computer.reach(tools)}\n")
    tests = [computer.reach(TESTS / name) for part in ("both", computer.PLATFORM) for name in SUITE[part].split()]
    options = "-q", "-p", "no:cacheprovider", "-c", computer.reach(TESTS.parent / "pyproject.toml")
    computer.reach(TESTS)
    # Under Wine this takes three minutes on an idle machine. A test that hangs says where, and ends the run.
    options += "-o", f"faulthandler_timeout={PATIENCE}"
    printed = computer.run(computer.python, "-m", "pytest", *options, *tests, seconds=3 * PATIENCE)
    assert int(re.search(r"(\d+) passed", printed)[1]) > 200


def test_upgrading_and_uninstalling_leave_only_what_is_the_users(computer):
    settings = computer.log.with_name("settings.ini")
    kept = {file: file.read_bytes() for file in (computer.documents / QUIZ, settings)}
    stray = Path(shutil.copy(computer.documents / QUIZ, computer.program))
    (outdated := computer.libraries / "outdated.py").touch()
    traces = computer.traces()
    computer.install()
    assert (outdated.exists(), computer.traces()) == (False, traces)
    assert json.loads(computer.command("check", QUIZ, "--json"))["ok"]
    computer.uninstall()
    assert (computer.traces(), list(computer.program.iterdir())) == ([], [stray])
    assert {file: file.read_bytes() for file in kept} == kept
