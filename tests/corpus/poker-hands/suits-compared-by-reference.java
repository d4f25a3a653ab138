import java.util.Scanner;

class Main {
    static String[] types = {"high card", "pair", "two pairs", "three of a kind", "straight",
        "flush", "full house", "four of a kind", "straight flush"};

    static String cardName(int v) {
        switch (v) {
            case 11: return "Jack";
            case 12: return "Queen";
            case 13: return "King";
            case 14: return "Ace";
            default: return "" + v;
        }
    }

    static void show(String player, Hand h, int card) {
        String text = player + " wins. - with " + types[h.type];
        if (h.type == 0) text += ": " + cardName(card);
        if (h.type == 6) text += ": " + cardName(h.best[0]) + " over " + cardName(h.best[1]);
        System.out.println(text);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String[] parts = in.nextLine().split(" +");
            Hand black = new Hand(parts, 1);
            Hand white = new Hand(parts, 7);
            int diff = black.type - white.type;
            int i = -1;
            while (diff == 0 && i < 4) {
                i++;
                diff = black.best[i] - white.best[i];
            }
            if (i < 0) i = 0;
            if (diff > 0) show("Black", black, black.best[i]);
            else if (diff < 0) show("White", white, white.best[i]);
            else System.out.println("Tie.");
        }
    }
}

class Hand {
    int type;
    int[] best = new int[5];

    Hand(String[] parts, int start) {
        int[] count = new int[15];
        boolean flush = true;
        String suit = parts[start].substring(1);
        for (int i = start; i < start + 5; i++) {
            count["23456789TJQKA".indexOf(parts[i].charAt(0)) + 2]++;
            if (parts[i].substring(1) != suit) flush = false;
        }
        int n = 0;
        for (int times = 4; times > 0; times--) {
            for (int v = 14; v > 1; v--) {
                if (count[v] == times) best[n++] = v;
            }
        }
        boolean straight = n == 5 && best[0] == best[4] + 4;
        int first = count[best[0]];
        int second = count[best[1]];
        if (straight && flush) type = 8;
        else if (first == 4) type = 7;
        else if (first == 3 && second == 2) type = 6;
        else if (flush) type = 5;
        else if (straight) type = 4;
        else if (first == 3) type = 3;
        else if (first == 2 && second == 2) type = 2;
        else if (first == 2) type = 1;
        else type = 0;
    }
}
