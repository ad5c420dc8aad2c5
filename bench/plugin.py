"""Prints how soon `check` finds each fault of the two plugins of small rewrites.

Each must also stay new under a baseline that has accepted all the others.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from common import ROOT, make_parser, summarize, time_first_finding

SOURCES = {"rewrites": "Rewrites.cpp", "structured-rewrites": "StructuredRewrites.cpp"}


def count_excused(program: Path, load: str, runs: dict[str, Path]) -> int:
    """Replays the findings of each fault, with those of the others as known."""
    for out in runs.values():
        command = [str(program), "accept", str(out), f"--baseline={out}-known"]
        subprocess.run(command, check=True, capture_output=True)
    excused = 0
    for fault, out in runs.items():
        others = [f"--baseline={each}-known" for each in runs.values() if each != out]
        options = [out / "findings", load, *others]
        run = summarize(program, "replay", *options, env={"REWRITES_FAULT": fault})
        if all(finding["known"] for finding in run["findings"]):
            print(f"{fault} is taken for another fault")
            excused += 1
    return excused


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--cases", default="50000", help="with all faults off")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--faults", default=".", help="a regular expression")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"

    errors = 0
    print(f"{'fault':24}{'cases':>7}{'seconds':>9}")
    for name, file in SOURCES.items():
        load = f"--load-pass-plugin={arguments.build}/lib/{name}-plugin.so"
        options = [load, f"--seed={arguments.seed}", f"--pass-pipeline={name}"]
        source = (ROOT / "test" / "plugin" / file).read_text()
        with tempfile.TemporaryDirectory() as scratch:
            runs = {}
            for fault in re.findall(r'has\("([a-z-]+)"\)', source):
                if not re.search(arguments.faults, fault):
                    continue
                out = runs[fault] = Path(scratch, fault)
                search = [*options, "--out", str(out)]
                env = {"REWRITES_FAULT": fault}
                caught = time_first_finding(program, search, 375, 48_000, env)
                errors += not caught
                row = f"{caught[0]:7}{caught[1]:9.2f}" if caught else f"{'MISSED':>16}"
                print(f"{fault:24}{row}", flush=True)
            errors += count_excused(program, load, runs)
        options += [f"--cases={arguments.cases}"]
        alarms = summarize(program, "check", *options)["findings"]
        print(f"{name}, all off: {len(alarms)} findings in {arguments.cases} cases")
        errors += len(alarms)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
