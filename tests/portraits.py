"""Stand-ins for family photos, each of one color, so that it can be found wherever it shows."""

import base64
import io

from PIL import Image

from runeboard_engine.board.assets import Asset

MAGENTA, CYAN = (250, 0, 250), (0, 250, 250)


def photo(color=MAGENTA, size=(600, 800)):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "JPEG", quality=95)
    return file.getvalue()


def asset(id="mum", color=MAGENTA, size=(600, 800)):
    return Asset(id=id, name=f"{id}.jpg", data=base64.b64encode(photo(color, size)).decode())
