import sys


def puntos(carta):
    if carta in "SCR":
        return 0.5
    return int(carta)


def ronda(mazo):
    mano_anna = []
    while sum(mano_anna) < 6:
        if len(mazo) == 0:
            return "nadie"
        mano_anna.append(puntos(mazo.pop(0)))

    minimo = sum(mano_anna[1:]) + 0.5
    mano_ivet = []
    while sum(mano_ivet) <= 7.5 and (sum(mano_ivet) < 5 or sum(mano_ivet) < minimo):
        if len(mazo) == 0:
            return "nadie"
        mano_ivet.append(puntos(mazo.pop(0)))

    if sum(mano_anna) > 7.5:
        return "ivet"
    elif sum(mano_ivet) > 7.5:
        return "anna"
    elif sum(mano_anna) > sum(mano_ivet):
        return "anna"
    else:
        return "ivet"


for palabra in sys.stdin.read().split():
    mazo = list(palabra)
    ganadoras = []
    while len(mazo) > 0:
        ganadoras.append(ronda(mazo))
    print(ganadoras.count("anna"), ganadoras.count("ivet"))
