"""What a run of lesson 13's experiment found, in the learner's language."""

from typing import NamedTuple

from fantan_edu.analysis.results import Results
from fantan_edu.charts.shares import seat_name
from fantan_edu.players.estimates import Estimate
from fantan_edu.tutor.numerals import decimal, games_counted, grouped
from fantan_edu.tutor.phrases import Translator, say, say_plural


class Finding(NamedTuple):
    """The `results` of a run, and the names of what was `chosen` for it."""

    results: Results
    chosen: list[object]

    def table(self, language: str) -> tuple[str, dict[str, Estimate], list[str], str]:
        """The arguments for `text_table` and `html_table`."""
        results, translator, games = self.results, Translator(language), self.results.games
        if not games:
            return translator(say("No games were finished.")), {}, [], language
        # Translators: {chosen} lists what she chose in the menus, such as "classic, at random".
        title = say_plural("{games} game ({chosen})", "{games} games ({chosen})")
        rows = {translator(seat_name(seat)): wins for seat, wins in enumerate(results.shares)}
        note = say(
            "An average game took {turns} turns, and {passes} of them were passes.",
            turns=decimal(sum(results.lengths) / games, 1),
            passes=decimal(sum(results.passes) / games, 1),
        )
        if games != results.asked_for:
            stopped = say_plural(
                "Stopped after {done} of {games} game.", "Stopped after {done} of {games} games."
            )
            note = stopped.fill(done=grouped(games), **games_counted(results.asked_for)) + note
        title = title.fill(chosen=self.chosen, **games_counted(games))
        return translator(title), rows, [translator(note)], language
