"""Thieves' Table: tabletop games about thieves, played in the browser."""

from pathlib import Path


def bundled(name: str) -> Path:
    """The `static`, `migrations` or `docs` folder: a checkout's own, or else the wheel's copy."""
    package = Path(__file__).parent
    in_wheel = package / "bundled" / name
    return in_wheel if in_wheel.is_dir() else package.parent / name
