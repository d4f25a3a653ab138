#include <iostream>
#include <string>
using namespace std;

double valor(char c) {
    if (c == 'S' or c == 'C' or c == 'R') return 0.5;
    return c - '0';
}

int main() {
    string s;
    while (cin >> s) {
        int n = s.size();
        int puntsAnna = 0, puntsIvet = 0;
        int i = 0;
        while (i < n) {
            double primera = valor(s[i]);
            ++i;
            double anna = primera;
            while (i < n and anna < 6) {
                anna += valor(s[i]);
                ++i;
            }
            if (anna > 7.5) ++puntsIvet;
            else if (anna >= 6) {
                double minim = anna;
                double ivet = 0;
                while (i < n and (ivet < 5 or ivet < minim)) {
                    ivet += valor(s[i]);
                    ++i;
                }
                if (ivet > 7.5) ++puntsAnna;
                else if (ivet >= 5 and ivet >= minim) {
                    if (anna > ivet) ++puntsAnna;
                    else ++puntsIvet;
                }
            }
        }
        cout << puntsAnna << ' ' << puntsIvet << endl;
    }
}
