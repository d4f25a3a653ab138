namespace Poker;

public class Player {
  public string Name { get; set; }
  public string[] Cards { get; set; }
}

public record Outcome(int Turns, Player Winner);

public class Referee {
  public Outcome Play(Player one, Player other) {
    var lead = Worth(one.Cards) - Worth(other.Cards);
    return new Outcome(1, lead > 0 ? one : lead < 0 ? other : null);
  }

  int Worth(string[] hand) {
    var ranks = hand.Select(card => "23456789TJQKA".IndexOf(card[0])).ToList();
    int Copies(int rank) => ranks.Count(each => each == rank);
    var sorted = ranks.OrderByDescending(rank => 13 * Copies(rank) + rank).ToList();
    var flush = hand.All(card => card[1] == hand[0][1]) ? 24 : 0;
    var straight = Copies(sorted[0]) == 1 && sorted[0] - sorted[4] == 4 ? 23 : 0;
    return sorted.Aggregate(Math.Max(2 * sorted.Sum(Copies), flush + straight), (all, rank) => all * 13 + rank);
  }
}
