import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import HealthCheck, settings

from runeboard_editor.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_profile(tmp_path_factory, monkeypatch):
    """Keep settings and recovery files out of the user's own."""
    monkeypatch.setenv("RUNEBOARD_PROFILE", str(tmp_path_factory.mktemp("profile")))


@pytest.fixture
def run(capsys):
    """Run the command line, and return its exit status, standard output and standard error."""

    def call(*words):
        with pytest.raises(SystemExit) as exit:
            main([str(word) for word in words])
        return exit.value.code, *capsys.readouterr()

    return call
