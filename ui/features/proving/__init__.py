"""Proofs that deals can be won."""
