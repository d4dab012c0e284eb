"""Computers with no Python, each with one user, to install Runeboard on."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from installers.programs import run
from installers.windows.wine import windows_10

USER = "Zoë Ångström 李"
PATIENCE = 180


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Computer:
    def start(self, *words, **variables):
        """In the user's documents. It prints to a pipe, since Python under Wine cannot print to a file."""
        return subprocess.Popen(
            [*self.prefix, *map(str, words)],
            cwd=self.documents,
            env=self.variables | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *words, status=0, seconds=2 * PATIENCE, **variables):
        program = self.start(*words, **variables)
        for _ in range(0, seconds, 20):
            had_ended = program.poll() is not None
            try:
                printed = program.communicate(timeout=20)[0]
                break
            except subprocess.TimeoutExpired as late:
                printed = (late.output or b"").decode(errors="replace")
            # Under Wine, the pipe can stay open after the program has ended.
            if had_ended:
                break
        else:
            raise AssertionError(f"Not done in {seconds} s, with status {program.poll()}:\n{printed}")
        assert program.returncode == status, printed
        return printed


class Linux(Computer):
    """A sandbox that has only what the manual asks of a desktop, and the usual commands."""

    FILE, WHEELS, PLATFORM = "*-linux-x86_64.tar.xz", "x86_64-manylinux_2_28", "xcb"
    COMMANDS = (
        "sh cat cp dirname ln mkdir mktemp mv readlink rm rmdir sed tail touch wc env xmessage update-mime-database "
        "update-desktop-database"
    )
    LIBRARIES = (
        "c m dl pthread rt util stdc++ z zstd EGL GL fontconfig dbus-1 glib-2.0 gthread-2.0 X11 X11-xcb xkbcommon-x11 "
        "xcb-randr xcb-render xcb-shape xcb-shm xcb-sync xcb-xfixes"
    )
    FOLDERS = "/etc/fonts /usr/share/fonts /usr/share/X11 /tmp/.X11-unix"

    def __init__(self, archive, folder, display):
        self.home = folder / USER
        self.documents, self.data = self.home / "Mes jeux", self.home / ".local/share"
        self.program = self.home / ".local/lib/runeboard"
        self.python = self.program / "python/bin/python3"
        self.libraries = self.program / "python/lib/python3.11/site-packages"
        self.paths_file = self.python.with_suffix("._pth")
        self.log = self.data / "runeboard/runeboard.log"
        self.documents.mkdir(parents=True)
        run("tar", "-xf", archive, "-I", "xz -T0", "--no-same-owner", folder=self.home)
        self.variables = {"HOME": str(self.home), "PATH": f"{self.home}/.local/bin:/bin:/usr/bin", "DISPLAY": display}
        self.prefix = [shutil.which("bwrap"), "--unshare-user", "--uid", "1000", "--dev", "/dev", "--proc", "/proc"]
        self.prefix += [
            "--unshare-pid",
            "--die-with-parent",
            "--tmpfs",
            "/tmp",
            "--bind",
            str(self.home),
            str(self.home),
        ]
        for source, place in self._system_files():
            self.prefix += ["--ro-bind", source, place]

    def _system_files(self):
        known = dict(re.findall(r"lib(\S+)\.so\.\d+ \(libc6,x86-64.*=> (.+)", run("/sbin/ldconfig", "-p")))
        commands = {name: shutil.which(name) for name in self.COMMANDS.split()}
        libraries = [known[name] for name in self.LIBRARIES.split()]
        needed = re.findall(r"(/\S+) \(0x", run("ldd", *commands.values(), *libraries))
        yield from ((path, f"/bin/{name}") for name, path in commands.items())
        yield from ((path, path) for path in {*libraries, *needed, *self.FOLDERS.split()})

    def install(self, status=0):
        return self.run(self.home / "Runeboard/Install", status=status)

    def uninstall(self):
        self.run(self.program / "Uninstall")

    def command(self, *words, **options):
        return self.run("runeboard", *words, **options)

    def open_with(self, board):
        """As a file manager would."""
        entry = self.data / "applications/runeboard.desktop"
        assert run("desktop-file-validate", entry) == ""
        assert "application/x-runeboard+json:*.board.json" in (self.data / "mime/globs").read_text()
        assert "application/x-runeboard+json=runeboard.desktop" in entry.with_name("mimeinfo.cache").read_text()
        return self.start(re.search(r'^Exec="(.*)" %f$', entry.read_text("utf-8"), re.MULTILINE)[1], board)

    def traces(self):
        """What the system knows of Runeboard."""
        places = "bin/runeboard", "share/applications/*.desktop", "share/mime/packages/*", "share/icons/*/*/*/*"
        return [path for place in places for path in (self.home / ".local").glob(place)]

    def reach(self, path):
        """Let programs read a file or folder from outside, and give its name for them."""
        self.prefix += ["--ro-bind", str(path), str(path)]
        return str(path)


