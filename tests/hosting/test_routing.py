"""The proxy that we ship keeps each room on one worker, and passes over a worker that is down."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from rig import services
from rig.requests import request

pytestmark = pytest.mark.slow


class SaysItsPort(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(str(self.server.server_port).encode())


@pytest.fixture
def workers():
    started = [HTTPServer(("127.0.0.1", 0), SaysItsPort) for _ in range(2)]
    for worker in started:
        threading.Thread(target=worker.serve_forever, daemon=True).start()
    yield started
    for worker in started:
        worker.shutdown()
        worker.server_close()


def test_a_rooms_pages_all_reach_one_worker(needs, workers):
    needs("caddy")
    ports = [worker.server_port for worker in workers]
    with services.Caddy(ports) as caddy:

        def reached(code):
            pages = ("", "/table", "/host", "/phone/poll?have=1", "/table/socket")
            return frozenset(int(request(caddy, f"/{code}{page}").body) for page in pages)

        codes = [f"BC{third}{fourth}" for third in "DFGHJ" for fourth in "KMPRST"]
        assert set(map(reached, codes)) == {frozenset([port]) for port in ports}
        workers[0].shutdown()
        workers[0].server_close()
        assert set(map(reached, codes)) == {frozenset([ports[1]])}
