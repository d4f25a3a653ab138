class Card:
    def __init__(self, rank, suit):
        self.rank = "23456789TJQKA".index(rank)
        self.suit = suit


class Hand:
    def __init__(self, cards):
        ranks = [card.rank for card in cards]
        ranks.sort(key=lambda rank, all=list(ranks): (all.count(rank), rank), reverse=True)
        shape = [ranks.count(rank) for rank in ranks]
        flush = len({card.suit for card in cards}) == 1
        straight = shape[0] == 1 and ranks[0] - ranks[4] == 4
        if flush or straight:
            shape = [5] if flush and straight else [3, 3, 3, 1, 3 if flush else 2]
        self.worth = shape, ranks

    def __gt__(self, other):
        return self.worth > other.worth
