"""Runs the test.mlir of each finding under lit, with its pipeline and without.

A test counts if it fails with the pipeline and passes without. One that does not must
say why.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from common import LLVM

CONFIGURATION = f"""
import os
import lit.formats
config.name = "findings"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.environment["PATH"] = {str(LLVM)!r} + os.pathsep + os.environ["PATH"]
config.environment["LLVM_DISABLE_SYMBOLIZATION"] = "1"
config.environment["JITDUMPDIR"] = os.path.dirname(__file__)
for name in ("mlir_runner_utils", "mlir_c_runner_utils"):
    config.substitutions.append(("%" + name, f"{LLVM.parent}/lib/lib{{name}}.so"))
"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the findings/ of a run")
    tests = {
        path.parent.name: path.read_text()
        for path in parser.parse_args().folder.glob("*/test.mlir")
    }
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "lit.cfg.py").write_text(CONFIGURATION)
        for name, text in tests.items():
            if "RUN: regionfuzz" in text:
                continue
            Path(scratch, f"{name}.with.mlir").write_text(text)
            empty = "'--pass-pipeline=builtin.module()'"
            without = re.sub(r"'--pass-pipeline=.*' %s", f"{empty} %s", text)
            Path(scratch, f"{name}.without.mlir").write_text(without)
        command = [str(LLVM / "lit"), scratch, "--show-pass"]
        output = subprocess.run(command, capture_output=True, text=True).stdout
    passing = set(re.findall(r"(?m)^PASS: findings :: (\S+)\.mlir", output))
    failing = set(re.findall(r"(?m)^FAIL: findings :: (\S+)\.mlir", output))
    good = {n for n in tests if f"{n}.with" in failing and f"{n}.without" in passing}
    silent = [
        name
        for name in sorted(tests.keys() - good)
        if "Stock tools do not" not in tests[name] and "--pass-pipeline" in tests[name]
    ]
    print(f"{len(good)} of {len(tests)} tests fail with the pass and pass without it")
    if silent:
        print("these do not, and do not say why:", *silent)
    return 1 if silent else 0


if __name__ == "__main__":
    sys.exit(main())
