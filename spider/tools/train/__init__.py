"""Making the weights of Plan and of the solver: `python -m spider.tools.train`."""
