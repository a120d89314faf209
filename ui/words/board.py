"""The board, the bars around it, and what is said of moves."""

from ui.words import Plural

GAME = "Spider Solitaire"
BOARD = "Card table"
BOARD_KEYS = (
    "Left and right arrows choose a column, Enter moves, S reads the column in full, "
    "and the question mark lists every key."
)
LOADING = "Shuffling…"

MOVES, UNDOS, TIME, SCORE = "Moves", "Undos", "Time", "Score"
FOUNDATIONS = "Finished runs: {n} of 8"
CONTROLS = "Controls"
UNDO, REDO, HINT, FINISH, RESTART, MORE = "Undo", "Redo", "Hint", "Finish", "Restart", "More"
DEAL = "Deal"
DEAL_NAME = Plural("Deal, {n} deal left", "Deal, {n} deals left")
CLOSE, BACK, DISMISS = "Close", "Back", "Dismiss"

FREE_TITLE = "{suits} · {deal}"
DAILY_TITLE = "Daily deal · {deal}"
PRACTICE_TITLE = "Practice · {deal}"
OWN_DEAL = "your own deal"
PLAYBACK_TITLE = Plural("{title} · {n} deal left", "{title} · {n} deals left")
NOT_PROVED = "{title} · not yet proved"

UNSEEN = "Cards not yet seen"
SUIT = "Suit"

LIST_SEPARATOR = ", "
COLUMN = "Column {column}: {cards}."
EMPTY_COLUMN = "Column {column} is empty."
FACE_DOWN = Plural("{n} card face down", "{n} cards face down")
FACE_DOWN_CARD = "face-down card"
FOLD = "+{n}"
CHOICE = "Column {column}: {cards}, {under}."
ON_CARD = "on the {card}"
ON_FACE_DOWN = Plural("on {n} face-down card", "on {n} face-down cards")
ON_NOTHING = "on nothing"
RUN = "{first} down to {last}"
TOPS = "Top cards: {cards}."
NO_TOP = "empty"
SHIFT = "{cards} from column {source} to column {target}."
MOVED_IN_STEPS = Plural("Moved in {n} step.", "Moved in {n} steps.")
DEALT = Plural("Dealt. {n} deal left.", "Dealt. {n} deals left.")
FINISHED = "A run of {suit} is finished."
TURNED = "Turned over the {card} in column {column}."

WELCOME = "Tap or drag a card onto one a rank higher. Build king to ace in one suit."
HELD = "Holding {cards}. Choose a column."
PUT_BACK = "Put back."
ONLY_DESTINATION = "No other column takes it."
NOTHING_TO_PICK_UP = "This column is empty. Any run can go here."
IN_STEPS = Plural("Do it in {n} step", "Do it in {n} steps")
SPREAD = "Column {column}, spread out. Tap or press a key to close it."
UNDONE = "Undone."
NOTHING_TO_UNDO = "Nothing to undo."
NOTHING_TO_REDO = "Nothing to redo."
RESTARTED = "Back at the start. Redo brings the moves back."
AT_THE_START = "This is the start of the deal."
WON = "You won!"
LOST = "Game ended."
GAME_OVER = "This game is over."
RESULT = "Result"
NEW_DEAL = "New deal"
NEW_DAY = "It is a new day, with a new daily deal."
CAUGHT_UP = "This game moved on in another tab."

HINT_OF = "{reason} · hint\N{NO-BREAK SPACE}{number}/{count}"
PLAN_STEP = "{card} on {parent}"
PLAN_STEP_TO_GAP = "{card} to the gap"
PLAN_DEAL = "deal"
PLAN_STEPS = "{reason}. {steps}"
PLAN_GOES_ON = "Next: {steps}"
MORE_STEPS = "…"
THINKING = "Looking ahead…"
NO_HINT = "No move here makes progress. Try Undo or Restart."
CAN_FINISH = "The rest plays itself: press Finish."
NO_WAY_FORWARD = "No way forward"
NO_WAY_FORWARD_WHY = "No deals left, and no moves that help."
LOOKING_AGAIN = "Looking again…"
RESTART_DEAL = "Restart deal"
END_GAME = "End game"

UPDATE_READY = "A new version is ready."
UPDATE = "Update"
