#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Amic {
    string nom;
    int tipus;
    vector<int> ordre;
};

int valor(string c) {
    if (c[0] == 'A') return 14;
    if (c[0] == 'K') return 13;
    if (c[0] == 'Q') return 12;
    if (c[0] == 'J') return 11;
    if (c[0] == '1') return 10;
    return c[0] - '0';
}

bool comp(const Amic& a, const Amic& b) {
    if (a.tipus != b.tipus) return a.tipus < b.tipus;
    if (a.ordre != b.ordre) return a.ordre < b.ordre;
    return a.nom < b.nom;
}

Amic llegir() {
    Amic a;
    cin >> a.nom;
    vector<int> cops(15, 0);
    bool color = true;
    char pal = ' ';
    for (int i = 0; i < 5; ++i) {
        string c;
        cin >> c;
        ++cops[valor(c)];
        if (i == 0) pal = c[c.size() - 1];
        else if (c[c.size() - 1] != pal) color = false;
    }
    vector<int> grups(6, 0);
    for (int k = 5; k >= 1; --k) {
        for (int v = 14; v >= 2; --v) {
            if (cops[v] == k) {
                ++grups[k];
                for (int j = 0; j < k; ++j) a.ordre.push_back(v);
            }
        }
    }
    if (grups[1] == 5 and a.ordre[0] == 14 and a.ordre[1] == 5) a.ordre = {5, 4, 3, 2, 1};
    bool escala = grups[1] == 5 and a.ordre[0] - a.ordre[4] == 4;

    if (grups[5] == 1) a.tipus = 9;
    else if (escala and color) a.tipus = 8;
    else if (grups[4] == 1) a.tipus = 7;
    else if (grups[3] == 1 and grups[2] == 1) a.tipus = 6;
    else if (color) a.tipus = 5;
    else if (escala) a.tipus = 4;
    else if (grups[3] == 1) a.tipus = 3;
    else a.tipus = grups[2];
    return a;
}

int main() {
    int n;
    while (cin >> n) {
        vector<Amic> v(n);
        for (int i = 0; i < n; ++i) v[i] = llegir();
        sort(v.begin(), v.end(), comp);
        for (int i = 0; i < n; ++i) cout << v[i].nom << endl;
    }
}
