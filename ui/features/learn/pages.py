"""The pages of How to play."""

from spider.cards import PACKS, suit_count_name
from spider.play import score
from spider.text import _
from ui.features.learn import examples
from ui.features.learn.drawing import draw_example, draw_whole_run
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import Action, button, number_text


def rules() -> Child:
    return [
        _passage(
            _("Build eight runs, king to ace"),
            _(
                "A run is cards of one suit, falling one rank at a time. When one reaches from "
                "king to ace, it leaves the table. Clear all eight and you have won."
            ),
        ),
        el("div", draw_whole_run(), class_="guide-figures"),
        _passage(
            _("Move onto the next rank up"),
            _(
                "A card goes on any card that is one rank higher, whatever its suit. Nothing "
                "goes on an ace. When you uncover a face-down card, it turns over."
            ),
            drawn=examples.moving(),
        ),
        _passage(
            _("One suit moves together"),
            _(
                "You can move the run at the open end of a column, or any part of it that "
                "reaches that end."
            ),
            drawn=examples.runs(),
        ),
        _passage(
            _("An empty column takes anything"),
            _("Any card or run can go there. It is the only place that a king can move to."),
            drawn=examples.spaces(),
        ),
        _passage(
            _("Deal when you are stuck"),
            _(
                "Of the 104 cards, 54 start on the table. The rest are the stock: five deals, "
                "each of which puts one card on every column."
            ),
            _("Fill any empty column first, unless fewer than ten cards are left on the table."),
            _(
                "Some programs let you deal onto empty columns. To play that way, turn the "
                "house rule on under New game. Such a game sets no best time or score."
            ),
        ),
    ]


def controls(show_keys: Action) -> Child:
    return [
        _passage(
            _("Tap or click"),
            _(
                "A card goes to its best place, and takes its run along: to its own suit first, "
                "then to any other, then to an empty column. Tap it again straight away to try "
                "the next place. That still counts as one move."
            ),
            _("To choose the column yourself, turn on “Select, then place” in Settings."),
        ),
        _passage(
            _("Drag"),
            _("The columns that can take your cards light up. Let go anywhere over one of them."),
        ),
        _passage(
            _("Deal, undo and ask"),
            _(
                "Tap the stock to deal. Undo goes back as far as you like, and Redo comes "
                "forward again. Hold Undo for longer steps. Restart returns to the "
                "first position, and Undo takes that back."
            ),
            _(
                "Hint suggests a move and says why. Press it again for another idea, or press Plan "
                "to look several moves ahead and see your chances. "
                "Once every "
                "card is face up and a win is in sight, it becomes Finish and plays the rest "
                "for you."
            ),
        ),
        _passage(
            _("Read a tall column"),
            _(
                "A column that outgrows the screen folds some of its cards away. Press and hold "
                "to spread it out."
            ),
        ),
        _passage(
            _("Keyboard"),
            _(
                "The whole game can be played with keys and a screen reader. Tab to the table "
                "to begin."
            ),
        ),
        button(_("List the keys"), show_keys, icon_name="keyboard"),
    ]


def scoring() -> Child:
    return [
        _passage(
            _("Points as you play"),
            _(
                "The score is read from the table as it stands, so an undo takes back what its "
                "move earned."
            ),
        ),
        _points_table(),
        _passage(
            _("A bonus for winning"),
            # Translators: both fields are 2.
            _(
                "The bonus for a win shrinks by {action} points for each move or undo, and by "
                "one point every {seconds} seconds. It never falls below zero.",
                action=score.ACTION_COST,
                seconds=round(1 / score.SECOND_COST),
            ),
        ),
        _passage(
            _("Moves and time"),
            _(
                "Every move, deal and redo adds to Moves, and undos have their own counter. The "
                "clock starts with your first move, and waits during a pause. Restart "
                "resets none of them."
            ),
        ),
    ]


def strategy() -> Child:
    return [
        _passage(
            _("Turn cards over before you tidy"),
            _(
                "Each face-down card that you turn gives you new choices. Work on the column "
                "with the fewest left, as it is the nearest to being empty."
            ),
            drawn=examples.expose(),
        ),
        _passage(
            _("Build in suit"),
            _(
                "A card on another suit pins the one beneath it. Given the choice, match the "
                "suit. If you must mix, start with the high cards, which leave the most room "
                "below them."
            ),
            drawn=examples.in_suit(),
        ),
        _passage(
            _("Treasure an empty column"),
            _(
                "It is your workbench: park a card there, sort out what was under it, and take "
                "the card back. Two empty columns can untangle far more than one. Try to end "
                "with them empty again."
            ),
            drawn=examples.worth_of_space(),
        ),
        _passage(
            _("Make a king earn its column"),
            _(
                "A king stays in an empty column until its whole run is finished. Give it one "
                "when that frees face-down cards, or when a long run is ready to follow it."
            ),
        ),
        _passage(
            _("Hold the stock back"),
            _(
                "A deal buries every column, so make all your useful moves first. Then get "
                "ready: join up your suits, and fill empty columns with cards that will be easy "
                "to move out again."
            ),
        ),
        _passage(
            _("Count what is buried"),
            _(
                "There are eight cards of each rank. If you can see seven 9s and all are "
                "covered, your 8s may wait a long time, so dig a 9 out. The card counter in "
                "Settings does the sums for you."
            ),
        ),
    ]


