"""Remake the reteller's wordnet.txt: `python benchmarks/retelling_lexicon.py DIRECTORY`.

DIRECTORY holds WordNet 3.0 (Debian: wordnet-base and wordnet-sense-index).
"""

import sys
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

TARGET = Path(__file__).parents[1] / "narrator/language/retelling/data/wordnet.txt"
PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
PERSON, ANIMAL = "18", "05"


def classes(wordnet: Path) -> dict[str, list[str]]:
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    seen, people = set(), []
    nouns = (wordnet / "data.noun").read_text(encoding="ascii")
    for line in (wordnet / "index.sense").read_text(encoding="ascii").splitlines():
        key, offset, rank, count = line.split()
        word, _, sense = key.partition("%")
        if not (word.isalpha() and 2 < len(word) <= 12):
            continue
        part, topic = sense.split(":")[:2]
        uses[word][PARTS[part]] += 1 + int(count)
        if int(count):
            seen.add(word)
        if rank == "1" and (topic == PERSON or (topic == ANIMAL and int(count))):
            entry = nouns[int(offset) : nouns.index("|", int(offset))]
            if word in entry.split():  # in lower case, so not a name such as Bell
                people.append(word)
    verbs = [word for word in uses if uses[word]["verb"] and (len(word) <= 9 or word in seen)]
    share = {word: uses[word]["verb"] / uses[word].total() for word in verbs}
    chiefly = {word for word in verbs if share[word] >= (0.4 if word in seen else 0.51)}
    return {
        "chiefly verbs": sorted(chiefly),
        "sometimes verbs": [word for word in verbs if word not in chiefly],
        "only verbs": [word for word in verbs if word in seen and share[word] == 1],
        "adjectives": sorted(w for w in seen if uses[w]["adjective"] * 2 > uses[w].total()),
        "people": [word for word in people if word in seen or len(word) <= 9],
    }


if __name__ == "__main__":
    notice = [line for line in TARGET.read_text("utf-8").splitlines() if line.startswith("#")]
    lists = classes(Path(sys.argv[1]))
    body = [f"\n[{name}]\n{textwrap.fill(' '.join(words), 100)}" for name, words in lists.items()]
    TARGET.write_text("\n".join([*notice, *body, ""]), encoding="utf-8")
