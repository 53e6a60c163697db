"""The country that the map's path crosses, once for each shape of stage.

The path starts at a house in the meadow, passes Frog's pond and the woods, and climbs a mountain.
"""

from typing import NamedTuple

from fantan_edu.art.scenery import scenery
from fantan_edu.stage.stage import Shape
from fantan_edu.trail.map_path import Waypoint

_SKY, _FAR_HILLS, _MOUNTAIN, _SNOW = "#bfe6fb", "#a9c4ea", "#a79fcb", "#fff"
_HILLS, _WOODS, _MEADOW = "#c5d98b", "#6fbf73", "#a8e07c"


class Landscape(NamedTuple):
    """The path's first waypoint is the door of the house, and lessons are spread over the rest.

    `ground` is outlines with their fills, back to front.
    """

    width: float
    height: float
    tile_size: float
    path: tuple[Waypoint, ...]
    ground: tuple[tuple[str, str], ...]
    things: tuple[str, ...]
    lights: tuple[str, ...]

    def backdrop(self) -> str:
        """Everything but the path, by day or by night as the theme has it."""
        whole = f"M0 0H{self.width}V{self.height}H0z"
        layers = ((whole, _SKY), *self.ground)
        ground = "".join(f'<path d="{outline}" fill="{fill}"/>' for outline, fill in layers)
        dusk = f'<path d="{whole}" fill="var(--ft-dusk)"/>'
        return "".join((ground, *self.things, dusk, *self.lights))


_WIDE = Landscape(
    width=820,
    height=352,
    tile_size=66,
    path=(
        Waypoint(x=39, y=292, heading=-90),
        Waypoint(x=146, y=306, heading=15),
        Waypoint(x=284, y=300, heading=-25),
        Waypoint(x=420, y=308, heading=25),
        Waypoint(x=556, y=304, heading=-25),
        Waypoint(x=704, y=306, heading=5),
        Waypoint(x=716, y=200, heading=165),
        Waypoint(x=580, y=176, heading=195),
        Waypoint(x=440, y=196, heading=170),
        Waypoint(x=302, y=204, heading=200),
        Waypoint(x=140, y=212, heading=175),
        Waypoint(x=104, y=120, heading=10),
        Waypoint(x=232, y=110, heading=-15),
        Waypoint(x=358, y=100, heading=30),
        Waypoint(x=484, y=86, heading=-15),
        Waypoint(x=606, y=76, heading=25),
        Waypoint(x=728, y=64, heading=30),
    ),
    ground=(
        ("M0 110L60 66l50 26 70-50 70 46 60-56 80 60 80-40V200H0z", _FAR_HILLS),
        ("M162 55l18-13 20 13-12 5-7-5-9 6zM290 51l20-19 25 19-15 4-9-6-9 8z", _SNOW),
        ("M250 150L424 22l62 44 62-52 64 40 88-46 72 26 48 50V220H250z", _MOUNTAIN),
        ("M394 44l30-22 31 22-17 6-12-8-15 10zM520 37l28-23 36 23-20 6-14-8-14 10z", _SNOW),
        ("M650 34l50-26 72 26 30 31-22-4-14 14-40-20-50 2z", _SNOW),
        ("M0 112Q90 84 220 112T480 128 820 120V352H0z", _HILLS),
        ("M0 178Q120 146 280 162T560 146 820 152V352H0z", _WOODS),
        ("M0 256Q140 240 300 254T540 232 820 254V352H0z", _MEADOW),
    ),
    things=(
        scenery("cloud", x=128, y=40),
        scenery("cloud", x=250, y=30, scale=0.8),
        scenery("cloud", x=484, y=26, scale=0.7),
        scenery("flag", x=782, y=46),
        scenery("tent", x=676, y=144, scale=0.95),
        scenery("rock", x=792, y=112),
        scenery("rock", x=548, y=126, scale=0.8),
        scenery("pine", x=770, y=166),
        scenery("pine", x=799, y=190, scale=1.15),
        scenery("pine", x=20, y=160, scale=0.9),
        scenery("pine", x=26, y=232, scale=1.1),
        scenery("pine", x=190, y=180, scale=0.85),
        scenery("apple tree", x=222, y=198),
        scenery("pine", x=372, y=178, scale=0.85),
        scenery("pine", x=514, y=172, scale=0.9),
        scenery("mushroom", x=248, y=190),
        scenery("mushroom", x=664, y=168, scale=0.9),
        scenery("apple tree", x=366, y=270),
        scenery("mushroom", x=396, y=260, scale=0.9),
        scenery("pond", x=622, y=276, scale=1.1),
        scenery("apple tree", x=504, y=264, scale=0.95),
        scenery("house", x=32, y=292, scale=1.1),
        scenery("tulip", x=206, y=272),
        scenery("daisy", x=226, y=268),
        scenery("tulip", x=204, y=342),
        scenery("daisy", x=224, y=336),
        scenery("tulip", x=352, y=302),
        scenery("daisy", x=480, y=340),
        scenery("tulip", x=498, y=334),
        scenery("daisy", x=632, y=304),
        scenery("tulip", x=780, y=338),
        scenery("daisy", x=800, y=326),
        scenery("daisy", x=18, y=344),
        scenery("grass", x=88, y=280),
        scenery("grass", x=800, y=280),
    ),
    lights=(scenery("sun", x=44, y=54), scenery("moon", x=44, y=54)),
)

