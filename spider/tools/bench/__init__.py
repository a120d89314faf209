"""A module for each benchmark, listed in `spider.tools.commands.bench`."""
