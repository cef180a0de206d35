"""Write the parser's tables beside each grammar in grammar/. A test fails while they are out of date."""

import json
from pathlib import Path

from cardwright.language.tables import STARTS, built

for grammar in STARTS:
    path = Path(__file__).parent.parent / "grammar" / f"{grammar}.tables.json"
    path.write_bytes(json.dumps(built(grammar), separators=(",", ":")).encode() + b"\n")
