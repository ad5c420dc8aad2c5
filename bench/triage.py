"""Buries each regression in generated ops, and has triage and mlir-reduce dig."""

import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from statistics import median

from common import LLVM, ROOT, make_parser, summarize

REPRODUCER = """
{-# external_resources: { mlir_reproducer: { pipeline: "%s" } } #-}
"""
REDUCE_SECONDS = 20


def count_ops(case: Path) -> int:
    command = [str(LLVM / "mlir-opt"), "--mlir-print-op-generic", str(case)]
    text = subprocess.run(command, capture_output=True, text=True).stdout
    return len(re.findall(r'"\w+\.[\w.]+"\(', text)) - 1


def fails(program: Path, case: Path, *options: str) -> bool:
    return bool(summarize(program, "replay", case, *options)["findings"])


def run_mlir_reduce(program: Path, case: Path, pipeline: str, kind: str) -> int:
    """Returns the ops that it leaves, with `replay` to say what is interesting."""
    test, out = case.with_suffix(".sh"), case.with_suffix(".reduced")
    replay = [str(program), "replay", "--no-baseline", f"--pass-pipeline={pipeline}"]
    replay += ["--out", str(case.parent / "scratch"), "--json", "-"]
    test.write_text(
        f'#!/bin/sh\n! {shlex.join(replay)} "$1" 2>/dev/null |'
        f" grep -q '\"kind\": \"{kind}\"'\n"
    )
    test.chmod(0o755)
    tree = f"--reduction-tree=traversal-mode=0 test={test}"
    command = ["timeout", REDUCE_SECONDS, LLVM / "mlir-reduce", tree, case, "-o", out]
    subprocess.run(list(map(str, command)), capture_output=True)
    left = count_ops(out) if out.exists() else 0
    is_kept = left > 0 and fails(program, out, f"--pass-pipeline={pipeline}")
    return left if is_kept else count_ops(case)


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--mlir-reduce", type=int, default=35, metavar="CASES")
    arguments = parser.parse_args()
    programs = arguments.build / "bin"
    program = programs / "regionfuzz"
    with tempfile.TemporaryDirectory() as scratch:
        heap = Path(scratch, "heap")
        heap.mkdir()
        firsts = []
        for case in sorted((ROOT / "corpus" / "regressions").glob("*.mlir")):
            header = dict(re.findall(r"(?m)^// (\w+): (.*)", case.read_text()))
            # Ops in the wrong place keep a pass from firing.
            for way in range(5):
                buried = heap / f"{case.stem}.{way}.mlir"
                for seed in count(100 * way):
                    bury = [programs / "bench-bury", case, str(seed)]
                    text = subprocess.check_output(bury, text=True)
                    buried.write_text(text + REPRODUCER % header["pipeline"])
                    if header["kind"] == "hang" or fails(program, buried):
                        break
            plain = Path(scratch, f"{case.stem}.mlir")
            plain.write_text(text)
            firsts.append((plain, buried, header["pipeline"], header["kind"]))

        run = summarize(program, "triage", heap)
        ids, faults = defaultdict(set), defaultdict(set)
        for file in run["files"]:
            fault = Path(file["file"]).name.split(".")[0]
            for found in file["findings"] or [file["status"]]:
                ids[fault].add(found)
                faults[found].add(fault)
        for name, groups in (("split", ids), ("merged", faults)):
            for key, members in groups.items():
                if len(members) > 1:
                    print(f"{name}: {key}:", *sorted(members))
        print(f"{len(run['files'])} files, {len(run['findings'])} findings, median",
              median(found["ops"] for found in run["findings"]), "ops")

        tools: list[list[object]] = [[], ["--opt-tool", LLVM / "mlir-opt"]]
        for tool in tools:
            seconds = []
            for _, buried, _, kind in firsts:
                if kind != "hang":
                    start = time.monotonic()
                    summarize(program, "triage", buried, *tool)
                    seconds.append(time.monotonic() - start)
            print("one file", *tool, f": median {median(seconds):.2f} s", flush=True)

        left = []
        for plain, _, pipeline, kind in firsts[: arguments.mlir_reduce]:
            left.append(run_mlir_reduce(program, plain, pipeline, kind))
            print(f"  {plain.stem}: {count_ops(plain)} to {left[-1]}", file=sys.stderr)
        if left:
            print(f"mlir-reduce, {REDUCE_SECONDS} s a file: median {median(left)} ops")


if __name__ == "__main__":
    main()
