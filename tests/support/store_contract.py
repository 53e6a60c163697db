"""What every store promises. Plain asserts, so that the same checks run in a browser."""


def check_store(open_store):
    """`open_store()` gives a store on the same records each time, as another tab would have."""
    store = open_store()
    assert store.read("trial/none.json") is None
    assert (store.names("trial"), store.read_from("trial/none.jsonl", 0)) == ([], b"")
    store.write("trial/b.json", "first")
    store.write("trial/b.json", "Zoë 李 ♥\n")
    store.write("trial/a.json", "")
    store.write("trials/c.json", "elsewhere")
    store.write("trial/old/d.json", "moves")
    for line in ("one\n", "two\n"):
        store.append("trial/old/log.jsonl", line)
    assert store.read("trial/a.json") == ""
    assert open_store().read("trial/b.json") == "Zoë 李 ♥\n"
    assert open_store().names("trial") == ["a.json", "b.json", "old"]
    store.move("trial/old", "trial/new")
    store.append("trial/new/log.jsonl", "three\n")
    tails = [open_store().read_from("trial/new/log.jsonl", start) for start in (4, -6, -99)]
    assert tails == [b"two\nthree\n", b"three\n", b"one\ntwo\nthree\n"]
    store.delete("trial/a.json")
    store.delete("trial/a.json")
    store.delete_folder("trials")
    assert (open_store().names("trial"), store.names("trials")) == (["b.json", "new"], [])
    for key in ("../up", "/root", "a/../b", "", "Name"):
        try:
            store.write(key, "x")
        except ValueError:
            continue
        raise AssertionError(f"{key!r} was accepted as a key")
