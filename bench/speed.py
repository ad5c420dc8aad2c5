"""Prints the speed of checks, beside mlir-opt, the floor, larger cases and more jobs.

All but the figure for two jobs are measured on one core.
"""

import os
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import LLVM, make_parser, summarize

CORES = sorted(os.sched_getaffinity(0))


def time_processes(program: Path, flag: str, profile: str = "scalar") -> float:
    """Returns the cases a second of one mlir-opt process for each."""
    with tempfile.TemporaryDirectory() as folder:
        generate = ["generate", f"--profile={profile}", "--count=100", "--out", folder]
        subprocess.run([str(program), *generate], check=True)
        cases = list(Path(folder).iterdir())
        start = time.monotonic()
        for case in cases:
            subprocess.run([LLVM / "mlir-opt", flag, case], capture_output=True)
        return len(cases) / (time.monotonic() - start)


def get_rate(program: Path, *arguments: object) -> float:
    run = summarize(program, *arguments)
    return float(run["checks"] / run["seconds"])


def time_campaigns(program: Path, seconds: int) -> None:
    """One job each, triage included."""
    subjects = "--subject=mlir/{canonicalize,affine-loop-*,scf-for-*}"

    def measure(profile: str, core: int) -> str:
        # It binds only this thread, and the processes that it starts.
        os.sched_setaffinity(0, [core])
        single = time_processes(program, "--canonicalize", profile)
        options = [f"--profile={profile}", "--ops=64", f"--time={seconds}", "--seed=1"]
        rate = get_rate(program, "fuzz", subjects, *options)
        return f"{profile}: {rate:.0f} a second, {rate / single:.0f} times a process"

    with ThreadPoolExecutor(len(CORES)) as pool:
        lines = pool.map(measure, ["scalar", "structured"], [CORES[0], CORES[-1]])
        print(*lines, sep="\n", flush=True)


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--campaign", type=int, default=180, metavar="SECONDS")
    arguments = parser.parse_args()
    programs = arguments.build / "bin"
    program = programs / "regionfuzz"
    licm = ["--subject=core/licm", "--profile=scalar", "--time=10"]

    two = get_rate(program, "check", *licm, "--jobs=2")
    os.sched_setaffinity(0, CORES[:1])
    single = time_processes(program, "--loop-invariant-code-motion")
    floor = float(subprocess.check_output([programs / "bench-floor"]))
    rate = get_rate(program, "check", *licm)
    print(f"one mlir-opt process per case: {single:.0f} a second")
    print(f"core/licm: {rate:.0f} a second, {rate / single:.0f} times that")
    print(f"floor: {floor:.0f} a second, {floor / rate:.1f} times core/licm")
    print(f"two jobs: {two / rate:.2f} times the checks of one")
    for ops in (640, 6400):
        slower = get_rate(program, "check", *licm, "--ops", ops)
        print(f"{ops} ops: {slower:.1f} a second, {rate / slower:.1f} times the cost")
        rate = slower
    tool = ["check", "--opt-tool", LLVM / "mlir-opt", "--profile=scalar", "--time=15"]
    for name in ("cse", "affine-loop-invariant-code-motion"):
        rate = get_rate(program, *tool, f"--pass-pipeline={name}")
        batched = rate / time_processes(program, f"--{name}")
        print(f"--opt-tool, {name}: {batched:.1f} times a process", flush=True)
    if arguments.campaign:
        time_campaigns(program, arguments.campaign)


if __name__ == "__main__":
    main()
