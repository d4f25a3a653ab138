figuras = {"J": 11, "Q": 12, "K": 13, "A": 14}


def puntuar(cartas):
    numeros = []
    palos = []
    for c in cartas:
        if c[:-1] in figuras:
            numeros.append(figuras[c[:-1]])
        else:
            numeros.append(int(c[:-1]))
        palos.append(c[-1])
    numeros.sort(reverse=True)
    if numeros == [14, 5, 4, 3, 2]:
        numeros = [5, 4, 3, 2, 1]

    es_color = palos.count(palos[0]) == 5
    es_escalera = True
    for i in range(4):
        if numeros[i] != numeros[i + 1] + 1:
            es_escalera = False

    parejas = []
    trios = []
    pokers = []
    for x in numeros:
        if numeros.count(x) == 2 and x not in parejas:
            parejas.append(x)
        if numeros.count(x) == 3 and x not in trios:
            trios.append(x)
        if numeros.count(x) == 4 and x not in pokers:
            pokers.append(x)

    if numeros[0] == numeros[4]:
        return [10] + numeros
    elif es_color and numeros == [14, 13, 12, 11, 10]:
        return [9] + numeros
    elif len(pokers) == 1:
        return [8] + pokers + numeros
    elif len(trios) == 1 and len(parejas) == 1:
        return [7] + trios + parejas
    elif es_color:
        return [6] + numeros
    elif es_escalera:
        return [5] + numeros
    elif len(trios) == 1:
        return [4] + trios + numeros
    elif len(parejas) == 2:
        return [3] + parejas + numeros
    elif len(parejas) == 1:
        return [2] + parejas + numeros
    else:
        return [1] + numeros


n = int(input())
lista = []
for i in range(n):
    linea = input().split()
    lista.append([puntuar(linea[1:]), linea[0]])
lista.sort()
for amigo in lista:
    print(amigo[1])
