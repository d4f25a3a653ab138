#include <stdio.h>
#include <string.h>

char game[10001];

int half_points(char card) {
  if (card == 'S' || card == 'C' || card == 'R') return 1;
  return 2 * (card - '0');
}

int main(void) {
  while (scanf("%s", game) == 1) {
    int length = strlen(game), next = 0, anna_wins = 0, ivet_wins = 0;
    while (next < length) {
      int hidden = half_points(game[next]), anna = 0, ivet = 0;
      while (anna < 12 && next < length) anna += half_points(game[next++]);
      if (anna < 12) break;
      if (anna > 15) {
        ivet_wins += 1;
        continue;
      }
      int least = anna - hidden + 1;
      while ((ivet < 10 || ivet < least) && next < length) ivet += half_points(game[next++]);
      if (ivet < 10 || ivet < least) break;
      if (ivet > 15 || anna > ivet) anna_wins += 1;
      else ivet_wins += 1;
    }
    printf("%d %d\n", anna_wins, ivet_wins);
  }
}
