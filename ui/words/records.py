"""Results, records, the daily calendar and sharing."""

from ui.words import Plural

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

WON = "You won"
LOST = "Game over"
POINTS = "points"
HINTS = "Hints"
RESTARTS = "Restarts"
CLEAN_WIN = "Clean win"
FEATS = {
    "BEST_TIME": "New best time",
    "BEST_SCORE": "New best score",
    "LONGEST_STREAK": "New longest streak",
}
WINS_IN_A_ROW = Plural("{n} win in a row", "{n:,} wins in a row")
DAYS_IN_A_ROW = Plural("{n}-day streak", "{n:,}-day streak")
SCORE_PARTS = "The parts of the score"
RUNS_FINISHED = Plural("{n} run finished", "{n} runs finished")
CARDS_TURNED = Plural("{n} card turned over", "{n} cards turned over")
BONUS = "Bonus for moves and time"
YOUR_LINE = "Your solution"
OUR_SOLVER = "Our solver"
MOVE_COUNT = Plural("{n} move", "{n:,} moves")
FEWER_MOVES = "Fewer moves than our solver"
NEXT_DAILY = "There is a new daily deal every midnight."
NOT_RECORDED = "Practice is not recorded."
REPLAY = "Replay as practice"
SHARE = "Share"
SHARED = {"copied": "Copied, ready to paste.", "failed": "Select this text and copy it."}
TEXT_TO_SHARE = "Text to share"

RECORDS = "Records"
KIND_OF_GAME = "Kind of game"
LEVELS = {0: "Daily", 1: "1 suit", 2: "2 suits", 4: "4 suits"}
PLAYED = "Played"
WIN_PERCENT = "Win %"
BEST_TIME = "Best time"
BEST_SCORE = "Best score"
STREAK = "Streak"
LONGEST = "Longest"
NONE = "–"
RECENT = "Recent scores"
CHART = Plural(
    "The last game: {won} won, with a score of {top:,}.",
    "The last {n} games: {won} won, with a top score of {top:,}.",
)
KEY_WON = "Won"
KEY_LOST = "Lost"
NO_GAMES = "No finished games yet."
RESULT_WON = "Won in {time}, {score:,} points"
RESULT_LOST = "Lost, {score:,} points"

CALENDAR = "Daily calendar"
MONTH = "{month} {year}"
WEEKDAYS = (
    ("M", "Monday"),
    ("T", "Tuesday"),
    ("W", "Wednesday"),
    ("T", "Thursday"),
    ("F", "Friday"),
    ("S", "Saturday"),
    ("S", "Sunday"),
)
EARLIER = "Previous month"
LATER = "Next month"
DAY = "{date}: {state}"
UNDER_WAY = "Under way"
NOT_PLAYED = "Not played"
NO_STREAK = "No streak"
LONGEST_DAYS = "Longest: {n:,}"
PLAY_TODAY = "Play today"
CONTINUE_TODAY = "Continue"
SEE_TODAY = "Today’s game"
UNFINISHED_DAILY = "Your daily for {date} is unfinished. A move here counts it as lost."
GO_BACK = "Go back to it"
PAST_DAYS = "Past days open as practice. A new deal comes at midnight."
