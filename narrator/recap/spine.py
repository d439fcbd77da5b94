"""Finds a scene's spine, gives it room, and folds the other falls into a clause."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from narrator.language.inflection import capitalised, number_word, plural, singular
from narrator.language.pronouns import PRONOUNS
from narrator.language.word_table import look_up
from narrator.recap.continuity import grounded
from narrator.recap.shots import Clip, Shot, echoes
from narrator.recap.vocabulary import lines
from narrator.story.brief import Brief
from narrator.user.safe_text import filled, one_line

Take = tuple[Brief, Shot]

_FACES = 4  # foes whom a scene may bring on only to put them out
_TOLD = {"fall": 1, "pair": 2}  # how many foes a clip of that job tells of
_WEAPON = 0.6  # of that field of meaning; foes do not "fall to the bench"
_LONG_STUNT = 24  # words, beyond which a sentence cannot carry another clause


class Spine:
    """Edits one film's scenes in order, and remembers which of its own lines it has used."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def edited(self, takes: Sequence[Take]) -> list[Shot]:
        """A scene's shots, with their falls folded and each tied to the one before."""
        featured = set(_featured(takes))
        shots: list[Shot] = []
        out, links = 0, _links(takes)
        for at, (brief, shot) in enumerate(takes):
            shot = grounded(brief, shot, shots)
            shot = self._folded(brief, shot, featured=at in featured, more=out > 0)
            if links[at]:
                # A reason is always worth giving, unless it was the last one too.
                caused = links[at] not in ("next", "after falls", links[at - 1])
                shot = replace(shot, join=self._join(links[at], takes[at - 1][0]), caused=caused)
            shots.append(shot)
            out += brief.felled
        return shots

    def _line(self, name: str, beside: str = "", **slots: str) -> str:
        """The least used of that entry's lines, of those that echo no word of the text `beside`."""

        def staleness(line: str) -> tuple[bool, int]:
            return echoes(re.sub(r"\{\w+\}", "", line), beside), self._used[line]

        line = min(lines(name), key=staleness)
        self._used[line] += 1
        return one_line(filled(line, slots))

    def _folded(self, brief: Brief, shot: Shot, *, featured: bool, more: bool) -> Shot:
        falls = _falls(shot)
        kept = falls[:1] if featured and not _rescues(brief) else []
        folded = falls[len(kept) :]
        count = brief.felled - sum(_TOLD.get(clip.job, brief.felled) for clip in kept)
        named = any(fall.who.named for fall in brief.falls if fall.who.role in ("foe", "crowd"))
        bodily = brief.scene.fight and all(fall.harm == "wound" for fall in brief.falls)
        if named or not bodily or count < 1 or all(clip.job == "rout" for clip in folded):
            return shot
        clips: list[Clip] = []
        beside = " ".join(clip.text for clip in shot.clips if clip not in folded)
        for clip in shot.clips:
            if clip is folded[0]:
                carried = bool(clips) and _can_carry(clips[-1]) and not _rescues(brief)
                before = clips[-1].text if carried or (kept and clips[-1:] == kept) else ""
                many = _many(brief, count, before, more=more or bool(kept))
                line = self._fate(brief, shot, many, beside, shown=bool(kept))
                fate = re.sub(r"\{(\w+)\|(\w+)\}", r"\2" if count == 1 else r"\1", line)
                if carried:
                    clips[-1] = replace(clips[-1], text=f"{before[:-1]}, and {fate}.")
                else:
                    clips.append(Clip(f"{capitalised(fate)}."))
            elif clip.job == "reprisal":
                clips += self._price(brief, clips)
            elif clip not in folded:
                clips.append(clip)
        return replace(shot, clips=clips)

    def _fate(self, brief: Brief, shot: Shot, many: str, beside: str, *, shown: bool) -> str:
        """A clause for `many` foes, whose verbs have yet to agree. `shown`: one has just fallen."""
        reading = brief.reading
        kind: str = reading.intent if reading.peaceful else reading.mercy or "attack"
        if _rescues(brief):
            kind = "rescue"
        elif shown and not reading.spares:
            means = reading.means if reading.trusts("means") and reading.means in shot.stunt else ""
            armed = look_up(means.lower().rpartition(" ")[2]).traits.get("weapon", 0) > _WEAPON
            kind = "armed" if armed and beside.count(means) == 1 else "likewise"
        return self._line(kind, beside, many=many, means=reading.means, target=reading.target)

    def _price(self, brief: Brief, so_far: Sequence[Clip]) -> list[Clip]:
        """In place of a last blow by a foe who is no longer seen to fall: told once, if it hurt."""
        fallen = [fall.who for fall in brief.falls]
        hurt = [blow for blow in brief.blows if blow.by in fallen and blow.where]
        if not hurt or any(clip.job == "reprisal" for clip in so_far):
            return []
        return [
            Clip(self._line("price", hero=hurt[0].target.short, wound=hurt[0].where), "reprisal")
        ]

    def _join(self, link: str, last: Brief) -> str:
        return self._line(
            link,
            their=PRONOUNS[last.hero.pronouns].possessive,
            wound="".join(_wounds(last)[-1:]),
            foe=singular(last.scene.foes),
            boss=last.boss.name if last.boss else "",
        )


