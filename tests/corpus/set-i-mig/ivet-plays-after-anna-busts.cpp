#include<iostream>
using namespace std;

string cartas;
int pos;
bool sinCartas;

float robar(){
    if(pos >= (int)cartas.length()){
        sinCartas = true;
        return 0;
    }
    char c = cartas[pos];
    pos++;
    if(c >= '1' && c <= '7'){
        return c - 48;
    }
    return 0.5;
}

int main(){
    while(cin >> cartas){
        int ganaAnna = 0;
        int ganaIvet = 0;
        pos = 0;
        sinCartas = false;
        while(sinCartas == false){
            // turno de Anna
            float oculta = robar();
            float visibles = 0;
            while(oculta + visibles < 6 && !sinCartas){
                visibles = visibles + robar();
            }
            float sumaAnna = oculta + visibles;

            // turno de Ivet
            float sumaIvet = 0;
            while(!sinCartas && sumaIvet <= 7.5 && (sumaIvet < 5 || sumaIvet < visibles + 0.5)){
                sumaIvet = sumaIvet + robar();
            }

            if(sinCartas){
                break;
            }
            if(sumaAnna > 7.5){
                ganaIvet++;
            }else if(sumaIvet > 7.5){
                ganaAnna++;
            }else if(sumaAnna > sumaIvet){
                ganaAnna++;
            }else{
                ganaIvet++;
            }
        }
        cout << ganaAnna << " " << ganaIvet << endl;
    }
    return 0;
}
