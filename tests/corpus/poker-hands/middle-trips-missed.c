#include <stdio.h>

char *nombres[] = {"", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};

int convertir(char c) {
    switch (c) {
        case 'T': return 10;
        case 'J': return 11;
        case 'Q': return 12;
        case 'K': return 13;
        case 'A': return 14;
        default: return c - 48;
    }
}

void poner(int r[], int a, int b, int c, int d, int e, int f) {
    r[0] = a; r[1] = b; r[2] = c; r[3] = d; r[4] = e; r[5] = f;
}

void leer_mano(int r[]) {
    int v[5], i, j, aux;
    char p[5], c;
    for (i = 0; i < 5; i++) {
        scanf(" %c%c", &c, &p[i]);
        v[i] = convertir(c);
    }
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4 - i; j++)
            if (v[j] < v[j + 1]) {
                aux = v[j];
                v[j] = v[j + 1];
                v[j + 1] = aux;
            }
    int color = p[0] == p[1] && p[1] == p[2] && p[2] == p[3] && p[3] == p[4];
    int escalera = v[0] == v[1] + 1 && v[1] == v[2] + 1 && v[2] == v[3] + 1 && v[3] == v[4] + 1;

    if (color && escalera) poner(r, 9, v[0], 0, 0, 0, 0);
    else if (v[0] == v[3] || v[1] == v[4]) poner(r, 8, v[2], 0, 0, 0, 0);
    else if (v[0] == v[2] && v[3] == v[4]) poner(r, 7, v[0], v[4], 0, 0, 0);
    else if (v[0] == v[1] && v[2] == v[4]) poner(r, 7, v[4], v[0], 0, 0, 0);
    else if (color) poner(r, 6, v[0], v[1], v[2], v[3], v[4]);
    else if (escalera) poner(r, 5, v[0], 0, 0, 0, 0);
    else if (v[0] == v[2] || v[2] == v[4]) poner(r, 4, v[2], 0, 0, 0, 0);
    else if (v[0] == v[1] && v[2] == v[3]) poner(r, 3, v[0], v[2], v[4], 0, 0);
    else if (v[0] == v[1] && v[3] == v[4]) poner(r, 3, v[0], v[3], v[2], 0, 0);
    else if (v[1] == v[2] && v[3] == v[4]) poner(r, 3, v[1], v[3], v[0], 0, 0);
    else if (v[0] == v[1]) poner(r, 2, v[0], v[2], v[3], v[4], 0);
    else if (v[1] == v[2]) poner(r, 2, v[1], v[0], v[3], v[4], 0);
    else if (v[2] == v[3]) poner(r, 2, v[2], v[0], v[1], v[4], 0);
    else if (v[3] == v[4]) poner(r, 2, v[3], v[0], v[1], v[2], 0);
    else poner(r, 1, v[0], v[1], v[2], v[3], v[4]);
}

void mostrar(int r[], int pos) {
    if (pos == 0) pos = 1;
    if (r[0] == 1) printf("high card: %s", nombres[r[pos]]);
    if (r[0] == 2) printf("pair: %s", nombres[r[1]]);
    if (r[0] == 3) printf("two pairs: %s and %s", nombres[r[1]], nombres[r[2]]);
    if (r[0] == 4) printf("three of a kind: %s", nombres[r[1]]);
    if (r[0] == 5) printf("straight: %s", nombres[r[1]]);
    if (r[0] == 6) printf("flush: %s", nombres[r[pos]]);
    if (r[0] == 7) printf("full house: %s over %s", nombres[r[1]], nombres[r[2]]);
    if (r[0] == 8) printf("four of a kind: %s", nombres[r[1]]);
    if (r[0] == 9) printf("straight flush: %s", nombres[r[1]]);
    if ((r[0] == 2 && pos > 1) || (r[0] == 3 && pos > 2)) printf(", kicker %s", nombres[r[pos]]);
    printf("\n");
}

int main() {
    char jugador[20];
    int negro[6], blanco[6], i;
    while (scanf("%s", jugador) == 1) {
        leer_mano(negro);
        scanf("%s", jugador);
        leer_mano(blanco);
        i = 0;
        while (i < 6 && negro[i] == blanco[i]) i++;
        if (i == 6) {
            printf("Tie.\n");
        } else if (negro[i] > blanco[i]) {
            printf("Black wins. - with ");
            mostrar(negro, i);
        } else {
            printf("White wins. - with ");
            mostrar(blanco, i);
        }
    }
    return 0;
}
