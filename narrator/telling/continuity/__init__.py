"""The continuity check: does a sentence contradict what the dice decided?"""
