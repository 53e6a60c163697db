from fantan_edu.progress.standing import SECURE_LEVEL


def notebook(page):
    yield f"several problems above level {SECURE_LEVEL - 1}"
