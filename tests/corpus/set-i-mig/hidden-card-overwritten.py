from sys import stdin

value = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
         "S": 0.5, "C": 0.5, "R": 0.5}

for line in stdin:
    for game in line.split():
        anna_wins = 0
        ivet_wins = 0
        turn = "anna"
        anna = 0
        ivet = 0
        hidden = 0
        for card in game:
            finished = False
            if turn == "anna":
                hidden = value[card]
                anna += value[card]
                if anna > 7.5:
                    ivet_wins += 1
                    finished = True
                elif anna >= 6:
                    turn = "ivet"
            else:
                ivet += value[card]
                if ivet > 7.5:
                    anna_wins += 1
                    finished = True
                elif ivet >= 5 and ivet >= anna - hidden + 0.5:
                    if ivet >= anna:
                        ivet_wins += 1
                    else:
                        anna_wins += 1
                    finished = True
            if finished:
                turn = "anna"
                anna = 0
                ivet = 0
                hidden = 0
        print(anna_wins, ivet_wins)
