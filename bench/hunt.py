"""Runs a campaign from nothing, and prints what it found, reached and took."""

import json
import re
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from common import Summary, make_parser
from faults import read_faults

DIALECTS = ["Linalg", "Vector", "Tensor", "Bufferization", "MemRef", "SCF", "Affine"]


def get_megabytes(process: int) -> int:
    """Of a process and all under it, with shared pages counted once."""
    try:
        proc = Path(f"/proc/{process}")
        own = re.findall(r"(?m)^Pss: +(\d+)", (proc / "smaps_rollup").read_text())
        children = (proc / f"task/{process}/children").read_text().split()
    except OSError:
        return 0
    return sum(map(int, own)) // 1024 + sum(get_megabytes(int(c)) for c in children)


def run_campaign(program: Path, out: Path, minutes: int) -> None:
    out.mkdir()
    command = [str(program), "fuzz", "--no-baseline", "--jobs=2", f"--out={out}"]
    campaign = subprocess.Popen(
        [*command, f"--time={minutes}m"], stdout=subprocess.DEVNULL
    )
    samples: list[int] = []
    longest_pause = 0.0
    while campaign.poll() is None:
        samples.append(get_megabytes(campaign.pid))
        # A job stores its run within three seconds of a check.
        for run in out.glob("runs/[!.]*.json"):
            longest_pause = max(longest_pause, time.time() - run.stat().st_mtime)
        time.sleep(1)
    parts = [samples[at: at + 120] for at in range(0, len(samples), 120)]
    print("MB of both jobs, by two minutes:", *(round(median(p)) for p in parts))
    print(f"peak: {max(samples)} MB; longest pause of a job: {longest_pause:.0f} s")


def print_reach(run: Summary) -> None:
    applied = sum(pattern["applied"] > 0 for pattern in run["patterns"])
    print(f"patterns: {len(run['patterns'])} tried, {applied} applied")
    libraries = {each["name"]: each for each in run["coverage"]["libraries"]}
    for dialect in DIALECTS:
        if library := libraries.get(f"MLIR{dialect}Transforms"):
            share = library["reached"] / library["blocks"]
            print(f"{dialect}: {share:.0%} of {library['blocks']} blocks")
    firing = [
        subject["name"]
        for subject in run["subjects"]
        if subject["name"].startswith("mlir/")
        and 5 * subject["fired"] >= subject["checks"] > 0
    ]
    steps = sum("mlir/transform." in name for name in firing)
    print(f"fire in a fifth of checks: {len(firing) - steps} passes, {steps} steps")


def print_faults(run: Summary) -> None:
    """Counts by the labels of the default baseline."""
    kinds = defaultdict(set)
    for finding in run["findings"]:
        if "knownAs" in finding:
            kinds[Path(finding["knownAs"]["file"]).parts[-2:]].add(finding["kind"])
    faults = [fault for fault in read_faults() if fault.path.parts[-2:] in kinds]
    print(f"{run['checks']} checks, {len(run['findings'])} findings")
    print(f"without a label: {sum('knownAs' not in each for each in run['findings'])}")
    fixable = [fault for fault in faults if fault.is_fixable]
    ordinary = [fault for fault in fixable if not fault.is_degenerate]
    for title, group in {
        "all": faults,
        "ordinary input, real pass": [f for f in ordinary if not f.needs_test_pass],
        "ordinary input, test pass": [f for f in ordinary if f.needs_test_pass],
        "degenerate input": [f for f in fixable if f.is_degenerate],
        "not likely to be fixed": [f for f in faults if not f.is_fixable],
    }.items():
        wrong = sum("miscompile" in kinds[fault.path.parts[-2:]] for fault in group)
        print(f"{title}: {len(group)} faults, {wrong} miscompiles")
    met = {name for fault in faults for name in fault.regressions}
    known = {name for fault in read_faults() for name in fault.regressions}
    print(f"{len(met)} of {len(known)} regressions; not found:", *sorted(known - met))


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument(
        "--out", type=Path, required=True, help="a campaign that is there is only read"
    )
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"
    if not arguments.out.exists():
        run_campaign(program, arguments.out, arguments.minutes)
    command = [str(program), "report", str(arguments.out), "--json=-"]
    run = json.loads(subprocess.run(command, capture_output=True).stdout)
    print_reach(run)
    print_faults(run)


if __name__ == "__main__":
    main()
