#!/usr/bin/env python3
"""Check first-words.tsv: its shape, its spelling, and its words against their pictures.

A word that Hunspell rejects, or that CLDR does not give for its emoji, must be listed in
first-words-reviewed.tsv. Exits 1 on a broken rule, an unlisted mismatch or a stale listing.

Needs these Debian packages (the listings are for Debian 12's versions): hunspell
hunspell-en-gb hunspell-en-us hunspell-de-de hunspell-fr-classical hunspell-es hunspell-it
hunspell-pt-br hunspell-uk hunspell-ar unicode-cldr-core unicode-data
"""

import os
import re
import subprocess
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
TABLE = HERE.parent / "crates/hangman-core/data/first-words.tsv"
REVIEWED = HERE / "first-words-reviewed.tsv"
UNICODE = Path("/usr/share/unicode")
CATEGORIES = "colours,numbers,days and months,family,body,school,food,animals,common verbs"
WORDS = "red,two,Tuesday,hand,water"
Row = list[str]


class Language(NamedTuple):
    tag: str
    dictionary: str
    locales: str
    letters: str
    articles: str


LANGUAGES = [
    Language("en-GB", "en_GB", "en en_001 en_GB", "a-z", "the"),
    Language("en-US", "en_US", "en", "a-z", "the"),
    Language("de", "de_DE", "de", "a-zäöüß", "der,die,das,die (Pl.)"),
    Language("fr", "fr_FR", "fr", "a-zàâçéèêëîïôùûœ", "le,la,les,l’ (m.),l’ (f.)"),
    Language("es", "es_ES", "es es_419", "a-záéíñóúü", "el,la,los,las,el (f.)"),
    Language("it", "it_IT", "it", "a-zàèéìòù", "il,lo,la,i,gli,le,l’ (m.),l’ (f.)"),
    Language("pt", "pt_BR", "pt", "a-záàâãçéêíóôõú", "o,a,os,as"),
    Language("uk", "uk_UA", "uk", "а-щьюяєіїґ", "ч.,ж.,с.,мн."),
    Language("ar", "ar", "ar", "\u0621-\u063a\u0641-\u064a", "مذكر,مؤنث,جمع"),
]


def read(path: Path, width: int) -> list[Row]:
    text = path.read_bytes().decode()
    if "\r" in text or not text.endswith("\n") or not unicodedata.is_normalized("NFC", text):
        sys.exit(f"{path.name}: must be NFC, with lines that end in LF")
    rows = [line.split("\t") for line in text[:-1].split("\n") if not line.startswith("#")]
    for row in rows:
        if len(row) != width:
            sys.exit(f"{path.name}: expected {width} cells: {row}")
    return rows


def cell(row: Row, language: Language) -> tuple[str, str]:
    """The article, or "", and the word. An empty en-US cell stands for the en-GB one."""
    text = row[1 + LANGUAGES.index(language)] or (row[1] if language.tag == "en-US" else "")
    article, _, word = text.rpartition(":")
    return article, word


def repeats(what: str, items: list[str]) -> list[str]:
    return [f"{what} comes twice: {item}" for item, count in Counter(items).items() if count > 1]


def check_table(headings: list[Row], entries: list[Row]) -> Iterator[str]:
    ids = [row[1] for row in headings]
    pictures = [row[0] for row in entries if row[0]]
    if not (520 <= len(entries) <= 560 and 22 <= len(ids) <= 26 and len(pictures) >= 320):
        yield "expected 520 to 560 rows, 22 to 26 categories and at least 320 pictures"
    yield from (f"bad category id: {name}" for name in ids if not re.fullmatch("[a-z ]+", name))
    english = [cell(row, LANGUAGES[0])[1] for row in entries]
    yield from (f"missing category: {name}" for name in CATEGORIES.split(",") if name not in ids)
    yield from (f"missing word: {word}" for word in WORDS.split(",") if word not in english)
    yield from repeats("picture", pictures)
    listing = (UNICODE / "emoji/emoji-test.txt").read_text(encoding="utf-8")
    found = re.findall(r"; fully-qualified +# (\S+) E([\d.]+) (.*)", listing)
    allowed = {e for e, v, name in found if float(v) <= 13.1 and not re.search("skin|flag", name)}
    yield from (f"not an allowed emoji: {emoji}" for emoji in pictures if emoji not in allowed)
    for language in LANGUAGES:
        for what, rows in [("category", headings), ("word", entries)]:
            words = [cell(row, language)[1].lower() for row in rows]
            yield from repeats(f"{language.tag} {what}", words)


