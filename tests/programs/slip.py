# A poker-race solution that is right but for one slip. The manual shows naipe finding it.

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
BY_GROUPS = {"11111": 0, "22111": 1, "22221": 2, "33311": 3, "33322": 6, "44441": 7, "55555": 9}


def value(cards):
    ranks = [RANKS.index(card[:-1]) for card in cards]
    ranks = sorted(ranks, key=lambda rank: (-ranks.count(rank), -rank))
    category = BY_GROUPS["".join(str(ranks.count(rank)) for rank in ranks)]
    if category == 0 and ranks[:2] == [12, 3]:
        ranks = [3, 2, 1, 0, -1]
    if category == 0 and ranks[0] == ranks[4] + 4:
        category = 4
    if all(card[-1] == cards[0][-1] for card in cards):
        category = 8 if category == 4 else max(category, 5)
    return category, ranks


runners = [input().split() for _ in range(int(input()))]
for _, name in sorted((value(cards), name) for name, *cards in runners):
    print(name)
