// The practical limit: read(2) in blocks, lookup tables, prebuilt answers, and no checks at all.
// It takes only the benchmark's clean inputs. Usage: tuned PROBLEM < input
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <vector>
using namespace std;

constexpr int BLOCK = 1 << 18;
char input[2 * BLOCK], output[8 * BLOCK], *out = output;

void flush() {
  for (char* from = output; from < out;) {
    ssize_t written = write(1, from, out - from);
    if (written < 0) exit(1);
    from += written;
  }
  out = output;
}

// `take` handles the line at its argument, and returns where the next one starts.
template <class Take> void each_line(Take take) {
  for (ssize_t kept = 0, count; (count = read(0, input + kept, BLOCK)) > 0;) {
    char *filled = input + kept + count, *end = filled, *at = input;
    while (end > input && end[-1] != '\n') end--;
    while (at < end) at = take(at);
    flush();
    memmove(input, end, kept = filled - end);
  }
}

// No two multisets of five ranks have the same sum of these.
constexpr int KEYS[13] = {0, 1, 6, 31, 108, 366, 926, 2286, 5733, 12905, 27316, 44676, 94545};
int key_of[256];
uint16_t value_of[5 * KEYS[12] + 1][2];  // By key and suitedness: the place among all values.
vector<int> scores;                      // By place: the category and five ranks, in hexadecimal.

int score(const int* high_first, bool suited, bool wheel) {
  int copies[15] = {}, ranks[5];
  for (int i = 0; i < 5; i++) copies[ranks[i] = high_first[i] + 2]++;
  int kinds = 15 - count(copies, copies + 15, 0), most = *max_element(copies, copies + 15);
  if (wheel && kinds == 5 && ranks[0] == 14 && ranks[1] == 5) {
    for (int i = 0; i < 5; i++) ranks[i] = 5 - i;
  }
  int category = kinds == 1 ? 9 : kinds == 2 ? 3 + most : kinds == 3 ? most : 5 - kinds;
  if (kinds == 5 && ranks[0] - ranks[4] == 4) category = suited ? 8 : 4;
  else if (suited && category < 5) category = 5;
  if (category != 5 && kinds < 5) {
    stable_sort(ranks, ranks + 5, [&](int a, int b) { return copies[a] > copies[b]; });
  }
  for (int rank : ranks) category = category << 4 | rank;
  return category;
}

void build_poker_tables(bool wheel) {
  for (int i = 0; i < 13; i++) key_of[+"23456789TJQKA"[i]] = KEYS[i];
  key_of[+'0'] = KEYS[8];
  vector<pair<int, uint16_t*>> slots;
  int r[5];
  for (r[0] = 0; r[0] < 13; r[0]++)
    for (r[1] = 0; r[1] <= r[0]; r[1]++)
      for (r[2] = 0; r[2] <= r[1]; r[2]++)
        for (r[3] = 0; r[3] <= r[2]; r[3]++)
          for (r[4] = 0; r[4] <= r[3]; r[4]++) {
            int key = KEYS[r[0]] + KEYS[r[1]] + KEYS[r[2]] + KEYS[r[3]] + KEYS[r[4]];
            for (int suited : {0, 1}) slots.push_back({score(r, suited, wheel), &value_of[key][suited]});
          }
  sort(slots.begin(), slots.end());
  for (auto [score, slot] : slots) {
    if (scores.empty() || scores.back() != score) scores.push_back(score);
    *slot = scores.size() - 1;
  }
}

template <bool TENS> int read_hand(char*& at) {
  int key = 0, any = 0, all = -1;
  for (int i = 0; i < 5; i++, at += 3) {
    if (TENS) at += *at == '1';
    key += key_of[+at[0]];
    any |= at[1];
    all &= at[1];
  }
  return value_of[key][any == all];
}

string duel_answer(bool white, int winner, int deciding) {
  const string names[] = {"high card", "pair",       "two pairs",      "three of a kind", "straight",
                          "flush",     "full house", "four of a kind", "straight flush"};
  const string faces[] = {"Jack", "Queen", "King", "Ace"};
  auto name = [&](int rank) { return rank > 10 ? faces[rank - 11] : to_string(rank); };
  int category = winner >> 20, first = winner >> 16 & 15, fourth = winner >> 4 & 15;
  string text = (white ? "White" : "Black") + (" wins. - with " + names[category]) + ": ";
  if (category % 4 == 0 || category == 5) return text + name(deciding ? deciding : first) + "\n";
  text += name(first);
  bool two_groups = category == 2 || category == 6;
  if (two_groups) text += (category == 2 ? " and " : " over ") + name(fourth);
  if (deciding && deciding != first && !(two_groups && deciding == fourth)) {
    text += ", kicker " + name(deciding);
  }
  return text + "\n";
}

