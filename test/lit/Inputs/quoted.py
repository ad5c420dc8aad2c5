"""usage: quoted.py PAGE LANGUAGE SOURCE

Fails unless each block of LANGUAGE in PAGE is part of SOURCE, white space aside.
"""

import re
import sys
from pathlib import Path

page, language, source = sys.argv[1:]
blocks = re.findall(rf"```{language}\n(.*?)```", Path(page).read_text(), re.S)
whole = "".join(Path(source).read_text().split())
assert blocks
for block in blocks:
    assert "".join(block.split()) in whole, block
