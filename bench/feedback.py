"""Prints what feedback adds to a campaign on one pass: blocks, and faults.

Blocks are those of MLIR's libraries of transforms, of which a campaign on one pass
runs only that pass's. A fault is a distinct finding, known or not.
"""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

from common import make_parser

PASSES = [
    "affine-loop-fusion",
    "arith-expand",
    "canonicalize",
    "convert-vector-to-scf",
    "expand-strided-metadata",
    "fold-memref-alias-ops",
    "int-range-optimizations",
    "linalg-fold-unit-extent-dims",
    "linalg-fuse-elementwise-ops",
    "scf-for-loop-peeling",
]


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--time", default="2m")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=1, help="campaigns at a time")
    parser.add_argument("--passes", nargs="+", default=PASSES)
    arguments = parser.parse_args()
    program = str(arguments.build / "bin" / "regionfuzz")

    def measure(options: list[str]) -> tuple[int, int]:
        with tempfile.TemporaryDirectory() as out:
            fuzz = [program, "fuzz", f"--out={out}", f"--time={arguments.time}"]
            subprocess.run(fuzz + options, check=True, capture_output=True)
            report = [program, "report", out, "--json=-"]
            done = subprocess.run(report, check=True, capture_output=True)
        summary = json.loads(done.stdout)
        findings = summary["findings"]
        return (
            sum(library["reached"] for library in summary["coverage"]["libraries"]),
            len({each.get("knownAs", {}).get("file", each["id"]) for each in findings}),
        )

    heads = f"{'blocks':>9}{'without':>9}{'gain':>7}{'faults':>8}{'without':>9}"
    print(f"{'pass':32}{heads}")
    modes: list[list[str]] = [[], ["--no-feedback"]]
    gains, faults = [], [0.0, 0.0]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for name in arguments.passes:
            runs = [
                [f"--subject=mlir/{name}", f"--seed={seed + 1}", *flags]
                for seed in range(arguments.seeds)
                for flags in modes
            ]
            figures = list(pool.map(measure, runs))
            blocks, found = (
                [mean(run[i] for run in figures[side::2]) for side in (0, 1)]
                for i in (0, 1)
            )
            gains.append(blocks[0] / blocks[1] - 1)
            faults = [faults[0] + found[0], faults[1] + found[1]]
            row = f"{blocks[0]:9.0f}{blocks[1]:9.0f}{gains[-1]:7.1%}"
            print(f"{name:32}{row}{found[0]:8.1f}{found[1]:9.1f}", flush=True)
    print(f"{'all':50}{mean(gains):7.1%}{faults[0]:8.1f}{faults[1]:9.1f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
