"""Real cells, from the grids that tools/cut_grids.rs has cut out of photos."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from torch import nn

import camera
import network
from patches import CELL, RANK, SIDE, extremes, normalised
from pixels import Ink, as_ink, chance, cropped, log_uniform, pick
from synthetic import Sample

# The grids come at twice the network's size, with room around them.
CUT_CELL, CUT_MARGIN = 2 * CELL, 12
CUT_SIDE = 9 * CUT_CELL + 2 * CUT_MARGIN
BRIGHTNESS = np.array([0.3, 0.59, 0.11])
# A grid is trusted to be found and turned rightly when a first network reads so many of its cells as labelled.
LEAST_AGREEMENT = 58


@dataclass
class RealCell:
    # The cell and its margin.
    ink: Ink
    grid_contrast: float
    digit: int
    is_handwritten: bool

    def patch(self) -> Ink:
        return normalised(view(self.ink, np.eye(2), np.zeros(2)), self.grid_contrast)


def read(file: Path, reader: nn.Sequential) -> list[RealCell]:
    record = np.dtype([("givens", "u1", 81), ("digits", "u1", 81), ("rgb", "u1", (CUT_SIDE, CUT_SIDE, 3))])
    cells: list[RealCell] = []
    for photo in np.fromfile(file, record):
        givens, digits = (np.maximum(photo[name].astype(int) - ord("0"), 0).tolist() for name in ("givens", "digits"))
        ink = as_ink(1 - photo["rgb"] @ BRIGHTNESS / 255)
        turns = [cut(as_ink(np.rot90(ink, turn)), givens, digits) for turn in range(4)]
        agreements = [agreement(turn, reader) for turn in turns]
        if max(agreements) >= LEAST_AGREEMENT:
            cells += turns[agreements.index(max(agreements))]
    return cells


def cut(grid: Ink, givens: list[int], digits: list[int]) -> list[RealCell]:
    side, starts = CUT_CELL + 2 * CUT_MARGIN, range(0, 9 * CUT_CELL, CUT_CELL)
    inks = [grid[top : top + side, left : left + side].copy() for top in starts for left in starts]
    contrast = sorted(extremes(view(ink, np.eye(2), np.zeros(2)))[1] for ink in inks)[-RANK]
    labels = zip(inks, givens, digits, strict=True)
    return [RealCell(ink, contrast, digit, digit != given) for ink, given, digit in labels]


def agreement(cells: list[RealCell], reader: nn.Sequential) -> int:
    outputs = network.run(reader, np.stack([cell.patch() for cell in cells]))
    return int((outputs[:, network.DIGITS].argmax(axis=1) == [cell.digit for cell in cells]).sum())


def view(ink: Ink, shape: NDArray[np.float64], shift: NDArray[np.float64]) -> Ink:
    """At the network's size, after this change of shape and a shift of so many cells."""
    middle = np.full(2, (len(ink) - 1) / 2)
    move = np.column_stack([shape, SIDE - 0.5 + shift * CUT_CELL - shape @ middle])
    moved = cv2.warpAffine(ink, move, (2 * SIDE, 2 * SIDE), borderMode=cv2.BORDER_REPLICATE)
    return as_ink(cv2.resize(moved, (SIDE, SIDE), interpolation=cv2.INTER_AREA))


def sample(random: Generator, cells: list[RealCell]) -> Sample:
    cell = pick(random, cells)
    if not cell.digit:
        # Most cells are blank, and blanks teach least.
        cell = pick(random, cells)
    looseness = 0.08 if cell.is_handwritten else 0.025
    shape = np.eye(2) * log_uniform(random, 0.92, 1.2) + random.normal(0, looseness, (2, 2))
    ink = view(cell.ink, shape, random.normal(0, 0.03, 2))
    if chance(random, 0.4):
        ink = camera.softened(random, ink, 0.8)
    if chance(random, 0.4):
        ink = camera.lit(random, ink, cell.grid_contrast * 0.6)
    return Sample(normalised(ink, cell.grid_contrast * log_uniform(random, 0.8, 1.5)), cell.digit, cell.is_handwritten)


def handwritten_glyphs(cells: list[RealCell]) -> list[list[Ink]]:
    """For each digit from 1, its handwritten shapes without their cells, to be written again at any size."""
    glyphs: list[list[Ink]] = [[] for _ in range(9)]
    for cell in cells:
        if cell.is_handwritten:
            inside = cell.ink[CUT_MARGIN + 5 : -CUT_MARGIN - 5, CUT_MARGIN + 5 : -CUT_MARGIN - 5]
            ink = inside - np.median(inside)
            ink = as_ink(np.clip((ink / np.percentile(ink, 99) - 0.25) / 0.65, 0, 1))
            # Ink at the edge may be a line, or a digit that is cut off.
            if ink[[0, -1]].max() < 0.2 and ink[:, [0, -1]].max() < 0.2:
                glyphs[cell.digit - 1].append(cropped(ink))
    return glyphs
