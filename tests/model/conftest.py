import pytest
import respx
import tenacity

from narrator.model import endpoint
from tests.model.server import Mocked, Server


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr(endpoint, "BACKOFF", tenacity.wait_none())


@pytest.fixture
def chat():
    """Puts an endpoint behind respx, through the mocker that pytest-httpx2 registers."""

    def start(*replies):
        endpoint = Mocked(*replies)
        router.post(f"{endpoint.url}/chat/completions").mock(side_effect=endpoint)
        return endpoint

    with respx.mock(using="httpcore2", assert_all_called=False) as router:
        yield start


@pytest.fixture
def serve():
    """Starts loopback servers, for what only a socket can do: hang, trickle or drop."""
    servers = []

    def start(*replies):
        servers.append(Server(*replies))
        return servers[-1]

    yield start
    for server in servers:
        server.close()
