"""What `spider solve` and `spider bank` print."""

from spider.text import Plural

SEARCHING = "{name}: {positions:,} positions so far"
WINNABLE = Plural(
    "{name}: winnable in {n} move ({seconds:.2f} s)",
    "{name}: winnable in {n} moves ({seconds:.2f} s)",
)
ALREADY_WON = "{name}: already won"
UNWINNABLE = "{name}: unwinnable, by a complete search ({seconds:.2f} s)"
UNKNOWN = "{name}: no win found in {seconds:.2f} s, though there may be one. Try more --seconds."

BAD_SHARD = "{text} is not a shard: write I/N with I from 1 to N, like 2/3"
TOO_MANY_NUMBERS = "--first can be at most {limit:,}"
NO_BANK = "{folder} holds no bank: it has no 1s.txt, 2s.txt, 4s.txt or daily.txt"
BAD_ROW = "{file}, row {row}: {problem}"
WRONG_PART = "{deal} does not belong in this file"
TWICE = "{deal} is in the bank twice"
NOT_WON = "the line for {deal} does not win"

BUILT = Plural("[{done}/{total}] {deal}: {n} move", "[{done}/{total}] {deal}: {n} moves")
LEFT_OUT = "[{done}/{total}] {deal}: no win found"
CHANGED = Plural("{n} line added or shortened.", "{n} lines added or shortened.")
SOUND = Plural(
    "{n} line replayed, and it wins.", "{n} lines replayed. All win, and no deal is there twice."
)
FAULTS = Plural("{n} fault found.", "{n} faults found.")
STATS_HEADINGS = ("Bank", "Deals", "Skipped", "Shortest", "Median", "Longest")
