"""Measures both errors of ids and families on the cases of corpus/faults.tsv.

It fails if two faults share an id, if too many families are another's twin,
or if the default baseline does not know one of the cases.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from common import Summary, make_parser
from faults import CORPUS, read_faults

REPRODUCER = '\n{-# external_resources: { mlir_reproducer: { pipeline: "%s" } } #-}\n'


def replay(program: Path, cases: list[str]) -> Summary:
    with tempfile.TemporaryDirectory() as scratch:
        heap = Path(scratch, "heap")
        heap.mkdir()
        for index, case in enumerate(cases):
            text = (CORPUS / case).read_text()
            pipeline = re.search(r"(?m)^// pipeline: (.*)", text)
            ending = REPRODUCER % pipeline[1] if pipeline else ""
            (heap / f"{index:04}.mlir").write_text(text + ending)
        command = [str(program), "replay", str(heap), "--timeout=1s", "--json=-"]
        done = subprocess.run([*command, "--out", scratch], capture_output=True)
    summary: Summary = json.loads(done.stdout)
    return summary


def count_errors(name: str, pairs: list[tuple[str, str]]) -> tuple[int, int, int]:
    """Takes (fault, group) pairs. Returns the groups, the twins and the merges."""
    groups, faults = defaultdict(set), defaultdict(set)
    for fault, group in pairs:
        groups[fault].add(group)
        faults[group].add(fault)
    twins = sum(len(each) - 1 for each in groups.values())
    merges = sum(len(each) - 1 for each in faults.values())
    print(f"{len(groups)} faults have {len(faults)} {name}: {twins} are twins, and "
          f"{merges} faults share one with another")
    return len(faults), twins, merges


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--only", type=Path, help="a file that lists cases of corpus/")
    parser.add_argument("--twins", type=float, default=1 / 7, help="the share allowed")
    arguments = parser.parse_args()
    labels = {
        case: f"{fault.where}: {fault.sentence}"
        for fault in read_faults()
        for case in fault.list_cases()
    }
    present = [*CORPUS.glob("findings/*/case.mlir")]
    present += CORPUS.glob("regressions/**/*.mlir")
    problems = [
        f"{case} has no label"
        for case in present
        if str(case.relative_to(CORPUS)) not in labels
    ]
    if arguments.only:
        labels = {case: labels[case] for case in arguments.only.read_text().split()}
    run = replay(arguments.build / "bin" / "regionfuzz", list(labels))
    findings = {finding["id"]: finding for finding in run["findings"]}
    stored_families = {
        f"{fault.where}: {fault.sentence}": {
            json.loads((CORPUS / "findings" / name / "finding.json").read_text())[
                "family"
            ]
            for name in fault.ids
        }
        for fault in read_faults()
    }
    found = []
    for (case, fault), file in zip(labels.items(), run["files"], strict=True):
        if not file["findings"]:
            facts = (CORPUS / case).with_name("finding.json")
            if not (facts.exists() and json.loads(facts.read_text())["flaky"]):
                problems.append(f"{case} does not fail: {file['reason']}")
            continue
        finding = findings[file["findings"][0]]
        found.append((fault, finding))
        # Which signal a spoilt heap ends in is chance, so there the family must do.
        is_by_chance = finding["kind"] == "crash" and not finding["blame"]
        is_kin = is_by_chance and finding["family"] in stored_families[fault]
        if not finding["known"] and not is_kin:
            problems.append(f"{case} is not known: {finding['signature']}")

    print(f"{len(found)} of {len(labels)} cases fail")
    owners: dict[str, str] = {}
    for fault, finding in found:
        if owners.setdefault(finding["id"], fault) != fault:
            problems.append(f"{fault} has the id of {owners[finding['id']]}")
    count_errors("ids", [(fault, each["id"]) for fault, each in found])
    pairs = [(fault, each["family"]) for fault, each in found]
    families, twins, _ = count_errors("families", pairs)
    if twins > arguments.twins * families:
        problems.append(f"more than {arguments.twins:.0%} of the families are twins")
    print(*problems, sep="\n", end="\n" if problems else "")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
