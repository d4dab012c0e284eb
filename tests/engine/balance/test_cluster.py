import pytest
from distributed import LocalCluster

from runeboard_engine import CancelledError, RuneboardError, simulate, sweep
from runeboard_engine.balance.simulation import cluster
from tests.builders import known

BOARD = known("toll-road")


def local(workers):
    addresses = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    return LocalCluster(n_workers=workers, threads_per_worker=1, processes=False, protocol="tcp://", **addresses)


def test_a_cluster_gives_the_same_sweep():
    request = BOARD, "bag.red", [1, 3], ["expert", "casual"], 45_000
    with local(2) as workers:
        assert sweep(*request, scheduler=workers.scheduler_address) == sweep(*request)


def test_a_scheduler_without_workers_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 2)
    with local(0) as idle, pytest.raises(RuneboardError, match="no workers"):
        simulate(BOARD, scheduler=idle.scheduler_address)


def test_waiting_for_workers_can_be_cancelled():
    def cancel(_share):
        raise CancelledError

    with local(0) as idle, pytest.raises(CancelledError):
        simulate(BOARD, scheduler=idle.scheduler_address, progress=cancel)


def test_a_lost_scheduler_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 2)
    with local(0) as doomed, pytest.raises(RuneboardError, match="was lost"):
        simulate(BOARD, scheduler=doomed.scheduler_address, progress=lambda _: doomed.close())


def test_a_worker_with_other_rules_is_noticed(monkeypatch):
    digests = iter(["ours"])
    monkeypatch.setattr(cluster, "_rules_digest", lambda: next(digests, "theirs"))
    with local(1) as workers, pytest.raises(RuneboardError, match="other rule code"):
        simulate(BOARD, scheduler=workers.scheduler_address)
