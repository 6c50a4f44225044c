"""Codes that can be read aloud: no vowels to spell words with, and no letters that look alike."""

import secrets
import unicodedata

ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_typed(text: str) -> str:
    """
    >>> as_typed(" bk7-q2 x ")
    'BK7Q2X'
    """
    letters = unicodedata.normalize("NFKC", text).upper()
    return "".join(letter for letter in letters if letter.isascii() and letter.isalnum())


def grouped(code: str, size: int = 4) -> str:
    return "-".join(code[start : start + size] for start in range(0, len(code), size))
