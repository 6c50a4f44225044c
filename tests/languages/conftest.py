from pathlib import Path

import pytest

from app.languages import catalogs

HEADER = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plurals};\\n"

"""


@pytest.fixture
def catalog(tmp_path, monkeypatch):
    """Writes the only catalog there is, as a translator's editor would."""
    monkeypatch.setattr(catalogs.Domain, "folder", tmp_path)
    catalogs.entries.cache_clear()

    def write(language, entries, plurals="nplurals=2; plural=(n != 1)"):
        path = Path(tmp_path, f"{language}.po")
        path.write_text(HEADER.format(plurals=plurals) + entries, "utf-8")
        return path

    yield write
    catalogs.entries.cache_clear()
