"""Prints the speed of checks, beside mlir-opt, the floor, larger cases and more jobs.

With --feedback it also prints the findings over time, with feedback and without.
"""

import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from common import LLVM, make_parser, summarize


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

    def measure(profile: str) -> str:
        single = time_processes(program, "--canonicalize", profile)
        options = [f"--profile={profile}", "--ops=64", f"--time={seconds}", "--seed=1"]
        rate = get_rate(program, "fuzz", subjects, *options)
        return f"{profile}: {rate:.0f} a second, {rate / single:.0f} times a process"

    with ThreadPoolExecutor(2) as pool:
        print(*pool.map(measure, ["scalar", "structured"]), sep="\n", flush=True)


def compare_feedback(program: Path, seconds: int, seeds: int) -> None:
    marks = [seconds // 8, seconds // 4, seconds // 2, seconds]

    def count(options: list[str]) -> list[int]:
        options = ["--subject=mlir/*", f"--time={seconds}", *options]
        run = summarize(program, "fuzz", *options)
        times = [found["firstSeen"] - run["started"] for found in run["findings"]]
        return [sum(at <= mark for at in times) for mark in marks]

    print(f"findings after {marks} s, one job, for each seed and in the mean")
    modes: dict[str, list[str]] = {
        "feedback": [],
        "none": ["--no-feedback"],
    }
    for name, options in modes.items():
        runs = [[*options, f"--seed={seed}"] for seed in range(1, seeds + 1)]
        with ThreadPoolExecutor(2) as pool:
            counts = list(pool.map(count, runs))
        print(f"  {name:9}", *counts, [mean(column) for column in zip(*counts)])


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--campaign", type=int, default=180, metavar="SECONDS")
    parser.add_argument("--feedback", type=int, default=600, metavar="SECONDS")
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    programs = arguments.build / "bin"
    program = programs / "regionfuzz"
    licm = ["--subject=core/licm", "--profile=scalar", "--time=5"]

    single = time_processes(program, "--loop-invariant-code-motion")
    floor = float(subprocess.check_output([programs / "bench-floor"]))
    rate = get_rate(program, "check", *licm)
    print(f"one mlir-opt process per case: {single:.0f} a second")
    print(f"core/licm: {rate:.0f} a second, {rate / single:.0f} times that")
    print(f"floor: {floor:.0f} a second, {floor / rate:.1f} times core/licm")
    for ops in (640, 6400):
        slower = get_rate(program, "check", *licm, "--ops", ops)
        print(f"{ops} ops: {slower:.1f} a second, {rate / slower:.1f} times the cost")
        rate = slower
    fuzz = ["fuzz", "--subject=core/licm", "--time=15", "--jobs"]
    jobs = get_rate(program, *fuzz, 2) / get_rate(program, *fuzz, 1)
    print(f"two jobs: {jobs:.2f} times the checks of one")
    tool = ["check", "--opt-tool", LLVM / "mlir-opt", "--profile=scalar", "--time=15"]
    for name in ("cse", "affine-loop-invariant-code-motion"):
        rate = get_rate(program, *tool, f"--pass-pipeline={name}")
        batched = rate / time_processes(program, f"--{name}")
        print(f"--opt-tool, {name}: {batched:.1f} times a process", flush=True)
    if arguments.campaign:
        time_campaigns(program, arguments.campaign)
    if arguments.feedback:
        compare_feedback(program, arguments.feedback, arguments.seeds)


if __name__ == "__main__":
    main()
