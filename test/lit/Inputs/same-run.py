"""Fails unless two JSON summaries have the same counts and findings, and have some."""

import json
import sys


def load(path):
    with open(path) as file:
        run = json.load(file)
    assert run["findings"]
    return run["subjects"], sorted((f["id"], f["hits"]) for f in run["findings"])


first, second = map(load, sys.argv[1:])
assert first == second, f"{first}\n{second}"
