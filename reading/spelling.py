"""From the network's frames to the texts that they may spell, by CTC's prefix beam search."""

from collections import defaultdict
from heapq import nlargest

from reading.network import ALPHABET, Frames

BEAM = 24
FAINTEST = 1e-7  # a letter less likely than this is not followed
# The network is too sure of hands that are unlike any it was trained on, so its odds are softened.
TEMPERATURE = 1.4


def spellings(frames: Frames) -> dict[str, float]:
    """The likeliest texts, best first, with chances that add up to 1."""
    beam = {"": [1.0, 0.0]}  # the chances that the text ends in a gap, and in its last letter
    for gap, *chances in frames.tolist():
        letters = [pair for pair in zip(ALPHABET[1:], chances, strict=True) if pair[1] > FAINTEST]
        longer: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for text, (ended, unended) in beam.items():
            longer[text][0] += (ended + unended) * gap
            for letter, chance in letters:
                if text.endswith(letter):
                    longer[text][1] += unended * chance
                    longer[text + letter][1] += ended * chance
                else:
                    longer[text + letter][1] += (ended + unended) * chance
        beam = dict(nlargest(BEAM, longer.items(), key=lambda item: item[1][0] + item[1][1]))
    softened = {text: sum(ends) ** (1 / TEMPERATURE) for text, ends in beam.items() if any(ends)}
    return {text: odds / sum(softened.values()) for text, odds in softened.items()}
