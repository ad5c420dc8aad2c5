"""Prints how soon each fault that is planted in the utilities is caught."""

import re
import sys

from common import ROOT, make_parser, summarize, time_first_finding

sys.path.append(str(ROOT / "test" / "planted"))
from patches import FAULTS  # noqa: E402


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--faults", default=".", help="a regular expression")
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "planted-regionfuzz"
    faults = [f for f in FAULTS if re.search(arguments.faults, f.name)]

    missed = 0
    print(f"{'fault':13}{'cases':>7}{'seconds':>9}")
    for fault in faults:
        options = [*fault.options.split(), "--seed", arguments.seed]
        env = {"PLANTED_FAULT": fault.name}
        caught = time_first_finding(program, options, 16, 1 << 15, env)
        if not caught:
            missed += 1
            print(f"{fault.name:13}{'MISSED':>16}  {fault.summary}")
            continue
        cases, seconds = caught
        print(f"{fault.name:13}{cases:7}{seconds:9.2f}  {fault.summary}", flush=True)
        if summarize(program, "check", "--cases", cases, *options)["findings"]:
            sys.exit("the same cases fail with the fault switched off")
    print(f"{len(faults) - missed} of {len(faults)} caught")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
