"""Handwritten digits, made up from the paths that pens take in several schools of writing."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from pixels import Ink, as_ink, chance, cropped, log_uniform, pick

Points = NDArray[np.float64]

# A point is two figures, x and y, from the top left. The pen curves through the points, turns sharply at one that
# ends in a bar, and lifts at a slash.
PATHS = {
    1: ["50 59", "50 59", "50 44 49", "24 50| 59", "05 60| 69", "32 50| 59", "07 43 70| 69", "32 50| 59/29 89",
        "14 50| 59/19 99", "40 54 59", "15 43 60| 55 69"],
    2: ["12 30 60 82 65 19| 99", "12 40 71 74 48 19 07 26 57 99", "11 40 71 64 19| 48 98", "10 50 80| 19| 59 99",
        "23 11 40 72 55 19| 38 69 98", "20 50 72 66 29 08 27 68 98", "21 60 72 37 29 59 98", "11 40 61 45 09| 58 97",
        "22 50 82 76 39 08 16 46 89"],
    3: ["11 40 71 63 34| 65 87 69 39 08", "10 80| 34| 75 87 59 18", "20 60 72 44| 75 77 49 09",
        "12 30 70 82 54 34| 64 86 78 49 17", "21 50 71 53 44 65 77 58 19", "10 50 61 33| 74 96 78 29",
        "31 60 81 64 35| 66 68 39 08"],
    4: ["60 06| 96/60 69", "20 15| 95/70 69", "40 06| 96/63 69", "10 13 25 55 74/70 79", "50 16| 86/64 59",
        "69 60| 06| 96", "20 04 25 64 80| 59", "30 14 16 56 95/62 59", "20 22 14| 54 94/80 74 69",
        "50 23 06 37 97/65 69"],
    5: ["80 20| 14| 43 74 87 69 39 08", "20 14| 54 86 68 39 18/20 90", "90 50 31 23 55 77 59 18",
        "30 24| 64 77 49 08/31 90", "90 31| 24| 55 67 49 18", "21 24| 44 66 58 29 07/22 51 90",
        "30 23| 64 86 68 09/30 80", "41 34 56 58 29 08/42 90"],
    6: ["70 41 14 17 39 69 87 65 36 18", "60 23 17 49 78 76 55 37 49", "81 60 31 14 17 49 78 86 54 15",
        "50 24 17 39 78 86 56 28", "40 13 07 39 78 96 65 47 48", "80 42 16 29 58 66 45 17", "30 14 17 49 87 75 46 39"],
    7: ["00 90| 39", "00 90| 39/25 85", "12 10| 80| 49", "01 41 80| 64 49", "13 20| 50 81 74 59", "10 80| 59/15 94",
        "01 31 70| 64 49/25 95", "12 10| 80| 49/35 85", "00 70| 69", "11 40 80| 65 49"],
    8: ["71 40 11 23 66 78 49 18 26 63 71", "40 21 23 44 63 61 40/44 16 18 49 78 76 44",
        "80 40 21 34 66 58 29 17 44 81", "60 30 12 45 67 49 28 35 72 90", "61 40 22 45 57 39 18 35 62 70",
        "44 22 40 71 63 26 18 49 77 44", "70 31 23 56 68 39 17 45 83 81"],
    9: ["71 40 11 13 44 73 81| 79", "71 40 11 13 44 73 81| 85 78 49 18", "81 50 21 13 34 63 81| 49",
        "70 30 12 24 54 71| 76 59 19", "82 60 21 03 25 64 82| 75 69", "64 34 12 30 60 82 75 39",
        "60 31 13 34 62 70| 65 69", "81 50 22 34 63 81| 76 58 29 08"],
}  # fmt: skip

HEIGHT = 48
CANVAS = 96
# A Catmull-Rom spline: the weights of four points at each of six steps between the middle two.
STEPS = np.linspace(0, 1, 6)[:, None] ** np.arange(4)
SPLINE = STEPS @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2


def write(random: Generator, digit: int) -> Ink:
    path = pick(random, PATHS[digit])
    shake = random.uniform(0.015, 0.05)
    places = {name: np.array([int(name[0]), int(name[1])]) / 9 - 0.5 for name in point_names(path)}
    places = {name: place + random.normal(0, shake, 2) for name, place in places.items()}
    hand = Hand(random)
    curves = []
    for stroke in path.split("/"):
        drift = random.normal(0, 0.025, 2)
        pieces = [np.array([places[name] for name in piece]) + drift for piece in smooth_pieces(stroke)]
        curves.append(hand.shape(with_loose_ends(random, np.concatenate([spline(piece) for piece in pieces]))))

    canvas = np.zeros((CANVAS, CANVAS), np.uint8)
    thickness = round(log_uniform(random, 2, 9))
    for _ in range(2 if chance(random, 0.08) else 1):
        lines = [((curve + random.normal(0, 0.012, 2)) * HEIGHT + CANVAS / 2) * 16 for curve in curves]
        cv2.polylines(canvas, [line.astype(np.int32) for line in lines], False, 255, thickness, cv2.LINE_AA, 4)
    return cropped(as_ink(canvas / 255))


class Hand:
    """How one writer bends every stroke."""

    def __init__(self, random: Generator) -> None:
        self.width = random.uniform(0.4, 0.95)
        self.slant = random.normal(0.12, 0.17)
        self.top_heaviness = random.normal(0, 0.35)
        self.waves = random.normal(0, 3, (2, 2))
        self.phases = random.uniform(0, 7, 2)
        self.strength = random.uniform(0, 0.08, 2)

    def shape(self, points: Points) -> Points:
        x, y = (points + self.strength * np.sin(points @ self.waves + self.phases)).T
        x = x * self.width * (1 - self.top_heaviness * y) - self.slant * y
        return np.stack([x, y], axis=1)


def point_names(path: str) -> list[str]:
    return path.replace("/", " ").replace("|", "").split()


def smooth_pieces(stroke: str) -> list[list[str]]:
    pieces: list[list[str]] = []
    for piece in stroke.split("|"):
        pieces.append((pieces[-1][-1:] if pieces else []) + piece.split())
    return pieces


def spline(points: Points) -> Points:
    padded = np.concatenate([points[:1], points, points[-1:]])
    return np.concatenate([SPLINE @ padded[start : start + 4] for start in range(len(points) - 1)])


def with_loose_ends(random: Generator, curve: Points) -> Points:
    """A pen lands late or early, and leaves a tail."""
    if len(curve) > 24:
        curve = curve[random.integers(3) : len(curve) - random.integers(3)]
    if chance(random, 0.15):
        curve = np.concatenate([curve[:1] + random.normal(0, 0.06, 2), curve])
    if chance(random, 0.2):
        curve = np.concatenate([curve, curve[-1:] + random.normal(0, 0.07, 2)])
    return curve
