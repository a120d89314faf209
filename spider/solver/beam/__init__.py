"""Beam search: quick to find a win, but never able to prove a loss."""

from spider.solver.beam.passes import attempt_win, find_win
from spider.solver.beam.shortening import find_shorter

__all__ = ["attempt_win", "find_shorter", "find_win"]
