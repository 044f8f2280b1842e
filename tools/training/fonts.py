"""The digits of fonts."""

import re
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pixels import Ink, as_ink, cropped

# A face holds the digits 1 to 9, and a family the faces of one package.
Face = list[Ink]
Family = list[Face]

# Slanted print is rare in puzzles, and hairlines do not survive printing.
UNWANTED = re.compile(r"(?i:ital|obli|thin|hair|chorus)|cmun(.*[iol]|u|vt|ssdc)\.|It\.|I\.")


def families(folder: Path, kind: str) -> list[Family]:
    """`folder` holds each package of fonts.txt, unpacked under its name."""
    lines = (Path(__file__).parent / "fonts.txt").read_text().splitlines()
    packages = [line.split()[1] for line in lines if line.startswith(kind)]
    return [family(folder / package) for package in packages]


def family(package: Path) -> Family:
    files = [file for file in sorted(package.rglob("*.[ot]tf")) if not file.is_symlink()]
    faces = [face(file) for file in files if not UNWANTED.search(file.name)]
    faces = [digits for digits in faces if all(digit.size for digit in digits)]
    if not faces:
        raise FileNotFoundError(f"{package} holds no font")
    return faces


def face(file: Path) -> Face:
    font = ImageFont.truetype(file, 64)
    digits = []
    for digit in "123456789":
        image = Image.new("L", (128, 128))
        ImageDraw.Draw(image).text((64, 64), digit, fill=255, font=font, anchor="mm")
        digits.append(cropped(as_ink(np.asarray(image) / 255)))
    return digits
