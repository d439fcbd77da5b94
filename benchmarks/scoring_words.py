"""Build narrator/scoring/data/words.tsv: python -m benchmarks.scoring_words

Needs the `train` extra, and downloads all-MiniLM-L6-v2. Its word vectors carry what a few hundred
seed words and the training descriptions teach over to the whole vocabulary.
"""

import csv
import gzip
import math
import re
import tempfile
import zlib
from collections import defaultdict
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from sklearn.cluster import MiniBatchKMeans
from sklearn.linear_model import LogisticRegression
from tokenizers import Tokenizer

from benchmarks import scoring_data
from narrator.language.wordlists import WordLists
from narrator.scoring import word_table

Vectors = NDArray[np.float32]
ENCODER = "Xenova/all-MiniLM-L6-v2"
ROLES = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_SEEDS = WordLists(scoring_data.DATA / "descriptions-seeds.txt")
SEEDS = {name: _SEEDS.listing(name) for name in _SEEDS.names()}
SENSES = 2500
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


def embed(words: list[str], tokenizer: Tokenizer) -> Vectors:
    kept = Path(tempfile.gettempdir()) / f"wuxia-{zlib.crc32(' '.join(words).encode())}.npy"
    if not kept.exists():
        session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"))
        pieces = [tokenizer.encode(word).ids for word in words]
        vectors = np.zeros((len(words), 384), np.float32)
        for length in set(map(len, pieces)):
            alike = [at for at, ids in enumerate(pieces) if len(ids) == length]
            for batch in np.array_split(alike, len(alike) // 256 + 1):
                ids = np.array([pieces[at] for at in batch])
                feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
                vectors[batch] = session.run(None, feed)[0].mean(axis=1)
        np.save(kept, vectors)
    centred = np.load(kept) - np.load(kept).mean(axis=0)
    return np.asarray(centred / np.linalg.norm(centred, axis=1, keepdims=True))


def fields(vectors: Vectors, row_of: dict[str, int]) -> dict[str, Vectors]:
    """How far each word belongs to each field of the seed list."""
    seeds = SEEDS
    known = sorted((row_of[word], name) for name, words in seeds.items() for word in words)
    model = LogisticRegression(C=20, class_weight="balanced", max_iter=500)
    model.fit(vectors[[row for row, _ in known]], [name for _, name in known])
    return dict(zip(model.classes_, model.predict_proba(vectors).T, strict=True))


def flair(vectors: Vectors, row_of: dict[str, int]) -> Vectors:
    """How much likelier words of this meaning are inside a beat than outside one."""
    seen = [
        (row_of[found.group()], any(found.start() in span for span in example.spans))
        for example in scoring_data.parts()["training"]
        if not example.trick
        for found in re.finditer("[a-z]+", example.text.lower())
        if found.group() in row_of and found.group() not in word_table.small_words()
    ]
    # Held well back from fitting single words, since the passage model trains on the same text.
    model = LogisticRegression(C=0.4, class_weight="balanced")
    model.fit(vectors[[row for row, _ in seen]], [inside for _, inside in seen])
    return np.asarray(model.predict_proba(vectors)[:, 1])


def main() -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    tokenizer.no_padding()
    ranks = {w: at for w, at in tokenizer.get_vocab().items() if re.fullmatch("[a-z]{3,}", w)}
    roles, roots = dictionary()
    seeds = frozenset().union(*SEEDS.values())
    root_of = {word: roots.get(word, word) for word in sorted({*roles, *ranks, *seeds})}
    meanings = sorted(set(root_of.values()))
    vectors = embed(meanings, tokenizer)
    index = {root: at for at, root in enumerate(meanings)}
    row_of = {word: index[root] for word, root in root_of.items()}

    rare = np.ones(len(meanings), np.float32)
    for word, rank in ranks.items():
        rarity = math.log(max(rank - FIRST_WORD, 200) / 200) / math.log(250)
        rare[row_of[word]] = min(rare[row_of[word]], rarity)
    traits = {"rare": rare, "flair": flair(vectors, row_of), **fields(vectors, row_of)}
    digits = np.rint(9 * np.column_stack([traits[name] for name in word_table.TRAITS])).astype(int)
    senses = MiniBatchKMeans(SENSES, init="random", n_init=1, batch_size=8192, random_state=0)
    sense = senses.fit_predict(vectors)

    rows = []
    for word, root in root_of.items():
        if root != word and root == next((s for s in word_table.bases(word) if s in root_of), None):
            continue  # found at run time by taking off its ending
        role, at = "".join(sorted(roles.get(word, "n"))), row_of[word]
        columns = (word, root * (root != word), role, sense[at], "".join(map(str, digits[at])))
        rows.append("\t".join(map(str, columns)) + "\n")
    (word_table.DATA / "words.tsv").write_bytes("".join(rows).encode())
    print(f"{len(rows):,} words")


if __name__ == "__main__":
    main()
