"""Damages sample files at random."""

PIECES = [
    *"ABQZabz0159 \t\n\r,;:/.?*#=+-_>()[]|\"'\0éßİ²٣",
    "99999999999",
    "\ufeff",
    "\n\n",
    "rack:",
]


def mutated(samples, random):
    text = random.choice(samples)
    for _ in range(random.choice([1, 1, 1, 2, 3, 8])):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 1, 1, 1, 2, 10, 100])
        other = random.choice(samples)
        at = random.randint(0, len(other))
        middle = random.choice(
            [
                "",
                random.choice(PIECES),
                random.choice(PIECES),
                random.choice(PIECES) * random.choice([2, 30, 500]),
                text[start:end] * 2,
                text[start:end].swapcase(),
                other[at : at + random.randint(1, 60)],
            ]
        )
        text = text[:start] + middle + text[end:]
    return text
