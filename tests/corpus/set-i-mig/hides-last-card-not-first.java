import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner lector = new Scanner(System.in);
        while (lector.hasNext()) {
            String partida = lector.next();
            int rondesAnna = 0;
            int rondesIvet = 0;
            double anna = 0;
            double ivet = 0;
            double tapada = 0;
            boolean tornAnna = true;
            for (int i = 0; i < partida.length(); i++) {
                char lletra = partida.charAt(i);
                double punts;
                if (Character.isDigit(lletra)) {
                    punts = Character.getNumericValue(lletra);
                } else {
                    punts = 0.5;
                }
                if (tornAnna) {
                    tapada = punts;
                    anna += punts;
                    if (anna > 7.5) {
                        rondesIvet++;
                        anna = 0;
                    } else if (anna >= 6) {
                        tornAnna = false;
                    }
                } else {
                    ivet += punts;
                    if (ivet > 7.5 || (ivet >= 5 && ivet >= anna - tapada + 0.5)) {
                        if (ivet <= 7.5 && ivet >= anna) {
                            rondesIvet++;
                        } else {
                            rondesAnna++;
                        }
                        anna = 0;
                        ivet = 0;
                        tornAnna = true;
                    }
                }
            }
            System.out.println(rondesAnna + " " + rondesIvet);
        }
    }
}
