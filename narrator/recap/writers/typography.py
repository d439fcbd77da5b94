"""Typesetter's manners, for the formats that are looked at rather than edited."""

import re


def curled(text: str) -> str:
    """With straight quotation marks turned the way that they face."""
    text = re.sub(r'(?<![^\s(\[—])"(?=\S)', "“", text).replace('"', "”")
    return re.sub(r"(?<![^\s(\[—“])'(?=\w)(?!(?:em|til|tis)\b)", "‘", text).replace("'", "’")
