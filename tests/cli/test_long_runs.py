import json
import os
import signal
import socket
import subprocess

import pytest
from cli.running import COMMAND, affray

SHOW_CURSOR = b"\x1b[?25h"


def test_two_workers_print_what_one_does(file):
    one, two = (affray("odds", file, "--fights", 150_000, "--seed", 1, "--workers", n, "--json") for n in (1, 2))
    assert json.loads(one.stdout)["fights"] == 150_000
    assert one.stdout == two.stdout


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal and a process group")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_after_the_progress_bar_prints_the_odds_so_far(file, workers):
    screen, terminal = os.openpty()
    command = [*COMMAND, "odds", file, "--fights", "1000000000", "--workers", workers, "--json"]
    shown = b""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True, env=os.environ | {"TERM": "xterm"}
    ) as run:
        os.close(terminal)
        while b"of 1,000,000,000 fights" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(run.pid, signal.SIGINT)
        printed, _ = run.communicate(timeout=60)  # it returns only once every worker has let go of the pipe
    shown += os.read(screen, 65536)
    os.close(screen)
    assert run.returncode == 130
    assert json.loads(printed)["done"] is False
    assert b"Traceback" not in shown
    assert SHOW_CURSOR in shown


def test_a_dask_cluster_gives_the_same_sweep(file):
    from distributed import LocalCluster

    asked = ["sweep", file, "--vary", "Dummy.ac=0..3", "--vary", "Dummy.hp=1..2", "--seed", 2, "--json"]
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        clustered = affray(*asked, "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks >= 8
    assert clustered.returncode == 0
    assert clustered.stdout == affray(*asked, "--workers", 1).stdout


def test_a_scheduler_that_does_not_answer_is_bad_input(file):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        done = affray("sweep", file, "--vary", "Dummy.ac=0", "--scheduler", f"127.0.0.1:{silent.getsockname()[1]}")
    assert done.returncode == 2
    assert "no Dask scheduler answers" in done.stderr
