import sys

order = "23456789TJQKA"
words = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
kinds = ["high card", "pair", "two pairs", "three of a kind", "straight",
         "flush", "full house", "four of a kind", "straight flush"]


def word(v):
    if v in words:
        return words[v]
    return str(v)


def is_straight(values):
    text = ""
    for v in sorted(values):
        text = text + order[v - 2]
    return text in order or text == "2345A"


def evaluate(cards):
    values = [order.index(c[0]) + 2 for c in cards]
    groups = sorted(set(values), key=lambda v: (values.count(v), v), reverse=True)
    shape = [values.count(v) for v in groups]
    flush = all(c[1] == cards[0][1] for c in cards)
    if is_straight(values):
        top = groups[4] + 4
        if groups[0] != top:
            top = 5
        if flush:
            return 8, [top]
        return 4, [top]
    if shape == [4, 1]:
        return 7, groups
    if shape == [3, 2]:
        return 6, groups
    if flush:
        return 5, groups
    if shape == [3, 1, 1]:
        return 3, groups
    if shape == [2, 2, 1]:
        return 2, groups
    if shape == [2, 1, 1, 1]:
        return 1, groups
    return 0, groups


def reason(winner, loser):
    kind, g = winner
    i = 0
    if kind == loser[0]:
        while g[i] == loser[1][i]:
            i += 1
    if kind == 0 or kind == 5:
        return word(g[i])
    if kind == 6:
        return word(g[0]) + " over " + word(g[1])
    if kind == 2:
        text = word(g[0]) + " and " + word(g[1])
        if i == 2:
            text += ", kicker " + word(g[2])
        return text
    if i > 0:
        return word(g[0]) + ", kicker " + word(g[i])
    return word(g[0])


for line in sys.stdin:
    parts = line.split()
    if len(parts) == 0:
        continue
    black = evaluate(parts[1:6])
    white = evaluate(parts[7:12])
    if black > white:
        print("Black wins. - with " + kinds[black[0]] + ": " + reason(black, white))
    elif white > black:
        print("White wins. - with " + kinds[white[0]] + ": " + reason(white, black))
    else:
        print("Tie.")
