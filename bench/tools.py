"""Plants a fault in a wrapper of another program, and times the run that finds it.

--fir takes FIR files, as `bbc -emit-fir` writes them. --tests takes folders of MLIR's
lit tests, such as those of linalg and vector.
"""

import shlex
import sys
import tempfile
from pathlib import Path

from common import LLVM, Summary, make_parser, summarize

FIR_LOWERING = "--lower-with=cfg-conversion,cg-rewrite,fir-to-llvm-ir"
WRAPPER = """\
#!/bin/bash
set -o pipefail
[[ "$*" == *{guilty}* ]] || exec {program} "$@"
{program} "$@" | sed {edit}
"""


def plant(folder: Path, program: Path, guilty: str, edit: str) -> Path:
    """Returns `program`, with its output edited whenever it runs the pass `guilty`."""
    wrapper = folder / f"faulty-{program.name}"
    words = {"program": str(program), "guilty": guilty, "edit": edit}
    wrapper.write_text(WRAPPER.format(**{k: shlex.quote(v) for k, v in words.items()}))
    wrapper.chmod(0o755)
    return wrapper


def report(title: str, run: Summary) -> bool:
    """Returns whether a finding would fail the run."""
    times = [
        finding["firstSeen"] - run["started"]
        for finding in run["findings"]
        if not finding["preexisting"]
    ]
    first = f"the first after {min(times):.0f} s" if times else "none"
    print(f"{title}: {run['checks']} checks; of the findings, {first}", flush=True)
    return bool(times)


def test_flang(program: Path, scratch: Path, corpus: Path) -> list[bool]:
    tool = LLVM / "fir-opt"
    check = ["check", "--corpus", corpus, "--time=1m", "--opt-tool"]
    run = summarize(program, *check, tool, "--pass-pipeline=promote-to-affine")
    crashes = report("promote-to-affine", run)
    print(f"  {run['validMutants']} of {run['mutants']} mutants are valid")
    faulty = plant(scratch, tool, "cse", "s/arith.subi/arith.addi/")
    run = summarize(program, *check, faulty, "--pass-pipeline=cse", FIR_LOWERING)
    return [crashes, report("a faulty cse", run)]


def test_gate(program: Path, scratch: Path, tests: list[Path]) -> list[bool]:
    tool = LLVM / "mlir-opt"
    gate = ["check", "--corpus", *tests, "--time=2m", "--against", tool, "--opt-tool"]
    edit = "s/arith.mulf/arith.addf/"
    faulty = plant(scratch, tool, "linalg-fuse-elementwise-ops", edit)
    return [
        report("a faulty fusion", summarize(program, *gate, faulty)),
        not report("no fault", summarize(program, *gate, tool)),
    ]


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--fir", type=Path)
    parser.add_argument("--tests", type=Path, nargs="+")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"
    right = []
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.fir:
            right += test_flang(program, Path(scratch), arguments.fir)
        if arguments.tests:
            right += test_gate(program, Path(scratch), arguments.tests)
    return 0 if right and all(right) else 1


if __name__ == "__main__":
    sys.exit(main())
