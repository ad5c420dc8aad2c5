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


BLAME = {
    "addi-reassociation-keeps-nsw": "AddIAddConstant",
    "index-cmp-of-difference-ignores-wrap": "canonicalize of 'index.cmp'",
    "while-if-sinking-repeated-condition-operand": "WhileMoveIfDown",
}
cases = sorted(Path(sys.argv[1]).glob("*.mlir"))
ids = set()
for case in cases:
    header = dict(re.findall(r"(?m)^// (\w+): (.*)", case.read_text()))
    findings = replay(case, header["pipeline"])
    assert [found["kind"] for found in findings] == [header["kind"]], case
    assert findings[0]["blame"] == BLAME.get(case.stem, findings[0]["blame"]), case
    assert bool(replay(case, "builtin.module()")) == (header["kind"] == "round-trip")
    if "expect" in header:
        assert run("run", case, "--entry=main").stdout.strip() == header["expect"], case
    ids.add(findings[0]["id"])
assert len(ids) == len(cases) > 0
