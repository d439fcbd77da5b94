"""Where requests go, and the one key that may go with them."""

import ipaddress
import os
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from narrator.user.settings import Settings, is_address
from rules.errors import Refused

HOSTED_SECONDS = 30.0
LOCAL_SECONDS = 180.0
HOSTED_CHARACTERS = 20_000
LOCAL_CHARACTERS = 9_000
OWN_KEY = "WUXIA_API_KEY"
_SHORTEST_KEY = 7


@dataclass(frozen=True)
class Provider:
    """A preset: its address, its key's variable, and how to start it and to fetch a model."""

    url: str
    key_variable: str | None = None
    start: str = ""
    fetch: str = ""
    refuses: tuple[str, ...] = ()  # parameters that its models are known not to take
    thinks: bool = False  # its models reason unless asked not to


PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1", "OPENAI_API_KEY", refuses=("max_tokens",), thinks=True
    ),
    "anthropic": Provider("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"),
    "gemini": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", thinks=True
    ),
    "openrouter": Provider("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
    "ollama": Provider(
        "http://localhost:11434/v1", start="Start it with 'ollama serve'", fetch="ollama pull"
    ),
    "lmstudio": Provider("http://localhost:1234/v1", start="Start LM Studio's local server"),
    "llamacpp": Provider("http://localhost:8080/v1", start="Start llama-server"),
}


@dataclass(frozen=True)
class Address:
    """An endpoint in force. `origin` names the setting that chose it, for messages."""

    url: str
    origin: str
    key_variable: str | None
    key: str = field(repr=False)
    provider: Provider

    @property
    def needs_key(self) -> bool:
        """Whether this is a hosted provider's own address."""
        return bool(self.provider.key_variable) and self.url == self.provider.url

    @property
    def host(self) -> str:
        """For messages, so without any password."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def shown(self) -> str:
        """Likewise without a password or a query, which OPENAI_BASE_URL may hold."""
        return urlsplit(self.url)._replace(netloc=self.host, query="").geturl()

    @property
    def local(self) -> bool:
        """On this machine or its own network, where models are slow and free."""
        name = urlsplit(self.url).hostname or ""
        try:
            return not ipaddress.ip_address(name).is_global
        except ValueError:
            return "." not in name or name.endswith((".local", ".lan", ".internal"))


def address(settings: Settings) -> Address:
    """Where these settings send requests. A malformed OPENAI_BASE_URL raises `Refused`."""
    name = settings.provider or "openai"
    provider = PROVIDERS[name]
    url, origin, variable = provider.url, f"provider {name}", provider.key_variable
    if settings.base_url:
        url, origin = settings.base_url, "--base-url"
        variable = (variable if settings.provider else None) or OWN_KEY
    elif name == "openai" and (usual := os.environ.get("OPENAI_BASE_URL", "").strip()):
        url, origin = usual, "OPENAI_BASE_URL"
        if not is_address(url):
            raise Refused(f"{origin} must be an address such as http://localhost:11434/v1.")
    key = os.environ.get(variable, "").strip() if variable else ""
    return Address(url, origin, variable, key, provider)


def timeout(settings: Settings) -> float:
    """How long one turn may wait for models, in all."""
    return settings.timeout or (LOCAL_SECONDS if address(settings).local else HOSTED_SECONDS)


def context(settings: Settings) -> int:
    """The most characters in a prompt for narration."""
    local = False
    with suppress(Refused):  # a malformed address is no concern of a mock's
        local = address(settings).local
    return settings.context or (LOCAL_CHARACTERS if local else HOSTED_CHARACTERS)


def without_keys(text: str) -> str:
    """The text with any API key masked. Placeholders such as 'ollama' are words, and stay."""
    for variable in (OWN_KEY, *(provider.key_variable for provider in PROVIDERS.values())):
        key = os.environ.get(variable or "", "").strip()
        if len(key) >= _SHORTEST_KEY:
            text = text.replace(key, "[key]")
    return text
