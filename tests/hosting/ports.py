"""Ports for the servers that tests start as other programs."""

import socket
import time

from spider.tools.site.server import HOST


def free_port():
    with socket.create_server((HOST, 0)) as holder:
        return holder.getsockname()[1]


def wait_for_port(port, process):
    while True:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        assert process.poll() is None, f"{process.args[0]} did not start"
        time.sleep(0.05)
