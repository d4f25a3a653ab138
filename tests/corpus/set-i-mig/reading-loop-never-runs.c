#include <stdio.h>
#include <string.h>

int main() {
    char cartas[10001];
    int ganaA = 0, ganaI = 0;
    while (scanf("%s", cartas) == 0) {
        int n = strlen(cartas);
        float anna = 0, ivet = 0, vistas = 0;
        int turno = 0;
        ganaA = 0;
        ganaI = 0;
        for (int i = 0; i < n; i++) {
            float v;
            int fin = 0;
            if (cartas[i] >= '1' && cartas[i] <= '7') v = cartas[i] - '0';
            else v = 0.5;
            if (turno == 0) {
                if (anna > 0) vistas += v;
                anna += v;
                if (anna > 7.5) {
                    ganaI++;
                    fin = 1;
                } else if (anna >= 6) {
                    turno = 1;
                }
            } else {
                ivet += v;
                if (ivet > 7.5) {
                    ganaA++;
                    fin = 1;
                } else if (ivet >= 5 && ivet >= vistas + 0.5) {
                    if (ivet >= anna) ganaI++;
                    else ganaA++;
                    fin = 1;
                }
            }
            if (fin) {
                anna = 0;
                ivet = 0;
                vistas = 0;
                turno = 0;
            }
        }
        printf("%d %d\n", ganaA, ganaI);
    }
    return 0;
}
