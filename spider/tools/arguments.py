"""What the command line shares with the trainer's."""

import argparse
import re

from spider.errors import quote


def count(text: str) -> int:
    """An argparse `type` for how many."""
    if re.fullmatch("[0-9]{1,18}", text) and int(text) > 0:
        return int(text)
    raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number above zero")
