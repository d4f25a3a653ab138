#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HIGH_CARD, PAIR, TWO_PAIRS, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH };

typedef struct {
  int category, key[5];
} Hand;

const char *NAMES[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};

int rank_of(char letter) {
  if (letter == 'T') return 10;
  if (letter == 'J') return 11;
  if (letter == 'Q') return 12;
  if (letter == 'K') return 13;
  if (letter == 'A') return 14;
  return letter - '0';
}

Hand read_hand(void) {
  int r[5], copies[15] = {0};
  char s[5], card[3];
  for (int i = 0; i < 5; i++) {
    if (scanf("%s", card) != 1) exit(0);
    int j = i;
    for (; j > 0 && r[j - 1] < rank_of(card[0]); j--) {
      r[j] = r[j - 1];
      s[j] = s[j - 1];
    }
    r[j] = rank_of(card[0]);
    s[j] = card[1];
    copies[r[j]]++;
  }
  int flush = s[0] == s[1] && s[1] == s[2] && s[2] == s[3] && s[3] == s[4];
  int straight = r[0] == r[1] + 1 && r[1] == r[2] + 1 && r[2] == r[3] + 1 && r[3] == r[4] + 1;
  Hand hand = {HIGH_CARD, {0}};
  int groups = 0;
  for (int size = 4; size >= 1; size--)
    for (int rank = 14; rank >= 2; rank--)
      if (copies[rank] == size) hand.key[groups++] = rank;

  if (straight && s[0] == s[1] && s[0] == s[2] && s[0] == s[3] && s[0] == s[4]) hand.category = STRAIGHT_FLUSH;
  else if (r[0] == r[3] || r[1] == r[4]) hand.category = FOUR;
  else if (groups == 2) hand.category = FULL_HOUSE;
  else if (flush) hand.category = FLUSH;
  else if (straight) hand.category = STRAIGHT;
  else if (r[0] == r[2] || r[1] == r[3] || r[2] == r[4]) hand.category = THREE;
  else if (groups == 3) hand.category = TWO_PAIRS;
  else if (groups == 4) hand.category = PAIR;
  return hand;
}

int main(void) {
  char label[8];
  while (scanf("%s", label) == 1) {
    Hand black = read_hand();
    if (scanf("%s", label) != 1) break;
    Hand white = read_hand();
    int at = 0, order = black.category - white.category;
    if (order == 0) {
      while (at < 4 && black.key[at] == white.key[at]) at++;
      order = black.key[at] - white.key[at];
    }
    if (order == 0) {
      puts("Tie.");
      continue;
    }
    Hand winner = order > 0 ? black : white;
    printf("%s wins.", order > 0 ? "Black" : "White");
    if (winner.category == HIGH_CARD) printf(" - with high card: %s", NAMES[winner.key[at] - 2]);
    if (winner.category == FULL_HOUSE)
      printf(" - with full house: %s over %s", NAMES[winner.key[0] - 2], NAMES[winner.key[1] - 2]);
    puts("");
  }
}
