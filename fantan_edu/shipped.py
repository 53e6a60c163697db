"""Where the shipped lessons and guide are: inside an installed wheel, or beside a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
NOTEBOOKS = _ROOT / "lessons"
CLIPS = PACKAGE / "voice" / "clips"  # a folder for each language that has a voice
GUIDE = _ROOT / "teacher_guide"
