"""Stored data, backups, and what can be wrong with them."""

NOT_JSON = "it is cut off or garbled"
NEWER_VERSION = "it comes from a newer version of the game"
BAD_FIELD = "its “{name}” is missing or wrong"
