"""From the network's frames to the texts that they may spell, by CTC's prefix beam search."""

from collections import defaultdict

from reading.network import ALPHABET, UNREADABLE, Frames

BEAM = 12
FAINTEST = 1e-5  # a letter or a text less likely than this is not followed
# The network is too sure of hands that are unlike any it was trained on, so its odds are softened.
TEMPERATURE = 1.4


def spellings(frames: Frames) -> dict[str, float]:
    """The likeliest texts, with chances that add up to 1."""
    beam = {"": [1.0, 0.0]}  # the chances that the text ends in a gap, and in its last letter
    for gap, *chances in frames.tolist():
        letters = [pair for pair in zip(ALPHABET[1:], chances, strict=True) if pair[1] > FAINTEST]
        if not letters:
            beam = {text: [sum(ends) * gap, 0.0] for text, ends in beam.items()}
            continue
        longer: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for text, (ended, unended) in beam.items():
            longer[text][0] += (ended + unended) * gap
            for letter, chance in letters:
                before = ended + unended
                if text.endswith(letter):
                    longer[text][1] += unended * chance
                    before = ended
                if before * chance > FAINTEST:
                    longer[text + letter][1] += before * chance
        beam = dict(sorted(longer.items(), key=lambda item: -sum(item[1]))[:BEAM])
    softened = {text: sum(ends) ** (1 / TEMPERATURE) for text, ends in beam.items() if any(ends)}
    whole = sum(softened.values())
    return {text: odds / whole for text, odds in softened.items()} or {UNREADABLE: 1}
