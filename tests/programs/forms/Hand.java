import java.util.*;

enum Rank { TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE }

enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

class Card {
  Rank rank;
  Suit suit;

  Card(Suit suit, Rank rank) {
    this.rank = rank;
    this.suit = suit;
  }
}

public class Hand implements Comparable<Hand> {
  private final List<Card> cards = new ArrayList<>();

  void addCard(Card card) {
    cards.add(card);
  }

  private int worth() {
    int[] copies = new int[13];
    for (Card card : cards) copies[card.rank.ordinal()]++;
    int[] sorted = cards.stream().map(card -> card.rank.ordinal())
        .sorted(Comparator.comparing(rank -> -13 * copies[rank] - rank)).mapToInt(rank -> rank).toArray();
    int flush = cards.stream().allMatch(card -> card.suit == cards.get(0).suit) ? 24 : 0;
    int straight = copies[sorted[0]] == 1 && sorted[0] - sorted[4] == 4 ? 23 : 0;
    int level = Math.max(2 * Arrays.stream(sorted).map(rank -> copies[rank]).sum(), flush + straight);
    return Arrays.stream(sorted).reduce(level, (all, rank) -> all * 13 + rank);
  }

  public int compareTo(Hand other) {
    return worth() - other.worth();
  }
}
