"""Stored data, backups, and what can be wrong with them."""

from ui.words import Plural

NOT_JSON = "it is cut off or garbled"
NOT_JSON_AT = "it is cut off or garbled at line {line}"
NEWER_VERSION = "it comes from a newer version of the game"
BAD_FIELD = "its “{name}” is missing or wrong"
TOO_NESTED = "it is too deeply nested, or has too many parts"
TOO_BIG = "it is larger than 10 MB, and a backup never is"
EMPTY = "it is empty"
NOT_A_BACKUP = "it is not a Spider backup"
BAD_BACKUP = "This file cannot be imported: {problem}. Nothing has changed."
NO_ROOM = "The backup cannot be imported: storage is full or blocked. Nothing has changed."

TROUBLES = {
    "full": "Storage is full, so your play is not being saved.",
    "blocked": "Storage is blocked, so your play is not being saved.",
    "damaged": "Some saved data is damaged. It has been kept.",
    "newer": "Some saved data is from a newer version. It has been kept.",
}
DOWNLOAD = "Download"

BACKUP = "Backup"
WHY_BACK_UP = (
    "Your games and records are kept in this browser only. "
    "A backup keeps them safe, and carries them to another device."
)
SAVE_BACKUP = "Save a backup"
SAVE_NOTE = "One file with your games, records and settings"
IMPORT_BACKUP = "Import a backup"
IMPORT_NOTE = "You will see what changes first"
DOWNLOAD_KEPT = "Download unreadable data"
KEPT_NOTE = "What is damaged, or from a newer version"

IMPORT_TITLE = "Import backup?"
NEW_RESULTS = Plural("{kind}: adds {n} result.", "{kind}: adds {n:,} results.")
RESTORES = "Restores {game}."
LEAVES_OUT = "Cannot restore {game}, because you have another under way in its place."
GAMES = {
    "free": "the game of deal {deal}",
    "daily": "the daily for {date}",
    "practice": "the practice game",
}
NEW_SETTINGS = "Replaces your settings."
NOTHING_TWICE = "Your results here are kept, and no game is counted twice."
IMPORT = "Import"
CANCEL = "Cancel"
IMPORTED = "The backup has been imported."
NOTHING_NEW = "There is nothing new in this backup."
