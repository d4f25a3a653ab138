#include <iostream>
#include <string>
#include <vector>
#include <map>
#include <algorithm>
using namespace std;

string VALUES = "23456789TJQKA";
string NAMES[13] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
string TYPES[9] = {"high card", "pair", "two pairs", "three of a kind", "straight",
                   "flush", "full house", "four of a kind", "straight flush"};

class Hand {
public:
    string player;
    int type;
    vector<int> best;

    bool read() {
        if (!(cin >> player)) return false;
        player.pop_back();
        map<int, int> times;
        map<char, int> suits;
        for (int i = 0; i < 5; i++) {
            char v, s;
            cin >> v >> s;
            times[VALUES.find(v)]++;
            suits[s]++;
        }
        vector<pair<int, int>> groups;
        for (auto t : times) groups.push_back({t.second, t.first});
        sort(groups.begin(), groups.end());
        reverse(groups.begin(), groups.end());
        best.clear();
        for (auto g : groups) best.push_back(g.second);

        bool flush = suits.size() == 1;
        bool straight = false;
        if (best.size() == 5) {
            if (best[0] - best[4] == 4) straight = true;
            if (best[0] == 12 && best[1] == 3) {
                straight = true;
                best = {3, 2, 1, 0, -1};
            }
        }
        if (straight && flush) type = 8;
        else if (groups[0].first == 4) type = 7;
        else if (groups.size() == 2) type = 6;
        else if (flush) type = 5;
        else if (straight) type = 4;
        else if (groups[0].first == 3) type = 3;
        else if (groups.size() == 3) type = 2;
        else if (groups.size() == 4) type = 1;
        else type = 0;
        return true;
    }
};

void printWinner(Hand w, Hand l) {
    int d = 0;
    if (w.type == l.type) {
        while (w.best[d] == l.best[d]) d++;
    }
    cout << w.player << " wins. - with " << TYPES[w.type] << ": ";
    if (w.type == 0 || w.type == 5) {
        cout << NAMES[w.best[d]];
    } else if (w.type == 6) {
        cout << NAMES[w.best[0]] << " over " << NAMES[w.best[1]];
    } else if (w.type == 2) {
        cout << NAMES[w.best[0]] << " and " << NAMES[w.best[1]];
        if (d == 2) cout << ", kicker " << NAMES[w.best[2]];
    } else {
        cout << NAMES[w.best[0]];
        if (d > 0) cout << ", kicker " << NAMES[w.best[d]];
    }
    cout << endl;
}

int main() {
    Hand black, white;
    while (black.read() && white.read()) {
        if (black.type > white.type) printWinner(black, white);
        else if (white.type > black.type) printWinner(white, black);
        else if (black.best > white.best) printWinner(black, white);
        else if (white.best > black.best) printWinner(white, black);
        else cout << "Tie." << endl;
    }
    return 0;
}
