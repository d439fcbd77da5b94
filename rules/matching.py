"""Matching a player's words to the names of moves, fighters and answers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from rules.action import Action, Move
from rules.errors import Ambiguous, Malformed, Refused, Unknown, unknown
from rules.events import Choice
from rules.text import is_negation, stems, without_dialogue, words
from rules.world import Fighter, World

K = TypeVar("K")

# Words that name someone without attacking them: a bow, a look, a way past.
_ASIDE = re.compile(
    r"""(?ix)
      \b(?: (?:bow|nod|shout|yell|call|glar|star|look|glanc|wink|smil|grin|wav|say|point)\w{0,4}
            \ (?:to|at) | past | ignor\w+ | salut\w+ | eyes\ on | in\ front\ of | towards?
            | protecting | guarding | around | beside | next\ to )
      (?:\ (?!(?:and|then|as|while|into|to|i)\b)[\w'’-]+){1,3}"""
)
_CROWD = "men minions goons henchmen lackeys guards bodyguards followers"
_PRONOUNS = {"she": {"she", "her"}, "he": {"he", "him", "his"}, "it": {"it", "its"}}


def overlap(text: str, vocabulary: str) -> int:
    """How many of the vocabulary's words the text uses."""
    return len(stems(text) & stems(vocabulary))


def best_fit(text: str, vocabularies: Mapping[K, str]) -> K | None:
    """The key whose words the text uses most: the first on a tie, None if it uses none."""
    best = max(vocabularies, key=lambda key: overlap(text, vocabularies[key]), default=None)
    return best if best is not None and overlap(text, vocabularies[best]) else None


def spells_out(text: str, name: str) -> bool:
    """Whether the text has every word of the name."""
    return bool(stems(name)) and stems(name) <= stems(text)


def meant(action: Action, moves: Iterable[Move]) -> str:
    """The name of the move that the action's reading picked from these; "" if it picked none.

    A costly move counts only if the reading is sure of it.
    """
    reading = action.reading
    for move in moves:
        if reading and reading.move == move.name and (reading.trusts("move") or not move.costly):
            return move.name
    return ""


def slug(name: str) -> str:
    """A name as a command: "Cinder Palm" gives "cinder-palm"."""
    return "-".join(part for word in words(name) for part in word.split("'"))


def check_commands(names: Iterable[str], moves: Iterable[str], *path: str) -> None:
    """Names on a sheet become commands. Raises `Malformed` for one that a move already has."""
    taken = {"", *map(slug, moves)}
    for name in names:
        if slug(name) in taken:
            raise Malformed(f"'{name}' needs a name that no other move has. Rename it.", *path)
        taken.add(slug(name))


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 hit" and "2 hits". `many` is a plural that is not made with an s."""
    return f"1 {one}" if number == 1 else f"{number} {many or one + 's'}"


def choose(kind: str, typed: str, names: Iterable[str]) -> str:
    """The one name that is typed in full, or by the start of any of its words.

    Raises `Ambiguous` if several fit, and `Refused` if none does. `kind` is for the message.
    """
    slugs = {name: slug(name) for name in names}
    wanted = slug(typed)
    found = [name for name, key in slugs.items() if key == wanted] or [
        name for name, key in slugs.items() if wanted and f"-{wanted}" in f"-{key}"
    ]
    if len(found) > 1:
        raise Ambiguous(f"'{typed}' could be {' or '.join(found)}. Type more of the name.")
    if not found:
        raise Unknown(unknown(kind, typed, slugs))
    return found[0]


def answer(choice: Choice, typed: str) -> str:
    """The option that is typed by its number or its key, or else put in the player's own words."""
    options = {each.key: f"{each.key} {each.label} {each.cues}" for each in choice.options}
    numbered = {str(number): key for number, key in enumerate(options, 1)}
    try:
        return numbered.get(typed) or choose("answer", typed, options)
    except Refused:
        fits = {key: overlap(typed, cues) for key, cues in options.items()}
        best = [key for key in fits if fits[key] and fits[key] == max(fits.values())]
        # A refusal holds the words of what it refuses, and a wrong guess here spends something.
        if len(best) != 1 or any(map(is_negation, words(typed))):
            raise
        return best[0]


def mentioned(world: World, text: str, among: Iterable[Fighter]) -> Fighter | None:
    """The fighter whom the text names. Words that also fit the foes or the lead do not count."""
    common = stems(f"{world.scene.foes} {world.active}")
    text = _without_asides(text, f"{world.scene.foes.rpartition(' ')[2]} {_CROWD}")
    best, most = None, 0
    for fighter in among:
        person = world.person(fighter.name)
        names = f"{fighter.name} {person.short if person else ''}"
        if fighter.role == "boss":
            names += " boss leader"
        hits = len((stems(names) - common) & stems(text))
        # A title counts only whole; so does a name in a script that has no spaces.
        if person and person.title and stems(person.title) <= stems(text):
            hits += 1
        if fighter.name.isalpha() and not fighter.name.isascii() and fighter.name in text:
            hits += 1
        if hits > most:
            best, most = fighter, hits
    return best


def _without_asides(text: str, crowd: str) -> str:
    """When the crowd is attacked, whoever is only bowed to, or only owns them, is not."""
    rest = re.sub(
        r"\b(?:[\w-]{1,30} )?[\w-]{1,30}['’]s (\w+)",
        lambda owned: owned[1] if overlap(owned[1], crowd) else owned[0],
        _ASIDE.sub(" ", without_dialogue(text)),
    )
    return rest if overlap(rest, crowd) else text


def aim(world: World, action: Action, among: Sequence[Fighter], kind: str = "foe") -> str:
    """The target that was typed, or else described, or else the first: put the best first."""
    if not action.target:
        found = mentioned(world, action.text, among) or _of_the_crowd(world, action, among)
        found = found or _by_pronoun(world, action, among)
        return found.name if found else ""
    if slug(action.target) == "boss" and (bosses := [f for f in among if f.role == "boss"]):
        return bosses[0].name
    return choose(kind, action.target, [fighter.name for fighter in among])


def _of_the_crowd(world: World, action: Action, among: Sequence[Fighter]) -> Fighter | None:
    """The first nameless foe, if the words go for "the pirate" and not just "his pirates"."""
    text = re.sub(r"(?i)\b(?:his|her) \w+", " ", _ASIDE.sub(" ", without_dialogue(action.text)))
    kind = world.scene.foes.rpartition(" ")[2]
    if not overlap(text, f"{kind} {re.sub('men$', 'man', kind)}"):
        return None
    return next((each for each in among if not each.named), None)


def _by_pronoun(world: World, action: Action, among: Sequence[Fighter]) -> Fighter | None:
    """The first whom "her" or "him" could mean, or else the first of all."""
    said = set(words(without_dialogue(action.text)))
    if "i" not in said:  # in the third person, these may be the hero's own
        said -= _PRONOUNS.get(world[action.hero].pronouns, set())
    fitting = (each for each in among if said & _PRONOUNS.get(each.pronouns, set()))
    return next(fitting, among[0] if among else None)
