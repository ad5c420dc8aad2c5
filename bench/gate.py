"""Holds the merge gate to both of its errors, on a compiler with planted faults.

The compiler runs the pass of test/plugin/ and then canonicalize, which has faults of
its own. Each faulty build must fail, and the sound one must pass on every seed: as a
program against an older build, and as a plugin under the default baseline.
"""

import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import LLVM, ROOT, make_parser

PIPELINE = "--pass-pipeline=rewrites,canonicalize"
# canonicalize leaves no switch on a constant, so behind it this code never runs.
FOLDED_FIRST = {"switch-last-case"}


def make_build(folder: Path, plugin: Path, name: str, fault: str) -> Path:
    """Returns a program in which `fault` does not show on the command line."""
    command = [str(LLVM / "mlir-opt"), f"--load-pass-plugin={plugin}"]
    program = folder / name
    program.write_text(
        f'#!/bin/sh\nREWRITES_FAULT={fault} exec {shlex.join(command)} "$@"\n'
    )
    program.chmod(0o755)
    return program


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--faults", default=".", help="a regular expression")
    parser.add_argument("--only", choices=["program", "plugin"])
    arguments = parser.parse_args()
    libraries = arguments.build.resolve() / "lib"
    source = (ROOT / "test" / "plugin" / "Rewrites.cpp").read_text()
    faults = re.findall(r'has\("([a-z-]+)"\)', source)
    faults = [fault for fault in faults if re.search(arguments.faults, fault)]

    def exits(code: int, title: str, *options: object) -> bool:
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as out:
            command = [arguments.build / "bin" / "regionfuzz", "check", "--out", out]
            command += [f"--cases={arguments.cases}", *options]
            words = [str(word) for word in command]
            done = subprocess.run(words, capture_output=True, text=True)
        seconds = time.monotonic() - start
        print(f"{title:32} exit {done.returncode}{seconds:7.1f} s", flush=True)
        if done.returncode != code:
            print(done.stdout, done.stderr)
        return done.returncode == code

    right = []
    if arguments.only != "plugin":
        with tempfile.TemporaryDirectory() as scratch:
            plugin = libraries / "rewrites-opt-plugin.so"
            old = make_build(Path(scratch), plugin, "old", "")
            gate = [PIPELINE, "--no-baseline", f"--against={old}", "--opt-tool"]
            for fault in faults:
                new = make_build(Path(scratch), plugin, "new", fault)
                right.append(exits(1, f"program, {fault}", *gate, new))
            new = make_build(Path(scratch), plugin, "new", "")
            for seed in range(arguments.seeds):
                title = f"program, seed {seed}"
                right.append(exits(0, title, *gate, new, f"--seed={seed}"))
    if arguments.only != "program":
        load = f"--load-pass-plugin={libraries / 'rewrites-plugin.so'}"
        for fault in faults:
            passes = ["canonicalize", f"rewrites{{fault={fault}}}"]
            if fault in FOLDED_FIRST:
                passes.reverse()
            pipeline = f"--pass-pipeline={','.join(passes)}"
            right.append(exits(1, f"plugin, {fault}", load, pipeline))
        for seed in range(arguments.seeds):
            pipeline = "--pass-pipeline=canonicalize,rewrites"
            title = f"plugin, seed {seed}"
            right.append(exits(0, title, load, pipeline, f"--seed={seed}"))
    print(f"{sum(right)} of {len(right)} runs gave the right exit code")
    return 0 if all(right) else 1


if __name__ == "__main__":
    sys.exit(main())
