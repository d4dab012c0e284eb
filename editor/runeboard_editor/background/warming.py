"""The job that readies the background process. The window sends it as it starts, so it imports nothing large."""

from runeboard_editor.background.worker import Reporter


def warm_up(report: Reporter, game: str) -> None:
    from runeboard_editor.background import measuring

    measuring.warm_up(report, game)
