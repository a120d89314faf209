"""Tells a module of the game that is still on its way from one that does not exist."""

import os

from ui.state.intents import NotHereYet


class LateModules:
    """For the end of `sys.meta_path`, where only what nothing else has found arrives."""

    def find_spec(self, module: str, *_: object) -> None:
        if module.startswith(("spider.", "ui.")) and not os.path.exists("/packs/features.pack"):  # noqa: PTH110
            raise NotHereYet(module)
