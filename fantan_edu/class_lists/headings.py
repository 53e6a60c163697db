"""What the columns of a class list mean, and which of its rows are not children."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from fantan_edu.records.names import identity
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.tutor.picture_names import PICTURE_NAMES

Cells = tuple[str, ...]

# Under this heading every line is a child, and no name is changed.
EXACT_HEADING = "Name as written"
# The kinds of column that can name a child, the most wanted first.
NAME_KINDS = ("exact", "preferred", "first", "full", "person", "surname", "username")

# A name has a letter in it, or an emoji.
_NAME_CATEGORIES = ("Lu", "Ll", "Lo", "So")
# These match a heading in lower case, without its accents, spaces and punctuation.
_HEADINGS = {
    "exact": "nameaswritten",
    "preferred": "(preferred|pref|chosen)(first|given|fore)?name|nickname|knownas|goesby|apodo"
    "|nombre(preferido|social)",
    "first": "(first|given|fore|christian|f)names?|first|(primer)?nombres?(depila)?",
    "full": "(full|display)?names?|nameof(student|pupil|child)|last(name)?first(name)?"
    "|firstandlastname|surnameforename|nombrecompleto|nombres?y?apellidos?|apellidos?y?nombres?",
    "person": "(student|pupil|learner|alumn[oa]|estudiante|nin[oa])s?|child(ren)?|alumnado",
    "surname": "(preferred)?(last|family|sur|l)names?|last(initial)?"
    "|(primer|segundo)?apellidos?([pm]aterno|[12])?",
    "username": "username|(nombrede)?usuario",
    "id": "(sis|sourced|user|sisuser)?id(number)?|(student|pupil|admission)(number|no)|upn"
    "|e?mail(address)?|(direccionde)?correo(electronico)?|numerodeid|matricula",
    "picture": "picture|dibujo",
    "role": "roles?|rol|(user|member)?type|tipo(deusuario)?",
    "status": "(enroll?ment)?status|estado|estatus|situacion",
    "status code": "enrollstatus",
    "active": "(is)?active|enabled(user)?|enrolled|onroll|activo",
    "left": "withdrawn|inactive|suspended|(leaving|withdrawal)date|dateofleaving|(fechade)?baja",
}
_WHOSE = re.compile(
    "^((student|pupil|child|learner)s?)?(legal)?|del?(la|los)?(alumn[oa]|estudiante|nin[oa])s?$"
)
_STAFF = (
    r"((co|head|class|non-editing)[ _-]?)?teacher|\w*coach|admin\w*|aide|staff|ta|instructor|owner"
    "|organi[sz]er|principal|proctor|profesora?|maestr[oa]|docente|tutora?|organizadora?"
)
_GONE = (
    "inactive|withdrawn|left|leaver|dropped|transferred.*|graduated|suspended|archived|off roll"
    "|(tobe)?deleted|(not |un)enrolled|(de )?baja|(inactiv|retirad|trasladad|suspendid)[oa]"
)
# Each of these is a kind of column, a value in it, and why that row is not a child.
_EXCLUDING_VALUES = (
    ("role", _STAFF, "A teacher"),
    ("role", "parent|guardian|relative|observer|padre|madre", "Not a child"),
    ("status", _GONE, "Has left the class"),
    ("status code", "-?[1-9]", "Not enrolled"),  # PowerSchool gives 0 to those who attend.
    ("active", "false|falso|no?|0", "Not enrolled"),
    ("left", r"true|y(es)?|si|x|1|.*\d{2}.*", "Has left the class"),
)
_LABELS = {
    "A total": r"(grand |sub|class |overall )?(total(s|es)?|average|promedio)\b.*|points possible"
    r"|puntos posibles|(count|media)\b[\W\d]*|(number of|numero de) .*"
    r"|\d+ (students|pupils|children|alumnos|estudiantes)",
    "A teacher": r"(mrs?|ms|mx|miss|dr|sra?|srta|profe?|profesora?|maestr[oa]|teacher|docente)"
    rf"[.: ].*|teacher|.*\(({_STAFF})\)",
    "Has left the class": rf".*\(({_GONE})\)",
    "Not a child": "student, test|test student|estudiante de prueba",
    "A heading": "date|points|fecha|puntos|boys|girls",
}
_TITLE = re.compile(
    r"\b(class(room)?|list|roster|register|room|grade|year|period|group|school|kindergarten"
    r"|reception|report|meeting|exported|generated|printed|clase|lista|listado|curso|grupo|grado"
    r"|aula|escuela|colegio|primaria)\b|\b(page|pagina|table|mesa) \d|\b20\d\d\b|:$|^sep\b|^# "
)


def heading_kind(cell: str) -> str:
    """The kind of column that a heading stands over, or "" if it is not a known one."""
    # Kolibri follows a translated heading with a code, as in "Nombre completo (FULL_NAME)".
    code = re.search(r"\(([A-Z]+_[A-Z]+)\)$", cell)
    words = _folded(code[1] if code else cell).replace("#", "number")
    key = re.sub(r"\(.*?\)|/as?\b|[\W_]", "", words)
    keys = (key, _WHOSE.sub("", key))
    found = (kind for it in keys for kind, known in _HEADINGS.items() if re.fullmatch(known, it))
    return next(found, "")


def is_heading(row: Cells) -> bool:
    """Is this row a heading wherever it stands? "Student" alone could be a surname."""
    plain = (cell for cell in row if re.search("(?i)name|nombre|apellido", cell))
    return any(heading_kind(cell) in NAME_KINDS for cell in plain)


def find_heading(rows: Sequence[Cells]) -> int | None:
    """The place of the row that best explains the columns, if there is one."""
    scores: dict[int, int] = {}
    above: list[int] = []  # These are the widths of the earlier rows that could be children.
    for at, row in enumerate(rows[:30]):
        filled = [cell for cell in row if cell]
        kinds = [kind for cell in filled if (kind := heading_kind(cell))]
        if kinds == ["exact"] and at == 0:
            return at
        if is_heading(row):
            if len(filled) > 1 or len(above) < 3:
                scores[at] = len(kinds)
        elif len(filled) > max(above, default=0) and _could_head(row, rows[at + 1 : at + 30]):
            scores[at] = len(kinds)
        elif not label_reason(filled[0], alone=True):
            above.append(len(filled))
    return max(scores, key=scores.__getitem__, default=None)


def _could_head(row: Cells, below: Sequence[Cells]) -> bool:
    """Is a word such as Student a heading here, and not somebody's role or surname?"""
    for column, cell in enumerate(row):
        if heading_kind(cell) in (*NAME_KINDS, "picture"):
            values = [other[column] for other in below if any(other[column : column + 1])]
            return len(row) == 1 or (bool(values) and kind_from_values(values) != "role")
    return False


