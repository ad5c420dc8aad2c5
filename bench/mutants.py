"""Prints how many one-line mutants of the passes in bench/mutants/ `check` finds.

Every second mutant of a file is held out. Tune nothing on those: only their total is
printed. With --sound, the passes run unchanged, and must have no finding.
"""

import re
import resource
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from common import ROOT, Summary, make_parser, summarize

FILES = ["Floats", "Linalg", "Loops", "Transfers", "Views"]


class Mutant(NamedTuple):
    file: str
    name: str
    is_held_out: bool


def list_mutants() -> list[Mutant]:
    mutants = []
    for file in FILES:
        source = (ROOT / "bench" / "mutants" / f"{file}.cpp").read_text()
        names = re.findall(r'(?:guard|isMutant)\(\s*"([a-z-]+)"', source)
        mutants += [Mutant(file, name, i % 2 == 1) for i, name in enumerate(names)]
    return mutants


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--cases", type=int, default=2500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="runs at a time")
    parser.add_argument("--half", choices=["open", "held-out"])
    parser.add_argument("--mutants", default=".", help="a regular expression")
    parser.add_argument("--sound", action="store_true")
    parser.add_argument("--no-feedback", action="store_true")
    arguments = parser.parse_args()

    def check(file: str, name: str, cases: int) -> Summary:
        return summarize(
            arguments.build / "bin" / "regionfuzz",
            "check",
            f"--load-pass-plugin={arguments.build}/lib/mutants-plugin.so",
            f"--pass-pipeline=rewrite-{file.lower()}",
            f"--cases={cases}",
            f"--seed={arguments.seed}",
            *["--no-feedback"] * arguments.no_feedback,
            env={"MUTANT": name},
        )

    def count_cases(mutant: Mutant) -> int:
        """Returns the cases that find the mutant, or 0. A run repeats shorter ones."""
        for cases in (arguments.cases // 10, arguments.cases):
            if check(mutant.file, mutant.name, cases)["findings"]:
                return int(cases)
        return 0

    if arguments.sound:
        alarms = 0
        for file in FILES:
            for finding in check(file, "", arguments.cases)["findings"]:
                print(f"{file}: {finding['rule']}: {finding['detail']}")
                alarms += 1
        print(f"{alarms} findings in {len(FILES) * arguments.cases} cases")
        return 1 if alarms else 0

    for half in [arguments.half] if arguments.half else ["open", "held-out"]:
        mutants = [
            mutant
            for mutant in list_mutants()
            if mutant.is_held_out == (half == "held-out")
            and (mutant.is_held_out or re.search(arguments.mutants, mutant.name))
        ]
        found = 0
        with ThreadPoolExecutor(arguments.jobs) as pool:
            for mutant, cases in zip(mutants, pool.map(count_cases, mutants)):
                found += cases != 0
                if not mutant.is_held_out:
                    print(f"{mutant.file:10}{mutant.name:28}{cases or 'MISSED':>7}")
        print(f"{half} half: {found} of {len(mutants)} found", flush=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{usage.ru_utime + usage.ru_stime:.0f} s of processor time")
    return 0


if __name__ == "__main__":
    sys.exit(main())
