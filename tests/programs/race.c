#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HIGH_CARD, PAIR, TWO_PAIRS, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH, FIVE };

typedef struct {
  char name[64];
  int category, key[5];
} Runner;

Runner runners[2500];

int rank_of(char letter) {
  if (letter == '1') return 10;
  if (letter == 'J') return 11;
  if (letter == 'Q') return 12;
  if (letter == 'K') return 13;
  if (letter == 'A') return 14;
  return letter - '0';
}

void read_hand(Runner *runner) {
  int copies[15] = {0}, r[5], count = 0;
  char s[5], card[4];
  for (int i = 0; i < 5; i++) {
    if (scanf("%s", card) != 1) exit(1);
    copies[rank_of(card[0])]++;
    s[i] = card[strlen(card) - 1];
  }
  for (int rank = 14; rank >= 2; rank--)
    for (int i = 0; i < copies[rank]; i++) r[count++] = rank;
  if (r[0] == 14 && r[1] == 5 && r[2] == 4 && r[3] == 3 && r[4] == 2)
    for (int i = 0; i < 5; i++) r[i] = 5 - i;
  int flush = s[0] == s[1] && s[0] == s[2] && s[0] == s[3] && s[0] == s[4];
  int straight = r[0] - r[1] == 1 && r[1] - r[2] == 1 && r[2] - r[3] == 1 && r[3] - r[4] == 1;
  int groups = 0;
  for (int size = 5; size >= 1; size--)
    for (int rank = 14; rank >= 2; rank--)
      if (copies[rank] == size) runner->key[groups++] = rank;
  int largest = copies[runner->key[0]], category = HIGH_CARD;

  if (largest == 5) category = FIVE;
  else if (straight && flush) category = STRAIGHT_FLUSH;
  else if (largest == 4) category = FOUR;
  else if (largest == 3 && groups == 2) category = FULL_HOUSE;
  else if (flush) category = FLUSH;
  else if (straight) category = STRAIGHT;
  else if (largest == 3) category = THREE;
  else if (groups == 3) category = TWO_PAIRS;
  else if (groups == 4) category = PAIR;
  if (straight || category == FLUSH)
    for (int i = 0; i < 5; i++) runner->key[i] = r[i];
  runner->category = category;
}

int compare(const void *first, const void *second) {
  const Runner *a = first, *b = second;
  if (a->category != b->category) return a->category - b->category;
  for (int i = 0; i < 5; i++)
    if (a->key[i] != b->key[i]) return a->key[i] - b->key[i];
  return strcmp(a->name, b->name);
}

int main(void) {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n; i++) {
    if (scanf("%s", runners[i].name) != 1) return 1;
    read_hand(&runners[i]);
  }
  qsort(runners, n, sizeof(Runner), compare);
  for (int i = 0; i < n; i++) puts(runners[i].name);
}
