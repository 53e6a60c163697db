"""One child's page of the report. It may go home with her, so it comes in any language."""

from collections.abc import Container, Sequence

from fantan_edu.course.next_step import NextStep, next_step
from fantan_edu.course.skills import skill_standings
from fantan_edu.course.write_up import lessons_written_in, write_up
from fantan_edu.documents import Block, boxed, bullets, heading, paragraph, space, table
from fantan_edu.progress.advice import SKILLS, SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import Pattern, Standing
from fantan_edu.records.names import picture_of
from fantan_edu.report import symbols, weeks
from fantan_edu.report.mistakes import mistake_block
from fantan_edu.report.needs import activity_title, need, open_mistakes, step_title, with_real_cards
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Phrase, Translator, say, say_in_context, say_plural
from fantan_edu.tutor.picture_names import PICTURE_NAMES

_EXAMPLES = 3


def learner_report(child: Findings, translator: Translator) -> list[Block]:
    """Her progress, and then her journal, lesson by lesson."""
    blocks = _progress(child, translator)
    for lesson in lessons_written_in(child.journal):
        title = say("Journal for lesson {number}: {title}", number=lesson.number, title=lesson.name)
        blocks += [heading(translator(title)), *write_up(child.journal, lesson, translator)]
    return blocks


def portfolio_page(child: Findings, translator: Translator) -> list[Block]:
    """A child's report, with room for her own words or drawing."""
    title = translator(say("Something I noticed, in my own words or pictures"))
    return [*_progress(child, translator), boxed([heading(title), space(30)])]


def summary(child: Findings, step: NextStep) -> Phrase:
    place = step.place
    where = say("Is at lesson {number} ({title}).", number=place.number, title=place.name)
    return where + need(child, step)


def last_played(child: Findings) -> Phrase:
    # Translators: {day} is a date, such as 2027-01-31.
    return say("Last played {day}.", day=child.totals.last_seen)


def things_to_do(step: NextStep, translator: Translator) -> Block:
    on_screen = say("On screen: {step}.", step=step_title(step))
    # Translators: {advice} is a whole sentence.
    with_cards = say("With real cards: {advice}", advice=with_real_cards(step))
    return bullets([translator(on_screen), translator(with_cards)])


def slips(
    child: Findings, translator: Translator, examples: int, with_cure: Container[Slip] = ()
) -> list[Block]:
    """Each slip with its cards; and the cards of wrong answers that have no verdict yet."""
    found: list[tuple[Phrase, Sequence[str]]] = []
    for pattern in child.slips:
        words, cure = slip_count(pattern), SLIPS[pattern.slip].with_cards
        found.append((words + cure if pattern.slip in with_cure else words, pattern.cards))
    if cards := open_mistakes(child):
        words = say("Too early to tell what these wrong answers in {activity} mean:")
        found.append((words.fill(activity=activity_title(child.latest_activity)), cards))
    blocks = []
    for words, notes in found:
        shown = [mistake_block(note, translator) for note in notes[:examples]]
        blocks += [paragraph(translator(words)), *[boxed(shown, mistakes="")] * bool(shown)]
    return blocks


def slip_count(pattern: Pattern) -> Phrase:
    # Translators: {slip} describes a slip, such as "Skips a number".
    words = say_plural(
        "{slip}: in {count} problem of one sitting so far.",
        "{slip}: in {count} problems of one sitting so far.",
    )
    if pattern.sittings > 1:
        # Translators: {slip} describes a slip. {sittings} is at least 2.
        words = say_plural(
            "{slip}: in {count} problem over {sittings} sittings.",
            "{slip}: in {count} problems over {sittings} sittings.",
        )
    description = SLIPS[pattern.slip].description
    return words.fill(slip=description, count=pattern.problems, sittings=pattern.sittings)


def clock_note(everyone: Sequence[Findings], translator: Translator) -> list[Block]:
    names = ", ".join(child.name for child in everyone if child.totals.misdated)
    words = say(
        "A device's clock is wrong: some work by {names} has an impossible date. "
        "It still counts, with the better work taken as the later. Please set the clock.",
        names=names,
    )
    return [paragraph(translator(words))] if names else []


def _progress(child: Findings, translator: Translator) -> list[Block]:
    """What to do next; then her path, her skills and her slips."""
    step, blocks = next_step(child), [heading(_name(child, translator), 1)]
    if not child.has_started:
        return [*blocks, paragraph(translator(_not_started(child, step)))]
    to_do = [
        heading(translator(say("What to do next"))),
        paragraph(translator(summary(child, step))),
    ]
    blocks.append(boxed([*to_do, things_to_do(step, translator)]))
    if path := weeks.path_picture(child, translator):
        title = translator(say("Week by week"))
        blocks += [heading(title), *path, paragraph(translator(weeks.KEY))]
    blocks += _skills(child, translator)
    # Translators: Mistakes of a kind that a child makes again and again.
    blocks.append(heading(translator(say("Slips"))))
    named = slips(child, translator, _EXAMPLES, {*Slip} - {step.slip})
    blocks += named or [paragraph(translator(say("None stands out from chance.")))]
    if outgrown := [translator(SLIPS[found.slip].description) for found in child.outgrown]:
        # Translators: {slips} lists the slips that the child has outgrown.
        blocks.append(paragraph(translator(say("No longer: {slips}.", slips="; ".join(outgrown)))))
    return [*blocks, paragraph(translator(_attempts(child))), *clock_note([child], translator)]


def _name(child: Findings, translator: Translator) -> str:
    """A picture's name is translated, and a nickname is not."""
    return translator(PICTURE_NAMES.get(picture_of(child.name) or "", child.name))


def _not_started(child: Findings, step: NextStep) -> Phrase:
    words = say("No attempts are recorded yet.")
    if child.journal.names:
        words = say("Has worked in the journal, below, and not yet at an activity.")
    return words + say("Starts with {step}.", step=step_title(step)) if child.timeline else words


def _skills(child: Findings, translator: Translator) -> list[Block]:
    head = say("Skill"), say_in_context("how well it is known", "Standing"), say("Recent problems")
    rows = [
        (
            translator(SKILLS[skill]),
            symbols.symbol_and_word(found.status, translator),
            translator(_tally(found)),
        )
        for skill, found in skill_standings(child).items()
    ]
    title = heading(translator(say("Skills")))
    return [title, table([translator(it) for it in head], rows)] if rows else []


def _tally(standing: Standing) -> Phrase:
    words = say("{unaided} of {problems} unaided")
    if standing.mistakes:
        words = say("{unaided} of {problems} unaided; {percent}% of steps right at once")
    percent = round(100 * standing.steps_right)
    return words.fill(unaided=standing.unaided, problems=standing.problems, percent=percent)


def _attempts(child: Findings) -> Phrase:
    words = say_plural("{count} attempt.", "{count} attempts.", count=child.attempts)
    if child.devices > 1:
        # Translators: {devices} is at least 2.
        words = say_plural(
            "{count} attempt on {devices} devices.", "{count} attempts on {devices} devices."
        ).fill(count=child.attempts, devices=child.devices)
    if child.totals.in_groups:
        words += say_plural(
            "{count} of them was in a group, and is not counted.",
            "{count} of them were in a group, and are not counted.",
            count=child.totals.in_groups,
        )
    return words + last_played(child)
