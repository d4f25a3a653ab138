import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        while (teclado.hasNextInt()) {
            int n = teclado.nextInt();
            ArrayList<Corredor> lista = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                Corredor c = new Corredor();
                c.nombre = teclado.next();
                for (int j = 0; j < 5; j++) {
                    String carta = teclado.next();
                    String numero = carta.substring(0, carta.length() - 1);
                    c.palos[j] = carta.substring(carta.length() - 1);
                    if (numero.equals("A")) c.cartas[j] = 14;
                    else if (numero.equals("K")) c.cartas[j] = 13;
                    else if (numero.equals("Q")) c.cartas[j] = 12;
                    else if (numero.equals("J")) c.cartas[j] = 11;
                    else c.cartas[j] = Integer.parseInt(numero);
                }
                c.evaluar();
                lista.add(c);
            }
            Collections.sort(lista);
            for (Corredor c : lista) {
                System.out.println(c.nombre);
            }
        }
    }
}

class Corredor implements Comparable<Corredor> {
    String nombre;
    int[] cartas = new int[5];
    String[] palos = new String[5];
    int categoria;
    int primero;
    int segundo;

    void evaluar() {
        Arrays.sort(cartas);
        if (Arrays.equals(cartas, new int[] {2, 3, 4, 5, 14})) {
            cartas = new int[] {1, 2, 3, 4, 5};
        }
        int[] veces = new int[15];
        boolean color = true;
        boolean escalera = true;
        for (int i = 0; i < 5; i++) {
            veces[cartas[i]]++;
            if (!palos[i].equals(palos[0])) color = false;
            if (cartas[i] != cartas[0] + i) escalera = false;
        }
        int repoker = 0, poker = 0, trio = 0;
        ArrayList<Integer> parejas = new ArrayList<>();
        for (int v = 14; v >= 2; v--) {
            if (veces[v] == 5) repoker = v;
            if (veces[v] == 4) poker = v;
            if (veces[v] == 3) trio = v;
            if (veces[v] == 2) parejas.add(v);
        }
        if (repoker > 0) {
            categoria = 10;
        } else if (color && escalera) {
            categoria = 9;
        } else if (poker > 0) {
            categoria = 8;
            primero = poker;
        } else if (trio > 0 && parejas.size() == 1) {
            categoria = 7;
            primero = trio;
            segundo = parejas.get(0);
        } else if (trio > 0) {
            categoria = 4;
            primero = trio;
        } else if (color) {
            categoria = 6;
        } else if (escalera) {
            categoria = 5;
        } else if (parejas.size() == 2) {
            categoria = 3;
            primero = parejas.get(0);
        } else if (parejas.size() == 1) {
            categoria = 2;
            primero = parejas.get(0);
        } else {
            categoria = 1;
        }
    }

    public int compareTo(Corredor otro) {
        if (categoria != otro.categoria) return categoria - otro.categoria;
        if (primero != otro.primero) return primero - otro.primero;
        if (segundo != otro.segundo) return segundo - otro.segundo;
        for (int i = 4; i >= 0; i--) {
            if (cartas[i] != otro.cartas[i]) return cartas[i] - otro.cartas[i];
        }
        return nombre.compareTo(otro.nombre);
    }
}
