"""Prints how soon `check` finds each fault of the two plugins of small rewrites."""

import re
import sys

from common import ROOT, make_parser, summarize, time_first_finding

SOURCES = {"rewrites": "Rewrites.cpp", "structured-rewrites": "StructuredRewrites.cpp"}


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
        plugin = arguments.build / "lib" / f"{name}-plugin.so"
        options = [f"--load-pass-plugin={plugin}", f"--seed={arguments.seed}"]
        source = (ROOT / "test" / "plugin" / file).read_text()
        for fault in re.findall(r'has\("([a-z-]+)"\)', source):
            if not re.search(arguments.faults, fault):
                continue
            pipeline = f"--pass-pipeline={name}{{fault={fault}}}"
            caught = time_first_finding(program, [*options, pipeline], 375, 48_000)
            errors += not caught
            row = f"{caught[0]:7}{caught[1]:9.2f}" if caught else f"{'MISSED':>16}"
            print(f"{fault:24}{row}", flush=True)
        options += [f"--pass-pipeline={name}", f"--cases={arguments.cases}"]
        alarms = summarize(program, "check", *options)["findings"]
        print(f"{name}, all off: {len(alarms)} findings in {arguments.cases} cases")
        errors += len(alarms)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
