#include <stdio.h>
#include <string.h>

#define MAX 2500

char names[MAX][200];
long long score[MAX];
int count[15];

int main() {
    int n, i, j, k, r;
    char card[5], suit[5];
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%s", names[i]);
        for (r = 0; r < 14; r++) count[r] = 0;
        for (j = 0; j < 5; j++) {
            scanf("%s", card);
            switch (card[0]) {
                case 'A': r = 14; break;
                case 'K': r = 13; break;
                case 'Q': r = 12; break;
                case 'J': r = 11; break;
                case '1': r = 10; break;
                default: r = card[0] - '0';
            }
            count[r]++;
            suit[j] = card[strlen(card) - 1];
        }
        int flush = suit[0] == suit[1] && suit[1] == suit[2] && suit[2] == suit[3] && suit[3] == suit[4];
        int pairs = 0, three = 0, four = 0, five = 0, run = 0, straight = 0;
        for (r = 2; r <= 14; r++) {
            if (count[r] == 2) pairs++;
            if (count[r] == 3) three = 1;
            if (count[r] == 4) four = 1;
            if (count[r] == 5) five = 1;
            if (count[r] > 0) run++;
            else run = 0;
            if (run == 5) straight = r;
        }
        if (count[14] && count[2] && count[3] && count[4] && count[5]) straight = 5;

        int type = 0;
        if (pairs == 1) type = 1;
        if (pairs == 2) type = 2;
        if (three) type = 3;
        if (straight) type = 4;
        if (flush) type = 5;
        if (three && pairs == 1) type = 6;
        if (four) type = 7;
        if (straight && flush) type = 8;
        if (five) type = 9;

        long long s = type;
        if (straight) {
            for (k = 0; k < 5; k++) s = s * 15 + straight;
        } else if (type == 5) {
            for (r = 14; r >= 2; r--)
                for (k = 0; k < count[r]; k++) s = s * 15 + r;
        } else {
            for (j = 5; j >= 1; j--)
                for (r = 14; r >= 2; r--)
                    if (count[r] == j)
                        for (k = 0; k < j; k++) s = s * 15 + r;
        }
        score[i] = s;
    }

    /* bubble sort */
    for (i = 0; i < n - 1; i++) {
        for (j = 0; j < n - 1 - i; j++) {
            if (score[j] > score[j + 1] || (score[j] == score[j + 1] && strcmp(names[j], names[j + 1]) > 0)) {
                char aux[200];
                long long t = score[j];
                score[j] = score[j + 1];
                score[j + 1] = t;
                strcpy(aux, names[j]);
                strcpy(names[j], names[j + 1]);
                strcpy(names[j + 1], aux);
            }
        }
    }
    for (i = 0; i < n; i++) printf("%s\n", names[i]);
    return 0;
}
