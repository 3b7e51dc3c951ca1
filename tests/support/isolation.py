"""A pytest plugin, and not part of conftest.py, so that it covers the examples in docs/ and src/ too."""

import pytest


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test touches the user's data, or any server but its own."""
    monkeypatch.setenv("CLIPWELL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CLIPWELL_ALLOW_PUBLIC", "0")
    for name in ("ALLOW_PRIVATE", "DATABASE_URL", "OUTBOUND_PROXY", "OUTBOUND_PROXY_TRUSTED", "REDIS_URL", "URL"):
        monkeypatch.delenv(f"CLIPWELL_{name}", raising=False)
