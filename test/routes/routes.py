"""usage: routes.py BUILD MLIR-OPT

Takes each transform through each route, and holds them all to one verdict.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

GREEN, FINDING, TOO_LITTLE = "green", "a finding", "too little"
VERDICTS = {
    "sound": GREEN,
    "folds": GREEN,
    "erases-all": FINDING,
    "erases-uncalled": FINDING,
    "never-ends": FINDING,
    "hangs-at-times": FINDING,
    "crashes-at-times": FINDING,
    "miscompiles": FINDING,
    "adds-endless-loop": FINDING,
    "breaks-dominance": FINDING,
    "does-nothing": TOO_LITTLE,
    "declines": TOO_LITTLE,
    "changes-dead-code": TOO_LITTLE,
    "renames": TOO_LITTLE,
}

build, mlir_opt = Path(sys.argv[1]), sys.argv[2]
tool = build / "bin" / "regionfuzz"
load = f"--load-pass-plugin={build}/lib/routes-plugin.so"
chosen = ["--pass-pipeline=chosen", "--timeout=300ms", "--out=out"]
search = [*chosen, "--profile=scalar", "--ops=24", "--seed=1"]
ROUTES = {
    "check": [tool, "check", load, *search, "--cases=40"],
    "jobs": [tool, "check", load, *search, "--cases=40", "--jobs=2"],
    "program": [tool, "check", f"--opt-tool={mlir_opt}", f"--opt-tool-arg={load}",
                *search, "--cases=20"],
    "mutants": [tool, "check", load, *chosen, "--corpus=../cases", "--cases=40"],
    "fuzz": [tool, "fuzz", load, *search, "--time=3s", "--fail-on-new"],
    "replay": [tool, "replay", load, *chosen, "../cases"],
    "RapidCheck": [build / "bin" / "routes-rapidcheck"],
    "libFuzzer": [build / "bin" / "routes-fuzzer", "-seed=1", "-runs=300"],
}
EXCEPTIONS = {
    # A file that a pass leaves alone has passed, as that of a fixed finding does.
    ("does-nothing", "replay"): GREEN,
}


def judge(route, done):
    if route == "RapidCheck" and done.returncode == 1:
        return FINDING if "Falsifiable" in done.stderr else TOO_LITTLE
    if route == "libFuzzer" and "ASSERTION FAILED" in done.stderr:
        return FINDING
    return {0: GREEN, 1: FINDING, 3: TOO_LITTLE}.get(done.returncode, "an error")


with tempfile.TemporaryDirectory() as scratch:
    subprocess.run([tool, "generate", "--profile=scalar", "--ops=24", "--count=6",
                    "--seed=2", f"--out={scratch}/cases"], check=True)
    disagreements = 0
    for name, verdict in VERDICTS.items():
        env = {**os.environ, "TRANSFORM": name, "RC_PARAMS": "seed=1 max_success=300"}
        for route, command in ROUTES.items():
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                done = subprocess.run(command, cwd=folder, env=env, text=True,
                                      capture_output=True, errors="replace")
            seen = judge(route, done)
            print(f"{name:20}{route:12}{seen}", flush=True)
            if seen != EXCEPTIONS.get((name, route), verdict):
                disagreements += 1
                print(done.stdout[-1500:], done.stderr[-1500:])
sys.exit(disagreements != 0)
