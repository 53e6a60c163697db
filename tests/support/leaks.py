"""What no message to a pupil may hold. It is judged from the message and the true game alone."""

import json
import re
from functools import cache

from fantan_edu import Card, Rules
from fantan_edu.art.cards import FACES, card_svg, tile_svg
from fantan_edu.stage.who import learner_art
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator

CAUSE = "a cause that names somebody's cards"
_DEAL_CODE = re.compile(r"\d{3}-\d{3}-\d[\d-]+")
_CARD_ID = re.compile(r"(?:open:\d+:)?\^?((?:10|[2-9AJQK])[CDHS])(?:#2)?")
_FOR_ADULTS = re.compile(
    r"!grown_ups|set_up|!project|!level:.*|!place:.*|!print_journal|print|large"
)
_TABLE_CARDS = ("laid:", "at:")


class Leak(AssertionError):
    """Its message begins with the kind of thing that was given away."""


def written_by(name):
    """Text that is only ever put in this child's record."""
    return f"diary-{name[::-1].lower()}"


def check_message(tablet, children):
    """Raise `Leak` if the scene that a tablet has just been sent holds what it must not."""
    scene, child = tablet.scene, tablet.device.child
    words = json.dumps(_without_pictures(scene), ensure_ascii=False)
    if CAUSE in words:
        raise Leak(f"an error's cause: {scene['notice']}")
    if code := _DEAL_CODE.search(words):
        raise Leak(f"a deal's code: {code[0]}")
    _check_ways_out(scene)
    _check_records(tablet, words, [other for other in children if other is not child])
    if child and (scene["player"] or {}).get("art") != learner_art(child.profile):
        raise Leak(f"no picture of {child.name} on {scene['name']}")
    if tablet.match:
        _check_game(tablet, words)


def hidden_cards(game, seat):
    """The cards of which this seat, or an onlooker, has seen no copy."""
    seen = {card for move in game.moves for card in move.cards}
    seen |= {*game.face_up, game.naming_card, *(game.hands[seat] if seat is not None else ())}
    return set(game.deck) - seen


def _without_pictures(data):
    if isinstance(data, dict):
        unsaid = ("art", "hand", "box", "origin", "size", "radius", "revision", "visit", "said")
        return {key: _without_pictures(it) for key, it in data.items() if key not in unsaid}
    return [*map(_without_pictures, data)] if isinstance(data, list) else data


def _check_ways_out(scene):
    for thing in scene["items"] + scene["controls"] + scene["settings"]:
        if _FOR_ADULTS.fullmatch(thing["id"]) or thing.get("prints"):
            raise Leak(f"a way out of the task: {thing['id']}")
    lesson = scene["lesson"] or {}
    if scene["printout"] or scene["large"] or lesson.get("may_print"):
        raise Leak(f"a way out of the task: printing or projecting {scene['name']}")
    if scene["name"].startswith("lesson."):
        ids = [*lesson.get("actions", ()), *(control["id"] for control in scene["controls"])]
        if any(id.startswith("lesson:") for id in ids):
            raise Leak(f"a way out of the task: another lesson from {scene['name']}")


def _check_records(tablet, words, others):
    """Another child's name belongs among the pictures, and at a table where she sits."""
    activity = tablet.activities[-1]
    seated = [seat.name for seat in activity.table.seats] if hasattr(activity, "table") else []
    for other in others:
        may_name = tablet.device.child is None or other.name in seated
        secrets = [other.id, written_by(other.name), *[other.name] * (not may_name)]
        if found := [secret for secret in secrets if secret in words]:
            raise Leak(f"another's record: {found} on {tablet.scene['name']}")


def _check_game(tablet, words):
    activity, match, child = tablet.activities[-1], tablet.match, tablet.device.child
    for game in match.deals.games:
        if (game.seed or 0) > 999 and re.search(rf"(?<!\w){game.seed}(?!\w)", words):
            raise Leak(f"a deal's seed: {game.seed}")
    if hasattr(activity, "table"):
        names = [seat.name for seat in match.seating.seats]
        seat = names.index(child.name) if child else None
    elif activity.open_hands:
        return  # the lesson asked for it, and the other players are computers
    else:
        seat = min(match.seating.people, default=None)
    if getattr(activity, "showing", "") == "cover" or _is_rule_book(tablet.scene):
        return  # their cards are examples
    game, hidden = match.game, hidden_cards(match.game, seat)
    if game.over and not hasattr(activity, "table"):
        return  # a look back may show what the computer players held
    for item in tablet.scene["items"]:
        if shown := _cards_in(item, game) & hidden:
            raise Leak(f"a hidden card: {shown} as {item['id']} {item.get('label')!r}")
    # During play the tutor names the cards that a row needs, so that is left to the twin deals.
    if game.over and (said := _cards_named(tablet.scene["caption"]) & hidden - {*game.fans.laid}):
        raise Leak(f"a hidden card: {said} in {tablet.scene['caption']!r}")


def _is_rule_book(scene):
    return any(control["id"].startswith("rule:") for control in scene["controls"])


def _cards_in(item, game):
    """The cards that an item is, by its id, its picture or its label.

    A place is drawn with the card that belongs there, and so is a tip's faint card, whoever holds
    it. Whether those give anything away is for the twin deals to show.
    """
    faint = item.get("effect") == "faint"
    if item["id"].startswith(_TABLE_CARDS) or (faint and not game.over):
        return set()
    found = {_card_faces().get(item.get(field)) for field in ("art", "label")}
    if id := _CARD_ID.fullmatch(item["id"]):
        found.add(Card.parse(id[1]))
    # A card whose place a trump has taken is shown faintly where it must now go.
    return found - {None, *(game.fans.laid if faint else ())}


def _cards_named(text):
    text = text.lower()
    names = ((name.lower(), card) for name, card in _card_faces().items() if "<svg" not in name)
    return {card for name, card in names if name in text and re.search(rf"\b{name}\b", text)}


@cache
def _card_faces():
    """Every picture and name that a card has in the standard decks, to the card."""
    faces = {}
    for card in Rules().deck(4):
        for deck in FACES:
            faces[card_svg(card.rank, card.suit, deck)] = card
            faces[tile_svg(card.rank, card.suit, deck)] = card
            faces |= {Translator(language, deck)(card): card for language in LANGUAGES}
    return faces
