"""One moment of a save as a shot: its sentences, and what an editor needs to know of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from narrator.language.inflection import capitalised, listed, number_word, plural, singular
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.retell import retell
from narrator.language.sentences import sentences
from narrator.recap.film import DiceNote, Part
from narrator.recap.shots import Clip, Job, Shot, overlap
from narrator.recap.vocabulary import WORDS, lines, pattern
from narrator.story.brief import Brief
from narrator.story.story import Moment
from narrator.story.telling import Passage, Telling
from narrator.user.safe_text import one_line
from rules import events as ev

_HONOURED = 0.34  # the share of a player's words that shows that a telling used them
_IGNORED = 0.15  # and the share below which it did not so much as paraphrase them
_ECHOED = 0.4  # the share of a technique's words that shows that the stunt has told it
_RESTATED = 0.7  # the share of a goal's words that shows that an opening has given it
_PLAIN = 40  # characters: a move no longer than this has nothing to lose


def shot_of(moment: Moment, brief: Brief, telling: Telling, stars: Mapping[str, Part]) -> Shot:
    """A moment and its telling, ready to edit. An empty telling gives a shot with no clips."""
    step, clips = moment.step, list(_clips(telling, brief))
    stunt = one_line(telling.move)
    if not stunt and telling.source != "offline" and step.kind != "gm":
        stunt = _retold(brief)
        if telling.source != "player" and _ignores(telling, stunt, brief):
            clips.insert(0, Clip(stunt, "stunt"))
    if not moment.index and telling.source == "offline" and clips:
        # It stands first and alone, like a title card: an opening ends on its cue for action.
        clips[:1] = [*_goal(moment, telling), replace(clips[0], breaks=True)]
    return Shot(
        clips,
        hero=stars.get(step.action.hero) if step.action and step.kind != "gm" else None,
        opens=step.kind in ("scene", "interlude", "end"),
        written=telling.source in ("player", "model") and step.kind != "gm",
        stunt=stunt if overlap(brief.action, stunt) >= _HONOURED else "",
        weight=_weight(moment, brief),
        vital=telling.source == "player" or _is_vital(moment, brief),
        upshot=_upshot(brief, moment.after.number) if brief.kind == "turn" else "",
        note=_note(moment) if step.kind == "turn" else None,
        facts=tuple(_facts(moment, brief)),
    )


def _goal(opening: Moment, telling: Telling) -> list[Clip]:
    """What the heroes are after, which the players knew and a reader does not."""
    threads = [
        note.text for note in opening.notes if (note.about, note.state) == ("thread", "open")
    ]
    return [Clip(one_line(goal)) for goal in threads[:1] if overlap(goal, telling.text) < _RESTATED]


def _clips(telling: Telling, brief: Brief) -> Iterator[Clip]:
    passages = [each for each in _passages(telling, brief) if _text(telling, each)]
    at, twists = 0, [each.text for each in brief.happenings if each.why == "twist"]
    last_role = ""
    for passage, spare in zip(passages, _spare(passages, brief), strict=True):
        text = _text(telling, passage)
        job = cast(Job, WORDS.pairs("jobs").get(passage.role, "result"))
        if any(telling.text[passage.start : passage.end] == twist for twist in twists):
            job = "twist"
        if job == "reversal" and last_role == "feat":
            job = "result"  # the turn came with the feat, and no paragraph may part them
        last_role = passage.role
        if passage.role == "won" and any(
            each.who.named and each.who.hostile for each in brief.falls
        ):
            continue  # the fall has said so
        follows_stunt = passage.role == "feat" and at <= len(telling.move)
        if follows_stunt and len(passages) > 2 and overlap(text, telling.move) >= _ECHOED:
            continue
        stock = passage.line if spare else ""
        yield Clip(text, job, stock, breaks="\n\n" in telling.text[at : passage.start])
        at = passage.end


def _text(telling: Telling, passage: Passage) -> str:
    return one_line(telling.text[passage.start : passage.end])


def _spare(passages: Sequence[Passage], brief: Brief) -> Iterator[bool]:
    """Whether the story can do without each. It always needs what comes of a move."""
    blows, bloodless = WORDS.listing("blows"), not any(blow.where for blow in brief.blows)
    roles = [each.role for each in passages]
    for at, role in enumerate(roles):
        if role in blows:
            answers = at > 0 and roles[at - 1] in ("stunt", "move", "feat")
            landed = role in WORDS.listing("blows that land")
            yield not answers and (not landed or (bloodless and not brief.falls))
        elif role == "feat":  # a flourish between a stunt and its result
            result = next((each for each in roles[at:] if each != "feat"), "")
            yield set(roles[:at]) <= {"stunt", "feat"} and result in ("strike", "fall", "headway")
        else:
            yield role in WORDS.listing("spare")


def _passages(telling: Telling, brief: Brief) -> Iterator[Passage]:
    """Those that were saved, and the text between and after them a sentence at a time."""
    at, end = 0, len(telling.text)
    for passage in (*telling.passages, Passage(end, end, "")):
        gap = telling.text[at : passage.start]
        for sentence in gap.split("\n") if telling.source == "player" else sentences(gap):
            start = telling.text.index(sentence, at)
            at = start + len(sentence)
            yield Passage(start, at, _likely_role(telling, brief, at, sentence))
        yield passage
        at = max(at, passage.end)


def _likely_role(telling: Telling, brief: Brief, end: int, sentence: str) -> str:
    """The little that is sure of a sentence, ending at `end`, whose role was not saved."""
    if telling.source == "player":
        return "typed"
    if end <= len(telling.move):
        return "stunt"
    # The built-in narrator gives the way from the last scene a paragraph of its own.
    linked = telling.source == "offline" and brief.bridge and brief.bridge.link
    if linked and end <= telling.text.find("\n\n"):
        return "bridge"
    counts = brief.kind == "turn" and pattern("tallies").fullmatch(sentence[:200])
    return "left" if counts and not brief.outcome else ""


def _retold(brief: Brief) -> str:
    """The player's own words, for a telling that does not say where they are in it."""
    hero, kills = brief.hero, sum(fall.who.hostile for fall in brief.falls)
    pronouns = PRONOUNS[hero.pronouns]
    told = retell(
        brief.action, name=hero.short, pronouns=pronouns, aliases=[hero.name], kills=kills
    )
    return one_line(told.text) if told else ""


