def numero(carta):
    x = carta[:-1]
    if x == "J":
        return 11
    elif x == "Q":
        return 12
    elif x == "K":
        return 13
    elif x == "A":
        return 14
    else:
        return int(x)


def jugada(cartas):
    nums = []
    palos = []
    for carta in cartas:
        nums.append(numero(carta))
        palos.append(carta[-1])
    nums.sort(reverse=True)
    a, b, c, d, e = nums
    color = palos.count(palos[0]) == 5
    escalera = a == b + 1 and b == c + 1 and c == d + 1 and d == e + 1
    alta = a
    if nums == [14, 5, 4, 3, 2]:
        escalera = True

    if a == e:
        return [9, a]
    if escalera and color:
        return [8, alta]
    if a == d or b == e:
        return [7, c] + nums
    if (a == c and d == e) or (a == b and c == e):
        return [6, c] + nums
    if color:
        return [5] + nums
    if escalera:
        return [4, alta]
    if a == c or b == d or c == e:
        return [3, c] + nums
    if (a == b and c == d) or (a == b and d == e) or (b == c and d == e):
        return [2, b, d] + nums
    if a == b or b == c:
        return [1, b] + nums
    if c == d or d == e:
        return [1, d] + nums
    return [0] + nums


n = int(input())
lista = []
for i in range(n):
    linea = input().split()
    lista.append((jugada(linea[1:]), linea[0]))

lista.sort()
for amigo in lista:
    print(amigo[1])
