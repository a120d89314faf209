"""A module for each subcommand, listed in `spider.tools.cli`."""
