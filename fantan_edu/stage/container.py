"""An activity that can show another inside itself."""

from abc import abstractmethod

from fantan_edu.stage.actions import Action
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Shape, Stage
from fantan_edu.tutor.phrases import Phrase, Translator


class Container(Activity):
    """An activity that can open another one inside itself.

    While there is an `inner` activity, its scenes and words are this one's.
    """

    inner: Activity | None = None
    _heard = 0

    @abstractmethod
    def own_scene(self) -> Scene:
        """What to show when nothing is open inside."""

    @abstractmethod
    def way_back(self) -> Control:
        """The button that closes what is open inside."""

    def turn_to(self, space: Shape) -> None:
        super().turn_to(space)
        if self.inner:
            self.inner.turn_to(space)

    @property
    def translator(self) -> Translator:
        return self.inner.translator if self.inner else super().translator

    @property
    def link_fields(self) -> dict[str, str]:
        return self.inner.link_fields if self.inner else {}

    def open_inner(self, inner: Activity) -> None:
        """Open an activity afresh, and show it."""
        inner.turn_to(self.space)
        inner.open(self.sitting)
        self.show(inner)

    def show(self, inner: Activity) -> None:
        """Show an activity that is open already, as it was left."""
        self.inner, self._heard = inner, 0
        inner.turn_to(self.space)
        self.follow_inner()

    def close_inner(self, *words: Phrase | None) -> None:
        self.inner, self.tone, self.faces = None, "felt", "learner"
        self.aces_high = False
        self.say(*words)

    def follow_inner(self) -> None:
        """Take on the inner activity's look and printout, and say whatever it has newly said."""
        if inner := self.inner:
            self.tone, self.faces = inner.tone, inner.faces
            self.aces_high = inner.aces_high
            self.printout, inner.printout = inner.printout, ""
            if inner.captions_said != self._heard:
                self._heard = inner.captions_said
                self.say(inner.caption)

    def scene(self) -> Scene:
        if self.inner is None:
            return self.own_scene()
        scene = self.inner.scene()
        # Only the innermost way back is shown.
        if not (isinstance(self.inner, Container) and self.inner.inner):
            scene.controls.insert(0, self.way_back())
        return scene

    def tap(self, action: Action) -> None:
        if self.inner:
            self.inner.tap(action)
            self.follow_inner()

    def tick(self) -> None:
        if self.inner:
            self.inner.tick()
            self.follow_inner()

    def enter(self, text: str) -> bool:
        understood = self.inner is None or self.inner.enter(text)
        self.follow_inner()
        return understood

    def follow_record(self) -> bool:
        changed = bool(self.inner and self.inner.follow_record())
        if changed:
            self.follow_inner()
        return changed

    def note_if_finished(self) -> None:
        super().note_if_finished()
        if self.inner:
            self.inner.note_if_finished()

    def draw_options(self, stage: Stage) -> None:
        if self.inner:
            self.inner.draw_options(stage)
