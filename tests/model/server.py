"""Chat endpoints that misbehave to order. A reply is a function of the request's handler."""

import io
import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx


class Script:
    """Gives its replies in turn, and the last one for ever after."""

    def __init__(self, *replies):
        self.replies = list(replies)
        self.bodies, self.headers, self.times = [], [], []
        self.closing = threading.Event()

    def answer(self, handler, content, headers):
        handler.owner, handler.body = self, json.loads(content)
        self.times.append(time.monotonic())
        self.bodies.append(handler.body)
        self.headers.append({name.lower(): value for name, value in headers.items()})
        (self.replies.pop(0) if len(self.replies) > 1 else self.replies[0])(handler)


class Mocked(Script):
    """An endpoint inside respx. A reply arrives all at once."""

    url = "http://mocked/v1"

    def __call__(self, request):
        handler = _Recorder()
        self.answer(handler, request.content, request.headers)
        return httpx.Response(handler.code, headers=handler.sent, content=handler.wfile.getvalue())


class _Recorder:
    def begin(self, code=200, kind="text/event-stream", **headers):
        self.code, self.sent, self.wfile = code, _headers(kind, headers), io.BytesIO()


class Server(Script):
    """An endpoint on a loopback socket."""

    def __init__(self, *replies):
        super().__init__(*replies)
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()

    def close(self):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        with suppress(OSError):
            self.server.owner.answer(self, content, self.headers)

    def begin(self, code=200, kind="text/event-stream", **headers):
        self.send_response(code)
        for name, value in _headers(kind, headers).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def _headers(kind, more):
    return {"Content-Type": kind} | {name.replace("_", "-"): value for name, value in more.items()}


def event(data):
    return f"data: {json.dumps(data, ensure_ascii=False)}\n\n".encode()


def delta(content=None, finish=None, **fields):
    return event({"choices": [{"delta": {"content": content, **fields}, "finish_reason": finish}]})


def words(text, size=7):
    return [delta(text[at : at + size]) for at in range(0, len(text), size)]


USAGE = event({"choices": [], "usage": {"prompt_tokens": 400, "completion_tokens": 60}})
DONE = b"data: [DONE]\n\n"


def raw(*parts, kind="text/event-stream", **headers):
    """Bytes are sent; a number is a pause."""

    def reply(handler):
        handler.begin(kind=kind, **headers)
        for part in parts:
            if isinstance(part, bytes):
                handler.wfile.write(part)
            else:
                handler.owner.closing.wait(part)

    return reply


def says(text, finish="stop", size=7):
    return raw(*words(text, size), delta(finish=finish), USAGE, DONE)


def status(code, body, **headers):
    def reply(handler):
        handler.begin(code, "application/json", **headers)
        handler.wfile.write(json.dumps(body).encode())

    return reply


def plain(text):
    return status(200, {"choices": [{"message": {"content": text}, "finish_reason": "stop"}]})


def hangs(handler):
    handler.owner.closing.wait(30)


def for_ever(part, pause):
    def reply(handler):
        handler.begin()
        while not handler.owner.closing.wait(pause):
            handler.wfile.write(part)

    return reply


def refuses(*names, then):
    """Answers 400 to the first of these that a request uses, as real servers do."""

    def reply(handler):
        used = {*handler.body, handler.body["messages"][0]["role"]}
        name = next((name for name in names if name in used), None)
        (status(400, {"error": f"Unsupported parameter: '{name}'"}) if name else then)(handler)

    return reply
