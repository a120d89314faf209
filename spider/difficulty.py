"""How hard a deal is, and what a player can ask of a new game."""

from enum import StrEnum


class Difficulty(StrEnum):
    ANY = "any"  # any deal that has been proved
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"  # a plain shuffle


GRADES = (Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)  # those that are measured
