"""Builds the word table and its vectors.

A pretrained encoder's vectors carry what a few hundred seed words and the labelled lines teach
over to the whole vocabulary.
"""

import csv
import gzip
import math
import re
import tempfile
import zlib
from collections import Counter, defaultdict
from importlib.resources import files
from pathlib import Path

import numpy as np
import torch
from sklearn.cluster import MiniBatchKMeans
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from transformers import AutoModel, AutoTokenizer

from narrator.language import word_table
from narrator.language.wordlists import WordLists
from rules.text import words as words_of
from training import examples

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
LARGER = "sentence-transformers/all-mpnet-base-v2"
ROLES = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
SENSES = 2500
WIDTH = 96
# The encoder's vocabulary lists whole words from about here on, commonest first.
FIRST_WORD = 1900


def dictionary() -> tuple[dict[str, set[str]], dict[str, str]]:
    """Each word's parts of speech, and the root of each inflected form."""
    roles, roots = defaultdict(set), {}
    packed = (files("lemminflect") / "resources" / "lemma_lu.csv.gz").read_bytes()
    for word, role, lemmas in csv.reader(gzip.decompress(packed).decode().splitlines()):
        if role in ROLES and re.fullmatch("[a-z]{2,}", word):
            roles[word].add(ROLES[role])
            if role == "verb" or word not in roots:
                roots[word] = lemmas.split("/")[0]
    return roles, roots


def jargon(*lists: WordLists) -> set[str]:
    """Words such as "shuriken", which the word lists and the lines have and a dictionary lacks."""
    listed = " ".join(
        entry for each in lists for name in each.names() for entry in each.entries(name)
    )
    typed = Counter(re.findall(r"\b[a-z]+\b", " ".join(each.text for each in examples.lines())))
    found = {*words_of(listed), *(word for word, count in typed.items() if count >= 3)}
    return {word for word in found if re.fullmatch("[a-z]{2,}", word)}


def embed(texts: list[str], encoder: str = ENCODER) -> np.ndarray:
    """The encoder's vector for each text, centred and of unit length. Kept for next time."""
    key = zlib.crc32(" ".join([encoder, *texts]).encode())
    kept = Path(tempfile.gettempdir()) / f"wuxia-{key}.npy"
    if not kept.exists():
        model = AutoModel.from_pretrained(encoder)
        pieces = AutoTokenizer.from_pretrained(encoder)(texts, truncation=True)["input_ids"]
        vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
        for length in set(map(len, pieces)):
            alike = [at for at, ids in enumerate(pieces) if len(ids) == length]
            for batch in np.array_split(alike, len(alike) // 256 + 1):
                with torch.inference_mode():
                    states = model(torch.tensor([pieces[at] for at in batch]))[0]
                vectors[batch] = states.mean(dim=1).numpy()
        np.save(kept, vectors)
    centred = np.load(kept) - np.load(kept).mean(axis=0)
    return centred / np.linalg.norm(centred, axis=1, keepdims=True)


def fields(seeds: WordLists, vectors: np.ndarray, row_of: dict[str, int]) -> dict[str, np.ndarray]:
    """How far each word belongs to each field of the seed list."""
    known = sorted((row_of[word], name) for name in seeds.names() for word in seeds.listing(name))
    model = LogisticRegression(C=20, class_weight="balanced", max_iter=500)
    model.fit(vectors[[row for row, _ in known]], [name for _, name in known])
    return dict(zip(model.classes_, model.predict_proba(vectors).T, strict=True))


def looked_up(words: list[str]) -> np.ndarray:
    """Each word's entry in a larger encoder's own table, which knows more of how it is used."""
    table = AutoModel.from_pretrained(LARGER).get_input_embeddings().weight.detach().numpy()
    pieces = AutoTokenizer.from_pretrained(LARGER)(words, add_special_tokens=False)["input_ids"]
    vectors = np.array([table[ids].mean(axis=0) for ids in pieces])
    vectors -= vectors.mean(axis=0)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def shrink(vectors: np.ndarray, usual: list[int]) -> np.ndarray:
    """The vectors in the directions in which the usual rows differ most, a byte each."""
    main = PCA(WIDTH, random_state=0).fit(vectors[usual]).transform(vectors)
    main /= np.linalg.norm(main, axis=1, keepdims=True)
    return np.rint(main * word_table.VECTOR_LENGTH).clip(-127, 127).astype(np.int8)


def vocabulary() -> tuple[dict[str, str], dict[str, set[str]], dict[str, int]]:
    """Each word's root, its parts of speech, and its rank if the encoder has it whole."""
    whole = AutoTokenizer.from_pretrained(ENCODER).get_vocab()
    ranks = {word: at for word, at in whole.items() if re.fullmatch("[a-z]{3,}", word)}
    roles, roots = dictionary()
    lists = WordLists(examples.HERE / "fields.txt"), WordLists(word_table.DATA / "lexicon.txt")
    for word in jargon(*lists) - set(roles):
        roles[word] = {"n"}
    return {word: roots.get(word, word) for word in sorted({*roles, *ranks})}, roles, ranks


def build() -> None:
    """Write words.tsv and vectors.npy."""
    root_of, roles, ranks = vocabulary()
    meanings = sorted(set(root_of.values()))
    vectors = embed(meanings)
    index = {root: at for at, root in enumerate(meanings)}
    row_of = {word: index[root] for word, root in root_of.items()}

    rare = np.ones(len(meanings), np.float32)
    for word, rank in ranks.items():
        rarity = math.log(max(rank - FIRST_WORD, 200) / 200) / math.log(250)
        rare[row_of[word]] = min(rare[row_of[word]], rarity)
    traits = {"rare": rare, **fields(WordLists(examples.HERE / "fields.txt"), vectors, row_of)}
    digits = np.rint(9 * np.column_stack([traits[name] for name in word_table.TRAITS])).astype(int)
    senses = MiniBatchKMeans(SENSES, init="random", n_init=1, batch_size=8192, random_state=0)
    sense = senses.fit_predict(vectors)

    rows = []
    for word, root in root_of.items():
        if root != word and root == next((s for s in word_table.bases(word) if s in root_of), None):
            continue  # found at run time by taking off its ending
        role, at = "".join(sorted(roles.get(word, word_table.UNLISTED))), row_of[word]
        other_root = "" if root == word else root
        columns = (word, other_root, role, sense[at], "".join(map(str, digits[at])), at)
        rows.append("\t".join(map(str, columns)) + "\n")
    (word_table.DATA / "words.tsv").write_bytes("".join(rows).encode())
    typed = {word for each in examples.lines() for word in words_of(each.text)}
    usual = sorted({row_of[word] for word in typed if word in roles})
    both = np.hstack([0.7 * vectors, looked_up(meanings)])
    np.save(word_table.DATA / "vectors.npy", shrink(both, usual))
    print(f"{len(rows):,} words, {len(meanings):,} vectors")
