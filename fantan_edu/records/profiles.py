"""Who a learner is. Her profile is the only record that holds her name."""

from dataclasses import dataclass

from fantan_edu.art.pictures import PICTURES
from fantan_edu.files import FormatError, NewerFormatError
from fantan_edu.records.formats import parse_record, record_text
from fantan_edu.records.names import clean_name, picture_of

_SHAPE = {"name": str, "picture": str, "listed": int, "same_as": str, "doubled": bool}


@dataclass(frozen=True)
class Profile:
    """A learner. One with no name is a guest, and one with no id has no folder yet.

    picture: a key of PICTURES, or empty.
    listed: her place on the class list, from 1; or 0 if she is not on it.
    same_as: the id of the learner that she has been joined to.
    doubled: her work came in under a name that another child was using at the same time.
    unreadable: why her profile could not be read, in which case her name is made up.
    """

    id: str = ""
    class_id: str = ""
    name: str = ""
    picture: str = ""
    listed: int = 0
    same_as: str = ""
    doubled: bool = False
    unreadable: str = ""

    def __bool__(self) -> bool:
        return bool(self.name)

    @staticmethod
    def called(name: str) -> "Profile":
        """Someone who is known only by a name, or by a picture's name."""
        return Profile(name=name, picture=picture_of(name) or "")

    @staticmethod
    def parse(id: str, class_id: str, text: str) -> "Profile":
        """A stored profile. Her work stays in reach even if the profile is damaged."""
        try:
            fields = parse_record(text, "learner", _SHAPE)
            fields["name"] = clean_name(fields["name"])
            if not fields["name"] or fields["picture"] not in ("", *PICTURES):
                raise FormatError("It has no name, or an unknown picture.")
        except ValueError as error:
            cause = "newer" if isinstance(error, NewerFormatError) else "damaged"
            return Profile(id, class_id, f"Unnamed {id[:4]}", unreadable=cause)
        return Profile(id, class_id, **fields)

    def text(self) -> str:
        return record_text("learner", **{name: getattr(self, name) for name in _SHAPE})


GUEST = Profile()
