"""usage: plant.py LIB FILE OUT

Copies LIB/FILE to OUT with all its faults planted.
"""

import re
import sys
from itertools import groupby
from pathlib import Path

from patches import FAULTS


def plant(text: str, file: str) -> str:
    faults = sorted((f for f in FAULTS if f.file == file), key=lambda f: f.old)
    edits = []
    for old, sharing in groupby(faults, key=lambda f: f.old):
        pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", old)))
        matches = list(re.finditer(pattern, text))
        if len(matches) != 1:
            sys.exit(f"{file} holds {len(matches)} times, not once: {old}")
        new = matches[0].group()
        for fault in sharing:
            switch = f'isPlanted("{fault.name}")'
            new = fault.new.replace("FAULT", switch).replace("OLD", new)
        edits.append((*matches[0].span(), new))
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return '#include "test/planted/Planted.h"\n' + text


if __name__ == "__main__":
    lib, file, out = sys.argv[1:]
    Path(out).write_text(plant(Path(lib, file).read_text(), file))