class Windows(Computer):
    FILE, WHEELS, PLATFORM = "*-setup.exe", "windows", "windows"
    OTHER_FOLDERS = ";".join(rf"%USERPROFILE%\another program\{number}" for number in range(50))
    """A PATH that is too long for NSIS to hold."""

    def __init__(self, installer, wine, display):
        self.installer = installer
        self.home = Path(wine["WINEPREFIX"], "drive_c/users", USER)
        self.documents = self.home / "Documents/Mes jeux"
        self.program = self.home / "AppData/Local/Programs/Runeboard"
        self.python = self.program / "python/python.exe"
        self.libraries = self.program / "python/Lib/site-packages"
        self.paths_file = self.python.with_name("python311._pth")
        self.log = self.home / "AppData/Local/runeboard/runeboard.log"
        self.documents.mkdir(parents=True)
        self.prefix, self.variables = ["wine"], {**wine, "PATH": os.environ["PATH"], "DISPLAY": display}
        self.run("reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", self.OTHER_FOLDERS)

    def install(self, status=0):
        return self.run(self.installer, "/S", status=status)

    def uninstall(self):
        # It goes on from a copy of itself, so it returns at once.
        self.run(self.program / "Uninstall Runeboard.exe", "/S")
        wait_until(lambda: "Uninstall" not in self._registry())

    def command(self, *words, **options):
        # Wine itself reads no more than the start of so long a PATH.
        assert self._path().endswith(r"\Programs\Runeboard\bin")
        return self.run(self.program / "bin/runeboard.exe", *words, **options)

    def open_with(self, board):
        assert "Runeboard.Board" in self.run("reg", "query", r"HKCU\Software\Classes\.json\OpenWithProgids")
        line = re.search(r'Board\\shell\\open\\command\]\s+@="(.*)"', self._registry())[1]
        program, *words = re.fullmatch(r'"(.*?)" (\w+) "%1"', re.sub(r"\\(.)", r"\1", line)).groups()
        return self.start(program, *words, self.reach(board))

    def _registry(self):
        self.run("reg", "export", r"HKCU", dump := "registry.txt", "/y")
        sections = (self.documents / dump).read_text("utf-16").split("\n\n")
        return "\n".join(section for section in sections if "runeboard" in section.lower())

    def _path(self):
        return self.run("reg", "query", r"HKCU\Environment", "/v", "Path").strip()

    def traces(self):
        path = self._path()
        assert self.OTHER_FOLDERS in path
        shortcuts = list(self.home.glob("AppData/Roaming/Microsoft/Windows/Start Menu/Programs/*.lnk"))
        keys = re.findall(r"\[.*(?:OpenWithProgids|Runeboard\.Board|Uninstall\\Runeboard)\]", self._registry())
        return shortcuts + re.findall(r"Runeboard\\bin", path) + keys

    def reach(self, path):
        return "Z:" + str(path).replace("/", "\\")


@contextmanager
def computer_for(system, installers, folder, display):
    kind = {"linux": Linux, "windows": Windows}[system]
    (installer,) = installers.glob(kind.FILE)
    if kind is Linux:
        yield Linux(installer, folder, display)
    else:
        with windows_10(folder, USER) as wine:
            yield Windows(installer, wine, display)
