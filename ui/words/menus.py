"""The More menu, its questions, the settings and the list of keys."""

SUITS = "Suits for new deals"
DAILY = "Daily deal"
OWN_DEAL = "Bring your own deal"
TODAYS_DAILY = "Today’s daily"
DAILY_NEW, DAILY_UNDER_WAY, DAILY_DONE = "Not played yet", "Under way", "Done for today"
BACK_TO_GAME = "Back to your game"
SETTINGS = "Settings"
HOW_TO_PLAY = "How to play"

LEAVE_TITLE = "Leave this game?"
LEAVE = "Your game under way will count as lost."
OPEN_LINK = "Open the deal"
KEEP_PLAYING = "Keep playing"
FORFEITED = "The last game counts as lost."
TAKE_BACK = "Take it back"
TAKEN_BACK = "Your game is back."
TOO_LATE = "It is too late to take that back."
RESUMED = "This game was waiting for you."
DEALT = "New deal."
PROVING = "Finding a deal that can be won…"
CANNOT_PROVE = "The solver could not start, so there is no new deal yet. Try again."
BAD_LINK = "This link cannot be opened: {problem}"

END_TITLE = "End this game?"
END_RECORDED = "It will count as a loss."
END_DAILY = "It will count as a loss for the day, and end your daily streak."
END_PRACTICE = "This is practice, so nothing is recorded."

PLAYING = "Playing"
TAP_MODE = "Tapping a card"
TAP_MODES = {"one-tap": "One tap", "select": "Select, then place"}
HINT_STYLE = "Hint style"
HINT_STYLES = {"hint": "Hint", "plan": "Plan"}
HINT_STYLE_NOTE = "Plan looks several moves ahead. Neither sees hidden cards."
LOOKS = "Looks"
THEME = "Theme"
THEMES = {"system": "Auto", "light": "Light", "dark": "Dark", "contrast": "High contrast"}
FEEDBACK = "Sound and touch"
# Each switch has a name and a note.
SWITCHES = {
    "move_in_steps": ("Moving in steps", "Move mixed suits by way of free columns"),
    "card_counter": ("Card counter", "How many of each card are still unseen"),
    "live_coach": ("Live coach", "Says if you can still win. Sees hidden cards; counts as hints"),
    "dim_unmovable": ("Dim cards that cannot move", ""),
    "four_colour": ("Four-colour suits", "Green clubs and blue diamonds"),
    "left_handed": ("Left-handed layout", ""),
    "hide_clock_and_score": ("Hide clock and score", ""),
    "sound": ("Sound", ""),
    "vibration": ("Vibration", "Where the device allows it"),
}
LICENCES = "Licences"

KEYS_TITLE = "Keys"
KEYS = (
    (("←", "→"), "Next column"),
    (("1 … 9", "0"), "Go to a column"),
    (("↑", "↓"), "More or fewer cards"),
    (("Enter",), "What a tap would do"),
    (("Space",), "Pick up, or put down"),
    (("S",), "Spread a column out, and read it in full"),
    (("T",), "Read the top cards"),
    (("D",), "Deal"),
    (("U", "Z", "Ctrl/⌘ Z"), "Undo"),
    (("Y", "Ctrl/⌘ Y", "Ctrl/⌘ Shift Z"), "Redo"),
    (("H",), "Hint, or Finish"),
    (("C",), "Open the coach, ask it, then take its advice"),
    (("N",), "New deal"),
    (("Esc",), "Put held cards back, or restart the deal"),
    (("?",), "This list"),
)
