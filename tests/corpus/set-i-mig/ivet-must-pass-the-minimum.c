#include <stdio.h>
#include <string.h>

char cartes[10005];

float valor(char c) {
    if (c == 'S' || c == 'C' || c == 'R') return 0.5;
    else return c - '0';
}

int main() {
    while (scanf("%s", cartes) == 1) {
        int n = strlen(cartes);
        int i = 0, guanyaAnna = 0, guanyaIvet = 0;
        while (i < n) {
            float primera = valor(cartes[i]);
            float anna = primera;
            i++;
            while (anna < 6 && i < n) {
                anna = anna + valor(cartes[i]);
                i++;
            }
            if (anna > 7.5) {
                guanyaIvet++;
            } else if (anna >= 6) {
                float minim = anna - primera + 0.5;
                float ivet = 0;
                int plantada = 0;
                while (plantada == 0 && i < n) {
                    ivet = ivet + valor(cartes[i]);
                    i++;
                    if (ivet > 7.5) plantada = 1;
                    if (ivet >= 5 && ivet > minim) plantada = 1;
                }
                if (plantada == 1) {
                    if (ivet > 7.5 || anna > ivet) guanyaAnna++;
                    else guanyaIvet++;
                }
            }
        }
        printf("%d %d\n", guanyaAnna, guanyaIvet);
    }
    return 0;
}
