"""usage: query.py FILE CONDITION

Fails unless CONDITION, in Python, holds of `it`, the JSON in FILE.
"""

import json
import sys

it = json.load(open(sys.argv[1]))
if not eval(sys.argv[2]):
    sys.exit(f"not true: {sys.argv[2]}\n{json.dumps(it, indent=1)[:3000]}")
