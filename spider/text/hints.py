"""The reasons that hints give."""

from spider.text import Plural

FINISHES_RUN = "Completes a run from king to ace"
TURNS_CARD = "Turns over a card in column {column}"
CLEARS_COLUMN = "Clears column {column}"
LENGTHENS_RUN = "Makes a run of {n} in {suit}"
UNCOVERS = "Uncovers the {card}"
MAKES_WAY = "Makes way for a better move"
FILLS_GAP = "Fills the empty column, so that you can deal"
SPLITS_TO_FILL_GAP = "Splits a run to fill the empty column, so that you can deal"
DEAL_NOW = "Nothing more to gain here: deal"
DEAL_INSTEAD = "Deals ten new cards"

PLAN_FINISHES_RUN = Plural("{n} move: completes a run", "{n} moves: completes a run")
PLAN_TURNS_CARD = Plural(
    "{n} move: turns over a card in column {column}",
    "{n} moves: turns over a card in column {column}",
)
PLAN_FREES_COLUMN = Plural("{n} move: frees column {column}", "{n} moves: frees column {column}")
PLAN_WINS = Plural("{n} move: wins the game", "{n} moves: wins the game")
PLAN_TIDIES = Plural("{n} move: tidies the columns", "{n} moves: tidies the columns")
PLAN_PREPARES_DEAL = Plural("{n} move: prepares for the deal", "{n} moves: prepares for the deal")

IDEA = "  {line:{width}}  {reason}"
NO_IDEAS = "  Nothing useful to do."
DEAD_END = "  No way forward."
AUTOPLAY_WON = Plural(
    "{name}: won in {n} move ({seconds:.1f} s)", "{name}: won in {n} moves ({seconds:.1f} s)"
)
AUTOPLAY_STOPPED = Plural(
    "{name}: stuck after {n} move ({seconds:.1f} s)",
    "{name}: stuck after {n} moves ({seconds:.1f} s)",
)
