"""The colours that all charts share."""

INK, GREY, PALE = "#1d2433", "#697386", "#e8ecf2"
GREEN, GOLD, BLUE, RED = "#1e6b4f", "#e0a21b", "#1560c4", "#cf2233"
ON_WHITE = {"fc": "white", "ec": "none", "pad": 2}  # a box for words that lie over lines
