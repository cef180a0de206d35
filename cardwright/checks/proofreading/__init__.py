"""`spelling` and `inconsistent-wording`, which need no compiler.

Each file's text is counted by itself, so that the cache can keep the count. The counts add up to the set's
usage, and a word is then judged by the usage and a dictionary.
"""

from cardwright.checks.proofreading.reader import Copy, Mark, Proofreader, flagged_places
from cardwright.checks.proofreading.usage import Tally

__all__ = ["Copy", "Mark", "Proofreader", "Tally", "flagged_places"]
