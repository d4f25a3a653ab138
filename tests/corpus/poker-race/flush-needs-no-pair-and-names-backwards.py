from collections import Counter

VALUES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def score(hand):
    vals = sorted([VALUES.index(c[:-1]) + 2 for c in hand], reverse=True)
    suits = set([c[-1] for c in hand])
    common = Counter(vals).most_common()
    different = len(common)
    flush = different == 5 and len(suits) == 1
    straight = 0
    if different == 5 and vals[0] - vals[4] == 4:
        straight = vals[0]
    if vals == [14, 5, 4, 3, 2]:
        straight = 5

    if different == 1:
        return (9, vals[0], 0, vals)
    if straight and flush:
        return (8, straight, 0, vals)
    if common[0][1] == 4:
        return (7, common[0][0], 0, vals)
    if different == 2:
        return (6, common[0][0], common[1][0], vals)
    if flush:
        return (5, 0, 0, vals)
    if straight:
        return (4, straight, 0, vals)
    if common[0][1] == 3:
        return (3, common[0][0], 0, vals)
    if different == 3:
        return (2, common[0][0], common[1][0], vals)
    if different == 4:
        return (1, common[0][0], 0, vals)
    return (0, 0, 0, vals)


def main():
    n = int(input())
    players = {}
    for _ in range(n):
        name, *hand = input().split()
        players[name] = score(hand)

    names = sorted(players)
    ranking = sorted(names, key=lambda p: players[p], reverse=True)
    while len(ranking) > 0:
        print(ranking.pop())


main()
