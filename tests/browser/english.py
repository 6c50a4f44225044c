"""Finds words that no catalog has reached, on a page in the made-up language."""

import re

from app.games import GAMES
from app.languages import pseudo
from app.languages.catalogs import SITE, Domain, entries
from app.languages.reader import Reader
from app.languages.slots import forms_of
from app.tables.lessons import LEARNER
from app.tables.portraits import OF_BOTS
from app.web.languages import COOKIE
from rig.party import NAMES

EVERY_TEXT = """() => {
  const found = [document.title];
  const walker = document.createTreeWalker(document.body);
  const spoken = ["aria-label", "aria-description", "aria-valuetext", "alt"];
  const worded = [...spoken, "title", "placeholder", "data-explain"];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node instanceof Text) {
      if (!node.parentElement.closest("noscript, [translate=no]")) found.push(node.data);
    } else {
      found.push(...worded.map((name) => node.getAttribute(name) ?? ""));
    }
  }
  const inStyles = (rule) => [
    rule.style?.content.match(/^"(.*)"/)?.[1] ?? "",
    ...[...(rule.cssRules ?? [])].flatMap(inStyles),
  ];
  for (const sheet of document.styleSheets) found.push(...(sheet.words ??= inStyles(sheet)));
  return [...new Set(found)];
}"""

# The made-up language has English lists and dates. In Greek, they cannot pass for our own words.
INTL_IN_GREEK = """{
  for (const name of ["ListFormat", "NumberFormat", "DateTimeFormat", "RelativeTimeFormat"])
    Intl[name] = new Proxy(Intl[name], { construct: (Format, [, how]) => new Format("el", how) });
  for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"])
    Date.prototype[name] = new Proxy(Date.prototype[name], {
      apply: (format, date, [, how]) => format.call(date, "el", how),
    });
}"""

_STAY = [
    "Thieves' Table",
    *(rules.about.title for rules in GAMES.values()),
    *(animal.title() for animal in OF_BOTS),
    *NAMES,
    LEARNER,
]
"""Titles and players' names are the same in every language."""


def speak(person, url, language=pseudo.LANGUAGE):
    person.context.add_cookies([{"name": COOKIE, "value": language, "url": url}])
    if language == pseudo.LANGUAGE:
        person.context.add_init_script(INTL_IN_GREEK)
    return person


def untranslated(page, typed=()):
    """The texts that hold a plain word of two letters or more. `typed` is what the test wrote."""
    names = re.compile("|".join(map(re.escape, sorted([*_STAY, *typed], key=len, reverse=True))))
    return {
        text
        for text in page.evaluate(EVERY_TEXT)
        if re.search(r"[A-Za-z]{2}", names.sub(" ", re.sub(r"\bx+\b", "", text)))
    }


def read_in(language, person, url, game):
    """Have a person find a table's controls by their English, on a page in a real language."""
    rules = GAMES[game]
    reader = Reader(language, rules)
    known = entries(SITE, language) | entries(Domain(rules), language)

    def reads(english, message=None):
        if message:
            return reader.tell(message)
        meanings = [one for key, one in known.items() if key.rpartition("\x04")[2] == english]
        words = {forms_of(one)[""] for one in meanings if isinstance(one, str)} or {english}
        return words.pop() if len(words) == 1 else re.compile("|".join(map(re.escape, words)))

    person.reads = reads
    return speak(person, url, language)
