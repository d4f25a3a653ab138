#include <stdio.h>

#define MAX 1000

int medios(char c)
{
    if (c >= '1' && c <= '7')
        return (c - '0') * 2;
    return 1;
}

void jugar(char s[])
{
    int pos = 0, pa = 0, pi = 0;
    int a, b, vistas;
    while (s[pos] != '\0')
    {
        a = medios(s[pos++]);
        vistas = 0;
        while (a < 12 && s[pos] != '\0')
        {
            a += medios(s[pos]);
            vistas += medios(s[pos]);
            pos++;
        }
        if (a < 12)
            break;
        if (a > 15)
        {
            pi++;
            continue;
        }
        b = 0;
        while ((b < 10 || b < vistas + 1) && s[pos] != '\0')
            b += medios(s[pos++]);
        if (b < 10 || b < vistas + 1)
            break;
        if (b > 15 || b < a)
            pa++;
        else
            pi++;
    }
    printf("%d %d\n", pa, pi);
}

int main()
{
    char partida[MAX];
    while (scanf("%s", partida) != EOF)
        jugar(partida);
    return 0;
}
