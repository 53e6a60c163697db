"""What must hold of every scene that a child sees."""

from itertools import combinations

from fantan_edu.stage.stage import MIN_TALL_PLACE, MIN_TARGET, SIZES

SLACK = 0.3
# The pixels that the bars leave for the stage, as test_screens.py confirms in a browser.
PHONE = {"wide": (560, 320), "tall": (360, 504)}
TABLET = {"wide": (1024, 562), "tall": (768, 896)}


def pixels_per_unit(scene, device):
    room = device[scene["shape"]]
    return min(room[0] / scene["size"][0], room[1] / scene["size"][1])


def check_on_devices(scene):
    """Targets are big enough on a tablet and on a phone."""
    phone, tablet = pixels_per_unit(scene, PHONE), pixels_per_unit(scene, TABLET)
    for item in scene["items"]:
        if item.get("tap"):
            side, handled = min(item["box"][2:]), item.get("kind") in ("card", "button")
            assert side * tablet >= 44, f"{item['id']} is {side * tablet:.1f} px on a tablet"
            least = 32 if handled else 24
            assert side * phone >= least, f"{item['id']} is {side * phone:.1f} px on a phone"


def overlap(first, second):
    (x1, y1, w1, h1), (x2, y2, w2, h2) = first, second
    return min(x1 + w1, x2 + w2) - max(x1, x2) > 1 and min(y1 + h1, y2 + h2) - max(y1, y2) > 1


def check_scene(scene, tallest=396):
    """A stage of either shape may grow by as much as `tallest` allows the wide one."""
    width, height = scene["size"]
    tall = scene["shape"] == "tall"
    assert width == SIZES[scene["shape"]][0]
    assert height - SIZES[scene["shape"]][1] <= tallest - SIZES["wide"][1]
    assert scene["caption"]
    assert "{" not in scene["caption"]
    ids = [item["id"] for item in scene["items"]]
    assert len(ids) == len(set(ids)), sorted(id for id in ids if ids.count(id) > 1)
    targets = [item for item in scene["items"] if item.get("tap")]
    for item in targets:
        least = MIN_TALL_PLACE if tall and item.get("kind") == "place" else MIN_TARGET
        assert min(item["box"][2:]) >= least - SLACK, f"{item['id']} is too small to tap"
        assert item.get("label") or item.get("text"), f"{item['id']} has no name"
    for item in scene["items"]:
        if item.get("tap") or item.get("text") or item.get("kind"):
            x, y, w, h = item["box"]
            inside = min(x, y) >= -SLACK and x + w <= width + SLACK and y + h <= height + SLACK
            assert inside, f"{item} is off the stage"
    for first, second in combinations(targets, 2):
        assert not overlap(first["box"], second["box"]), f"{first['id']} covers {second['id']}"
