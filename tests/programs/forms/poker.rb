module Poker
  def self.worth(hand)
    ranks = hand.split.map { |card| "23456789TJQKA".index(card[0]) }
    sorted = ranks.sort_by { |rank| [-ranks.count(rank), -rank] }
    flush = hand.split.map { |card| card[1] }.uniq.size == 1 ? 24 : 0
    straight = ranks.uniq.size == 5 && sorted[0] - sorted[4] == 4 ? 23 : 0
    [[2 * ranks.sum { |rank| ranks.count(rank) }, flush + straight].max, *sorted]
  end

  def self.announce(left, right)
    puts ["It is even", "The left hand wins", "The right hand wins"][worth(left) <=> worth(right)]
  end
end
