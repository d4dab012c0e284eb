"""What every page has: one style sheet, one script, and a policy that lets nothing else run or load."""

import base64
import hashlib
import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined

from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, mixed
from runeboard_exporters.web.bidi import as_markup, isolated

PLAYER = files(__package__) / "player"


@cache
def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_read), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(bidi=as_markup, isolated=isolated)
    return environment


def filled(template: str, **fields: object) -> str:
    return _environment().get_template(f"{template}.html.jinja").render(**fields)


def for_script(json_text: str) -> str:
    """With no "<" in it, no text can end the script element or open a comment."""
    return json_text.replace("<", "\\u003c")


def as_data(value: object) -> str:
    return for_script(json.dumps(value, separators=(",", ":")))


def fingerprint_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def policy(scripts: Iterable[str], styles: Iterable[str]) -> str:
    return (
        f"default-src 'none'; script-src {_digests(scripts)}; style-src {_digests(styles)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


def _digests(sources: Iterable[str]) -> str:
    digests = (hashlib.sha256(source.encode()).digest() for source in dict.fromkeys(sources))
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


def style_sheet(theme: Theme, *names: str) -> str:
    frame = theme.strong
    inks = {
        "frame": frame,
        "table": mixed(frame, "#000000", 0.3),
        "raised": mixed(frame, WHITE, 0.14),
        "trim": WHITE if theme.saves_ink else theme.trim,
        "paper": theme.blank,
        "ink": DARK,
    }
    palette = ":root { " + " ".join(f"--{name}: {ink};" for name, ink in inks.items()) + " }"
    return "\n".join([palette, *(_read(f"{name}.css") for name in names)])
