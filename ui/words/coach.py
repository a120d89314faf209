"""The coach, the review and the player that shows a line."""

from ui.words import Plural

COACH = "Coach"
ASK = "Can I still win?"
SEES_ALL = "Sees hidden cards; counts as a hint"
PRESS_AGAIN = "The coach sees hidden cards and counts as a hint. Press C again to ask it."
CLOSE = "Close the coach"
STOP_LIVE = "Turn the live coach off"
LIVE_IS_OFF = "The live coach is off. Settings turns it on again."

LOOKING = "Looking for a win…"
LOOKING_BACK = "Looking back…"
ANSWERS = {
    "winnable": "Yes, you can still win.",
    "unwinnable": "No, this position is lost.",
    "unknown": "No win found yet.",
}
FAILED = "The coach could not start. Try again."
SEARCH_PROGRESS = "Search"
STOP = "Stop"
SEARCH_LONGER = "Search longer"
BACK_TO_WINNABLE = "Back to winnable"
NEXT_MOVE = "Show the next move"
WATCH = "Watch the solution"
WENT_BACK = Plural(
    "Back {n} move, to the last winnable position. Redo brings it back.",
    "Back {n} moves, to the last winnable position. Redo brings them back.",
)
WENT_BACK_TO_KNOWN = Plural(
    "Back {n} move, to the last position with a known win. Redo brings it back.",
    "Back {n} moves, to the last position with a known win. Redo brings them back.",
)
NOWHERE_TO_GO = "No earlier position with a win was found."
NEVER_WINNABLE = "This deal cannot be won, even from the start."
NEXT_MOVE_IS = Plural("{move}. That wins.", "{move}. The win takes {n} moves.")

# A move, by its cards.
ONTO_CARD = "{card} on {parent}, column {source} to {target}"
INTO_GAP = "{card} to the gap, column {source} to {target}"
DEAL = "Deal from the stock"

SOLUTION_TITLE = "Watching the solution"
SOLUTION_FOUND = Plural("A win in {n} move", "A win in {n} moves")
GAME_WAITS = "A playback: your game stays as it is."
NO_SOLUTION = {
    "unwinnable": "This cannot be won",
    "unknown": "No win found yet",
}
PROVED = "A complete search found no way to win."
NOT_SETTLED = "It has not been proved lost either."
REPLAY = "Replay"
REPLAY_TITLE = "Replay · {deal}"
REPLAY_OF_WIN = Plural("Replay of a win in {n} move", "Replay of a win in {n} moves")
REPLAY_OF_MOVES = Plural("Replay of {n} move", "Replay of {n} moves")
CUT_SHORT = Plural(
    "This link was cut short. It plays as far as it goes: {n} move.",
    "This link was cut short. It plays as far as it goes: {n} moves.",
)
COPY_LINK = "Copy replay link"
COPIED = "Replay link copied."
COPY_BY_HAND = "Select this link and copy it."
TRY_FROM_HERE = "Try from here"
TRYING = "Practice from here. It is not recorded."

TIMELINE = "Moves"
PLACE = "Move {number} of {count}"
PLACE_WITH_VERDICT = "{place}, {verdict}"
AT_THE_START = "Start"
CAPTION = "{number}/{count} · {move}"
PLAY, PAUSE = "Play", "Pause"
FIRST, PREVIOUS, NEXT, LAST = "To the start", "Previous move", "Next move", "To the end"
SPEED = "{speed:g}×"
SPEED_NAME = "Speed: {speed:g}×"

REVIEW = "Review"
REVIEW_TITLE = "Review · the coach sees every card"
BACK_TO_REVIEW = "Back to the review"
VERDICTS = {"winnable": "winnable", "unwinnable": "lost", "unknown": "unknown"}
REVIEWING = "Reviewing the game…"
REVIEWING_NOTE = "The timeline fills in as positions are settled."
TURNING_POINT = "Turning point"
PLAYED = "Played: {move}"
WINS = "Wins: {move}"
WATCH_THE_WIN = "Watch the win"

ALWAYS_WINNABLE = "The win was never lost"
ALWAYS_WINNABLE_NOTE = "Every position of this game was winnable."
STILL_WINNABLE = "It could still be won"
STILL_WINNABLE_NOTE = "No move lost this game: it ended in a winnable position."
LOST_FROM_THE_START = "This deal cannot be won"
LOST_FROM_THE_START_NOTE = "A complete search proves it, so no move was to blame."
LOST_BY_MOVE = "Move {number} lost the game"
CHANCES = {
    "unjudged": "It could be won before that move, and is proved lost after it.",
    "visible": "This could be seen: the Plan hint, which sees no hidden card, keeps the win.",
    "hidden": "It hung on hidden cards: the Plan hint would have missed it too.",
    "deep": "Every card was in view, but even the Plan hint would have missed it.",
}
WINNABLE_UNTIL = Plural("Winnable after {n} move", "Winnable after {n} moves")
WINNABLE_AT_THE_START = "Winnable at the start"
NO_WIN_KNOWN = "No winnable position found yet"
LOST_WITHIN = "Lost in moves {first} to {last}"
LOST_WITHIN_NOTE = "It could be won before them, and not after. Which one lost it is not proved."
LOST_BY = "It is proved lost after move {number}."
NEVER_PROVED_LOST = "No position is proved lost, so no move is blamed."
