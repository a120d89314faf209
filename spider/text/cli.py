"""What the command line says about its input, and what `deal` and `verify` print."""

from spider.text import Plural

ERROR = "spider: {problem}"
USAGE_ERROR = "{problem} (see “{command} --help”)"
INTERRUPTED = "stopped"
OUT_OF_MEMORY = "out of memory"
STANDARD_INPUT = "standard input"
NO_STANDARD_INPUT = "there is no standard input to read"
NO_SUCH_DEAL = "{text} is neither a file nor a deal id like 2s-42, pysol-4s-14934 or kpat-2s-7"
IS_A_FOLDER = "{text} is a folder: give a deal id or a file"
BAD_SECONDS = "{text} is not a number of seconds above zero"
BAD_COUNT = "{text} is not a whole number above zero"

HEADING = "{name} · {suits} · {deals} · {runs}"
DEALS_LEFT = Plural("{n} deal left", "{n} deals left")
RUNS_FINISHED = Plural("{n} run finished", "{n} runs finished")
STOCK = "Stock, next deal first:"
FACE_DOWN_KEY = "Cards in brackets are face down."
LEGAL_AND_WON = Plural("Legal, and won in {n} move.", "Legal, and won in {n} moves.")
LEGAL_NOT_WON = Plural("Legal, but not won after {n} move.", "Legal, but not won after {n} moves.")
ILLEGAL = "Not legal: {problem}"
