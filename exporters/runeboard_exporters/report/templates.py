"""Turn this folder's templates into pages that need nothing else."""

import base64
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined


@cache
def _environment() -> Environment:
    return Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)


def render(template: str, /, **values: object) -> bytes:
    """Fill a template that extends `base.html.jinja`. All values are escaped."""
    return _environment().get_template(template).render(values).encode()


def svg_address(svg: bytes) -> str:
    """For an `img`, in which an SVG can neither run nor fetch anything."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
