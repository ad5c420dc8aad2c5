"""usage: structured.py FOLDER OUT

Checks that each case of FOLDER fails as its header says, and that its @main
returns the numbers that the header expects.
"""

import json
import re
import sys
from pathlib import Path
from subprocess import PIPE, run


def number(text):
    return int(text) if re.fullmatch(r"-?\d+", text) else float(text)


cases = sorted(Path(sys.argv[1]).glob("*.mlir"))
assert cases
for case in cases:
    header = dict(re.findall(r"(?m)^// (\w+): (.*)", case.read_text()))
    options = ["--no-baseline", "--out", sys.argv[2], "--json", "-"]
    report = run(["regionfuzz", "replay", case, "--pass-pipeline",
                  header["pipeline"], *options], stdout=PIPE).stdout
    assert {f["kind"] for f in json.loads(report)["findings"]} == {header["kind"]}, case
    if "expect" in header:
        printed = run(["regionfuzz", "run", case], stdout=PIPE, text=True).stdout
        expected = header["expect"].split(", ")
        assert list(map(number, printed.split())) == list(map(number, expected)), case
