"""Deals as files and as text: exact writers, and readers that take what people really write."""

from spider.errors import LARGEST_INPUT
from spider.formats.deal_file import from_any_deal_file, from_deal_file, to_deal_file
from spider.formats.deal_text import to_deal_text
from spider.formats.reader import read_any_deal, read_deal

__all__ = [
    "LARGEST_INPUT",
    "from_any_deal_file",
    "from_deal_file",
    "read_any_deal",
    "read_deal",
    "to_deal_file",
    "to_deal_text",
]
