#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;

struct Corredor {
    string nom;
    int jugada;
    vector<int> cartes;
};

int numero(string s) {
    string ordre = "234567891JQKA";
    for (int i = 0; i < 13; ++i) {
        if (ordre[i] == s[0]) return i + 2;
    }
    return 0;
}

bool abans(const Corredor& a, const Corredor& b) {
    if (a.jugada != b.jugada) return a.jugada < b.jugada;
    for (int i = 0; i < 5; ++i) {
        if (a.cartes[i] != b.cartes[i]) return a.cartes[i] < b.cartes[i];
    }
    return a.nom < b.nom;
}

Corredor llegir() {
    Corredor c;
    cin >> c.nom;
    vector<int> cops(15, 0);
    bool color = true;
    char pal = ' ';
    for (int i = 0; i < 5; ++i) {
        string s;
        cin >> s;
        ++cops[numero(s)];
        if (i == 0) pal = s[s.size() - 1];
        else if (pal != s[s.size() - 1]) color = false;
    }
    vector<int> grups;
    for (int k = 5; k >= 1; --k) {
        for (int x = 14; x >= 2; --x) {
            if (cops[x] == k) {
                grups.push_back(k);
                for (int j = 0; j < k; ++j) c.cartes.push_back(x);
            }
        }
    }
    bool escala = false;
    if (grups.size() == 5) {
        if (c.cartes[0] == 14 and c.cartes[1] == 5) c.cartes = {5, 4, 3, 2, 1};
        if (c.cartes[0] - c.cartes[4] == 4) escala = true;
    }
    if (grups[0] == 5) c.jugada = 9;
    else if (escala and color) c.jugada = 8;
    else if (grups[0] == 4) c.jugada = 7;
    else if (grups[0] == 3 and grups[1] == 2) c.jugada = 6;
    else if (color) c.jugada = 5;
    else if (escala) c.jugada = 4;
    else if (grups[0] == 3) c.jugada = 3;
    else if (grups[0] == 2 and grups[1] == 2) c.jugada = 2;
    else if (grups[0] == 2) c.jugada = 1;
    else c.jugada = 0;
    return c;
}

int main() {
    int n;
    cin >> n;
    vector<Corredor> v(n);
    for (int i = 0; i < n; ++i) v[i] = llegir();
    sort(v.begin(), v.end(), abans);
    for (int i = 0; i < n; ++i) cout << v[i].nom << endl;
}
