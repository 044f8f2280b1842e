"""What all the drawing shares. A picture is an array of ink: 0 is paper, and 1 a firm stroke."""

from collections.abc import Sequence
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Ink = NDArray[np.float32]
T = TypeVar("T")


def pick(random: Generator, choices: Sequence[T]) -> T:
    return choices[int(random.integers(len(choices)))]


def chance(random: Generator, probability: float) -> bool:
    return random.random() < probability


def log_uniform(random: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** random.random())


def as_ink(values: object) -> Ink:
    return np.asarray(values, dtype=np.float32)


def blur(ink: Ink, sigma: float) -> Ink:
    return as_ink(cv2.GaussianBlur(ink, (0, 0), sigma))


def clouds(random: Generator, size: int, across: int) -> Ink:
    """Smooth noise of about unit strength, with so many bumps a side."""
    coarse = random.standard_normal((across, across), dtype=np.float32)
    return as_ink(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC))


def cropped(ink: Ink) -> Ink:
    x, y, width, height = cv2.boundingRect((ink > 0.2).astype(np.uint8))
    return ink[y : y + height, x : x + width]
