import io
import ipaddress
import os
import socket
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from hypothesis import settings

from narrator.cli.app import main
from narrator.user.providers import PROVIDERS

PROVIDERS_PORTS = {urlsplit(provider.url).port for provider in PROVIDERS.values()}

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty WUXIA_HOME, and none of the developer's own settings or keys."""
    for name in list(os.environ):
        if name.startswith(("WUXIA_", "OPENAI_", "OPENROUTER_", "ANTHROPIC_", "GEMINI_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("WUXIA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Fail any test that looks up or connects to an address off this machine, or a provider's."""
    look_up, connect = socket.getaddrinfo, socket.socket.connect

    def check(host):
        try:
            local = ipaddress.ip_address(host).is_loopback
        except ValueError:
            local = host in ("localhost", None)
        if not local:
            pytest.fail(f"a test tried to reach {host}")

    def guarded_look_up(host, *args, **kwargs):
        check(host.decode() if isinstance(host, bytes) else host)
        return look_up(host, *args, **kwargs)

    def guarded_connect(sock, address):
        if isinstance(address, tuple):
            check(address[0])
            if address[1] in PROVIDERS_PORTS:
                pytest.fail(f"a test tried a provider's default port, {address[1]}")
        return connect(sock, address)

    monkeypatch.setattr(socket, "getaddrinfo", guarded_look_up)
    monkeypatch.setattr(socket.socket, "connect", guarded_connect)


@pytest.fixture
def wuxia(capsys, monkeypatch):
    """Run the command in this process, with lines piped in."""

    def run(*arguments, typed=()):
        piped = typed if isinstance(typed, bytes) else "\n".join(typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
        with pytest.raises(SystemExit) as stopped:
            main([str(each) for each in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code, out=out, err=err)

    return run
