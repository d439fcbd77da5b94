"""Remakes the studio's nouns.txt: `python -m training.nouns DIRECTORY`, which holds WordNet 3.0."""

import sys
import textwrap
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "narrator"
TARGET = PACKAGE / "library/studio/data/nouns.txt"
DICTIONARY = PACKAGE / "language/data/words.tsv"
# A noun is of the first class that has an ancestor of its commonest sense, as word or word/rank.
COMMON = {
    "people": "person",
    "animals": "animal",
    "beings": "spiritual_being imaginary_being",
    "noun ship": "ship boat",
    "noun building": "building housing establishment/4 plant station facility",
    "noun water": "body_of_water",
    "noun wild": "geological_formation land/4",
}
PROPER = {
    "name water": "body_of_water",
    "name wild": "geological_formation desert",
    "name region": "municipality",
    "name land": "location land/4",
}


def classes(wordnet: Path) -> dict[str, list[str]]:
    index, synsets = (
        {line.split()[0]: line.partition("|")[0].split() for line in lines if line[0] != " "}
        for lines in (
            (wordnet / f"{n}.noun").read_text("ascii").splitlines() for n in ("index", "data")
        )
    )

    def sense(name: str) -> str:
        word, _, rank = name.partition("/")
        return index[word][-int(index[word][2]) :][int(rank or 1) - 1]

    def ancestors(key: str) -> set[str]:
        row = synsets[key]
        parents = (row[at + 1] for at, mark in enumerate(row) if mark in ("@", "@i"))
        return {key}.union(*map(ancestors, parents))

    known = {line.partition("\t")[0] for line in DICTIONARY.read_text("utf-8").splitlines()}
    found = defaultdict(list)
    for word in filter(str.isalpha, index):
        row, above = synsets[sense(word)], ancestors(sense(word))
        roots = PROPER if "@i" in row else COMMON if word in row and word in known else {}
        kinds = (kind for kind, tops in roots.items() if above & {*map(sense, tops.split())})
        if len(word) > 2 and (kind := next(kinds, "")):
            found[kind].append(word)
    return found


if __name__ == "__main__":
    notice = [line for line in TARGET.read_text("utf-8").splitlines() if line.startswith("#")]
    lists = sorted(classes(Path(sys.argv[1])).items())
    body = [f"\n[{name}]\n{textwrap.fill(' '.join(words), 100)}" for name, words in lists]
    TARGET.write_text("\n".join([*notice, *body, ""]), encoding="utf-8")
