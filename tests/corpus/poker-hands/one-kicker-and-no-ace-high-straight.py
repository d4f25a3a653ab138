valors = {'2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8, '9': 9,
          'T': 10, 'J': 11, 'Q': 12, 'K': 13, 'A': 14}
noms = ['', '', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace']


def jugada(ma):
    comptador = [0] * 15
    pals = ''
    for carta in ma:
        comptador[valors[carta[0]]] += 1
        pals += carta[1]
    color = pals == pals[0] * 5

    escala = 0
    for i in range(2, 10):
        if comptador[i:i + 5] == [1, 1, 1, 1, 1]:
            escala = i + 4

    soles = []
    parelles = []
    for v in range(14, 1, -1):
        if comptador[v] == 1:
            soles.append(v)
        elif comptador[v] == 2:
            parelles.append(v)

    if escala > 0 and color:
        return [8, escala], 'straight flush: ' + noms[escala]
    if 4 in comptador:
        v = comptador.index(4)
        return [7, v], 'four of a kind: ' + noms[v]
    if 3 in comptador and 2 in comptador:
        v = comptador.index(3)
        return [6, v], 'full house: ' + noms[v] + ' over ' + noms[parelles[0]]
    if color:
        return [5] + soles, 'flush: '
    if escala > 0:
        return [4, escala], 'straight: ' + noms[escala]
    if 3 in comptador:
        v = comptador.index(3)
        return [3, v], 'three of a kind: ' + noms[v]
    if len(parelles) == 2:
        return [2, parelles[0], parelles[1], soles[0]], 'two pairs: ' + noms[parelles[0]] + ' and ' + noms[parelles[1]]
    if len(parelles) == 1:
        return [1, parelles[0], soles[0]], 'pair: ' + noms[parelles[0]]
    return [0] + soles, 'high card: '


def escriu(qui, punts, text, altre):
    k = 1
    if punts[0] == altre[0]:
        while punts[k] == altre[k]:
            k = k + 1
    if punts[0] == 0 or punts[0] == 5:
        text = text + noms[punts[k]]
    elif punts[0] == 1 and k > 1 or punts[0] == 2 and k > 2:
        text = text + ', kicker ' + noms[punts[k]]
    print(qui, 'wins. - with', text)


while True:
    try:
        linia = input().split()
    except EOFError:
        break
    if linia == []:
        continue
    p1, t1 = jugada(linia[1:6])
    p2, t2 = jugada(linia[7:])
    if p1 == p2:
        print('Tie.')
    elif p1 > p2:
        escriu('Black', p1, t1, p2)
    else:
        escriu('White', p2, t2, p1)
