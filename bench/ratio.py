"""Prints what the gate costs on a folder of lit tests, with one build on both sides.

The unit is the time that the two builds need to run those tests themselves: the first
mlir-opt command of each RUN line, without FileCheck.
"""

import re
import shlex
import subprocess
import time
from pathlib import Path

from common import LLVM, make_parser, summarize


def list_commands(test: Path) -> list[list[str]]:
    lines = "\n".join(re.findall(r"RUN: *(.*)", test.read_text(errors="replace")))
    return [
        [str(LLVM / "mlir-opt"), *shlex.split(words.replace("%s", str(test)))]
        for words in re.findall(r"(?m)^mlir-opt ([^|>\n]*)", lines.replace("\\\n", " "))
    ]


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    tests = sorted(arguments.folder.rglob("*.mlir"))
    commands = [command for test in tests for command in list_commands(test)]
    start = time.monotonic()
    for command in 2 * commands:
        subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    own = time.monotonic() - start

    start = time.monotonic()
    builds = [f"--opt-tool={LLVM}/mlir-opt", f"--against={LLVM}/mlir-opt"]
    program = arguments.build / "bin" / "regionfuzz"
    run = summarize(program, "replay", arguments.folder, *builds)
    gate = time.monotonic() - start
    identical = sum(subject["identical"] for subject in run["subjects"])
    print(f"{len(commands)} commands of {len(tests)} files, twice: {own:.0f} s")
    print(f"the gate: {run['checks']} checks, {identical} identical, {gate:.0f} s")
    print(f"ratio: {gate / own:.1f}")


if __name__ == "__main__":
    main()
