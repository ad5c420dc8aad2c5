"""Interprets programs that were written for mlir-runner, and checks what they print."""

import subprocess
from pathlib import Path

from common import LLVM, make_parser


def prints_as_checked(program: Path, test: Path) -> bool:
    entry = "entry" if "func.func @entry" in test.read_text() else "main"
    run = [str(program), "run", str(test), f"--entry={entry}", "--print"]
    printed = subprocess.run(run, capture_output=True).stdout
    check = [LLVM / "FileCheck", test]
    return subprocess.run(check, input=printed, capture_output=True).returncode == 0


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"
    tests = sorted(arguments.folder.rglob("*.mlir"))
    failed = [test for test in tests if not prints_as_checked(program, test)]
    print(*failed, sep="\n")
    print(f"{len(tests) - len(failed)} of {len(tests)} satisfy their CHECK lines")


if __name__ == "__main__":
    main()
