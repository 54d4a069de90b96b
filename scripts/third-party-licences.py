"""Writes the licences of all the crates in the program: third-party-licences.py TARGET FILE."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NAMES = ("licen", "copying", "copyright", "notice", "unlicense")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, capture_output=True, encoding="utf-8").stdout


def texts_in(folder: Path) -> list[str]:
    """Those of the C libraries that a crate bundles too."""
    files = (file for file in sorted(folder.rglob("*")) if file.name.lower().startswith(NAMES) and file.is_file())
    return [file.read_text("utf-8", "replace").strip() for file in files if file.suffix != ".rs"]


def main(target: str, output: str) -> None:
    tree = cargo("tree", "--package=hangman-app", "--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))["packages"]
    users: dict[str, list[str]] = defaultdict(list)
    for package in packages:
        if package["source"] and (package["name"], "v" + package["version"]) in linked:
            credit = f"{package['name']} {package['version']} ({package['license']}) {package['repository'] or ''}"
            for text in texts_in(Path(package["manifest_path"]).parent) or ["These come with no text of their licence."]:
                users[text].append(credit.strip())
    sections = ("\n".join(credits) + "\n\n" + text for text, credits in users.items())
    heading = "Hangman is built on these libraries. Their source is at the addresses given."
    Path(output).write_text(f"\n\n{'=' * 79}\n".join([heading, *sections]) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
