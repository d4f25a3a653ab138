import java.util.ArrayList;
import java.util.Scanner;

class Main {
    static String order = "23456789TJQKA";
    static String[] names = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};

    static int[] getScore(String[] parts, int start) {
        int[] count = new int[13];
        int sameSuit = 0;
        for (int i = start; i < start + 5; i++) {
            count[order.indexOf(parts[i].charAt(0))]++;
            if (parts[i].charAt(1) == parts[start].charAt(1)) sameSuit++;
        }
        int four = -1;
        int three = -1;
        ArrayList<Integer> pairs = new ArrayList<Integer>();
        ArrayList<Integer> singles = new ArrayList<Integer>();
        for (int i = 0; i < 13; i++) {
            if (count[i] == 4) four = i;
            else if (count[i] == 3) three = i;
            else if (count[i] == 2) pairs.add(i);
            else if (count[i] == 1) singles.add(i);
        }
        boolean isFlush = sameSuit == 5;
        boolean isStraight = singles.size() == 5 && singles.get(4) - singles.get(0) == 4;

        if (isStraight && isFlush) return new int[] {8, singles.get(4)};
        if (four != -1) return new int[] {7, four};
        if (three != -1 && pairs.size() == 1) return new int[] {6, three, pairs.get(0)};
        if (isStraight) return new int[] {4, singles.get(4)};
        if (three != -1) return new int[] {3, three};
        if (pairs.size() == 2) return new int[] {2, pairs.get(0), pairs.get(1), singles.get(0)};
        if (pairs.size() == 1) return new int[] {1, pairs.get(0), singles.get(2), singles.get(1), singles.get(0)};
        int[] score = {0, singles.get(4), singles.get(3), singles.get(2), singles.get(1), singles.get(0)};
        if (isFlush) score[0] = 5;
        return score;
    }

    static String getReason(int[] s, int where) {
        if (where == 0) where = 1;
        switch (s[0]) {
            case 8:
                return "straight flush: " + names[s[1]];
            case 7:
                return "four of a kind: " + names[s[1]];
            case 6:
                return "full house: " + names[s[1]] + " over " + names[s[2]];
            case 5:
                return "flush: " + names[s[where]];
            case 4:
                return "straight: " + names[s[1]];
            case 3:
                return "three of a kind: " + names[s[1]];
            case 2:
                if (where == 3) return "two pairs: " + names[s[1]] + " and " + names[s[2]] + ", kicker " + names[s[3]];
                return "two pairs: " + names[s[1]] + " and " + names[s[2]];
            case 1:
                if (where > 1) return "pair: " + names[s[1]] + ", kicker " + names[s[where]];
                return "pair: " + names[s[1]];
            default:
                return "high card: " + names[s[where]];
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            String[] parts = new String[12];
            for (int i = 0; i < 12; i++) {
                parts[i] = input.next();
            }
            int[] black = getScore(parts, 1);
            int[] white = getScore(parts, 7);
            String result = "Tie.";
            for (int i = 0; i < black.length; i++) {
                if (black[i] > white[i]) {
                    result = "Black wins. - with " + getReason(black, i);
                    break;
                } else if (white[i] > black[i]) {
                    result = "White wins. - with " + getReason(white, i);
                    break;
                }
            }
            System.out.println(result);
        }
    }
}
