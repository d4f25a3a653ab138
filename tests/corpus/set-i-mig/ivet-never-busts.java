import java.util.Scanner;

class Main {
    static String baralla;
    static int seguent;

    static boolean queden() {
        return seguent < baralla.length();
    }

    static double roba() {
        char c = baralla.charAt(seguent);
        seguent++;
        if (Character.isDigit(c)) {
            return Character.getNumericValue(c);
        }
        return 0.5;
    }

    public static void main(String[] args) {
        Scanner teclat = new Scanner(System.in);
        while (teclat.hasNext()) {
            baralla = teclat.next();
            seguent = 0;
            int rondesAnna = 0;
            int rondesIvet = 0;
            while (queden()) {
                double tapada = roba();
                double visibles = 0;
                while (tapada + visibles < 6 && queden()) {
                    visibles += roba();
                }
                double anna = tapada + visibles;
                if (anna < 6) break;
                if (anna > 7.5) {
                    rondesIvet++;
                } else {
                    double ivet = 0;
                    boolean plantada = false;
                    while (!plantada && queden()) {
                        ivet += roba();
                        if (ivet >= 5 && ivet > visibles) plantada = true;
                    }
                    if (!plantada) break;
                    if (ivet >= anna) rondesIvet++;
                    else rondesAnna++;
                }
            }
            System.out.println(rondesAnna + " " + rondesIvet);
        }
    }
}
