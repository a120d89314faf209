"""The jobs that the worker can run, each imported when it is first asked for.

A job takes its request as a JSON object and returns a JSON value. Of the dicts that it yields,
the last of each slice reaches the page as progress; anything else that it yields is ignored.
"""

JOBS = {
    "plan": "ui.searches.fair_jobs:plan_ahead",
    "dead_end": "ui.searches.fair_jobs:check_dead_end",
    "finish": "ui.searches.solver_jobs:find_finish",
    "prove_deal": "ui.searches.solver_jobs:prove_deal",
    "can_win": "ui.searches.coach_jobs:can_win",
    "last_winnable": "ui.searches.coach_jobs:last_winnable",
    "review": "ui.searches.coach_jobs:review",
}
