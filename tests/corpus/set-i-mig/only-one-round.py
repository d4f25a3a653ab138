import sys

punts = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
         "S": 0.5, "C": 0.5, "R": 0.5}

for linia in sys.stdin:
    cartes = linia.strip()
    anna = 0
    ivet = 0
    for c in cartes:
        if anna < 6:
            anna = anna + punts[c]
        else:
            ivet = ivet + punts[c]
    if anna > 7.5:
        print("0 1")
    elif ivet > 7.5:
        print("1 0")
    elif anna > ivet:
        print("1 0")
    else:
        print("0 1")
