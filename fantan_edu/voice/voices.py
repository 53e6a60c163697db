"""Each language's voice, and the ways in which a clip can be made."""

from typing import NamedTuple


class Take(NamedTuple):
    """One way to say a text. Speeds are relative to the model's own, so below 1 is slower.

    The model fills a stretched silence or last sound with a stray syllable, so those are kept
    quick: `opening` is the speed of the silence before, and `ending` that of the last sound.
    `style` picks the voice as it is for a text of so many phonemes; with 0, for this text.
    `gap` is the seconds of silence that are put in at each punctuation mark within the text.
    A text that is `carried` is said between two other sentences, which are then cut off.
    """

    speed: float = 0.85
    opening: float = 1.25
    ending: float = 1.25
    pauses: float = 0.7
    style: int = 0
    gap: float = 0
    carried: bool = False


# For a clip that the recogniser mishears, these are tried in turn.
_RETAKES = (
    Take(carried=True, pauses=0.45, ending=0.9, gap=0.25),
    Take(speed=0.95, opening=1.2, ending=1.2, pauses=0.5, gap=0.3),
    Take(speed=0.75, carried=True, pauses=0.35, ending=1.2, style=150, gap=0.3),
    Take(speed=0.8, opening=1.05, ending=1.4, pauses=0.4, style=120),
    Take(speed=1, carried=True, pauses=0.4, ending=1, style=25, gap=0.4),
    Take(speed=0.95, opening=1.5, ending=1.5, pauses=0.4, style=40, gap=0.15),
    Take(speed=0.75, opening=1.7, ending=1.6, pauses=0.3, style=200),
)


class Voice(NamedTuple):
    """One of Kokoro's voices, and how text is prepared for it.

    takes: the first is the usual one.
    accent: eSpeak NG's name for the language.
    respellings: patterns in the text that eSpeak NG would misread, and what it is given instead.
    symbols: eSpeak NG's phonemes, with "^" between tied ones, and Kokoro's symbols for them.
    alike: phonemes that count as the same sound when a recogniser's words are compared.
    carriers: the sentences before and after a text that is carried.
    numbers: the words for 1, 2, 3 and so on. Other forms of one number are joined by "/".
    """

    name: str
    takes: tuple[Take, ...]
    accent: str
    respellings: dict[str, str]
    symbols: dict[str, str]
    alike: tuple[str, ...]
    carriers: tuple[str, str]
    numbers: str


_DIPHTHONGS = {"e^ɪ": "A", "a^ɪ": "I", "a^ʊ": "W", "ɔ^ɪ": "Y", "o^ʊ": "O", "t^ʃ": "ʧ", "d^ʒ": "ʤ"}
_FEMININE = r"(?= (cartas?|formas?|y pusiste|y quitaste)\b)"
_MASCULINE = r"(?= (saltos?|bloques?|pases?|turnos?)\b)"

VOICES = {
    "en": Voice(
        name="af_heart",
        takes=(Take(), *_RETAKES),
        accent="en-us",
        respellings={r"\blive\b": "liv", r"\blives\b": "livz"},
        symbols=_DIPHTHONGS
        | {"ə^l": "ᵊl", "n̩": "ᵊn", "ɜː": "ɜɹ", "ɚ": "əɹ", "ɹɹ": "ɹ", "ɾ": "T", "ʔ": "t"},
        alike=("əɐʌᵊᵻ", "tT", "ɔo"),
        carriers=("Now we count.", "Take a card."),
        numbers="one two three four five six seven eight nine ten eleven twelve thirteen",
    ),
    "es": Voice(
        name="ef_dora",
        takes=(Take(opening=0.95, ending=1.2, pauses=0.5, style=60), *_RETAKES),
        accent="es-419",
        respellings={
            r"^Sí, ": "Sí. ",
            rf"\b1{_FEMININE}": "una",
            r"(?<=caja tiene )1\b": "una",
            rf"\b1{_MASCULINE}": "un",
            rf"\b21{_FEMININE}": "veintiuna",
            rf"\b21{_MASCULINE}": "veintiún",
            rf"\b([345])1{_FEMININE}": r"\g<1>0 y una",
        },
        symbols={**_DIPHTHONGS, "ɛ": "e"},
        alike=("bβ", "dð", "ɡɣ", "ijɪʝʎ", "uwʊ", "nŋ", "oɔ", "sz"),
        carriers=("Ahora contamos los dos.", "Toca la carta."),
        numbers="uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece",
    ),
}
