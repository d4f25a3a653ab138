#include <bits/stdc++.h>
using namespace std;

string nombre[2505];
long long puntos[2505];
int c[5];
char p[5];

long long calcular()
{
    sort(c, c+5);
    if(c[0]==2 && c[1]==3 && c[2]==4 && c[3]==5 && c[4]==14)
    {
        for(int i=0;i<5;i++) c[i]=i+1;
    }
    bool color = p[0]==p[1] && p[1]==p[2] && p[2]==p[3] && p[3]==p[4];
    bool escalera = c[1]==c[0]+1 && c[2]==c[1]+1 && c[3]==c[2]+1 && c[4]==c[3]+1;
    int jugada=0, a=0, b=0;

    if(c[0]==c[4]) jugada=9;
    else if(color && escalera) jugada=8;
    else if(c[0]==c[3] || c[1]==c[4]) { jugada=7; a=c[2]; }
    else if(c[0]==c[2] && c[3]==c[4]) { jugada=6; a=c[0]; b=c[4]; }
    else if(c[0]==c[1] && c[2]==c[4]) { jugada=6; a=c[4]; b=c[0]; }
    else if(color) jugada=5;
    else if(escalera) jugada=4;
    else if(c[0]==c[2] || c[2]==c[4]) { jugada=3; a=c[2]; }
    else if(c[0]==c[1] && c[2]==c[3]) { jugada=2; a=c[3]; b=c[1]; }
    else if(c[0]==c[1] && c[3]==c[4]) { jugada=2; a=c[3]; b=c[1]; }
    else if(c[1]==c[2] && c[3]==c[4]) { jugada=2; a=c[3]; b=c[1]; }
    else if(c[0]==c[1] || c[1]==c[2]) { jugada=1; a=c[1]; }
    else if(c[2]==c[3] || c[3]==c[4]) { jugada=1; a=c[3]; }

    long long total = jugada*10000 + a*100 + b;
    for(int i=4;i>=0;i--) total = total*100 + c[i];
    return total;
}

int main()
{
    int n;
    while(cin>>n)
    {
        for(int i=0;i<n;i++)
        {
            cin>>nombre[i];
            for(int j=0;j<5;j++)
            {
                string s;
                cin>>s;
                p[j]=s.back();
                if(s.size()==3) c[j]=10;
                else if(s[0]=='J') c[j]=11;
                else if(s[0]=='Q') c[j]=12;
                else if(s[0]=='K') c[j]=13;
                else if(s[0]=='A') c[j]=14;
                else c[j]=s[0]-48;
            }
            puntos[i]=calcular();
        }
        for(int i=0;i<n;i++)
        {
            for(int j=i+1;j<n;j++)
            {
                if(puntos[j]<puntos[i] || (puntos[j]==puntos[i] && nombre[j]<nombre[i]))
                {
                    swap(puntos[i],puntos[j]);
                    swap(nombre[i],nombre[j]);
                }
            }
            cout<<nombre[i]<<endl;
        }
    }
    return 0;
}
