"""What a value looks like in a message: a name in braces, such as `{card}`."""

import re

PLACEHOLDER = re.compile(r"\{(\w+)\}")
