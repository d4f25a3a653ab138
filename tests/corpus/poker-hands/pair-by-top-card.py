import sys

VALUES = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9,
          "T": 10, "J": 11, "Q": 12, "K": 13, "A": 14}
NAMES = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
HANDS = ["high card", "pair", "two pairs", "three of a kind", "straight",
         "flush", "full house", "four of a kind", "straight flush"]


def name(v):
    if v in NAMES:
        return NAMES[v]
    return str(v)


def evaluate(hand):
    values = [VALUES[card[0]] for card in hand]
    values.sort(reverse=True)
    flush = len(set(card[1] for card in hand)) == 1
    straight = len(set(values)) == 5 and values[0] - values[4] == 4
    four = []
    three = []
    pairs = []
    rest = []
    for v in values:
        if values.count(v) == 4:
            four = [v]
        elif values.count(v) == 3:
            three = [v]
        elif values.count(v) == 2:
            if v not in pairs:
                pairs.append(v)
        else:
            rest.append(v)
    if straight and flush:
        return 8, values
    elif four:
        return 7, four + rest
    elif three and pairs:
        return 6, three + pairs
    elif flush:
        return 5, values
    elif straight:
        return 4, values
    elif three:
        return 3, three + rest
    elif len(pairs) == 2:
        return 2, pairs + rest
    elif len(pairs) == 1:
        return 1, values
    else:
        return 0, values


def reason(winner, loser):
    kind, cards = winner
    if kind == 0:
        for i in range(5):
            if cards[i] != loser[1][i]:
                return "high card: " + name(cards[i])
    if kind == 6:
        return "full house: " + name(cards[0]) + " over " + name(cards[1])
    return HANDS[kind]


for line in sys.stdin:
    words = line.split()
    black = evaluate(words[1:6])
    white = evaluate(words[7:12])
    if black > white:
        print("Black wins. - with " + reason(black, white))
    elif white > black:
        print("White wins. - with " + reason(white, black))
    else:
        print("Tie.")
