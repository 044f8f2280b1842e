"""Made-up cells, as newspapers, pens and apps fill them."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

import camera
import handwriting
from fonts import Face, Family
from patches import CELL, SIDE, extremes, normalised
from pixels import Ink, as_ink, blur, chance, clouds, log_uniform, pick

# Cells are drawn at twice their size. Places and sizes are in cells, from the middle.
SIZE, UNIT = 2 * SIDE, 2 * CELL
Y, X = as_ink((np.mgrid[:SIZE, :SIZE] - (SIZE - 1) / 2) / UNIT)


@dataclass
class Sample:
    patch: Ink
    # 0 for a cell with no digit, whatever notes it has.
    digit: int
    is_handwritten: bool


@dataclass
class Glyphs:
    printed: list[Family]
    written: list[Family]
    # For each digit from 1, those cut from the photos.
    real: list[list[Ink]]

    def handwritten(self, random: Generator, digit: int) -> Ink:
        if self.real[digit - 1] and chance(random, 0.35):
            return pick(random, self.real[digit - 1])
        if chance(random, 0.08):
            return pick(random, pick(random, self.written))[digit - 1]
        return handwriting.write(random, digit)

    def face(self, random: Generator) -> Face:
        return pick(random, pick(random, self.printed))


def sample(random: Generator, glyphs: Glyphs) -> Sample:
    kind = random.choice(["blank", "printed", "handwritten"], p=[0.2, 0.32, 0.48])
    digit = 0 if kind == "blank" else int(random.integers(1, 10))
    is_handwritten = kind == "handwritten"
    is_screen = not is_handwritten and chance(random, 0.3)

    if is_handwritten:
        height = random.uniform(0.28, 0.9)
        ink = handwritten_digit(random, glyphs.handwritten(random, digit), height)
    else:
        height = random.uniform(0.38, 0.8)
        ink = printed_digit(random, glyphs.face(random)[max(digit, 1) - 1], height)
    # Blur fades a thin stroke, and all else is in proportion to what is left. A blank has the contrast of a digit
    # that might stand beside it.
    most_blur = height * (1.8 if is_screen else 2.8 if is_handwritten else 3.6)
    ink = ink * (digit > 0)
    if chance(random, 0.55 if digit == 0 else 0.15 * is_handwritten):
        ink = np.maximum(ink, notes(random, glyphs, is_screen, beside_digit=digit > 0))
    ink = as_ink(ink + (highlight(random) if is_screen else smudges(random, glyphs)))
    ink = as_ink(cv2.resize(framed(random, ink, is_screen), (SIDE, SIDE), interpolation=cv2.INTER_AREA))
    ink = camera.softened(random, ink, most_blur)

    contrast = max(extremes(ink)[1], 0.1) if digit else random.uniform(0.55, 1.1)
    if not is_screen or chance(random, 0.2):
        ink = camera.lit(random, ink, contrast)
    if chance(random, 0.3):
        ink = camera.compressed(random, ink, contrast)
    fading = log_uniform(random, 0.8, 4.5 if is_handwritten else 3.5) if digit else 1
    return Sample(normalised(ink, contrast * fading), digit, is_handwritten)


def placed(glyph: Ink, height: float, x: float, y: float, stretch: float = 1, turn: float = 0, slant: float = 0) -> Ink:
    rows, columns = glyph.shape
    scale = height * UNIT / rows
    if scale < 0.6:
        glyph = blur(glyph, 0.4 / scale)
    cos, sin = np.cos(turn), np.sin(turn)
    shape = np.array([[cos, -sin], [sin, cos]]) @ np.array([[stretch, -slant], [0, 1]]) * scale
    shift = np.array([x, y]) * UNIT + (SIZE - 1) / 2 - shape @ np.array([columns - 1, rows - 1]) / 2
    return as_ink(cv2.warpAffine(glyph, np.column_stack([shape, shift]), (SIZE, SIZE)))


def printed_digit(random: Generator, glyph: Ink, height: float) -> Ink:
    x, y = random.normal(0, 0.04), random.normal(0, 0.055)
    ink = placed(glyph, height, x, y, log_uniform(random, 0.8, 1.2), random.normal(0, 0.025), random.normal(0, 0.025))
    if chance(random, 0.25):
        ink = as_ink(np.clip(blur(ink, 1) * random.uniform(1, 2.2), 0, 1))
    if chance(random, 0.15):
        ink = as_ink(ink * np.clip(0.9 + 0.2 * clouds(random, SIZE, 20), 0.3, 1))
    return ink


def handwritten_digit(random: Generator, glyph: Ink, height: float) -> Ink:
    x, y = random.normal(0, 0.07, 2).clip(-0.18, 0.18)
    stretch = min(log_uniform(random, 0.8, 1.25), 0.85 / height * glyph.shape[0] / glyph.shape[1])
    ink = placed(glyph, height, x, y, stretch, random.normal(0, 0.09), random.normal(0, 0.08))
    bend = random.uniform(0, 1.8) * height
    columns, rows = (axis * UNIT + (SIZE - 1) / 2 + clouds(random, SIZE, 5) * bend for axis in (X, Y))
    ink = as_ink(cv2.remap(ink, as_ink(columns), as_ink(rows), cv2.INTER_LINEAR))
    pressure = 0.9 + random.uniform(0, 0.3) * clouds(random, SIZE, int(random.integers(4, 16)))
    return as_ink(ink * np.clip(pressure, 0.3, 1.1))


def notes(random: Generator, glyphs: Glyphs, is_screen: bool, beside_digit: bool) -> Ink:
    """Small digits in their nine places, along an edge, or in a row across the middle."""
    height = random.uniform(0.13, 0.26)
    digits = sorted(random.choice(9, min(int(random.geometric(0.33)), 9), replace=False))
    layout = random.random()
    if layout < 0.5 and not beside_digit:
        gap = random.uniform(0.25, 0.33)
        places = [((digit % 3 - 1) * gap, (digit // 3 - 1) * gap) for digit in digits]
    elif layout < 0.8 or beside_digit:
        digits = digits[: 2 if beside_digit else 4]
        side, y = pick(random, [-1, -1, 1]), pick(random, [-0.32, -0.32, 0.32])
        places = [(side * (0.33 - index * height * 0.85), y) for index in range(len(digits))]
    else:
        digits = digits[:5]
        height = random.uniform(0.15, 0.32 if 1 < len(digits) < 4 else 0.25)
        places = [((index - (len(digits) - 1) / 2) * height * 0.78, 0) for index in range(len(digits))]

    face = glyphs.face(random)
    ink = np.zeros((SIZE, SIZE), np.float32)
    for digit, (x, y) in zip(digits, places, strict=True):
        glyph = face[digit] if is_screen else glyphs.handwritten(random, digit + 1)
        stray = random.normal(0, 0.003 if is_screen else 0.025, 2)
        ink = np.maximum(ink, placed(glyph, height, x + stray[0], y + stray[1]))
    return as_ink(ink * random.uniform(0.4, 1.1))


def smudges(random: Generator, glyphs: Glyphs) -> Ink:
    """The other side of the page, a digit rubbed out, a speck, a stain, or the tail of a neighbour."""
    ink = np.zeros((SIZE, SIZE), np.float32)
    digit = int(random.integers(1, 10))
    if chance(random, 0.2):
        mirrored = placed(glyphs.face(random)[digit - 1], random.uniform(0.3, 1.4), *random.normal(0, 0.2, 2))[:, ::-1]
        ink += blur(as_ink(mirrored), random.uniform(1, 3)) * random.uniform(0.03, 0.17)
    elif chance(random, 0.1):
        rubbed = placed(glyphs.handwritten(random, digit), random.uniform(0.4, 0.8), *random.normal(0, 0.07, 2))
        ink += blur(rubbed, random.uniform(0.7, 3)) * random.uniform(0.03, 0.12)
    if chance(random, 0.1):
        x, y = random.uniform(-0.45, 0.45, 2).tolist()
        ink += (np.hypot(X - x, Y - y) < random.uniform(0.015, 0.06)) * random.uniform(0.2, 1)
    if chance(random, 0.06):
        x, y = random.uniform(-0.45, 0.45, 2).tolist()
        ink += blur(as_ink(np.hypot(X - x, Y - y) < random.uniform(0.1, 0.4)), 2) * random.uniform(0.05, 0.3)
    if chance(random, 0.12):
        x, y = np.array(pick(random, [(0, 1), (0, -1), (0, -1), (1, 0), (-1, 0)])) * random.uniform(0.72, 0.9)
        ink += placed(glyphs.handwritten(random, digit), 0.85, x, y) * random.uniform(0.4, 1)
    return ink


def highlight(random: Generator) -> Ink:
    """A disc, a tile or a ring, as apps mark a cell."""
    if not chance(random, 0.3):
        return np.zeros((SIZE, SIZE), np.float32)
    roundness = pick(random, [2, 2, 5, 20])
    distance = (np.abs(X) ** roundness + np.abs(Y) ** roundness) ** (1 / roundness) - random.uniform(0.4, 0.5)
    if chance(random, 0.35):
        return as_ink((np.abs(distance) < random.uniform(0.012, 0.04)) * random.uniform(0.2, 1.1))
    return as_ink((distance > 0) * pick(random, [-0.5, -0.25, 0.3, 1]) * random.uniform(0.4, 1.1))


def framed(random: Generator, ink: Ink, is_screen: bool) -> Ink:
    """Adds the four lines, never quite where they were thought to be, and the neighbours' shading."""
    darkness = log_uniform(random, 0.15, 1.2) * (1 if is_screen else log_uniform(random, 0.8, 2))
    thin, miss = random.uniform(0.006, 0.022), pick(random, [0.01, 0.02, 0.045])
    lines = np.zeros_like(ink)
    for outward, along in [(X, Y), (-X, Y), (Y, X), (-Y, X)]:
        beyond = outward - 0.5 - random.normal(0, miss) + along * random.normal(0, miss)
        if chance(random, 0.15):
            ink = as_ink(ink + (beyond > 0) * random.uniform(-0.5, 0.6))
        is_thick = chance(random, 0.35)
        half_width = random.uniform(0.02, 0.065) if is_thick else thin
        strength = max(darkness, random.uniform(0.5, 1.3)) if is_thick else darkness * chance(random, 0.93)
        lines = np.maximum(lines, np.clip((half_width - np.abs(beyond)) * UNIT + 0.5, 0, 1) * strength)
    if is_screen and chance(random, 0.15):
        return as_ink(ink - lines * 0.5)
    return as_ink(np.where(lines > 0, np.maximum(ink, lines), ink))
