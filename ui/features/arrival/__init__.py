"""The wait for the features that come once the board is live."""
