"""What the network sees of a cell. src/scan/read/patch.rs makes the same from a picture."""

import numpy as np

from pixels import Ink, as_ink

SIDE = 32
CELL = 28
# The part that the grid's lines stay out of.
MIDDLE = slice(6, 26)
# A cell's ink is as dark as its twelfth darkest pixel, and a grid's as its twelfth darkest cell.
RANK = 12
# Anything fainter than this share of the grid's ink stays faint.
FLOOR = 0.4


def extremes(patch: Ink) -> tuple[float, float, float]:
    """The paper, and how far the darkest and the lightest marks stand out from it."""
    values = np.sort(patch[MIDDLE, MIDDLE], axis=None)
    paper = float(values[len(values) // 2])
    return paper, float(values[-RANK]) - paper, paper - float(values[RANK - 1])


def normalised(patch: Ink, grid_contrast: float) -> Ink:
    paper, darker, lighter = extremes(patch)
    floor = FLOOR * grid_contrast
    is_inverted = lighter > max(1.5 * darker, floor)
    scale = -lighter if is_inverted else max(darker, floor)
    return as_ink(np.clip((patch - paper) / scale, -1.5, 2))