_TALL = Landscape(
    width=360,
    height=540,
    tile_size=62,
    path=(
        Waypoint(x=29, y=468, heading=-90),
        Waypoint(x=102, y=500, heading=0),
        Waypoint(x=204, y=498, heading=-10),
        Waypoint(x=306, y=490, heading=40),
        Waypoint(x=268, y=406, heading=180),
        Waypoint(x=100, y=398, heading=160),
        Waypoint(x=74, y=310, heading=15),
        Waypoint(x=180, y=312, heading=-10),
        Waypoint(x=288, y=310, heading=20),
        Waypoint(x=254, y=224, heading=175),
        Waypoint(x=110, y=224, heading=185),
        Waypoint(x=74, y=140, heading=15),
        Waypoint(x=180, y=140, heading=-10),
        Waypoint(x=288, y=136, heading=25),
        Waypoint(x=280, y=54, heading=175),
        Waypoint(x=178, y=50, heading=185),
        Waypoint(x=76, y=46, heading=165),
    ),
    ground=(
        ("M180 90L326 30l34 24V200H180z", _FAR_HILLS),
        ("M0 56L30 30 76 4l70 30 70-22 144 100V260H0z", _MOUNTAIN),
        ("M8 49L30 30 76 4l62 27-12 14-16-6-60 20-22-4zM188 21l28-9 30 21-16 4z", _SNOW),
        ("M0 170Q90 150 180 172T360 164V540H0z", _HILLS),
        ("M0 206Q100 180 200 198T360 196V540H0z", _WOODS),
        ("M0 366Q90 348 180 360T360 356V540H0z", _MEADOW),
    ),
    things=(
        scenery("flag", x=12, y=48, scale=0.9),
        scenery("rock", x=22, y=96),
        scenery("tent", x=127, y=112, scale=0.7),
        scenery("pine", x=340, y=206, scale=0.9),
        scenery("pine", x=18, y=262),
        scenery("pine", x=46, y=272, scale=0.8),
        scenery("pine", x=172, y=274, scale=0.8),
        scenery("apple tree", x=202, y=276, scale=0.8),
        scenery("mushroom", x=186, y=206),
        scenery("mushroom", x=236, y=296, scale=0.9),
        scenery("apple tree", x=338, y=380, scale=0.95),
        scenery("mushroom", x=128, y=352, scale=0.9),
        scenery("pond", x=176, y=467, scale=0.85),
        scenery("house", x=24, y=468),
        scenery("tulip", x=74, y=458),
        scenery("daisy", x=94, y=460),
        scenery("tulip", x=246, y=468),
        scenery("daisy", x=168, y=382),
        scenery("tulip", x=188, y=384),
        scenery("daisy", x=14, y=534),
        scenery("grass", x=152, y=532),
        scenery("grass", x=256, y=534),
    ),
    lights=(scenery("sun", x=338, y=38, scale=0.75), scenery("moon", x=338, y=38, scale=0.75)),
)

LANDSCAPES: dict[Shape, Landscape] = {"wide": _WIDE, "tall": _TALL}
