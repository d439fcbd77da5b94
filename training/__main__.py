"""Fits the built-in reader and scorer to the labelled lines. Needs the `train` extra."""

import argparse
import json

import numpy as np
import torch

from narrator.language.reader.network import WEIGHTS
from narrator.scoring.weights import FILE
from training import beats, examples, linear, network
from training.cuts import marks

MEMBERS = 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "--words", action="store_true", help="first rebuild the word table; downloads two encoders"
    )
    if parser.parse_args().words:
        from training import words  # slow to import

        words.build()
    torch.set_num_threads(1)  # so that the same lines give the same weights
    torch.set_flush_denormal(True)
    whole = examples.lines() + [each.for_the_reader() for each in marks.lines()]
    lines = whole + examples.patterns()
    # Repeats and heaps of keywords are full of fine words. The scorer's guards catch those.
    descriptions = [each for each in examples.descriptions() if not each.trick]
    np.savez(WEIGHTS, **network.train(lines + descriptions, MEMBERS), **linear.train(lines))
    # The network has learnt beats from every line. Adding them here too lets more tricks through.
    scorer = beats.train(examples.descriptions())
    FILE.write_bytes(json.dumps(scorer, indent=1).encode() + b"\n")
    print(
        f"Trained on {len(whole):,} lines, {len(set(examples.patterns()))} patterns "
        f"and {len(descriptions):,} descriptions."
    )


main()
