"""Words a request to a model. Private: import from `narrator`."""

from prompts.rendering import BUNDLED, Prompt, compile_all, names, render

__all__ = ["BUNDLED", "Prompt", "compile_all", "names", "render"]
