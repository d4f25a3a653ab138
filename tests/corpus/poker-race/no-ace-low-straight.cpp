#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;

struct Jugador {
    string nombre;
    int tipo;
    int g1, g2;
    vector<int> v;
};

int valor(string c) {
    if (c[0] == 'A') return 14;
    if (c[0] == 'K') return 13;
    if (c[0] == 'Q') return 12;
    if (c[0] == 'J') return 11;
    if (c[0] == '1') return 10;
    return c[0] - '0';
}

void evalua(Jugador& j, vector<char> palos) {
    vector<int> cont(15, 0);
    for (int i = 0; i < 5; ++i) ++cont[j.v[i]];
    bool color = true;
    for (int i = 1; i < 5; ++i) {
        if (palos[i] != palos[0]) color = false;
    }
    int repoker = 0, poker = 0, trio = 0, par1 = 0, par2 = 0;
    for (int x = 14; x >= 2; --x) {
        if (cont[x] == 5) repoker = x;
        else if (cont[x] == 4) poker = x;
        else if (cont[x] == 3) trio = x;
        else if (cont[x] == 2) {
            if (par1 == 0) par1 = x;
            else par2 = x;
        }
    }
    int escalera = 0;
    for (int x = 2; x <= 10; ++x) {
        if (cont[x] and cont[x+1] and cont[x+2] and cont[x+3] and cont[x+4]) escalera = x + 4;
    }
    j.g1 = j.g2 = 0;
    if (repoker) { j.tipo = 9; j.g1 = repoker; }
    else if (escalera and color) { j.tipo = 8; j.g1 = escalera; }
    else if (poker) { j.tipo = 7; j.g1 = poker; }
    else if (trio and par1) { j.tipo = 6; j.g1 = trio; j.g2 = par1; }
    else if (color) j.tipo = 5;
    else if (escalera) { j.tipo = 4; j.g1 = escalera; }
    else if (trio) { j.tipo = 3; j.g1 = trio; }
    else if (par2) { j.tipo = 2; j.g1 = par1; j.g2 = par2; }
    else if (par1) { j.tipo = 1; j.g1 = par1; }
    else j.tipo = 0;
}

bool comp(const Jugador& a, const Jugador& b) {
    if (a.tipo != b.tipo) return a.tipo < b.tipo;
    if (a.g1 != b.g1) return a.g1 < b.g1;
    if (a.g2 != b.g2) return a.g2 < b.g2;
    for (int i = 4; i >= 0; --i) {
        if (a.v[i] != b.v[i]) return a.v[i] < b.v[i];
    }
    return a.nombre < b.nombre;
}

int main() {
    int n;
    cin >> n;
    vector<Jugador> amigos(n);
    for (int i = 0; i < n; ++i) {
        cin >> amigos[i].nombre;
        vector<char> palos;
        for (int k = 0; k < 5; ++k) {
            string c;
            cin >> c;
            amigos[i].v.push_back(valor(c));
            palos.push_back(c[c.size() - 1]);
        }
        sort(amigos[i].v.begin(), amigos[i].v.end());
        evalua(amigos[i], palos);
    }
    sort(amigos.begin(), amigos.end(), comp);
    for (int i = 0; i < n; ++i) cout << amigos[i].nombre << endl;
}
