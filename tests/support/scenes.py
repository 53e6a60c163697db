"""What must hold of every scene that a child sees."""

from itertools import combinations

from fantan_edu.activities.stage import MIN_TARGET

SLACK = 0.3


def overlap(first, second):
    (x1, y1, w1, h1), (x2, y2, w2, h2) = first, second
    return min(x1 + w1, x2 + w2) - max(x1, x2) > 1 and min(y1 + h1, y2 + h2) - max(y1, y2) > 1


def check_scene(scene, tallest=396):
    width, height = scene["size"]
    assert height <= tallest
    assert scene["caption"]
    assert "{" not in scene["caption"]
    ids = [item["id"] for item in scene["items"]]
    assert len(ids) == len(set(ids)), sorted(id for id in ids if ids.count(id) > 1)
    targets = [item for item in scene["items"] if item.get("tap")]
    for item in targets:
        assert min(item["box"][2:]) >= MIN_TARGET - SLACK, f"{item['id']} is too small to tap"
        assert item.get("label") or item.get("text"), f"{item['id']} has no name"
    for item in scene["items"]:
        if item.get("tap") or item.get("text") or item.get("kind"):
            x, y, w, h = item["box"]
            inside = min(x, y) >= -SLACK and x + w <= width + SLACK and y + h <= height + SLACK
            assert inside, f"{item} is off the stage"
    for first, second in combinations(targets, 2):
        assert not overlap(first["box"], second["box"]), f"{first['id']} covers {second['id']}"
