#!/usr/bin/env python3
"""Derive wide.txt, the English base words used by the solver and evil mode.

Needs Debian's `scowl` and `wordnet-base` packages. excluded.txt covers the words
of scowl 2020.12.07 and WordNet 3.0: read any word that another version, or a
change to this script, adds to the list.
"""

import argparse
import re
from pathlib import Path

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / "crates/hangman-core/data/wide.txt"
LEVELS = (10, 20, 35)

# For each part of speech: (inflected ending, ending of the base form). WordNet's
# .exc files supply irregular forms and doubled consonants.
PLURAL = [("s", ""), ("es", ""), ("ies", "y")]
ENDINGS = {
    "noun": [*PLURAL, ("men", "man")],
    "verb": [*PLURAL, ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")],
    "adj": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    "adv": [],
}

# Words in their own right that the rules would take for mere inflections.
OWN_RIGHT = """
    acoustics advertising bedding bellows boxing broken charming checkers clothes
    clothing data drunk economics electronics engineering ethics exciting fencing
    frozen gardening genetics graffiti graphics headquarters innings lighting
    marketing mathematics might molten optics outer outskirts physics plumbing
    politics rugged scissors shambles shorts stamina statistics thanks tired trivia
    wrestling
"""

# Mere inflections that the rules miss.
MISSED = """
    abscessed algae bacteria barring blacktopping bobsledding costing deadlocked dos
    farthest furred furring furthest fuzzed gloved hipped oftener pas ravelling rummer
    silents sooner soonest suntanned tasseled tasselled valved washables wigged wigging
"""

# British spellings that WordNet lacks.
UNLISTED = "micrometre pyjamas"


def read_lines(path: Path) -> list[str]:
    """Read a file without its blank lines, comments or indented licence text."""
    lines = path.read_text(encoding="latin-1").splitlines()
    return [line for line in lines if line and line[0] not in "# "]


def base_words(scowl: Path, wordnet: Path) -> set[str]:
    """Return the SCOWL words that WordNet lists and that are not mere inflections."""
    words = {
        word
        for spelling in ("english", "american", "british")
        for level in LEVELS
        for word in read_lines(scowl / f"{spelling}-words.{level}")
    }
    lemmas = set(UNLISTED.split())
    inflected: set[str] = set()
    for part, endings in ENDINGS.items():
        index = {line.split()[0] for line in read_lines(wordnet / f"index.{part}")}
        index &= words
        lemmas |= index
        for ending, base_ending in endings:
            inflected |= {
                base.removesuffix(base_ending) + ending
                for base in index
                if base.endswith(base_ending)
            }
        for form, *bases in map(str.split, read_lines(wordnet / f"{part}.exc")):
            if form not in bases and index.intersection(bases):
                inflected.add(form)

    # A word that takes endings of its own stands alone: buildings, amazingly.
    inflected -= {w for w in inflected if {w + "s", w + "es", w + "ly"} & words}
    inflected -= set(OWN_RIGHT.split())
    inflected |= set(MISSED.split())
    return {word for word in lemmas - inflected if re.fullmatch("[a-z]{3,}", word)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "--scowl", type=Path, default="/usr/share/dict/scowl", help="SCOWL folder"
    )
    parser.add_argument(
        "--wordnet", type=Path, default="/usr/share/wordnet", help="WordNet folder"
    )
    args = parser.parse_args()
    try:
        base = base_words(args.scowl, args.wordnet)
        kept = sorted(base.difference(read_lines(HERE / "excluded.txt")))
        OUTPUT.write_bytes("".join(f"{word}\n" for word in kept).encode("ascii"))
    except OSError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
    print(f"{OUTPUT}: {len(kept)} words ({len(base) - len(kept)} excluded)")


if __name__ == "__main__":
    main()
