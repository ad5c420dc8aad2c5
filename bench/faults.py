"""Writes docs/faults.md from the files of corpus/findings."""

import argparse
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from common import ROOT

CORPUS = ROOT / "corpus"
BASELINE = CORPUS / "findings"
PAGE = ROOT / "docs" / "faults.md"

HEAD = """\
# Faults of MLIR {version}

`corpus/findings/` is the default baseline, with [one file](triage.md#baselines) for
each of {faults} faults. {miscompiles} of them miscompile, and they have {cases} cases.
The grouping, the sentences and the marks are model-labelled, and only partly checked
against MLIR's source. `bench/faults.py` makes this page from those files.

| Mark | Meaning | Faults |
|---|---|---|
| R | It has a case in `corpus/regressions/`. | {R} |
| D | Only degenerate input reaches it, such as unreachable code or poison. | {D} |
| N | A maintainer is not likely to fix it. | {N} |
| T | Only a test pass has shown it. | {T} |
| F | It fails only in some runs. | {F} |

The numbers are issues and pull requests of LLVM. "None" means that a search found no
report, and an empty cell that there was no search.

| Pass | Kind | Fault | Marks | Upstream | Cases |
|---|---|---|---|---|---|
"""


@dataclass
class Case:
    facts: dict[str, Any]
    text: str


@dataclass
class Fault:
    path: Path
    sentence: str
    is_degenerate: bool
    is_fixable: bool
    upstream: str
    regressions: list[str]
    cases: list[Case]

    @property
    def needs_test_pass(self) -> bool:
        return all(
            case.facts["pass"].startswith("test-")
            or "transform.test." in case.facts["subject"]
            for case in self.cases
        )


def read_values(section: str) -> dict[str, str]:
    values = dict(re.findall(r"(?m)^// ([\w.]+): *(.*)", section))
    return {key: values[key] for key in values.keys() - {"regionfuzz", "lowering"}}


def read_fault(path: Path) -> Fault:
    head, *sections = path.read_text().split("\n// -----\n")
    values = read_values(head)
    return Fault(
        path,
        values["fault"],
        values.get("input") == "degenerate",
        values.get("fixable") != "no",
        values.get("upstream", ""),
        values.get("regressions", "").split(),
        [
            Case({k: json.loads(v) for k, v in read_values(section).items()}, section)
            for section in sections
        ],
    )


def read_faults() -> list[Fault]:
    return [read_fault(path) for path in sorted(BASELINE.glob("*/*.mlir"))]


def make_page(faults: list[Fault]) -> str:
    rows, versions = [], set()
    counts = dict.fromkeys(["cases", "miscompiles", *"RDNTF"], 0)
    for fault in faults:
        facts = [case.facts for case in fault.cases]
        kinds = sorted({each["kind"] for each in facts})
        versions |= {each["mlirVersion"] for each in facts}
        applies = {
            "R": bool(fault.regressions),
            "D": fault.is_degenerate,
            "N": not fault.is_fixable,
            "T": fault.needs_test_pass,
            "F": all(each.get("flaky") for each in facts),
        }
        marks = [mark for mark in applies if applies[mark]]
        for mark in marks:
            counts[mark] += 1
        counts["cases"] += len(facts)
        counts["miscompiles"] += "miscompile" in kinds
        cells = [fault.path.parent.name, ", ".join(kinds), fault.sentence]
        cells += [" ".join(marks), fault.upstream.capitalize()]
        cells += [f"[{len(facts)}](../{fault.path.relative_to(ROOT)})"]
        rows.append(f"| {' | '.join(cells)} |\n")
    version = " and ".join(sorted(versions))
    return HEAD.format(version=version, faults=len(faults), **counts) + "".join(rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="fail if the page is out of date"
    )
    parser.add_argument("--case", metavar="ID", help="only print that case")
    arguments = parser.parse_args()
    faults = read_faults()
    if arguments.case:
        texts = {case.facts["id"]: case.text for each in faults for case in each.cases}
        print(texts[arguments.case])
        return 0
    page = make_page(faults)
    if arguments.check:
        return int(page != PAGE.read_text())
    PAGE.write_text(page)
    return 0


if __name__ == "__main__":
    sys.exit(main())
