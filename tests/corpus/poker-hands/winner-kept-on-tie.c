#include <stdio.h>

char *nombres[] = {"", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
char *jugadas[] = {"high card", "pair", "two pairs", "three of a kind", "straight",
                   "flush", "full house", "four of a kind", "straight flush"};

int valor(char c) {
    if (c == 'T') return 10;
    if (c == 'J') return 11;
    if (c == 'Q') return 12;
    if (c == 'K') return 13;
    if (c == 'A') return 14;
    return c - '0';
}

int leer_mano(int orden[5]) {
    int veces[15] = {0};
    char carta[10], palo = ' ';
    int i, v, n = 0, color = 1;
    for (i = 0; i < 5; i++) {
        scanf("%s", carta);
        veces[valor(carta[0])]++;
        if (i > 0 && carta[1] != palo) color = 0;
        palo = carta[1];
        orden[i] = 0;
    }
    for (i = 4; i >= 1; i--) {
        for (v = 14; v >= 2; v--) {
            if (veces[v] == i) {
                orden[n] = v;
                n++;
            }
        }
    }
    int escalera = n == 5 && orden[0] - orden[4] == 4;
    if (escalera && color) return 8;
    if (veces[orden[0]] == 4) return 7;
    if (n == 2) return 6;
    if (color) return 5;
    if (escalera) return 4;
    if (veces[orden[0]] == 3) return 3;
    if (n == 3) return 2;
    if (n == 4) return 1;
    return 0;
}

int main() {
    char etiqueta[20];
    int b[5], w[5];
    int tb, tw, i, ganador = 0, pos = 0;
    while (scanf("%s", etiqueta) == 1) {
        tb = leer_mano(b);
        scanf("%s", etiqueta);
        tw = leer_mano(w);
        if (tb > tw) ganador = 1;
        else if (tw > tb) ganador = 2;
        else {
            for (i = 0; i < 5; i++) {
                if (b[i] != w[i]) {
                    ganador = b[i] > w[i] ? 1 : 2;
                    pos = i;
                    break;
                }
            }
        }
        if (ganador == 1) {
            printf("Black wins. - with %s", jugadas[tb]);
            if (tb == 0) printf(": %s", nombres[b[pos]]);
            if (tb == 6) printf(": %s over %s", nombres[b[0]], nombres[b[1]]);
        } else if (ganador == 2) {
            printf("White wins. - with %s", jugadas[tw]);
            if (tw == 0) printf(": %s", nombres[w[pos]]);
            if (tw == 6) printf(": %s over %s", nombres[w[0]], nombres[w[1]]);
        } else {
            printf("Tie.");
        }
        printf("\n");
    }
    return 0;
}
