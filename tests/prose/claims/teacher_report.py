from fantan_edu.progress.judge import SECURE_LEVEL


def notebook(page):
    yield f"several problems above level {SECURE_LEVEL - 1}"
