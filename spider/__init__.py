"""Spider Solitaire: the rules, fair help, the solver and the records."""
