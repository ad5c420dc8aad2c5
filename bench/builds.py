"""Builds against static archives, or against another MLIR, and tests that build.

It must pass the unit tests and find the fault of affine LICM, and a static one must
need no shared MLIR. For MLIR 21:

    micromamba create -p mlir21 -c conda-forge mlir=21.1.8 llvmdev=21.1.8 zlib zstd
    bench/builds.py --mlir mlir21 --out build-21
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from common import LLVM, ROOT, summarize


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--mlir", type=Path, default=LLVM.parent, help="its prefix")
    parser.add_argument("--static", action="store_true")
    parser.add_argument("--out", type=Path, required=True, help="the build folder")
    arguments = parser.parse_args()
    prefix, out = arguments.mlir.resolve(), arguments.out
    settings = {
        "MLIR_DIR": prefix / "lib" / "cmake" / "mlir",
        "CMAKE_PREFIX_PATH": prefix,
        "CMAKE_C_COMPILER": LLVM / "clang",
        "CMAKE_CXX_COMPILER": LLVM / "clang++",
        "CMAKE_CXX_FLAGS_RELEASE": "-O0 -DNDEBUG",
        "CMAKE_EXE_LINKER_FLAGS": "-fuse-ld=lld",
        "REGIONFUZZ_LIT": LLVM / "lit",
        "REGIONFUZZ_STATIC": "ON" if arguments.static else "OFF",
    }
    definitions = [f"-D{key}={value}" for key, value in settings.items()]
    configure = ["cmake", "-S", ROOT, "-B", out, "-GNinja", *definitions]
    subprocess.run(configure, check=True)
    build = ["cmake", "--build", out, f"-j{os.cpu_count()}", "--target"]
    subprocess.run([*build, "regionfuzz", "unit-tests"], check=True)
    subprocess.run([out / "bin" / "unit-tests", "--gtest_brief=1"], check=True)
    needed = subprocess.check_output(["ldd", out / "bin" / "regionfuzz"], text=True)
    if arguments.static and "libMLIR" in needed:
        sys.exit(f"the static build needs a shared MLIR:\n{needed}")
    subject = "--subject=mlir/affine-loop-invariant-code-motion"
    run = summarize(out / "bin" / "regionfuzz", "check", subject, "--cases=100")
    rules = {finding["rule"] for finding in run["findings"]}
    print("found:", *sorted(rules), sep="\n  ")
    return 0 if any("dominate" in rule for rule in rules) else 1


if __name__ == "__main__":
    sys.exit(main())
