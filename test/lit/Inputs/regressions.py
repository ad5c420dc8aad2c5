"""usage: regressions.py FOLDER OUT

Holds each case of FOLDER to its header.
"""

import json
import re
import subprocess
import sys
from pathlib import Path


def run(*arguments):
    return subprocess.run(["regionfuzz", *arguments], capture_output=True, text=True)


def replay(case, pipeline):
    done = run("replay", case, f"--pass-pipeline={pipeline}", "--no-baseline",
               "--timeout=1s", "--out", sys.argv[2], "--json", "-")
    return json.loads(done.stdout)["findings"]


def parse(numbers):
    return [int(n) if re.fullmatch(r"-?\d+", n) else float(n) for n in numbers]


cases = sorted(Path(sys.argv[1]).rglob("*.mlir"))
assert cases
for case in cases:
    header = dict(re.findall(r"(?m)^// (\w+): (.*)", case.read_text()))
    findings = replay(case, header["pipeline"])
    seen = [(found["kind"], found["blame"]) for found in findings]
    assert seen == [(header["kind"], header.get("blame", ""))], (case, seen)
    assert bool(replay(case, "builtin.module()")) == (header["kind"] == "round-trip")
    if "expect" in header:
        printed = run("run", case, "--entry=main").stdout.split()
        assert parse(printed) == parse(header["expect"].split(", ")), case
