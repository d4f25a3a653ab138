#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

const string ORDEN = "23456789TJQKA";
const string NOMBRE[13] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
const string JUGADA[9] = {"high card", "pair", "two pairs", "three of a kind", "straight",
                          "flush", "full house", "four of a kind", "straight flush"};

int categoria(const vector<int>& v, const string& p) {
    bool color = p[0] == p[1] && p[0] == p[2] && p[0] == p[3] && p[0] == p[4];
    bool escalera = true;
    for (int i = 0; i < 4; i++) {
        if (v[i + 1] != v[i] + 1) escalera = false;
    }
    if (color && escalera) return 8;
    if (v[0] == v[3] || v[1] == v[4]) return 7;
    if (v[0] == v[2] && v[3] == v[4]) return 6;
    if (v[0] == v[1] && v[2] == v[4]) return 6;
    if (color) return 5;
    if (escalera) return 4;
    if (v[0] == v[2] || v[1] == v[3] || v[2] == v[4]) return 3;
    int parejas = 0;
    for (int i = 0; i < 4; i++) {
        if (v[i] == v[i + 1]) parejas++;
    }
    return parejas;
}

vector<int> desempate(const vector<int>& v) {
    vector<int> d;
    for (int veces = 4; veces >= 1; veces--) {
        for (int i = 4; i >= 0; i--) {
            if (count(v.begin(), v.end(), v[i]) == veces) d.push_back(v[i]);
        }
    }
    return d;
}

void escribe(string quien, int cat, const vector<int>& d, int pos) {
    cout << quien << " wins. - with " << JUGADA[cat];
    if (cat == 0) cout << ": " << NOMBRE[d[pos]];
    if (cat == 6) cout << ": " << NOMBRE[d[0]] << " over " << NOMBRE[d[4]];
    cout << endl;
}

int main() {
    string s;
    while (cin >> s) {
        vector<int> negro(5), blanco(5);
        string palosN, palosB;
        for (int i = 0; i < 5; i++) {
            cin >> s;
            negro[i] = ORDEN.find(s[0]);
            palosN += s[1];
        }
        cin >> s;
        for (int i = 0; i < 5; i++) {
            cin >> s;
            blanco[i] = ORDEN.find(s[0]);
            palosB += s[1];
        }
        sort(negro.begin(), negro.end());
        int catN = categoria(negro, palosN);
        int catB = categoria(blanco, palosB);
        vector<int> dN = desempate(negro);
        vector<int> dB = desempate(blanco);
        if (catN > catB) escribe("Black", catN, dN, 0);
        else if (catB > catN) escribe("White", catB, dB, 0);
        else {
            int k = 0;
            while (k < 5 && dN[k] == dB[k]) k++;
            if (k == 5) cout << "Tie." << endl;
            else if (dN[k] > dB[k]) escribe("Black", catN, dN, k);
            else escribe("White", catB, dB, k);
        }
    }
    return 0;
}
