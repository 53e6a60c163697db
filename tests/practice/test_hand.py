from fantan_edu import cards
from fantan_edu.practice.hand import HeldCards
from fantan_edu.stage.actions import Place
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Translator

SIX, SEVEN, EIGHT = CARDS = cards("6H 7H 8H")


def taps_towards(hand, wanted):
    taps = []
    while (tap := hand.next_tap(wanted, Place(SEVEN))) != Place(SEVEN):
        hand.choose(tap)
        taps.append(tap)
    return taps


def test_choosing_one_card_lets_go_of_the_last():
    hand = HeldCards(CARDS)
    hand.choose(SIX)
    assert taps_towards(hand, [SEVEN]) == [SEVEN]
    assert hand.release() == [SEVEN]
    assert (hand.chosen, len(hand)) == ([], 3)


def test_among_several_a_stray_card_is_put_back_by_a_second_tap():
    hand = HeldCards(CARDS, several=True)
    hand.choose(SIX)
    hand.choose(EIGHT)
    assert taps_towards(hand, [SEVEN, EIGHT]) == [SIX, SEVEN]
    assert hand.chosen == [EIGHT, SEVEN]


def test_the_other_cards_stay_where_they_were_dealt():
    hand = HeldCards(CARDS)
    hand.lay_out(Box(0, 0, 400, 100))
    boxes = list(hand.spots.values())
    hand.remove(SIX)
    hand.choose(EIGHT)
    hand.draw(stage := Stage(Translator()))
    drawn = [(item.action, item.box, item.chosen) for item in stage.items]
    assert drawn == [(SEVEN, boxes[1], False), (EIGHT, boxes[2], True)]
