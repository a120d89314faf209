"""Results, records, the daily calendar and sharing."""

from spider.text import Plural

MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
DATE = "{day} {month} {year}"

SHARE_DAILY = "Spider daily, {date}"
SHARE_DEAL = "Spider, deal {deal}"
SHARE_PRACTICE = "Spider practice, deal {deal}"
STOCK_DOT = "•"
UNDO_COUNT = Plural("{n} undo", "{n} undos")
