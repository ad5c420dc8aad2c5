"""Writes docs/faults.md from corpus/faults.tsv and the findings beside it."""

import argparse
import csv
import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from common import ROOT

CORPUS = ROOT / "corpus"
PAGE = ROOT / "docs" / "faults.md"

HEAD = """\
# Faults of MLIR {version}

`corpus/findings/` holds {findings} findings, which are the default baseline. They are
{faults} faults, of which {miscompiles} miscompile. The grouping, the sentences and the
marks are model-labelled, and only partly checked against MLIR's source. A fault keeps
every id under which it has shown, so that none fails a run.

`bench/faults.py` makes this page from `corpus/faults.tsv`.

| Mark | Meaning | Faults |
|---|---|---|
| R | It has a case in `corpus/regressions/`. | {R} |
| D | Only degenerate input reaches it, such as unreachable code or poison. | {D} |
| N | A maintainer is not likely to fix it. | {N} |
| F | It fails only in some runs. | {F} |

The numbers are issues and pull requests of LLVM. "None" means that a search found no
report, and an empty cell that there was no search.

| Pass | Kind | Fault | Marks | Upstream | Ids |
|---|---|---|---|---|---|
"""


@dataclass
class Fault:
    where: str
    sentence: str
    is_degenerate: bool
    is_fixable: bool
    upstream: str
    ids: list[str]
    regressions: list[str]

    def list_cases(self) -> list[str]:
        """Returns paths within the corpus."""
        return [f"findings/{name}/case.mlir" for name in self.ids] + [
            f"regressions/{name}.mlir" for name in self.regressions
        ]


def read_faults() -> list[Fault]:
    with (CORPUS / "faults.tsv").open() as table:
        return [
            Fault(
                row["pass"],
                row["fault"],
                row["input"] == "degenerate",
                row["fixable"] == "yes",
                row["upstream"],
                row["findings"].split(),
                row["regressions"].split(),
            )
            for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def make_page(faults: list[Fault]) -> str:
    rows, versions = [], set()
    counts = dict.fromkeys(["findings", "miscompiles", *"RDNF"], 0)
    for fault in sorted(faults, key=lambda each: (each.where, each.sentence)):
        facts = [
            json.loads((CORPUS / "findings" / name / "finding.json").read_text())
            for name in fault.ids
        ]
        kinds = sorted({each["kind"] for each in facts})
        versions |= {each["mlirVersion"] for each in facts}
        applies = {
            "R": bool(fault.regressions),
            "D": fault.is_degenerate,
            "N": not fault.is_fixable,
            "F": all(each["flaky"] for each in facts),
        }
        marks = [mark for mark in applies if applies[mark]]
        for mark in marks:
            counts[mark] += 1
        counts["findings"] += len(facts)
        counts["miscompiles"] += "miscompile" in kinds
        cells = [fault.where, ", ".join(kinds), fault.sentence, " ".join(marks)]
        cells += [fault.upstream.capitalize(), " ".join(fault.ids)]
        rows.append(f"| {' | '.join(cells)} |\n")
    version = " and ".join(sorted(versions))
    return HEAD.format(version=version, faults=len(faults), **counts) + "".join(rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="fail if the page is out of date"
    )
    parser.add_argument(
        "--take-from",
        type=Path,
        metavar="CAMPAIGN",
        help="copy the findings that the table names and the baseline lacks",
    )
    arguments = parser.parse_args()
    faults = read_faults()
    for name in (name for fault in faults for name in fault.ids):
        folder = CORPUS / "findings" / name
        if arguments.take_from and not folder.exists():
            source = arguments.take_from / "findings" / name
            skipped = shutil.ignore_patterns("original.mlir", "after.mlir", "*.md")
            shutil.copytree(source, folder, ignore=skipped)
    page = make_page(faults)
    if arguments.check:
        return int(page != PAGE.read_text())
    PAGE.write_text(page)
    return 0


if __name__ == "__main__":
    sys.exit(main())
