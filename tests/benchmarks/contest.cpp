// The three problems as a good contestant writes them: unsynced iostream, STL containers, and no
// lookup tables. It trusts its input. Usage: contest PROBLEM < input
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

enum { HIGH, PAIR, TWO_PAIRS, TRIPS, STRAIGHT, FLUSH, FULL, QUADS, STRAIGHT_FLUSH, FIVE };

// The category, then the ranks in the order that breaks ties.
vector<int> read_hand(bool wheel) {
  vector<int> ranks(5), copies(15);
  bool suited = true;
  char suit = 0;
  for (int& rank : ranks) {
    string card;
    cin >> card;
    rank = card[0] == '1' ? 10 : string("23456789TJQKA").find(card[0]) + 2;
    copies[rank]++;
    if (suit && suit != card.back()) suited = false;
    suit = card.back();
  }
  sort(ranks.begin(), ranks.end(), [&](int a, int b) {
    return make_pair(copies[a], a) > make_pair(copies[b], b);
  });
  int most = copies[ranks[0]], next = most < 5 ? copies[ranks[most]] : 0;
  if (wheel && most == 1 && ranks[0] == 14 && ranks[1] == 5) ranks = {5, 4, 3, 2, 1};
  bool straight = most == 1 && ranks[0] - ranks[4] == 4;

  int category = HIGH;
  if (most == 5) category = FIVE;
  else if (straight && suited) category = STRAIGHT_FLUSH;
  else if (most == 4) category = QUADS;
  else if (most == 3 && next == 2) category = FULL;
  else if (suited) category = FLUSH;
  else if (straight) category = STRAIGHT;
  else if (most == 3) category = TRIPS;
  else if (next == 2) category = TWO_PAIRS;
  else if (most == 2) category = PAIR;
  if (category == FLUSH) sort(ranks.rbegin(), ranks.rend());
  ranks.insert(ranks.begin(), category);
  return ranks;
}

void race() {
  int n;
  cin >> n;
  vector<pair<vector<int>, string>> runners(n);
  for (auto& [hand, name] : runners) {
    cin >> name;
    hand = read_hand(true);
  }
  sort(runners.begin(), runners.end());
  for (auto& runner : runners) cout << runner.second << '\n';
}

string rank_name(int rank) {
  static const string faces[] = {"Jack", "Queen", "King", "Ace"};
  return rank > 10 ? faces[rank - 11] : to_string(rank);
}

void duels() {
  const string names[] = {"high card", "pair",       "two pairs",      "three of a kind", "straight",
                          "flush",     "full house", "four of a kind", "straight flush"};
  for (string label; cin >> label;) {
    vector<int> black = read_hand(false);
    cin >> label;
    vector<int> white = read_hand(false);
    if (black == white) {
      cout << "Tie.\n";
      continue;
    }
    auto &winner = black > white ? black : white, &loser = black > white ? white : black;
    int category = winner[0];
    int at = mismatch(winner.begin(), winner.end(), loser.begin()).first - winner.begin();
    bool grouped = winner[1] == winner[2] && category != FLUSH;
    cout << (black > white ? "Black" : "White") << " wins. - with " << names[category] << ": "
         << rank_name(winner[grouped || at == 0 ? 1 : at]);
    if (category == TWO_PAIRS) cout << " and " << rank_name(winner[4]);
    if (category == FULL) cout << " over " << rank_name(winner[4]);
    if (grouped && at > 0 && count(winner.begin() + 1, winner.end(), winner[at]) == 1) {
      cout << ", kicker " << rank_name(winner[at]);
    }
    cout << '\n';
  }
}

int half_points(char card) { return card <= '7' ? 2 * (card - '0') : 1; }

void games() {
  for (string cards; cin >> cards;) {
    int anna_wins = 0, ivet_wins = 0;
    for (size_t i = 0; i < cards.size();) {
      int hidden = half_points(cards[i++]), anna = hidden, ivet = 0;
      while (anna < 12 && i < cards.size()) anna += half_points(cards[i++]);
      if (anna < 12) break;
      if (anna > 15) {
        ivet_wins++;
        continue;
      }
      int target = max(10, anna - hidden + 1);
      while (ivet < target && i < cards.size()) ivet += half_points(cards[i++]);
      if (ivet < target) break;
      if (ivet > 15 || anna > ivet) anna_wins++;
      else ivet_wins++;
    }
    cout << anna_wins << ' ' << ivet_wins << '\n';
  }
}

int main(int, char** argv) {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  string problem = argv[1];
  if (problem == "poker-race") race();
  else if (problem == "poker-hands") duels();
  else games();
}