def _many(brief: Brief, count: int, before: str, *, more: bool) -> str:
    """Such as "two more guards", less the noun if the text just `before` has it."""
    foe = singular(brief.scene.foes)
    number = "another" if more and count == 1 else f"{number_word(count)}{' more' * more}"
    if echoes(foe, before):
        return f"{number} of them" if plural(foe) in before or not more else number
    return f"{number} {foe if count == 1 else plural(foe)}"


def _takes_prisoner(brief: Brief) -> bool:
    """Whether a foe is taken alive by a deed that spares nobody else."""
    return any(fall.alive for fall in brief.falls) and not brief.reading.spares


def _rescues(brief: Brief) -> bool:
    """Whether the deed is about someone who is saved, and no foe has a part in the picture."""
    return brief.reading.intent == "aid" and brief.reading.trusts("target")


def _falls(shot: Shot) -> list[Clip]:
    return [clip for clip in shot.clips if clip.job in ("fall", "pair", "rout")]


def _featured(takes: Sequence[Take]) -> Iterator[int]:
    """The turns whose first fall is shown in full, from the one that matters most."""
    felling = [at for at, (_, shot) in enumerate(takes) if _falls(shot)]

    def matters(at: int) -> tuple[bool, bool, int]:
        brief, shot = takes[at]
        pivotal = bool(brief.outcome) or at == felling[0] or _takes_prisoner(brief)
        return pivotal, bool(brief.reading.target) or brief.reading.spares, shot.weight

    room = _FACES
    for at in sorted(felling, key=matters, reverse=True):
        if (faces := _TOLD.get(_falls(takes[at][1])[0].job, 0)) <= room:
            room -= faces
            yield at


def _can_carry(clip: Clip) -> bool:
    last = clip.text.rpartition(". ")[2]
    plain = last.endswith(".") and last[-2:-1].isalpha() and '"' not in last and ", and" not in last
    return clip.job == "stunt" and plain and last.count(" ") < _LONG_STUNT


def _wounds(brief: Brief) -> list[str]:
    return [blow.where for blow in brief.blows if blow.where and blow.target == brief.hero]


def _links(takes: Sequence[Take]) -> list[str]:
    """For each shot, the entry of the editor's lines that leads into it; "" where none is due."""
    return ["", *(_link(last, shot, brief) for (last, shot), (brief, _) in pairwise(takes))]


def _link(last: Brief, last_shot: Shot, brief: Brief) -> str:
    if not (last.action and brief.action):
        return ""
    if last.hero != brief.hero:  # a new name is a change in itself
        return ""
    if (last.kind, brief.kind) != ("turn", "turn") or last.outcome:
        return "next"
    violent = last.stakes == "wound" and not last.reading.peaceful
    turned_violent = last.reading.intent in ("sneak", "talk") and not brief.reading.peaceful
    counted = any(clip.job == "tally" for clip in last_shot.clips)
    news = bool(last.felled) and not counted and not brief.chase  # of who is left
    links = {
        "after failing": [each.job for each in last_shot.clips if not each.stock][-1:]
        == ["failure"],
        f"after {last.reading.intent}": turned_violent and last.reading.trusts("intent"),
        "after a wound": bool(_wounds(last)),
        "boss left": news and bool(last.boss) and not last.left,
        "one left": news and last.left == 1 and not last.boss,
        "after falls": bool(last.felled) and last.left > 1 and violent,
    }
    return next((name for name, holds in links.items() if holds), "next")
