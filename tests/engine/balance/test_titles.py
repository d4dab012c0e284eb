from typing import get_args

import pytest

from runeboard_engine import Brief
from runeboard_engine.balance.generation.titles import title_for
from runeboard_engine.board.style import ThemeName
from runeboard_engine.board.wording import Language
from runeboard_engine.games.table import SIMULATED


@pytest.mark.parametrize("game", SIMULATED)
@pytest.mark.parametrize("theme", [None, *get_args(ThemeName)])
def test_neighboring_seeds_have_different_titles_in_every_language(game, theme):
    briefs = [Brief(game=game, theme=theme, seed=seed) for seed in range(6)]
    assert len({title_for(brief, language) for brief in briefs for language in get_args(Language)}) == 24
    assert title_for(briefs[0].replace(title="Mine"), "fr") == "Mine"
