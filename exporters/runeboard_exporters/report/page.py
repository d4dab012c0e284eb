"""The balance report: one web page that needs nothing else."""

from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import Balance, heat_titles, heat_units
from runeboard_engine.balance.comparison import compare
from runeboard_engine.balance.opening import opening_in_order
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.common.lengths import INCH
from runeboard_engine.language import marked, tr
from runeboard_exporters.backends.svg import to_svg
from runeboard_exporters.report.charts import charts
from runeboard_exporters.report.maps import finished_map
from runeboard_exporters.report.templates import render, svg_address
from runeboard_exporters.scene import draw

_INK = "#2b2a3d"
_CSS_PIXEL = INCH / 96
_BOTS = {"expert": marked("expert"), "casual": marked("casual"), "random": marked("random")}


def _charts(simulation: Simulation, baseline: Simulation | None, width: int, height: int) -> str:
    return svg_address(to_svg(charts(simulation, baseline, _INK, width, height), _CSS_PIXEL))


def report_html(board: Board, balance: Balance, baseline: Simulation | None = None) -> bytes:
    simulation, titles, units = balance.simulation, heat_titles(board), heat_units(board)
    return render(
        "page.html.jinja",
        title=printable(board.title),
        bots=", ".join(tr(_BOTS[each]) for each in simulation.seats),
        seed=simulation.seed,
        opening=opening_in_order(board, balance),
        is_team=simulation.is_team,
        luck=round(100 * balance.luck.share.value) if balance.luck and not balance.luck.is_rough else None,
        luck_told=summary.luck_told(balance.luck, balance.odds),
        findings=[finding.text for finding in balance.findings],
        changes=[summary.change(each) for each in compare(baseline, simulation)] if baseline else [],
        figures=summary.figures(board, balance),
        board=svg_address(to_svg(draw(board))),
        charts=_charts(simulation, baseline, 560, 190),
        narrow_charts=_charts(simulation, baseline, 240, 250),
        maps=[
            finished_map(board, values, titles[name], units[name])
            for name, values in balance.heat_maps.items()
            if any(values.values())
        ],
    )
