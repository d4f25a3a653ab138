import sys

NAMES = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()
SHAPES = {(2, 1): 1, (2, 2): 2, (3, 1): 3, (3, 2): 6, (4, 1): 7}


def strength(cards):
    ranks = ["23456789TJQKA".index(card[0]) for card in cards]
    groups = sorted({(ranks.count(rank), rank) for rank in ranks}, reverse=True)
    category = SHAPES.get((groups[0][0], groups[1][0]), 0)
    if category == 0:
        straight = max(ranks) - min(ranks) == 4
        flush = len({card[1] for card in cards}) == 1
        category = min(8, 4 * straight + 5 * flush)
    return category, [rank for _, rank in groups]


for line in sys.stdin:
    words = line.split()
    black, white = strength(words[1:6]), strength(words[7:])
    if black == white:
        print("Tie.")
        continue
    (category, ranks), (_, others) = max(black, white), min(black, white)
    reason = "a better hand"
    if category == 0:
        reason = "high card: " + next(NAMES[a] for a, b in zip(ranks, others) if a != b)
    if category == 6:
        reason = f"full house: {NAMES[ranks[0]]} over {NAMES[ranks[1]]}"
    print("Black" if black > white else "White", "wins. - with", reason)
