"""Turn this folder's templates into pages that need nothing else."""

import base64
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from runeboard_engine.language import spoken, tr


@cache
def _environment() -> Environment:
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    environment.globals["tr"] = tr
    return environment


def render(template: str, /, **values: object) -> bytes:
    """Fill a template that extends `base.html.jinja`. All values are escaped, and so is what its `tr` gives."""
    return _environment().get_template(template).render(values, language=spoken()).encode()


def svg_address(svg: bytes) -> str:
    """For an `img`, in which an SVG can neither run nor fetch anything."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
