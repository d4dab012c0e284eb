"""A program that renders the SVG on its input as a PNG, within limits. It imports nothing of Runeboard's."""

import json
import sys
from contextlib import suppress

_MEMORY = 3 * 2**30


def main() -> None:
    folder, seconds, options = json.loads(sys.argv[1])
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_DATA, _MEMORY)):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
    sys.path.append(folder)
    import resvg_py

    try:
        sys.stdout.buffer.write(resvg_py.svg_to_bytes(svg_string=sys.stdin.buffer.read().decode(), **options))
    except ValueError:
        sys.exit(2)


if __name__ == "__main__":
    main()
