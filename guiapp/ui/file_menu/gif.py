"""Which moments of a run go into a GIF, and the GIF itself."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from guiapp.core.arrays import Floats
from guiapp.core.cancel import checkpoint
from guiapp.files.atomic import replacing

_MOST_FRAMES = 72
_RUN_MS, _SLOWEST_MS, _FIRST_MS, _LAST_MS = 6000, 700, 900, 2400
_SAMPLES = 5  # frames from which the one palette is made; a palette for each would flicker


def positions(length: int) -> list[int]:
    """The steps to record: all of a short run; of a long one, most near the start, where it learns most."""
    last = min(length, _MOST_FRAMES - 1)
    return [k + round((length - last) * (k / last) ** 3) for k in range(last + 1)]


def write_gif(path: Path, images: Sequence[QImage], exact_colours: Sequence[str]) -> None:
    """Write the frames with one palette, which keeps `exact_colours` however little there is of them."""
    from PIL import Image

    samples = [images[k] for k in np.linspace(0, len(images) - 1, _SAMPLES).round().astype(int)]
    palette = _palette(samples, exact_colours)
    nearest, frames = np.zeros(1 << 24, np.uint8), []
    for index, image in enumerate(images):
        checkpoint(index / len(images))
        # Pillow's own matching drops two bits of each channel, which turns the paper grey and bands the wash.
        pixels = _pixels(image)
        colours, _ = np.unique(pixels, return_counts=True)
        nearest[colours] = ((palette**2).sum(axis=1) - 2 * _rgb(colours) @ palette.T).argmin(axis=1)
        frames.append(frame := Image.fromarray(nearest[pixels]))
        frame.putpalette(palette.astype(np.uint8).tobytes())
    each = min(_SLOWEST_MS, round(_RUN_MS / len(frames), -1))
    durations = [_FIRST_MS, *[each] * (len(frames) - 2), _LAST_MS]
    with replacing(path) as file:
        frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
        checkpoint()


def _palette(images: Sequence[QImage], exact_colours: Sequence[str]) -> Floats:
    """Choose the GIF's colours, weighting each by the root of its area so that thin lines keep theirs."""
    from PIL import Image, ImageColor

    colours, counts = np.unique([_pixels(image) for image in images], return_counts=True)
    weighted = _rgb(colours.repeat(np.sqrt(counts).astype(int))).astype(np.uint8)
    blended = Image.fromarray(weighted[None]).quantize(255 - len(exact_colours)).getpalette() or []
    return np.vstack([*map(ImageColor.getrgb, exact_colours), np.reshape(blended, (-1, 3))])


def _pixels(image: QImage) -> NDArray[np.uint32]:
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) & np.uint32(0xFFFFFF)


def _rgb(colours: NDArray[np.uint32]) -> Floats:
    return (colours[:, None] >> [16, 8, 0] & 255).astype(float)
