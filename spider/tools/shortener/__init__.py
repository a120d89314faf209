"""The shortener in C++, for filling the bank and for learning its prices."""
