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
        int pa = 0, pi = 0;
        int i = 0;
        while (i < n) {
            double anna = valor(s[i]);
            double minim = 0.5;
            ++i;
            while (i < n and anna < 6) {
                anna += valor(s[i]);
                minim += valor(s[i]);
                ++i;
            }
            if (anna > 7.5) ++pi;
            else if (anna >= 6) {
                double ivet = 0;
                bool plantada = false;
                while (i < n and not plantada) {
                    ivet += valor(s[i]);
                    ++i;
                    if (ivet > 7.5) plantada = true;
                    if (ivet >= 5 and ivet > minim) plantada = true;
                }
                if (plantada) {
                    if (ivet > 7.5 or anna > ivet) ++pa;
                    else ++pi;
                }
            }
        }
        cout << pa << ' ' << pi << endl;
    }
}
