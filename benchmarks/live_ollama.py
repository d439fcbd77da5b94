"""A real Ollama with a small real model, on loopback, for as long as it is needed.

It uses the `ollama` named by $OLLAMA or found on PATH, and the models in $OLLAMA_MODELS. Whatever
is missing is fetched once into the user's cache folder: Ollama from conda-forge, with micromamba,
and SmolLM2's weights from Hugging Face.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

CACHE = user_cache_path("wuxia-narrator", appauthor=False) / "live"
SIZES = {"smol135": "135M", "smol360": "360M", "smol17": "1.7B"}
WEIGHT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
MODELFILE = '''FROM .
TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
'''


@contextmanager
def serving(model: str) -> Iterator[str]:
    """The base URL of a server that has this model."""
    CACHE.mkdir(parents=True, exist_ok=True)
    ollama, port = _program(), free_port()
    env = {
        "OLLAMA_MODELS": str(CACHE / "models"),
        **os.environ,
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_NO_CLOUD": "1",
    }
    with (
        (CACHE / "ollama.log").open("w") as log,
        subprocess.Popen([ollama, "serve"], env=env, stdout=log, stderr=log) as server,
    ):
        try:
            _await(port, server)
            if subprocess.run([ollama, "show", model], env=env, capture_output=True).returncode:
                create = [ollama, "create", model, "-q", "q8_0"]
                subprocess.run(create, env=env, cwd=_weights(model), check=True, stderr=log)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _program() -> str:
    own = CACHE / "ollama"
    if found := os.environ.get("OLLAMA") or shutil.which("ollama"):
        return found
    if not (own / "bin" / "ollama").exists():
        if not shutil.which("micromamba"):
            sys.exit("Install Ollama or micromamba, or set OLLAMA to the path of ollama.")
        install = ["micromamba", "create", "-qy", "-p", str(own), "-c", "conda-forge"]
        subprocess.run([*install, "ollama=0.24.0=cpu*"], check=True)
    return str(own / "bin" / "ollama")


def _weights(model: str) -> Path:
    if model not in SIZES:
        sys.exit(f"There is no {model} in OLLAMA_MODELS. These can be made: {', '.join(SIZES)}.")
    folder, tools = CACHE / model, CACHE / "hf"
    if not (hf := shutil.which("hf") or shutil.which("hf", path=tools / "bin")):
        subprocess.run([sys.executable, "-m", "venv", tools], check=True)
        subprocess.run([tools / "bin" / "pip", "install", "-q", "huggingface_hub"], check=True)
        hf = str(tools / "bin" / "hf")
    repository = f"HuggingFaceTB/SmolLM2-{SIZES[model]}-Instruct"
    subprocess.run([hf, "download", repository, *WEIGHT_FILES, "--local-dir", folder], check=True)
    (folder / "Modelfile").write_text(MODELFILE, encoding="utf-8")
    return folder


def _await(port: int, server: subprocess.Popen[bytes]) -> None:
    until = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < until:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
            return
        time.sleep(0.1)
    sys.exit(f"Ollama did not start. See {CACHE / 'ollama.log'}.")
