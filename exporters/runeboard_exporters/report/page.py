"""The balance report: one web page that needs nothing else."""

import base64
from dataclasses import replace
from importlib.resources import files

from jinja2 import Environment

from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import Balance, heat_units
from runeboard_engine.balance.comparison import compare
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.drawing.shapes import Layer
from runeboard_exporters.report.charts import charts_svg
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.heat import heat_map


def _address(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"


def report_html(board: Board, balance: Balance, baseline: Simulation | None = None) -> bytes:
    simulation = balance.simulation
    plain = draw(board.replace(theme="ink-saver", art=(), texts=(), pictures=()))
    maps = {
        title: _address(to_svg(replace(plain, layers=[*plain.layers, Layer("Heat", heat_map(board, values))])))
        for title, values in balance.heat_maps.items()
    }
    template = Environment(autoescape=True).from_string(
        files(__package__).joinpath("page.html.jinja").read_text("utf-8")
    )
    return template.render(
        title=printable(board.title),
        simulation=simulation,
        headline=summary.headline(simulation),
        spread=summary.spread(simulation),
        findings=[finding.text for finding in balance.findings],
        changes=[summary.change(each) for each in compare(baseline, simulation)] if baseline else [],
        figures=summary.figures(board, balance),
        board=_address(to_svg(draw(board))),
        charts=_address(charts_svg(simulation, baseline)),
        maps=maps,
        units=heat_units(board),
    ).encode()
