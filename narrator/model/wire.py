"""One request through the openai SDK, read as JSON objects against a deadline."""

import json
import os
import ssl
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any

import httpx2
import openai

from narrator.model.backend import ModelFailure
from narrator.model.faults import Passing, diagnose
from narrator.model.patience import GLANCE, Wait
from narrator.user.providers import Address

_MOST_BYTES = 8_000_000


class Wire:
    def __init__(self, at: Address) -> None:
        self._at = at
        try:
            self._client = self._connect(_http(at))
        except (httpx2.InvalidURL, ImportError, OSError, ValueError) as error:
            raise ModelFailure(
                f"No connection can be set up ({type(error).__name__}). "
                f"Check {at.origin}, and any proxy or certificate variables."
            ) from None
        self._headers = _headers(at)

    def rehearse(self) -> None:
        """The SDK loads much of itself at its first request, so make one that goes nowhere."""
        nowhere = httpx2.MockTransport(lambda _: httpx2.Response(200))
        with self._connect(httpx2.Client(transport=nowhere)) as client:
            self._post(client, {}, 1).close()

    def exchange(self, body: dict[str, Any], wait: Wait) -> Generator[Any, None, None]:
        """Each object of the reply, then None if the server marked the end. {} is a silence.

        A thread does the reading, because socket timeouts bound each read, not the whole.
        """
        inbox: SimpleQueue[Any] = SimpleQueue()
        abandoned = Event()
        Thread(target=self._read, args=(body, wait.left, inbox, abandoned), daemon=True).start()
        try:
            while (left := wait.left) > 0:
                try:
                    item = inbox.get(timeout=min(left, GLANCE))
                except Empty:
                    item = {}
                if item is abandoned:
                    return
                if isinstance(item, ModelFailure):
                    raise item
                yield item
            raise ModelFailure(
                f"{self._at.host} timed out: no whole reply in {max(wait.seconds, 0):.1f} s. "
                f"Raise --timeout (now {wait.turn:g} s for a whole turn), or choose a faster model."
            )
        finally:
            abandoned.set()

    def _read(
        self, body: dict[str, Any], seconds: float, inbox: SimpleQueue[Any], abandoned: Event
    ) -> None:
        try:
            response = self._post(self._client, body, max(seconds, 0) + 1)
            try:
                for item in _objects(_bounded(response.iter_bytes(), abandoned)):
                    inbox.put(item)
            finally:
                response.close()
        except Exception as error:  # whatever it was, the turn must go on
            inbox.put(self._explain(error, body["model"]))
        inbox.put(abandoned)

    def _connect(self, http: httpx2.Client) -> openai.OpenAI:
        return openai.OpenAI(
            base_url=self._at.url, api_key="unused", max_retries=0, http_client=http
        )

    def _post(self, client: openai.OpenAI, body: object, seconds: float) -> httpx2.Response:
        # The raw response: the SDK's own stream hides a plain reply, and a missing end.
        return client.post(
            "/chat/completions",
            body=body,
            options={"headers": self._headers, "timeout": seconds},
            cast_to=object,
            stream=True,
            stream_cls=openai.Stream[object],
        ).response

    def _explain(self, error: Exception, model: str) -> ModelFailure:
        at = self._at
        match error:
            case ModelFailure():
                return error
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
            case openai.APIConnectionError() | httpx2.TransportError():
                return Passing(f"The connection to {at.host} dropped before the reply ended.")
            case _:
                return ModelFailure(
                    f"{at.host} sent something that is not a chat reply in JSON. "
                    "Check --base-url, which usually ends in /v1."
                )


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


def _bounded(reads: Iterable[bytes], abandoned: Event) -> Iterator[bytes]:
    size = 0
    for read in reads:
        if abandoned.is_set():
            return
        if (size := size + len(read)) > _MOST_BYTES:
            raise ModelFailure("The reply went on far beyond its length limit.")
        yield read


def _objects(reads: Iterable[bytes]) -> Iterator[Any]:
    """Server-sent events or one plain reply, told apart by content: servers mislabel them."""
    plain: list[str] = []
    streamed = False
    for line in _lines(reads):
        if line.startswith("data:"):
            streamed = True
            if (data := line.removeprefix("data:").strip()) == "[DONE]":
                yield None
                return
            with suppress(json.JSONDecodeError):  # an empty event, or one torn by a drop
                yield json.loads(data, strict=False) or {}
        elif not line.startswith((":", "event:", "id:", "retry:")):
            plain.append(line)
    if text := "\n".join(plain).strip():
        if not streamed or text.startswith("{"):
            yield json.loads(text, strict=False) or {}
        if not streamed:
            yield None


def _lines(reads: Iterable[bytes]) -> Iterator[str]:
    """Split before decoding, so that no character is torn and only a newline ends a line."""
    held = bytearray()
    for read in reads:
        held += read
        if b"\n" in read:
            *whole, held = held.split(b"\n")
            yield from (line.decode("utf-8-sig", "ignore") for line in whole)
    yield held.decode("utf-8-sig", "ignore")
