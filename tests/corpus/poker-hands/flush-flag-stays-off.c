#include <stdio.h>
#include <string.h>

char ranks[] = "23456789TJQKA";
char names[13][6] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
char types[9][20] = {"high card", "pair", "two pairs", "three of a kind", "straight",
                     "flush", "full house", "four of a kind", "straight flush"};
char cards[2][5][4];
int count[2][13];
int best[2][5];
int size[2];
int type[2];
int same_suit[2] = {1, 1};

void check_hand(int p)
{
    int i, k;
    for (i = 0; i < 13; i++)
        count[p][i] = 0;
    size[p] = 0;

    for (i = 0; i < 5; i++) {
        for (k = 0; k < 13; k++)
            if (cards[p][i][0] == ranks[k])
                count[p][k]++;
        if (cards[p][i][1] != cards[p][0][1])
            same_suit[p] = 0;
    }
    for (k = 4; k > 0; k--)
        for (i = 12; i >= 0; i--)
            if (count[p][i] == k) {
                best[p][size[p]] = i;
                size[p]++;
            }

    int most = count[p][best[p][0]];
    int in_a_row = size[p] == 5 && best[p][0] - best[p][4] == 4;
    if (in_a_row && same_suit[p]) type[p] = 8;
    else if (most == 4) type[p] = 7;
    else if (size[p] == 2) type[p] = 6;
    else if (same_suit[p]) type[p] = 5;
    else if (in_a_row) type[p] = 4;
    else if (most == 3) type[p] = 3;
    else if (size[p] == 3) type[p] = 2;
    else if (size[p] == 4) type[p] = 1;
    else type[p] = 0;
}

int main(void)
{
    char label[16];
    int i;
    while (scanf("%s", label) != EOF) {
        for (i = 0; i < 5; i++)
            scanf("%s", cards[0][i]);
        scanf("%s", label);
        for (i = 0; i < 5; i++)
            scanf("%s", cards[1][i]);
        check_hand(0);
        check_hand(1);

        int w = -1, at = 0;
        if (type[0] > type[1])
            w = 0;
        else if (type[1] > type[0])
            w = 1;
        else
            for (i = 0; i < size[0]; i++)
                if (best[0][i] != best[1][i]) {
                    w = best[0][i] > best[1][i] ? 0 : 1;
                    at = i;
                    break;
                }
        if (w == -1) {
            puts("Tie.");
            continue;
        }
        printf("%s wins. - with %s: ", w == 0 ? "Black" : "White", types[type[w]]);
        if (type[w] == 0 || type[w] == 5)
            printf("%s", names[best[w][at]]);
        else
            printf("%s", names[best[w][0]]);
        if (type[w] == 6)
            printf(" over %s", names[best[w][1]]);
        if (type[w] == 2)
            printf(" and %s", names[best[w][1]]);
        if ((type[w] == 1 && at >= 1) || (type[w] == 2 && at == 2))
            printf(", kicker %s", names[best[w][at]]);
        printf("\n");
    }
    return 0;
}