def questions() -> Child:
    return [
        _question(
            _("Can every deal be won?"),
            _(
                "Unless you choose Random, every game that New game or the daily gives you has "
                "been won by our solver. It sees the hidden cards and you do not, so you can "
                "still lose."
            ),
            _(
                "Nearly all shuffles can be won with perfect knowledge: the author of the "
                "solver plspider puts unsolved four-suit deals near 1 in 40,000. Good players "
                "are commonly said to win about one four-suit game in three."
            ),
        ),
        _question(
            _("What does the number of suits change?"),
            _(
                "Only the cards. One suit is all spades, so every falling stack can move: the "
                "place to learn. Two suits is half spades and half hearts, and takes planning. "
                "Four suits is two full decks, and is hard for anyone. More suits score more, "
                "and each has its own records."
            ),
        ),
        _question(
            _("Do undos and hints spoil my records?"),
            _(
                "A win is a win, and always extends your streak. Undos only trim the bonus. A "
                "win with hints sets no Best time. The coach sees the hidden cards, so a win "
                "with its help sets no Best score either. With no undo and no hint, it is a "
                "Clean win."
            ),
        ),
        _question(
            _("What does “No way forward” mean?"),
            _(
                "No deals are left, and no series of moves can turn a card over, empty a column "
                "or finish a run. It never appears while a win is possible. You can undo, "
                "restart, or end the game as a loss."
            ),
        ),
        _question(
            _("What do Easy, Medium and Hard mean?"),
            _(
                "Computer players that see only what you see have tried each game several times. "
                "The more often they won, the easier it is. Games are compared with others of the "
                "same number of suits, so an easy game with four suits is still a challenge."
            ),
        ),
        _question(
            _("What if I miss a daily?"),
            _(
                "Choose that day in the daily calendar, and win it late. That fills the day in, "
                "but does not mend your streak. A month with every day filled earns a trophy."
            ),
        ),
        _question(
            _("What is the daily puzzle?"),
            _(
                "A table from a real game, with a goal that needs no luck: finish a run, empty a "
                "column or win. Any way there counts. Par is the fewest moves possible, and earns "
                "a star. If you are stuck, Hint gives you a nudge."
            ),
        ),
        _question(
            _("What if I leave a game?"),
            _(
                "Close the page whenever you like: the game is saved on this device after every "
                "move. One game for each number of suits, the daily and your practice games all "
                "wait under Your games. A game counts as lost only if you end it or start a new "
                "one in its place, and we ask first."
            ),
        ),
        _question(
            _("How do I get better?"),
            _(
                "Play the Lessons, under More. After a game, open Review: it shows the decisions "
                "that cost you most, judged only on what you could see, and lets you try them "
                "again. They come back later under Your mistakes."
            ),
        ),
        _question(
            _("Why is it called Spider?"),
            _("There are eight foundations to fill, one for each of a spider’s legs."),
        ),
        _question(
            _("Are there games like it?"),
            _(
                "Spiderette is Spider in small: one deck and seven columns. Scorpion also has "
                "one deck, and lets you move any face-up card with all that lies on it, but "
                "only onto its own suit."
            ),
        ),
    ]


def _points_table() -> Node:
    points = {
        _("A card turned over"): score.CARD_POINTS,
        _("A finished run"): score.RUN_POINTS,
        _("A win, at most"): score.FULL_BONUS,
    }
    headings = [
        # Translators: heads a table's column, above "A card turned over" and "A finished run".
        el("th", text, scope="col")
        for text in (_("Points for"), *map(suit_count_name, PACKS))
    ]
    rows = [
        el(
            "tr",
            el("th", label, scope="row"),
            [el("td", number_text(base * score.factor_for(suits))) for suits in PACKS],
        )
        for label, base in points.items()
    ]
    return el("table", el("thead", el("tr", headings)), el("tbody", rows))


def _passage(heading: str, *paragraphs: str, drawn: tuple[examples.Example, ...] = ()) -> Child:
    return [
        el("h3", heading),
        [el("p", text) for text in paragraphs],
        el("div", map(draw_example, drawn), class_="guide-figures") if drawn else None,
    ]


def _question(question: str, *answer: str) -> Node:
    return el("details", el("summary", question), [el("p", text) for text in answer])
