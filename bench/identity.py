"""Measures both errors of the signatures, and the nearest faults, on the baseline.

Then it replays the baseline and the regressions, which must all be known. It fails if
one is not, or if a figure is out of its bounds.
"""

import json
import re
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from common import Summary, make_parser
from faults import BASELINE, CORPUS, read_faults

REPRODUCER = '\n{-# external_resources: { mlir_reproducer: { pipeline: "%s" } } #-}\n'


def replay(program: Path, cases: dict[str, str]) -> Summary:
    with tempfile.TemporaryDirectory() as scratch:
        heap = Path(scratch, "heap")
        heap.mkdir()
        for index, text in enumerate(cases.values()):
            (heap / f"{index:04}.mlir").write_text(text)
        command = [str(program), "replay", str(heap), "--timeout=1s", "--json=-"]
        done = subprocess.run([*command, "--out", scratch], capture_output=True)
    summary: Summary = json.loads(done.stdout)
    return summary


def list_cases() -> dict[str, str]:
    """Returns the text of each case that fails in every run, by its name."""
    cases = {}
    for fault in read_faults():
        for case in fault.cases:
            if not case.facts.get("flaky"):
                cases[case.facts["id"]] = case.text
        for name in fault.regressions:
            text = (CORPUS / "regressions" / f"{name}.mlir").read_text()
            cases[name] = text + REPRODUCER % re.findall(r"// pipeline: (.*)", text)[0]
    return cases


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--every", type=int, default=1, help="replay only a sample")
    arguments = parser.parse_args()
    programs = arguments.build / "bin"
    command = [programs / "bench-identity", BASELINE]
    is_out_of_bounds = subprocess.run(command).returncode

    cases = list_cases()
    problems = [
        f"{path} is of no fault"
        for path in (CORPUS / "regressions").rglob("*.mlir")
        if str(path.relative_to(CORPUS / "regressions").with_suffix("")) not in cases
    ]
    # A sample by name stays the same when other cases join the baseline.
    cases = {
        name: text
        for name, text in cases.items()
        if zlib.crc32(name.encode()) % arguments.every == 0
    }
    run = replay(programs / "regionfuzz", cases)
    findings = {finding["id"]: finding for finding in run["findings"]}
    for name, file in zip(cases, run["files"], strict=True):
        if not file["findings"]:
            problems.append(f"{name} does not fail: {file['reason']}")
        elif not (finding := findings[file["findings"][0]])["known"]:
            problems.append(f"{name} is not known: {finding['signature']}")
    print(*problems, f"{len(cases)} cases replayed", sep="\n")
    return 1 if problems or is_out_of_bounds else 0


if __name__ == "__main__":
    sys.exit(main())
