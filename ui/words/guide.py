"""How to play. A passage is a heading and its paragraphs."""

TITLE = "How to play"
TOPICS = "Topic"
RULES, CONTROLS, SCORING = "Rules", "Controls", "Scoring"
STRATEGY, QUESTIONS = "Strategy", "Questions"

# Rules

AIM = (
    "Build eight runs, king to ace",
    "A run is cards of one suit, falling one rank at a time. When one reaches from king to ace, "
    "it leaves the table. Clear all eight and you have won.",
)
MOVING = (
    "Move onto the next rank up",
    "A card goes on any card that is one rank higher, whatever its suit. Nothing goes on an ace. "
    "When you uncover a face-down card, it turns over.",
)
RUNS = (
    "One suit moves together",
    "You can move the run at the open end of a column, or any part of it that reaches that end.",
)
SPACES = (
    "An empty column takes anything",
    "Any card or run can go there. It is the only place that a king can move to.",
)
DEALING = (
    "Deal when you are stuck",
    "Of the 104 cards, 54 start on the table. The rest are the stock: five deals, each of which "
    "puts one card on every column.",
    "Fill any empty column first, unless fewer than ten cards are left on the table.",
)

# Controls

TAPPING = (
    "Tap or click",
    "A card goes to its best place, and takes its run along: to its own suit first, then to any "
    "other, then to an empty column. Tap it again straight away to try the next place. "
    "That still counts as one move.",
    "To choose the column yourself, turn on “Select, then place” in Settings.",
)
DRAGGING = (
    "Drag",
    "The columns that can take your cards light up. Let go anywhere over one of them.",
)
BUTTONS = (
    "Deal, undo and ask",
    "Tap the stock to deal. Undo goes back as far as you like, and Redo comes forward again. "
    "Restart returns to the first position of the same deal.",
    "Hint suggests a move and says why. Press it again for another idea. Once every card is "
    "face up and a win is in sight, it becomes Finish and plays the rest for you.",
)
TALL_COLUMNS = (
    "Read a tall column",
    "A column that outgrows the screen folds some of its cards away. Press and hold to spread "
    "it out.",
)
KEYBOARD = (
    "Keyboard",
    "The whole game can be played with keys and a screen reader. Tab to the table to begin.",
)

SHOW_KEYS = "List the keys"

# Scoring

POINTS = (
    "Points as you play",
    "The score is read from the table as it stands, so an undo takes back what its move earned.",
)
POINTS_FOR = "Points for"
FOR_CARD, FOR_RUN, FOR_WIN = "A card turned over", "A finished run", "A win, at most"
BONUS = (
    "A bonus for winning",
    "The bonus for a win shrinks by {action} points for each move or undo, and by one point "
    "every {seconds} seconds. It never falls below zero.",
)
COUNTERS = (
    "Moves and time",
    "Every move, deal and redo adds to Moves, and undos have their own counter. The clock starts "
    "with your first move, and waits while you are away. Restart resets none of them.",
)

# Strategy

EXPOSE = (
    "Turn cards over before you tidy",
    "Each face-down card that you turn gives you new choices. Work on the column with the "
    "fewest left, as it is the nearest to being empty.",
)
IN_SUIT = (
    "Build in suit",
    "A card on another suit pins the one beneath it. Given the choice, match the suit. If you "
    "must mix, start with the high cards, which leave the most room below them.",
)
WORTH_OF_SPACE = (
    "Treasure an empty column",
    "It is your workbench: park a card there, sort out what was under it, and take the card back. "
    "Two empty columns can untangle far more than one. Try to end with them empty again.",
)
KINGS = (
    "Make a king earn its column",
    "A king stays in an empty column until its whole run is finished. Give it one when that frees "
    "face-down cards, or when a long run is ready to follow it.",
)
HOLD_THE_STOCK = (
    "Hold the stock back",
    "A deal buries every column, so make all your useful moves first. Then get ready: join up "
    "your suits, and fill empty columns with cards that will be easy to move out again.",
)
COUNTING = (
    "Count what is buried",
    "There are eight cards of each rank. If you can see seven 9s and all are covered, your 8s "
    "may wait a long time, so dig a 9 out. The card counter in Settings does the sums for you.",
)

# Questions

WINNABLE = (
    "Can every deal be won?",
    "Every deal that New deal or the daily gives you has been won by our solver. It sees the "
    "hidden cards and you do not, so you can still lose.",
    "Nearly all shuffles can be won with perfect knowledge: the author of the solver plspider "
    "puts unsolved four-suit deals near 1 in 40,000. Good players are commonly said to win about "
    "one four-suit game in three.",
)
SUITS = (
    "What does the number of suits change?",
    "Only the cards. One suit is all spades, so every falling stack can move: the place to learn. "
    "Two suits is half spades and half hearts, and takes planning. Four suits is two full decks, "
    "and is hard for anyone. More suits score more, and each has its own records.",
)
RECORDS = (
    "Do undos and hints spoil my records?",
    "A win is a win, and always extends your streak. Undos only trim the bonus. A win with hints "
    "sets no Best time. The coach sees the hidden cards, so a win with its help sets no Best "
    "score either. With no undo and no hint, it is a Clean win.",
)
STUCK = (
    "What does “No way forward” mean?",
    "No deals are left, and no series of moves can turn a card over, empty a column or finish a "
    "run. It never appears while a win is possible. You can undo, restart the deal, or end the "
    "game as a loss.",
)
LEAVING = (
    "What if I leave a game?",
    "Close the page whenever you like: the game is saved on this device after every move. "
    "Starting a new deal over a free game that you have begun counts as a loss, so we ask first. "
    "The daily deal waits while you play others.",
)
NAME = (
    "Why is it called Spider?",
    "There are eight foundations to fill, one for each of a spider’s legs.",
)
RELATIVES = (
    "Are there games like it?",
    "Spiderette is Spider in small: one deck and seven columns. Scorpion also has one deck, and "
    "lets you move any face-up card with all that lies on it, but only onto its own suit.",
)

# Drawn examples

ALLOWED, REFUSED = "Allowed.", "Not allowed."
WHOLE_RUN = "A finished run: the king of spades down to the ace of spades."
ON_ANY_SUIT = "A 7 goes on any 8."
NOT_ON_A_GAP = "A 7 cannot go on a 9."
RUN_MOVES = "Hearts move as one."
MIXED_STAYS = "Mixed suits cannot move together."
KING_TO_SPACE = "A king needs an empty column."
NOT_ON_AN_ACE = "Not even a king goes on an ace."
TURNS_A_CARD = "Better: this 5 uncovers a card."
TURNS_NOTHING = "This only tidies, so it can wait."
KEEPS_A_RUN = "Better: the 10 and 9 can move on together."
PINS_A_CARD = "This 9 pins the 10."
PARKS_A_CARD = "Park the 6 of hearts. The 7 can then join its own 8, and the 6 can follow."
