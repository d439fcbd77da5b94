"""Prompts from templates: the user's own where they have them, and else the bundled ones."""

import prompts
from narrator.model.backend import ModelFailure
from narrator.user.files import read_text
from narrator.user.home import home
from prompts import Prompt
from rules.errors import WuxiaError


def own_templates() -> dict[str, str]:
    """The text of each template in the user's folder, by file name."""
    paths = sorted((home() / "templates").glob("[!.]*.j2"))
    return {path.name: read_text(path, "template") for path in paths}


def render_prompt(job: str, **data: object) -> Prompt:
    """Fill JOB.system.j2 and JOB.user.j2. A broken template raises `ModelFailure`."""
    try:
        return prompts.render(job, data, own_templates())
    except WuxiaError as error:
        raise ModelFailure(
            f"{str(error).rstrip('.')}. Fix or remove your own in {home() / 'templates'}."
        ) from error
