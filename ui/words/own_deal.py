"""The Bring your own deal screen."""

from ui.words import Plural

SOURCE = "Where is it from?"
PASTE = "Text or file"
PROGRAMS = {"pysol": "PySolFC", "kpat": "KPat"}

PASTE_LABEL = "Paste a deal, a deal id or a link"
PLACEHOLDER = "KS 4H 9S 2H 2H | 7S\n…\nstock: AS 3H 3H TS JH …"
CHOOSE_FILE = "Choose a file"
EXAMPLE = "Example"
EXAMPLE_COMMENT = "# A line per column, buried first"
HOW_TO_WRITE = (
    "Write a line for each column, the buried card first, with | after the face-down cards and - "
    "if it is empty. Then a “stock:” line for each deal. Deal files and Solvitaire’s JSON work "
    "too, and you can drop a file here."
)
NUMBER_LABEL = "Game number in {program}"

NOTHING_YET = "Paste a deal or choose a file first."
NO_NUMBER_YET = "Type the game number first."
BAD_NUMBER = "{program} game numbers are whole numbers from 1 to {limit:,}."
NUMBER_ALONE = "For a game number, choose PySolFC or KPat above. Our own ids look like 2s-42."
FILE_REFUSED = "That file cannot be used: {problem}."
ALREADY_WON = "This game is already won: it has no cards left."

FOUND_ID = "{suits} · deal {deal}"
FOUND_TABLE = Plural(
    "{suits} · {n} deal left · for practice", "{suits} · {n} deals left · for practice"
)
PLAY = "Play"
SOLVE = "Solve"
