"""Words a request to a model. Private: import from `narrator`."""

from prompts.rendering import Prompt, compile_all, names, render

__all__ = ["Prompt", "compile_all", "names", "render"]
