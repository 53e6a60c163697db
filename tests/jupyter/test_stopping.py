"""The laptop's server stops when it is told to, whatever it is in the middle of."""

import time
from http.client import HTTPConnection

import psutil

from tests.support.servers import fantan


def test_the_server_stops_while_kernels_are_starting_and_leaves_none(tmp_path):
    with fantan(tmp_path) as server:
        process = psutil.Process(server.process.pid)
        lines = [HTTPConnection(server.origin.removeprefix("http://")) for _ in range(4)]
        for line in lines:
            line.request("POST", f"/api/kernels?token={server.token}", "{}")
        while not (kernels := process.children()):
            time.sleep(0.001)
        server.process.terminate()
        assert server.process.wait(30) == 0
        for line in lines:
            line.close()
    _, alive = psutil.wait_procs(kernels, timeout=30)
    assert [kernel for kernel in alive if kernel.status() != psutil.STATUS_ZOMBIE] == []
