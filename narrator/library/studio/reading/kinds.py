"""What a phrase stands for: someone, a beast, a crowd, a group or a kind of place."""

from narrator.language.inflection import singular
from narrator.language.retelling import grammar
from narrator.library.studio.reading.likeness import likeness
from narrator.library.studio.reading.phrases import Phrase
from narrator.library.studio.reading.words import LIVING, is_a, is_person
from narrator.library.studio.stock import WORDS, first_list


def is_someone(phrase: Phrase) -> bool:
    """Whether it is a person, a beast or a body of them, rather than a thing or a place."""
    titled = phrase.name and is_a(phrase.name.split()[0], "honorifics")
    named = phrase.name and (not phrase.opener or phrase.link in ("from", "by"))
    human = is_person(phrase.head) or (phrase.does and likeness(phrase.head) == "person")
    common = is_a(phrase.head, "groups") or (
        human and not is_a(phrase.head, "abstract", "treasures")
    )
    # It does violence, though no list knows it: "nanobots", "a possessed van".
    violent = any(is_a(verb, "ravaging") for verb in phrase.does)
    animate = violent and not (place_kind(phrase) or is_a(phrase.head, "abstract"))
    living = (
        animate
        or is_monster(phrase)
        or is_a(phrase.head, *LIVING, "kin", "honorifics", "innocents")
    )
    someone = titled or living or ((named or common) and not place_kind(phrase))
    return bool(someone) and not is_a(phrase.head, "menaces", "days", "worlds")


def is_beast(phrase: Phrase) -> bool:
    """Whether it is an animal or a monster, as a loan shark and Black Dragon are not."""
    human = is_a(phrase.head, "honorifics", "agents", "anybody") or "loan" in phrase.words
    human = human or phrase.head == "things"
    nickname = phrase.is_name and (not phrase.opener or len(phrase.words) > 1)
    return is_a(phrase.head, "monsters", "animals") and not (human or nickname)


def is_monster(phrase: Phrase) -> bool:
    """Whether it is frightening by nature: a kraken, scarecrows, "the thing in the lake"."""
    if phrase.head in ("thing", "things"):
        return phrase.words == ["thing"] and phrase.opener == "the"
    ordinary = is_person(phrase.head) or is_a(phrase.head, "animals", "beings", "abstract")
    unlisted = (
        not ordinary and grammar.is_plural(phrase.head) and likeness(phrase.head) == "monster"
    )
    return (unlisted and not phrase.name) or is_a(phrase.head, "monsters", "mindless")


def looks_bad(phrase: Phrase) -> bool:
    return is_someone(phrase) and (phrase.has("villainous") or is_monster(phrase))


def is_crowd(phrase: Phrase) -> bool:
    many = grammar.is_plural(phrase.head) or phrase.head == "undead" or phrase.opener == "every"
    one_name = phrase.name and not phrase.opener  # "Crassus"
    return many and not is_a(phrase.head, "groups") and not (one_name and not phrase.has(*LIVING))


def is_single(phrase: Phrase) -> bool:
    return not is_crowd(phrase) and not is_group(phrase)


def is_group(phrase: Phrase) -> bool:
    named_office = phrase.link in WORDS.listing("against") and bool(place_kind(phrase))
    return named_office or is_a(phrase.head, "groups")


def place_kind(phrase: Phrase) -> str:
    """The kind of place that it is, as in places.toml, or "region" for a known name; else ""."""
    if phrase.name and is_a(phrase.words[0], "honorifics"):
        return ""
    last, within = phrase.words[-1].casefold(), phrase.link in (*WORDS.listing("locative"), "to")
    heads = {phrase.head, singular(phrase.head)}
    kind = first_list("place", heads)
    if not (kind or phrase.name) and (
        within or phrase.link == "from" or is_a(phrase.after, "travelling")
    ):
        kind = first_list("noun", heads)  # but not in "take a dive"
    if phrase.name and (
        within or phrase.link in ("from", "out of") or is_a(phrase.after, "travelling")
    ):
        # "the Hotel Morpheus", "Mount Hua"
        kind = kind or first_list("place", {phrase.words[0].casefold()})
    if kind or is_a(last, *LIVING):
        return kind or ""
    # Many a town is someone's name too, or a common word.
    may_be_named = within or len(phrase.words) > 1 or not phrase.does
    may_be_named = may_be_named if phrase.words[-1].istitle() else within and not phrase.opener
    known = "region" if first_list("named", {last}) else first_list("name", {last})
    return known if may_be_named else ""
