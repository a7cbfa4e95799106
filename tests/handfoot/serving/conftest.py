import threading

import pytest
import waitress

from handfoot.serving.channel import HallChannel
from handfoot.serving.lanes import Lanes


@pytest.fixture
def serve():
    """Serves a WSGI application with our lanes and channel, and gives its address."""
    running = []

    def serve(application):
        server = waitress.create_server(application, host="127.0.0.1", port=0, _dispatcher=Lanes())
        server.channel_class = HallChannel
        running.append((server, threading.Thread(target=server.run, daemon=True)))
        running[-1][1].start()
        return "127.0.0.1", int(server.effective_port)

    yield serve
    for server, thread in running:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(server.close)
        thread.join(timeout=30)
