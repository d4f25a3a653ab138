#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct amigo {
    char nombre[100];
    int tipo, d1, d2;
    int v[5];
};

struct amigo a[2500];

int valor(char c) {
    if (c == 'A') return 14;
    if (c == 'K') return 13;
    if (c == 'Q') return 12;
    if (c == 'J') return 11;
    if (c == '1') return 10;
    return c - '0';
}

int comparar(const void *p, const void *q) {
    struct amigo *x = (struct amigo *)p;
    struct amigo *y = (struct amigo *)q;
    if (x->tipo != y->tipo) return x->tipo - y->tipo;
    if (x->d1 != y->d1) return x->d1 - y->d1;
    if (x->d2 != y->d2) return x->d2 - y->d2;
    for (int i = 0; i < 5; i++)
        if (x->v[i] != y->v[i]) return x->v[i] - y->v[i];
    return strcmp(x->nombre, y->nombre);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int veces[15] = {0};
        char carta[5], palo[5];
        scanf("%s", a[i].nombre);
        for (int j = 0; j < 5; j++) {
            scanf("%s", carta);
            veces[valor(carta[0])]++;
            palo[j] = carta[strlen(carta) - 1];
        }
        int color = 1;
        for (int j = 1; j < 5; j++)
            if (palo[j] != palo[0]) color = 0;

        int k = 0, repoker = 0, poker = 0, trio = 0, par1 = 0, par2 = 0;
        for (int j = 14; j >= 2; j--) {
            for (int t = 0; t < veces[j]; t++) a[i].v[k++] = j;
            if (veces[j] == 5) repoker = j;
            if (veces[j] == 4) poker = j;
            if (veces[j] == 3) trio = j;
            if (veces[j] == 2) {
                if (par1 == 0) par1 = j;
                else par2 = j;
            }
        }
        int escalera = 0;
        veces[1] = veces[14];
        for (int j = 5; j <= 14; j++)
            if (veces[j] && veces[j-1] && veces[j-2] && veces[j-3] && veces[j-4]) escalera = j;

        if (repoker) { a[i].tipo = 9; a[i].d1 = repoker; }
        else if (escalera && color) { a[i].tipo = 8; a[i].d1 = escalera; }
        else if (poker) { a[i].tipo = 7; a[i].d1 = poker; }
        else if (trio && par1) { a[i].tipo = 6; a[i].d1 = trio; a[i].d2 = par1; }
        else if (color) { a[i].tipo = 5; }
        else if (escalera) { a[i].tipo = 4; a[i].d1 = escalera; }
        else if (trio) { a[i].tipo = 3; a[i].d1 = trio; }
        else if (par2) { a[i].tipo = 2; a[i].d1 = par1; }
        else if (par1) { a[i].tipo = 1; a[i].d1 = par1; }
        else a[i].tipo = 0;
    }
    qsort(a, n, sizeof(struct amigo), comparar);
    for (int i = 0; i < n; i++) printf("%s\n", a[i].nombre);
    return 0;
}
