"""Time a board with 20 phone photos: `python -m tests.benchmarks.bench_pictures`. It needs Linux, but no display."""

import base64
import io
import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import numpy as np
from PIL import Image
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from runeboard_editor.canvas.picking import part_at
from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_editor.media import importing, inserting
from runeboard_editor.shell.window import Window
from runeboard_engine import Picture, load, save
from runeboard_engine.edits.basic import ref
from runeboard_samples import sample
from tests.benchmarks.bench_editor import first_frame, mouse
from tests.benchmarks.tools import report

PHOTOS = 20
SIZE = 4032, 3024
PHOTO_BYTES = 2_450_000
"""Twenty of these, stored whole, just fit in a board file."""


def photo(seed):
    """Detail at every scale, with a sensor's grain. Every other one is on its side, as a phone stores a portrait."""
    luck, image = np.random.default_rng(seed), None
    for across, share in ((6, 1), (40, 0.35), (250, 0.2), (1300, 0.11)):
        layer = Image.fromarray(luck.integers(0, 256, (across * 3 // 4, across, 3), dtype=np.uint8))
        image = Image.blend(image.resize(layer.size, Image.Resampling.BICUBIC), layer, share) if image else layer
    grain = Image.fromarray(luck.integers(0, 256, SIZE[::-1], dtype=np.uint8)).convert("RGB")
    image = Image.blend(image.resize(SIZE, Image.Resampling.BICUBIC), grain, 0.035)
    (exif := Image.Exif())[0x0112] = 6 if seed % 2 else 1
    for quality in range(92, 50, -1):
        image.save(file := io.BytesIO(), "JPEG", quality=quality, exif=exif)
        if file.tell() <= PHOTO_BYTES:
            break
    return file.getvalue()


def new_window(board, path=None):
    window = Window()
    window.showNormal()
    window.resize(1600, 1000)
    window.filing.adopt(board, path)
    QApplication.processEvents()
    return window


def insert(folder):
    """The longest time for which the window did not answer is told by a timer."""
    window, ticks = new_window(sample("nessies-maze")), [time.perf_counter()]
    timer = QTimer(interval=5, timeout=lambda: ticks.append(time.perf_counter()))
    timer.start()
    readers = [partial(importing.read_picture, path) for path in sorted(Path(folder).glob("*.jpg"))]
    inserting.drop(window.document, window.canvas, readers, (200, 150))
    window.canvas.repaint()
    ticks.append(time.perf_counter())
    timer.stop()
    save(window.document.board, Path(folder, "inserted.json"))
    return {"s": ticks[-1] - ticks[0], "s of the longest pause": max(np.diff(ticks))}


def frames(window, chosen):
    canvas, grabbed = window.canvas, chosen[0]
    window.document.select(map(ref, chosen))
    # A point of it that no space or path lies over.
    near = ((grabbed.x + dx, grabbed.y + dy) for dx, dy in itertools.product(range(-12, 13, 3), repeat=2))
    x, y = next(point for point in near if part_at(canvas.board, point, 3) == grabbed)
    mouse(canvas, QEvent.Type.MouseButtonPress, x, y)
    times = []
    for step in range(60):
        start = time.perf_counter()
        mouse(canvas, QEvent.Type.MouseMove, x + 5 + step, y + step / 2)
        canvas.repaint()
        times.append(time.perf_counter() - start)
    start = time.perf_counter()
    mouse(canvas, QEvent.Type.MouseButtonRelease, x + 65, y + 30)
    canvas.repaint()
    let_go = time.perf_counter() - start
    assert window.document.history.undoText() == "Move"
    window.document.history.undo()
    return 1e3 * statistics.median(times), 1e3 * max(times[0], let_go)


def work(path):
    """Open, drag, zoom in on each photo, and autosave."""
    start, used = time.perf_counter(), time.process_time()
    window = new_window(load(path), Path(path))
    found = {"s to open": time.perf_counter() - start, "s of processor time": time.process_time() - used}
    pictures = window.document.board.pictures
    found["ms a frame, one"], _ = frames(window, pictures[7:8])
    found["ms a frame, all"], found["ms to pick up or let go"] = frames(window, pictures[7:] + pictures[:7])
    for picture in pictures:
        window.canvas.fit()
        window.canvas.zoom(6, window.canvas.viewport.to_widget(picture.x, picture.y), glide=False)
        window.canvas._render()
    window.document.history.redo()
    window.filing.recovery.save_now()
    window.filing.recovery.close()
    return found


def in_a_process(*words):
    found = json.loads(
        subprocess.check_output([sys.executable, "-m", __spec__.name, *map(str, words)], stderr=subprocess.DEVNULL)
    )
    return "; ".join(f"{value:.{2 if name[0] == 's' else 0}f} {name}" for name, value in found.items())


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RUNEBOARD_PROFILE"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        paths = [Path(folder, f"{seed:02}.jpg") for seed in range(PHOTOS)]
        for seed, path in enumerate(paths):
            path.write_bytes(photo(seed))
        report("Dropping 20 photos of 12 megapixels", in_a_process("insert", folder))
        board = load(Path(folder, "inserted.json"))
        whole = [
            Picture(**each.model_dump(exclude={"asset", "data"}), data=base64.b64encode(path.read_bytes()).decode())
            for each, path in zip(board.pictures, paths, strict=True)
        ]
        save(board.replace(pictures=whole, assets=()), Path(folder, "whole.json"))
        report("First window, with no photo", "{:.2f} s, {} MB".format(*first_frame("nessies-maze")))
        for path in (Path(folder, "inserted.json"), Path(folder, "whole.json")):
            name = f"{path.stem} ({path.stat().st_size // 2**20} MB)"
            report(f"First window, {name}", "{:.2f} s, {} MB".format(*first_frame(str(path))))
            report(f"At work, {name}", in_a_process("work", path))


if __name__ == "__main__" and len(sys.argv) > 1:
    collect_garbage_rarely()
    application = QApplication([])
    result = {"insert": insert, "work": work}[sys.argv[1]](sys.argv[2])
    peak = int(re.search("VmHWM:(.*)kB", Path("/proc/self/status").read_text())[1]) // 1024
    print(json.dumps(result | {"MB at most": peak}), flush=True)
    os._exit(0)
elif __name__ == "__main__":
    main()
