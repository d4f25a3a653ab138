#include <iostream>
#include <string>
using namespace std;

int cuenta[2][15];
int orden[2][5];
int parejas[2], tipo[2];
bool trio[2], poker[2], color[2], escalera[2];

int numero(char c){
	switch(c){
		case 'T': return 10;
		case 'J': return 11;
		case 'Q': return 12;
		case 'K': return 13;
		case 'A': return 14;
	}
	return c - '0';
}

string texto(int v){
	if(v == 14) return "Ace";
	if(v == 13) return "King";
	if(v == 12) return "Queen";
	if(v == 11) return "Jack";
	return to_string(v);
}

void leerMano(int j){
	for(int v = 0; v < 15; v++) cuenta[j][v] = 0;
	for(int i = 0; i < 5; i++) orden[j][i] = 0;
	parejas[j] = 0;
	poker[j] = false;
	color[j] = true;
	string cartas[5];
	for(int i = 0; i < 5; i++){
		cin >> cartas[i];
		cuenta[j][numero(cartas[i][0])]++;
		if(cartas[i][1] != cartas[0][1]) color[j] = false;
	}
	int n = 0;
	for(int rep = 4; rep > 0; rep--){
		for(int v = 14; v > 1; v--){
			if(cuenta[j][v] == rep){
				orden[j][n] = v;
				n++;
				if(rep == 4) poker[j] = true;
				if(rep == 3) trio[j] = true;
				if(rep == 2) parejas[j]++;
			}
		}
	}
	escalera[j] = (n == 5 && orden[j][0] == orden[j][4] + 4);
	tipo[j] = parejas[j];
	if(trio[j]) tipo[j] = 3;
	if(escalera[j]) tipo[j] = 4;
	if(color[j]) tipo[j] = 5;
	if(trio[j] && parejas[j] == 1) tipo[j] = 6;
	if(poker[j]) tipo[j] = 7;
	if(escalera[j] && color[j]) tipo[j] = 8;
}

int main(){
	string etiqueta;
	while(cin >> etiqueta){
		leerMano(0);
		cin >> etiqueta;
		leerMano(1);
		int g = -1, pos = 0;
		if(tipo[0] > tipo[1]) g = 0;
		else if(tipo[1] > tipo[0]) g = 1;
		else{
			while(pos < 5 && orden[0][pos] == orden[1][pos]) pos++;
			if(pos < 5){
				if(orden[0][pos] > orden[1][pos]) g = 0;
				else g = 1;
			}
		}
		if(g == -1){
			cout << "Tie." << endl;
			continue;
		}
		if(g == 0) cout << "Black wins. - with ";
		else cout << "White wins. - with ";
		string a = texto(orden[g][0]), b = texto(orden[g][1]), k = texto(orden[g][pos]);
		if(tipo[g] == 0) cout << "high card: " << k;
		if(tipo[g] == 1) cout << "pair: " << a;
		if(tipo[g] == 2) cout << "two pairs: " << a << " and " << b;
		if(tipo[g] == 3) cout << "three of a kind: " << a;
		if(tipo[g] == 4) cout << "straight: " << a;
		if(tipo[g] == 5) cout << "flush: " << k;
		if(tipo[g] == 6) cout << "full house: " << a << " over " << b;
		if(tipo[g] == 7) cout << "four of a kind: " << a;
		if(tipo[g] == 8) cout << "straight flush: " << a;
		if((tipo[g] == 1 || tipo[g] == 3 || tipo[g] == 7) && pos > 0) cout << ", kicker " << k;
		if(tipo[g] == 2 && pos > 1) cout << ", kicker " << k;
		cout << endl;
	}
}
