import sys
from collections import Counter

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def strength(cards):
    ranks = sorted((RANKS.index(card[:-1]) for card in cards), reverse=True)
    if ranks == [12, 3, 2, 1, 0]:
        ranks = [3, 2, 1, 0, -1]
    copies = Counter(ranks)
    shape = sorted(copies.values(), reverse=True)
    grouped = sorted(ranks, key=copies.get, reverse=True)
    flush = len({card[-1] for card in cards}) == 1
    straight = len(copies) == 5 and ranks[0] - ranks[4] == 4
    if shape == [5]:
        return 9, ranks
    if straight and flush:
        return 8, ranks
    if len(shape) == 2:
        return 3 + shape[0], grouped
    if flush:
        return 5, ranks
    if straight:
        return 4, ranks
    return [[1, 1, 1, 1, 1], [2, 1, 1, 1], [2, 2, 1], [3, 1, 1]].index(shape), grouped


runners = [line.split() for line in sys.stdin][1:]
for name, *_ in sorted(runners, key=lambda runner: (strength(runner[1:]), runner[0])):
    print(name)