def kind_from_values(values: Sequence[str]) -> str:
    """The kind of a column that has no heading, judged by its first filled cells."""
    values = values[:40]

    def mostly(pattern: str) -> bool:
        return 2 * sum(bool(re.fullmatch(pattern, _folded(it))) for it in values) > len(values)

    if mostly(f"{_STAFF}|student|pupil|learner|alumn[oa]|estudiante"):
        return "role"
    if mostly(f"{_GONE}|active|enrolled|activ[oa]"):
        return "status"
    return "picture" if are_pictures(values) else ""


def value_reason(kind: str, cell: str) -> str:
    """Why this cell, in this kind of column, shows that its row is not a child of the class."""
    rules = (rule for rule in _EXCLUDING_VALUES if rule[0] == kind)
    return next((why for _, values, why in rules if re.fullmatch(values, _folded(cell))), "")


def label_reason(cell: str, *, alone: bool) -> str:
    """Why this text is not a child's name. Only what is `alone` in its row can be a title."""
    words = _folded(cell)
    title = "A title" if alone and _TITLE.search(words) else ""
    return next((why for why, label in _LABELS.items() if re.fullmatch(label, words)), title)


def could_be_name(cell: str) -> bool:
    """Is this something other than a number, a date, an address or a mere mark?"""
    return "@" not in cell and any(unicodedata.category(c) in _NAME_CATEGORIES for c in cell[:80])


def are_pictures(values: Sequence[str]) -> bool:
    """Do these cells ask for pictures? One Luna among other first names does not."""
    known = sum(bool(picture_called(value)) for value in values)
    return 2 * known > len(values) or (known > 0 and all(value.islower() for value in values))


def picture_called(word: str) -> str:
    """The picture that a word means in any language, or "" if there is none."""
    return _picture_words().get(_folded(word), "")


@cache
def _picture_words() -> dict[str, str]:
    return {
        _folded(translator(name)): picture
        for translator in map(Translator, reversed(LANGUAGES))  # English comes last, and so wins
        for picture, name in PICTURE_NAMES.items()
    }


def _folded(cell: str) -> str:
    """The start of a cell, in lower case and without accents."""
    letters = unicodedata.normalize("NFD", identity(cell[:100]))
    return "".join(c for c in letters if not unicodedata.combining(c))
