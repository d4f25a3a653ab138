package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var worths = []int{2, 4, 6, 8, 10, 12, 14, 1, 1, 1}

func main() {
	words := bufio.NewScanner(os.Stdin)
	words.Split(bufio.ScanWords)
	for words.Scan() {
		anna, hidden, ivet, annaWins, ivetWins := 0, 0, 0, 0, 0
		for _, letter := range words.Text() {
			worth := worths[strings.IndexRune("1234567SCR", letter)]
			if anna == 0 {
				hidden = worth
			}
			if anna < 12 {
				anna += worth
			} else {
				ivet += worth
			}
			if anna <= 15 && (ivet < 10 || ivet <= anna-hidden) {
				continue
			}
			if anna <= 15 && (ivet > 15 || anna > ivet) {
				annaWins++
			} else {
				ivetWins++
			}
			anna, ivet = 0, 0
		}
		fmt.Println(annaWins, ivetWins)
	}
}
