"""What was released keeps working. Its stored files are in `tests/frozen/`."""

from pathlib import Path

from tests.released.face import face


def test_every_public_name_parameter_flag_and_key_is_kept():
    assert set(Path(__file__).with_name("face.txt").read_text("utf-8").splitlines()) - face() == set()
