"""Prints how long each command runs on after a signal, and after its --time."""

import signal
import subprocess
import tempfile
import time
from pathlib import Path

from common import ROOT, make_parser

SECONDS = 2


def main() -> None:
    program = make_parser(__doc__).parse_args().build / "bin" / "regionfuzz"
    hang = ROOT / "corpus" / "regressions" / "int-range-ratchets-on-loop-counter.mlir"
    ranges = [str(hang), "--pass-pipeline=int-range-optimizations"]
    with tempfile.TemporaryDirectory() as scratch:
        out = ["--out", scratch]
        commands = [
            ["check", "--cases=1000000", *out],
            ["check", "--subject=mlir/canonicalize", "--ops=100000", *out],
            ["fuzz", "--jobs=2", *out],
            ["replay", *ranges, *out],
            ["triage", *ranges, *out],
            ["reduce", *ranges, "-o", str(Path(scratch, "reduced.mlir"))],
        ]
        limits: list[list[str]] = [[], [f"--time={SECONDS}"]]
        print(f"{'command':10}{'after SIGTERM':>20}{'after --time':>20}")
        for words in commands:
            print(f"{words[0]:10}", end="")
            for limit in limits:
                quiet = subprocess.DEVNULL
                run = subprocess.Popen(
                    [program, *words, *limit], stdout=quiet, stderr=quiet
                )
                time.sleep(SECONDS)
                start = time.monotonic()
                if not limit:
                    run.send_signal(signal.SIGTERM)
                code = run.wait()
                print(f"{time.monotonic() - start:8.1f} s, exit {code:3}", end="")
            print(flush=True)


if __name__ == "__main__":
    main()
