import numpy as np
import pytest

from reading import ink, layout
from reading.finding import FoundPage
from tests.house import variant


@pytest.mark.parametrize("from_left", [2, 35, 72])
def test_a_very_wide_box_is_narrowed_without_losing_its_writing(from_left):
    box = layout.pages(variant("rounds = 1"), teams=2)[0].boxes[0]
    image = np.full((1200, 1580), 255, np.uint8)
    left, top = (np.add(box.rect[:2], (from_left, 3)) + layout.BORDER).astype(int) * 6
    image[top : top + 30, left : left + 120] = 55
    crop = ink.crop(FoundPage(None, image), box)
    assert (box.rect.width, crop.shape) == (96, (16 * 6, 52 * 6))
    assert crop.sum() == 30 * 120 * 200
