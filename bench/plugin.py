"""Prints how soon `check` finds each fault of a plugin of small rewrites."""

import re
import sys

from common import ROOT, make_parser, summarize, time_first_finding


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--cases", default="50000", help="with all faults off")
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"
    plugin = arguments.build / "lib" / "rewrites-plugin.so"
    options = [f"--load-pass-plugin={plugin}", f"--seed={arguments.seed}"]
    source = (ROOT / "test" / "plugin" / "Rewrites.cpp").read_text()

    missed = 0
    print(f"{'fault':18}{'cases':>7}{'seconds':>9}")
    for fault in re.findall(r'has\("([a-z-]+)"\)', source):
        pipeline = f"--pass-pipeline=rewrites{{fault={fault}}}"
        caught = time_first_finding(program, [*options, pipeline], 1 << 16)
        missed += not caught
        row = f"{caught[0]:7}{caught[1]:9.2f}" if caught else f"{'MISSED':>16}"
        print(f"{fault:18}{row}", flush=True)
    options += ["--pass-pipeline=rewrites", f"--cases={arguments.cases}"]
    alarms = summarize(program, "check", *options)["findings"]
    print(f"all off: {len(alarms)} findings in {arguments.cases} cases")
    return 1 if missed or alarms else 0


if __name__ == "__main__":
    sys.exit(main())
