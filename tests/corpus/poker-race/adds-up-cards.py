valores = {"J": 11, "Q": 12, "K": 13, "A": 14}

n = int(input())
puntos = {}
for i in range(n):
    datos = input().split()
    nombre = datos[0]
    total = 0
    for carta in datos[1:]:
        num = carta[:len(carta) - 1]
        if num in valores:
            total = total + valores[num]
        else:
            total = total + int(num)
    puntos[nombre] = total

nombres = sorted(puntos)
nombres.sort(key=lambda x: puntos[x])
for nombre in nombres:
    print(nombre)
