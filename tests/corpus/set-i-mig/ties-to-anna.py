import sys


def valor(carta):
    if carta in "SCR":
        return 0.5
    return int(carta)


def partida(cartes):
    guanya_anna = 0
    guanya_ivet = 0
    pos = 0
    while pos < len(cartes):
        # torn de l'Anna
        ma = []
        while sum(ma) < 6:
            if pos == len(cartes):
                return guanya_anna, guanya_ivet
            ma.append(valor(cartes[pos]))
            pos += 1
        anna = sum(ma)
        if anna > 7.5:
            guanya_ivet += 1
            continue
        # torn de la Ivet
        objectiu = max(5, sum(ma[1:]) + 0.5)
        ivet = 0
        while ivet < objectiu:
            if pos >= len(cartes):
                return guanya_anna, guanya_ivet
            ivet += valor(cartes[pos])
            pos += 1
        if ivet > 7.5 or anna >= ivet:
            guanya_anna += 1
        else:
            guanya_ivet += 1
    return guanya_anna, guanya_ivet


for paraula in sys.stdin.read().split():
    a, b = partida(paraula)
    print(a, b)
