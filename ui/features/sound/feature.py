"""A sound and a vibration for each event, as the settings allow."""

from ui.kit.host import Host
from ui.kit.sounds import Sound, sound_of
from ui.state.events import (
    Event,
    Moved,
    Restarted,
    Undone,
)
from ui.state.intents import Do, Intents, PlaySound
from ui.state.play import Play
from ui.state.status import Status


class SoundEffects:
    def __init__(self, play: Play, status: Status, intents: Intents, host: Host) -> None:
        self._play, self._host = play, host
        play.listen_to_board(self._follow)
        status.refusals.listen(lambda: self._make(Sound.REFUSE))
        intents.handle(PlaySound, lambda intent: self._make(intent.sound))
        intents.handle(Do.UNLOCK_SOUND, self._unlock)

    def _unlock(self) -> None:
        if self._play.settings.sound:
            self._host.unlock_sound()

    def _follow(self, event: Event) -> None:
        match event:
            case Moved(steps=steps) if not steps[-1].position.won:
                self._make(sound_of(steps[-1]))
            case Undone() | Restarted():
                self._make(Sound.UNDO)

    def _make(self, sound: Sound) -> None:
        if self._play.settings.sound:
            self._host.play(sound)
        if self._play.settings.vibration:
            self._host.vibrate(sound)
