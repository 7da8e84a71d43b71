#!/usr/bin/env python3
"""Checks that a port plays and generates just as the native program does.

    compare.py NATIVE_PROGRAM PORT_COMMAND...

The port's command is run in a temporary folder, with azimuth's arguments after it. Maths libraries
round differently, so outcomes are compared, and never hashes.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
FOLDERS = ["maps", "tests/formats/1"]
SUFFIX = ".solution.json"

# Only there to end a hang.
PATIENCE_SECONDS = 600

# Windows limits a command line to 32,767 characters.
PAIRS_IN_A_COMMAND = 100


class Puzzle(NamedTuple):
    space: str
    seed: int
    pushes: int


# Every kind of space, every size of board, and seeds that need all of 32 bits.
PUZZLES = [
    Puzzle("none", 0, 8),
    Puzzle("cylinder", 1, 8),
    Puzzle("mobius", 4711, 14),
    Puzzle("torus", 2, 31),
    Puzzle("klein", 2**32 - 1, 23),
    Puzzle("projective", 2**31, 8),
    Puzzle("cone", 3, 14),
    Puzzle("saddle", 4, 8),
    Puzzle("cube", 5, 8),
    Puzzle("hyperbolic", 20270101, 8),
]


class Program(NamedTuple):
    command: list[str]
    folder: Path

    def run(self, *arguments: str) -> str:
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        if done.returncode != 0:
            sys.exit(f"{self.folder.name}: {arguments[0]} gave {done.returncode}:\n{done.stderr}")
        return done.stdout


def set_up(command: list[str], folder: Path) -> Program:
    for name in FOLDERS:
        shutil.copytree(SOURCE / name, folder / name)
    absolute = [str(Path(word).resolve()) if "/" in word else word for word in command]
    return Program(absolute, folder)


def find_solutions(folder: Path) -> list[tuple[str, str]]:
    names = sorted(str(path.relative_to(folder)) for path in folder.rglob("*" + SUFFIX))
    pairs = [(name.removesuffix(SUFFIX) + ".json", name) for name in names]
    return [*pairs, ("tests/formats/1/map.json", "tests/formats/1/replay.json")]


def play(program: Program, pairs: list[tuple[str, str]]) -> list[str]:
    lines: list[str] = []
    for first in range(0, len(pairs), PAIRS_IN_A_COMMAND):
        paths = [path for pair in pairs[first : first + PAIRS_IN_A_COMMAND] for path in pair]
        lines += program.run("replay", *paths).splitlines()
    outcomes = [json.loads(line) for line in lines]
    return [f"{'won' if each['won'] else 'lost'} at tick {each['ticks']}" for each in outcomes]


def generate(program: Program, puzzle: Puzzle) -> bytes:
    name = f"{puzzle.space}.json"
    flags = [f"--{flag}={value}" for flag, value in puzzle._asdict().items()]
    program.run("generate", name, *flags)
    return (program.folder / name).read_bytes()


def compare(native: Program, port: Program) -> list[str]:
    """Returns the faults."""
    faults = []
    with ThreadPoolExecutor(2) as pool:
        made = [[pool.submit(generate, each, puzzle) for each in (native, port)] for puzzle in PUZZLES]
        for puzzle, (expected, found) in zip(PUZZLES, made):
            if expected.result() != found.result():
                faults.append(f"{puzzle} differs")
        # Each program's folder now has the solutions that it generated, too.
        pairs = find_solutions(native.folder)
        native_ends, port_ends = pool.map(lambda each: play(each, pairs), (native, port))
    for (name, _), wanted, got in zip(pairs, native_ends, port_ends, strict=True):
        if got != wanted or not got.startswith("won"):
            faults.append(f"{name}: {got} on the port, and {wanted} natively")
    print(f"{len(pairs)} solutions and {len(PUZZLES)} puzzles compared: {len(faults)} faults")
    return faults


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        native = set_up(sys.argv[1:2], Path(scratch, "native"))
        port = set_up(sys.argv[2:], Path(scratch, "port"))
        faults = compare(native, port)
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