def _ignores(telling: Telling, stunt: str, brief: Brief) -> bool:
    """Whether a model's English left out a stunt that is worth putting back."""
    unused = overlap(stunt.replace(brief.hero.short, ""), telling.text) < _IGNORED
    return len(stunt) > _PLAIN and unused and bool(pattern("english").search(telling.text))


def _weight(moment: Moment, brief: Brief) -> int:
    """Style first; what it achieved breaks a tie."""
    action = moment.step.action
    if not (action and action.bonus and action.text):
        return 0
    return 100 * action.bonus + (50 if brief.spectacle else 0) + min(len(brief.falls), 9)


def _is_vital(moment: Moment, brief: Brief) -> bool:
    """Whether it decides something, or gives a lead."""
    decides = brief.kind == "turn" and (brief.outcome or brief.boss_falls or brief.hero_falls)
    return bool(decides) or any(note.about == "thread" for note in moment.notes)


def _upshot(brief: Brief, scene: int) -> str:
    """Who is down or who still stands. Nothing for a chase or a task, which has no such tally."""
    foe = singular(brief.scene.foes)
    if brief.chase or not brief.scene.fight:
        told = ""
    elif brief.outcome == "lost" and brief.hero_falls:
        told = f"{brief.hero.short} goes down, and the fight is lost."
    elif brief.outcome == "won" and brief.scene.boss:
        told = f"{brief.scene.boss.name} is beaten."
    elif brief.outcome == "won":
        routs = lines("routs")
        told = routs[scene % len(routs)].format(foe=foe, foes=plural(foe))
    elif brief.outcome or not (brief.boss or brief.left):
        told = ""
    else:
        crowd = f"{number_word(brief.left)} {foe if brief.left == 1 else plural(foe)}"
        standing = [brief.boss.name] if brief.boss else []
        verb = "stands" if len(standing) + brief.left == 1 else "stand"
        told = f"{listed([*standing, crowd] if brief.left else standing)} still {verb} in the way."
    return capitalised(one_line(told))


def _note(moment: Moment) -> DiceNote:
    rolls = tuple(event for event in moment.step.events if isinstance(event, ev.Rolled))
    changes = []
    for who in (ev.SCENE, *moment.before.fighters):
        for name, meter in moment.after[who].meters.items():
            old = moment.before[who].meters.get(name, meter)
            if old.value != meter.value:
                owner = f"{who}'s " if who else ""
                changes.append(one_line(f"{owner}{meter.label} {old.value} → {meter.value}"))
    return DiceNote(moment.turn, rolls, tuple(changes))


def _facts(moment: Moment, brief: Brief) -> Iterator[str]:
    """The save's own account, for a model to be held to."""
    if brief.action:
        whose = "The GM's own words" if moment.step.kind == "gm" else f"{brief.hero.short}'s player"
        yield f"{whose}: «{brief.action}»"
    if brief.felled:
        alive = ", and they live" if brief.reading.spares else ""
        yield f"That puts {number_word(brief.felled)} out of the scene{alive}."
    elif brief.kind == "turn" and brief.scene.fight and not brief.falls:
        yield "That puts nobody out."
    for blow in brief.blows:
        if blow.where and blow.target.named:
            yield f"{blow.target.short} is wounded: {blow.where}."
    for who in (fall.who for fall in brief.falls if fall.who.named):
        yield f"{who.name} is beaten." if who.hostile else f"{who.short} goes down, but lives."
    if brief.kind == "turn" and brief.outcome in ("won", "lost"):
        yield f"The {'chase' if brief.chase else 'scene'} is {brief.outcome}."
    if brief.kind == "epilogue":
        threads = (note for note in brief.notes if note.about == "thread" and note.state == "open")
        yield from (f"A thread to pay off, as far as the ending allows: {n.text}" for n in threads)
