"""What every store promises. Plain asserts, so that the same checks run in a browser."""


def check_store(open_store):
    """`open_store()` gives a store on the same records each time, as another tab would have."""
    store = open_store()
    assert store.read("progress/none.jsonl") is None
    assert store.names("progress") == []
    store.write("progress/b.jsonl", "first")
    store.write("progress/b.jsonl", "Zoë 李 ♥\n")
    store.write("progress/a.jsonl", "")
    store.write("progression/c.json", "elsewhere")
    store.write("settings.json", "{}")
    assert store.read("progress/a.jsonl") == ""
    assert open_store().read("progress/b.jsonl") == "Zoë 李 ♥\n"
    assert open_store().names("progress") == ["progress/a.jsonl", "progress/b.jsonl"]
    store.delete("progress/a.jsonl")
    store.delete("progress/a.jsonl")
    assert open_store().names("progress") == ["progress/b.jsonl"]
    for key in ("../up", "/root", "a/../b", "", "Name"):
        try:
            store.write(key, "x")
        except ValueError:
            continue
        raise AssertionError(f"{key!r} was accepted as a key")
