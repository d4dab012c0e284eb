"""What a real CUPS is sent, when pages are chosen in Qt's dialog for Linux."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pypdfium2
import pytest

from runeboard_samples import sample
from tests.exporters import print_tools as tools

PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
CUPSD, LPADMIN = shutil.which("cupsd", path=PATH), shutil.which("lpadmin", path=PATH)
pytestmark = pytest.mark.skipif(not (CUPSD and LPADMIN and sys.platform == "linux"), reason="needs CUPS on Linux")

SETTINGS = """\
Listen {0}/socket
Browsing No
PreserveJobFiles Yes
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
FILES = "FileDevice Yes\nServerRoot {0}\nStateDir {0}\nCacheDir {0}\nRequestRoot {0}/spool\nTempDir {0}/spool\n"
FILES += "Printcap {0}/printcap\nAccessLog {0}/log\nErrorLog {0}/log\nPageLog {0}/log\n"
PRINTER = """\
*PPD-Adobe: "4.3"
*NickName: "Two-sided"
*cupsFilter: "application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: ""
*CloseUI: *PageSize
*PaperDimension A4: "595 842"
*ImageableArea A4: "0 0 595 842"
*OpenUI *Duplex: PickOne
*DefaultDuplex: None
*Duplex None: ""
*Duplex DuplexNoTumble: ""
*CloseUI: *Duplex
"""


@pytest.fixture
def cups(monkeypatch):
    """The spool of a server of our own, whose one printer prints nothing."""
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in (("cupsd.conf", SETTINGS), ("files.conf", FILES), ("printer.ppd", PRINTER)):
            (folder / file).write_text(text.format(folder))
        (folder / "spool").mkdir()
        monkeypatch.setenv("CUPS_SERVER", f"{folder}/socket")
        with subprocess.Popen([CUPSD, "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"]) as server:
            try:
                while server.poll() is None and not (folder / "socket").exists():
                    time.sleep(0.05)
                for words in (
                    ["-p", "ours", "-E", "-v", "file:/dev/null", "-P", folder / "printer.ppd"],
                    ["-d", "ours"],
                ):
                    subprocess.run([LPADMIN, *words], check=True)
                yield folder / "spool"
            finally:
                server.terminate()


def test_the_pages_that_were_typed_are_those_of_the_preview(cups):
    # The board, the components, the cards' fronts and backs, the label and the rules. None is a blank side.
    right = {
        ("3-4", "All Pages"): [3, 4],
        ("2,4,6", "All Pages"): [2, None, 4, None, 6, None],
        ("3-6", "Odd Pages"): [3, None, 5, None],
    }
    script = Path(__file__).with_name("print_by_cups.py")
    subprocess.run([sys.executable, script, *(word for pair in right for word in pair)], check=True)
    _, *kit = tools.pdf(sample("birthday"), fit=True, kit=True)
    previewed = [tools.page_pixels(page, 1)[:290, :205] for page in kit]

    def number_of(page):
        pixels = tools.page_pixels(page, 1)[:290, :205]
        if tools.is_inked(pixels).any():
            return 2 + min(range(len(previewed)), key=lambda at: tools.share_different(pixels, previewed[at]))
        return None

    sent = [[number_of(page) for page in pypdfium2.PdfDocument(job.read_bytes())] for job in sorted(cups.glob("d0*"))]
    assert sent == list(right.values())
    for ticket in sorted(cups.glob("c0*")):
        asked = ticket.read_bytes()
        assert (b"two-sided-long-edge" in asked, b"page-ranges" in asked, b"page-set" in asked) == (True, False, False)
