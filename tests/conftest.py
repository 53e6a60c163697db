import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, which the watchdog needs in order to end a wait.
signal.signal(signal.SIGINT, signal.default_int_handler)
pytest.register_assert_rewrite("tests.support")
# It keeps the outputs that the release drew, so nbval has nothing to compare.
collect_ignore = ["samples/learner-notebook-run-v1.ipynb"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real workspace."""
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if count := sum("browser" in report.keywords for report in skipped):
        warning = f"{count} BROWSER TESTS WERE SKIPPED, SO PLAY WAS NOT FULLY TESTED"
        terminalreporter.write_sep("!", warning, red=True, bold=True)