void duels() {
  build_poker_tables(false);
  struct Answer { char text[63], length; };
  static Answer answers[1 << 14];
  static uint16_t known[1 << 17];
  int used = 0;
  each_line([&](char* at) {
    int black = scores[read_hand<false>(at += 7)], white = scores[read_hand<false>(at += 8)];
    if (black == white) {
      out = stpcpy(out, "Tie.\n");
      return at;
    }
    int winner = max(black, white), digit = (31 - __builtin_clz(black ^ white)) / 4;
    int deciding = (winner & 0xfffff) >> 4 * digit & 15;
    uint16_t& index = known[(winner >> 16 << 8 | (winner & 0xf0) | deciding) << 1 | (white > black)];
    if (!index) {
      string text = duel_answer(white > black, winner, deciding);
      index = ++used;
      answers[index].length = text.copy(answers[index].text, 63);
    }
    memcpy(out, &answers[index], 64);
    out += answers[index].length;
    return at;
  });
}

void race() {
  build_poker_tables(true);
  struct Runner { uint64_t prefix; uint32_t start; uint16_t length, value; };
  vector<Runner> runners;
  string names;
  vector<int> starts(scores.size() + 1);
  bool counted = false;
  each_line([&](char* at) {
    if (!counted) {
      runners.reserve(strtol(at, &at, 10));
      counted = true;
      return at + 1;
    }
    Runner runner{0, uint32_t(names.size()), 0, 0};
    while (at[runner.length] != ' ') runner.length++;
    memcpy(&runner.prefix, at, 8);
    runner.prefix = __builtin_bswap64(runner.prefix);
    if (runner.length < 8) runner.prefix &= ~0ull << 8 * (8 - runner.length);
    names.append(at, runner.length);
    starts[(runner.value = read_hand<true>(at += runner.length + 1)) + 1]++;
    runners.push_back(runner);
    return at;
  });
  for (size_t i = 1; i < starts.size(); i++) starts[i] += starts[i - 1];
  vector<Runner> sorted(runners.size());
  vector<int> next = starts;
  for (Runner& runner : runners) sorted[next[runner.value]++] = runner;
  for (size_t i = 1; i < starts.size(); i++) {
    sort(sorted.data() + starts[i - 1], sorted.data() + starts[i], [&](Runner& a, Runner& b) {
      if (a.prefix != b.prefix) return a.prefix < b.prefix;
      return names.compare(a.start, a.length, names, b.start, b.length) < 0;
    });
  }
  for (Runner& runner : sorted) {
    uint64_t text = __builtin_bswap64(runner.prefix);
    if (runner.length <= 8) memcpy(out, &text, 8);
    else memcpy(out, &names[runner.start], runner.length);
    out += runner.length;
    *out++ = '\n';
    if (out > output + BLOCK) flush();
  }
  flush();
}

void put_number(unsigned number, char follower) {
  if (number >= 10) put_number(number / 10, 0), out--;
  *out++ = '0' + number % 10;
  *out++ = follower;
}

// A state machine that takes two cards at a step. A step is the next state times 64, plus 1 if
// Anna won a round on the way, or 2 if Ivet did.
void games() {
  struct State { int hidden, anna, ivet; };
  vector<State> states{{0, 0, 0}};
  map<int, int> index;
  static uint16_t one[1 << 16], two[1 << 16];
  for (size_t from = 0; from < states.size(); from++) {
    for (int kind = 0; kind < 8; kind++) {
      State s = states[from];
      int worth = kind ? 2 * kind : 1;
      if (s.anna == 0) s.hidden = worth;
      (s.anna < 12 ? s.anna : s.ivet) += worth;
      int target = max(10, s.anna - s.hidden + 1);
      if (s.anna >= 12) s.hidden = s.anna - target + 1;  // Only the target matters from here on.
      if (s.anna > 15 || s.ivet >= target) {
        one[64 * from + kind] = s.anna <= 15 && (s.ivet > 15 || s.anna > s.ivet) ? 1 : 2;
        continue;
      }
      auto [found, fresh] = index.insert({s.hidden << 16 | s.anna << 8 | s.ivet, states.size()});
      if (fresh) states.push_back(s);
      one[64 * from + kind] = 64 * found->second;
    }
  }
  for (size_t i = 0; i < 64 * states.size(); i++) {
    int first = one[(i & ~63) + (i >> 3 & 7)];
    two[i] = one[(first & ~63) + (i & 7)] | (first & 3);
  }
  uint8_t kind[256] = {};
  for (int digit = 1; digit <= 7; digit++) kind['0' + digit] = digit;
  each_line([&](char* at) {
    unsigned step = 0, anna = 0, ivet = 0;
    for (; at[0] != '\n' && at[1] != '\n'; at += 2) {
      step = two[(step & ~63) + (kind[+at[0]] << 3 | kind[+at[1]])];
      anna += step & 1, ivet += step >> 1 & 1;
    }
    if (*at != '\n') {
      step = one[(step & ~63) + kind[+*at++]];
      anna += step & 1, ivet += step >> 1 & 1;
    }
    put_number(anna, ' ');
    put_number(ivet, '\n');
    return at + 1;
  });
}

int main(int, char** argv) {
  string problem = argv[1];
  if (problem == "poker-race") race();
  else if (problem == "poker-hands") duels();
  else games();
}
