#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

typedef vector<int> VI;

string nom(int v) {
  if (v <= 10) return to_string(v);
  else if (v == 11) return "Jack";
  else if (v == 12) return "Queen";
  else if (v == 13) return "King";
  else return "Ace";
}

int repeticions(const VI& ma, int x) {
  int r = 0;
  for (int i = 0; i < 5; ++i) if (ma[i] == x) ++r;
  return r;
}

bool es_color(const string& pals) {
  for (int i = 1; i < 4; ++i) {
    if (pals[i] != pals[i - 1]) return false;
  }
  return true;
}

// llegeix una ma i retorna la jugada
int llegeix(VI& ma) {
  string pals;
  VI aux(5);
  for (int i = 0; i < 5; ++i) {
    char v, p;
    cin >> v >> p;
    pals += p;
    if (v == 'T') aux[i] = 10;
    else if (v == 'J') aux[i] = 11;
    else if (v == 'Q') aux[i] = 12;
    else if (v == 'K') aux[i] = 13;
    else if (v == 'A') aux[i] = 14;
    else aux[i] = v - '0';
  }
  sort(aux.rbegin(), aux.rend());
  for (int r = 4; r >= 1; --r)
    for (int i = 0; i < 5; ++i)
      if (repeticions(aux, aux[i]) == r) ma.push_back(aux[i]);

  bool escala = ma[0] != ma[1] and ma[0] - ma[4] == 4;
  if (escala and es_color(pals)) return 8;
  if (ma[0] == ma[3]) return 7;
  if (ma[0] == ma[2] and ma[3] == ma[4]) return 6;
  if (es_color(pals)) return 5;
  if (escala) return 4;
  if (ma[0] == ma[2]) return 3;
  if (ma[2] == ma[3]) return 2;
  if (ma[0] == ma[1]) return 1;
  return 0;
}

void escriu(string qui, int j, const VI& ma, int k) {
  cout << qui << " wins. - with ";
  if (j == 8) cout << "straight flush: " << nom(ma[0]);
  else if (j == 7) cout << "four of a kind: " << nom(ma[0]);
  else if (j == 6) cout << "full house: " << nom(ma[0]) << " over " << nom(ma[3]);
  else if (j == 5) cout << "flush: " << nom(ma[k]);
  else if (j == 4) cout << "straight: " << nom(ma[0]);
  else if (j == 3) cout << "three of a kind: " << nom(ma[0]);
  else if (j == 2) cout << "two pairs: " << nom(ma[0]) << " and " << nom(ma[2]);
  else if (j == 1) cout << "pair: " << nom(ma[0]);
  else cout << "high card: " << nom(ma[k]);
  if ((j == 1 and k > 1) or (j == 2 and k == 4)) cout << ", kicker " << nom(ma[k]);
  cout << endl;
}

int main() {
  string s;
  while (cin >> s) {
    VI negre, blanc;
    int jn = llegeix(negre);
    cin >> s;
    int jb = llegeix(blanc);
    if (jn > jb) escriu("Black", jn, negre, 0);
    else if (jb > jn) escriu("White", jb, blanc, 0);
    else {
      int k = 0;
      while (k < 4 and negre[k] == blanc[k]) ++k;
      if (k == 4) cout << "Tie." << endl;
      else if (negre[k] > blanc[k]) escriu("Black", jn, negre, k);
      else escriu("White", jb, blanc, k);
    }
  }
}
