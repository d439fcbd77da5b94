"""One request through the openai SDK. Whatever goes wrong becomes a `ModelFailure`."""

import json
import os
import re
import ssl
from collections.abc import Generator, Iterator
from contextlib import suppress
from threading import Event
from typing import Any

import httpx2
import openai

from narrator.model.backend import ModelFailure
from narrator.model.faults import Transient, diagnose, not_a_reply
from narrator.user.providers import Address

_MOST_BYTES = 8_000_000
_EVENT = re.compile(rb"^(?:data|event)?:", re.MULTILINE)
_EMPTY_EVENT = re.compile(rb"^data: ?\r?\n", re.MULTILINE)  # a keep-alive that the SDK chokes on
_END = re.compile(rb"^data: ?\[DONE]", re.MULTILINE)


class Transport:
    """The SDK's client for one address. It sends only the key that belongs there."""

    def __init__(self, at: Address) -> None:
        if at.needs_key and not at.key:
            raise ModelFailure(
                f"{at.host} needs an API key: set {at.key_variable}. "
                "For a model on this machine, add --provider ollama."
            )
        if not (at.key.isascii() and at.key.isprintable()):
            raise ModelFailure(f"{at.key_variable} holds characters that no key has. Set it again.")
        self._at = at
        try:
            self._client = self._connect(_http(at))
        except (httpx2.InvalidURL, ImportError, OSError, ValueError) as error:
            raise ModelFailure(
                f"No connection can be set up ({type(error).__name__}). "
                f"Check {at.origin}, and any proxy or certificate variables."
            ) from None

    def rehearse(self) -> None:
        """The SDK loads much of itself at its first request, so make one that goes nowhere."""
        nowhere = httpx2.MockTransport(lambda _: httpx2.Response(200))
        with self._connect(httpx2.Client(transport=nowhere)) as client:
            client.chat.completions.create(model="", messages=[], stream=True).close()

    def exchange(
        self, body: dict[str, Any], seconds: float, abandoned: Event
    ) -> Generator[object, None, None]:
        """Each JSON object of the reply, and then None if the reply is known to be whole."""
        create = self._client.chat.completions.with_streaming_response.create
        headers, timeout = _headers(self._at), max(seconds, 0) + 1
        try:
            with create(**body, extra_headers=headers, timeout=timeout) as response:
                yield from self._objects(response.http_response, abandoned)
        except ModelFailure:
            raise
        except Exception as error:  # whatever it was, the turn must go on
            raise self._explain(error, body["model"]) from None

    def _objects(self, response: httpx2.Response, abandoned: Event) -> Iterator[object]:
        """The SDK's stream hides a plain reply and a missing end, so the bytes are kept to tell."""
        received = bytearray()

        def reads() -> Iterator[bytes]:
            for read in response.iter_bytes():
                if abandoned.is_set():
                    return
                if len(received) > _MOST_BYTES:
                    raise ModelFailure("The reply went on far beyond its length limit.")
                received.extend(read)
                yield _EMPTY_EVENT.sub(b"", read)
            yield b"\n\n"  # some servers leave the last event open

        tapped = httpx2.Response(200, content=reads(), request=response.request)
        with suppress(json.JSONDecodeError):  # an event torn by a drop: the reply ends unfinished
            yield from filter(
                None, openai.Stream(cast_to=object, response=tapped, client=self._client)
            )
        if received.strip() and not _EVENT.search(received):
            yield json.loads(received, strict=False)
            yield None
        elif _END.search(received):
            yield None

    def _connect(self, http: httpx2.Client) -> openai.OpenAI:
        return openai.OpenAI(
            base_url=self._at.url, api_key="unused", max_retries=0, http_client=http
        )

    def _explain(self, error: Exception, model: str) -> ModelFailure:
        at = self._at
        match error:
            case openai.APIStatusError():
                after = error.response.headers.get("retry-after")
                return diagnose(at, model, error.status_code, error.body, after)
            case openai.APIConnectionError(
                __cause__=httpx2.ConnectError() | httpx2.UnsupportedProtocol()
            ):
                fix = (
                    at.provider.start or f"Check that it is running, and the address ({at.origin})"
                )
                return ModelFailure(f"Could not connect to {at.host}. {fix}.")
            case openai.APIConnectionError():
                return Transient(f"The connection to {at.host} dropped before the reply ended.")
            case openai.APIError():  # an error event, in a stream that began well
                return diagnose(at, model, 200, error.body)
        return not_a_reply(at)


def _http(at: Address) -> httpx2.Client:
    if at.local and at.url.startswith("http:"):
        # No proxy can reach it, and certificates are slow to load. This context trusts none.
        return openai.DefaultHttpxClient(
            trust_env=False, verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        )
    return openai.DefaultHttpxClient()


def _headers(at: Address) -> dict[str, str | openai.Omit]:
    """The SDK adds an OpenAI account's details from the environment; others must not get them."""
    headers: dict[str, str | openai.Omit] = {}
    if at.key_variable != "OPENAI_API_KEY":
        custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        names = [line.partition(":")[0].strip() for line in custom]
        headers = dict.fromkeys(["OpenAI-Organization", "OpenAI-Project", *names], openai.omit)
    return headers | {"Authorization": f"Bearer {at.key}" if at.key else openai.omit}