def check_rows(rows: list[Row]) -> Iterator[str]:
    category = ""
    for row in rows:
        category = row[1] if row[0] == "=" else category
        if not category or row[1] == row[2]:
            yield f"{row[1]}: comes before any category, or en-US repeats en-GB"
        noun = row[0] != "=" and ":" in row[3]
        for language in LANGUAGES:
            article, word = cell(row, language)
            where = f"{row[1]}: {language.tag} {word!r}"
            letters = f"[{language.letters}]+"
            if not re.fullmatch(f"{letters}([ ’-]{letters})*", word.lower()):
                yield f"{where} is not plain words in the language's letters"
            english = language.tag.startswith("en")
            takes_article = noun and not (english and category == "days and months")
            if article not in (language.articles.split(",") if takes_article else [""]):
                yield f"{where} has the wrong article: {article!r}"
            elif language.tag in ("fr", "it") and article in ("le", "la", "il", "lo", "i"):
                plural = language.tag == "it" and article == "le"
                if re.match("[aeiouâéèêîœ]", word) and not plural:
                    yield f"{where} begins with a vowel, so cannot take {article!r}"
            if language.tag == "de" and row[0] != "=":
                if word[:1].isupper() != noun:
                    yield f"{where}: nouns, and only nouns, take a capital"
            elif word != word.lower() and language.tag != "de" and not english:
                yield f"{where} must be lower case"


def misspelt(language: Language, words: set[str]) -> set[str]:
    lines = {word.replace("’", "'"): word for word in words}
    result = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", language.dictionary, "-L"],
        input="".join(f"{line}\n" for line in lines),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    return {lines[line] for line in result.stdout.splitlines() if line}


def plain(text: str) -> str:
    """Lower-case words between spaces, without marks, apostrophes or attached articles."""
    text = re.sub(r"\b[dl]’|['’ʼ\u0640\u064b-\u0652]", "", text.lower())
    words = [word.removeprefix("ال") for word in re.findall(r"\w+", text)]
    return f" {' '.join(words)} "


def annotations(language: Language) -> dict[str, list[str]]:
    """Each emoji's names and keywords. CLDR writes emoji without U+FE0F."""
    found: dict[str, list[str]] = defaultdict(list)
    for folder in ["annotations", "annotationsDerived"]:
        for locale in language.locales.split():
            tree = ElementTree.parse(UNICODE / f"cldr/common/{folder}/{locale}.xml")
            for node in tree.iter("annotation"):
                found[node.attrib["cp"]] += (node.text or "").split("|")
    return found


def unlike_picture(language: Language, pictured: list[Row]) -> set[str]:
    """The words that are neither a name or keyword of their emoji nor whole words of one."""
    names = annotations(language)
    pairs = [(row[0].replace("\ufe0f", ""), cell(row, language)[1]) for row in pictured]
    return {w for emoji, w in pairs if not any(plain(w) in plain(name) for name in names[emoji])}


def main() -> int:
    rows = read(TABLE, 10)
    headings = [row for row in rows if row[0] == "="]
    entries = [row for row in rows if row[0] != "="]
    pictured = [row for row in entries if row[0]]
    problems = [*check_table(headings, entries), *check_rows(rows)]
    listed = [" / ".join(row) for row in read(REVIEWED, 3)]
    mismatches: set[str] = set()
    print(f"{len(entries)} rows, {len(headings)} categories, {len(pictured)} with a picture")
    for language in LANGUAGES:
        words = {cell(row, language)[1] for row in rows}
        summary = f"{language.tag:5}"
        for check, total, missed in [
            ("hunspell", len(words), misspelt(language, words)),
            ("cldr", len(pictured), unlike_picture(language, pictured)),
        ]:
            keys = {f"{language.tag} / {word} / {check}" for word in missed}
            mismatches |= keys
            reviewed = len(keys.intersection(listed))
            summary += f"  {check} {total - len(missed)}/{total}, {reviewed:2} reviewed"
        print(summary)
    problems += repeats("listing", listed)
    problems += [f"mismatch: {key}" for key in sorted(mismatches.difference(listed))]
    problems += [f"stale listing: {key}" for key in listed if key not in mismatches]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
