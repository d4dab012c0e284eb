"""Which process compiles what. Stand-ins do the compiling, which takes long."""

import pytest

from runeboard_editor.background import rules
from runeboard_editor.background.worker import Reporter
from runeboard_engine import CancelledError
from runeboard_engine.balance.simulation import compiling


class Machine:
    def __init__(self):
        self.cached, self.compiled_here, self.compilers, self.heard, self.is_kept = set(), [], [], [], True

    def load_rules(self, game):
        if game not in self.cached:
            compiling.tell(0)
            self.compiled_here.append(game)
            compiling.tell(1)

    def report(self, on_progress=lambda: None):
        def send(kind, value):
            self.heard.append(value) if kind == "note" else on_progress()

        return Reporter(send, lambda: False)


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()

    class Compiler:
        def __init__(self, wanted, spare):
            self.games, self.at = (list(wanted), list(spare)), ([*wanted, *spare][0], 0.5)
            machine.compilers.append(self)

        def stop(self):
            self.at = None, 0

    monkeypatch.setattr(rules, "Compiler", Compiler)
    monkeypatch.setattr(rules, "load_rules", machine.load_rules)
    monkeypatch.setattr(rules, "_is_kept", lambda _: machine.is_kept)
    return machine


def test_cached_rules_are_loaded_and_only_the_missing_are_compiled(machine):
    machine.cached, background = {"dice", "nessie"}, rules.Rules()
    background.require(machine.report(), "dice")
    background.get_the_others(machine.report())
    assert (machine.heard, background.are_ready("nessie"), machine.compiled_here) == ([""], True, [])
    assert [each.games for each in machine.compilers] == [([], ["valhalla"])]


def test_a_request_joins_the_compiling_of_its_game_and_ends_that_of_another(machine):
    def give_up():
        raise CancelledError

    background = rules.Rules()
    for game in ("nessie", "nessie", "dice"):
        with pytest.raises(CancelledError):
            background.require(machine.report(give_up), game)
    assert [(each.games[0], each.at[0]) for each in machine.compilers] == [(["nessie"], None), (["dice"], "dice")]


@pytest.mark.parametrize("is_kept", [True, False], ids=["the compiler dies", "no cache"])
def test_the_background_compiles_for_itself_if_it_must(machine, is_kept):
    machine.is_kept = is_kept
    rules.Rules().require(machine.report(lambda: [each.stop() for each in machine.compilers]), "dice")
    assert (machine.compiled_here, len(machine.compilers)) == (["dice"], is_kept)
    assert (machine.heard[0], machine.heard[-1]) == (rules.COMPILING, "")
