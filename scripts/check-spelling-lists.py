#!/usr/bin/env python3
"""Check the built-in spelling lists, in British and in American English.

It checks their shape, their spelling, and that they hold the words of
spelling-required.txt. It cannot tell whether a sentence makes sense: the sentences
are model-written. Prints a line for each fault, and exits 1 if there is any.

Needs these Debian packages: wbritish wamerican
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
LISTS = HERE.parent / "crates/hangman-core/data/spelling"
REQUIRED = HERE / "spelling-required.txt"
DICTIONARIES = Path("/usr/share/dict")
# In the order of {British|American}.
VARIETIES = ["british", "american"]
# The most words that a sentence may have at each level.
LONGEST_SENTENCE = {1: 7, 2: 9, 3: 12, 4: 12, 5: 14, 6: 14}
LISTS_IN_LEVEL = 30
WORDS_IN_LIST = range(9, 13)
LONGEST_TITLE = 40
FEWEST_WORDS = 1650
WORD = r"[A-Za-z]+(?:['-][A-Za-z]+)*(?:(?<=s)')?"
# These take a capital when they stand for a name.
RELATIVES = {"Mum", "Mom", "Dad", "Grandma", "Grandpa"}


class Entry(NamedTuple):
    word: str
    sentence: str


class SpellingList(NamedTuple):
    level: int
    title: str
    entries: list[Entry]


def read(path: Path, variety: str) -> str:
    text = path.read_bytes().decode()
    if "\r" in text or not text.endswith("\n"):
        sys.exit(f"{path.name}: lines must end in LF")
    side = 1 + VARIETIES.index(variety)
    return re.sub(r"\{([^{|}\t\n]+)\|([^{|}\t\n]+)\}", lambda m: m[side], text[:-1])


def read_level(level: int, variety: str) -> Iterator[SpellingList]:
    path = LISTS / f"level-{level}.tsv"
    for block in read(path, variety).split("\n\n"):
        heading, *lines = block.split("\n")
        if not heading.startswith("# "):
            sys.exit(f"{path.name}: expected a title: {heading!r}")
        for line in lines:
            if line.count("\t") != 1:
                sys.exit(f"{path.name}: expected a word, a tab, a sentence: {line!r}")
        entries = [Entry(*line.split("\t")) for line in lines]
        yield SpellingList(level, heading[2:], entries)


def words_of(lists: list[SpellingList], first: int = 1, last: int = 6) -> list[str]:
    chosen = [each for each in lists if first <= each.level <= last]
    return [entry.word for each in chosen for entry in each.entries]


def repeats(what: str, items: Iterable[str]) -> list[str]:
    counts = Counter(item.lower() for item in items)
    return [f"{what} comes twice: {item}" for item, n in counts.items() if n > 1]


def known(word: str, dictionary: set[str]) -> bool:
    """The dictionaries hold neither hyphenated words nor plural possessives."""
    return all(part in dictionary for part in word.removesuffix("'").split("-"))


def check_entry(entry: Entry, level: int, dictionary: set[str]) -> Iterator[str]:
    word, sentence = entry
    if not re.fullmatch(f"{WORD}(?: {WORD})?", word):
        yield "is not a plain word"
    if not re.fullmatch(r'"?[A-Z][A-Za-z ,:!?"\'-]*[.!?]"?', sentence):
        yield "needs one sentence, with a capital, an end mark and plain punctuation"
    first, *rest = re.findall(WORD, sentence) or [""]
    if 1 + len(rest) > LONGEST_SENTENCE[level]:
        yield f"has a sentence of more than {LONGEST_SENTENCE[level]} words"
    # The second count also finds it in a longer word such as "word's" or "word-list".
    exact = f" {' '.join([first, *rest])} ".count(f" {word} ")
    loose = re.findall(
        rf"(?<![a-z]){re.escape(word)}(?![a-z])", sentence, re.IGNORECASE
    )
    if exact != 1 or len(loose) != 1:
        yield "must be in its sentence exactly once, in exactly that form"
    opening = [] if known(first.lower(), dictionary) else [first]
    for each in dict.fromkeys([*word.split(), *opening, *rest]):
        if not known(each, dictionary):
            yield f"has a word that is not in the dictionary: {each}"


def check_list(spelling: SpellingList, dictionary: set[str]) -> Iterator[str]:
    level, title, entries = spelling
    where = f"level {level}: {title}"
    if not 0 < len(title) <= LONGEST_TITLE or re.search(r"[,{|}\t]", title):
        yield f"{where}: a title has 1 to {LONGEST_TITLE} characters and no comma"
    if len(entries) not in WORDS_IN_LIST:
        yield f"{where}: has {len(entries)} words"
    for entry in entries:
        for fault in check_entry(entry, level, dictionary):
            yield f"{where}: {entry.word!r} {fault}"


def check_coverage(lists: list[SpellingList], variety: str) -> Iterator[str]:
    source, held = "", set[str]()
    for line in read(REQUIRED, variety).split("\n"):
        if heading := re.fullmatch(r"\[(\d)-(\d)\] .+", line):
            source = line
            held = set(words_of(lists, int(heading[1]), int(heading[2])))
        elif line and not line.startswith("#"):
            missing = [word for word in line.split(", ") if word not in held]
            yield from (f"missing from {source}: {word}" for word in missing)


def check(lists: list[SpellingList], variety: str) -> Iterator[str]:
    path = DICTIONARIES / f"{variety}-english"
    if not path.exists():
        sys.exit(f"{path} is missing: install the package w{variety}")
    dictionary = set(path.read_text(encoding="utf-8").split()) | RELATIVES
    for spelling in lists:
        yield from check_list(spelling, dictionary)
    for level in LONGEST_SENTENCE:
        count = sum(each.level == level for each in lists)
        if count != LISTS_IN_LEVEL:
            yield f"level {level}: has {count} lists, not {LISTS_IN_LEVEL}"
        yield from repeats(f"level {level}: word", words_of(lists, level, level))
    yield from repeats("title", (each.title for each in lists))
    yield from repeats("sentence", (e.sentence for s in lists for e in s.entries))
    yield from check_coverage(lists, variety)


def main() -> int:
    faults: list[str] = []
    for variety in VARIETIES:
        lists = [s for level in LONGEST_SENTENCE for s in read_level(level, variety)]
        words = words_of(lists)
        different = len({word.lower() for word in words})
        print(
            f"{variety}: {len(lists)} lists, {len(words)} words, {different} different"
        )
        if different < FEWEST_WORDS:
            faults.append(f"{variety}: fewer than {FEWEST_WORDS} different words")
        faults += [f"{variety}: {fault}" for fault in check(lists, variety)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
