import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        ArrayList<Corredor> llista = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            Corredor c = new Corredor();
            c.nom = sc.next();
            for (int j = 0; j < 5; j++) c.posaCarta(j, sc.next());
            c.calcula();
            llista.add(c);
        }
        Collections.sort(llista);
        for (Corredor c : llista) System.out.println(c.nom);
    }
}

class Corredor implements Comparable<Corredor> {
    String nom;
    int[] valors = new int[5];
    String[] pals = new String[5];
    int categoria, primer, segon;

    void posaCarta(int i, String carta) {
        String num = carta.substring(0, carta.length() - 1);
        pals[i] = carta.substring(carta.length() - 1);
        if (num.equals("A")) valors[i] = 14;
        else if (num.equals("K")) valors[i] = 13;
        else if (num.equals("Q")) valors[i] = 12;
        else if (num.equals("J")) valors[i] = 11;
        else valors[i] = Integer.parseInt(num);
    }

    boolean esColor() {
        for (int i = 1; i < 5; i++) {
            if (!pals[i].equals(pals[0])) return false;
        }
        return true;
    }

    boolean esEscala() {
        for (int i = 0; i < 4; i++) {
            if (valors[i] + 1 != valors[i + 1]) return false;
        }
        return true;
    }

    int busca(int vegades, int excepte) {
        for (int v = 14; v >= 2; v--) {
            int c = 0;
            for (int x : valors) if (x == v) c++;
            if (c == vegades && v != excepte) return v;
        }
        return 0;
    }

    void calcula() {
        Arrays.sort(valors);
        if (Arrays.equals(valors, new int[] {2, 3, 4, 5, 14})) valors = new int[] {1, 2, 3, 4, 5};
        int trio = busca(3, 0);
        int parella = busca(2, 0);
        int altra = busca(2, parella);
        if (busca(5, 0) > 0) categoria = 10;
        else if (esEscala() && esColor()) categoria = 9;
        else if (busca(4, 0) > 0) { categoria = 8; primer = busca(4, 0); }
        else if (trio > 0 && parella > 0) { categoria = 7; primer = parella; segon = trio; }
        else if (esColor()) categoria = 6;
        else if (esEscala()) categoria = 5;
        else if (trio > 0) { categoria = 4; primer = trio; }
        else if (altra > 0) { categoria = 3; primer = parella; segon = altra; }
        else if (parella > 0) { categoria = 2; primer = parella; }
        else categoria = 1;
    }

    public int compareTo(Corredor o) {
        if (categoria != o.categoria) return categoria - o.categoria;
        if (primer != o.primer) return primer - o.primer;
        if (segon != o.segon) return segon - o.segon;
        for (int i = 4; i >= 0; i--) {
            if (valors[i] != o.valors[i]) return valors[i] - o.valors[i];
        }
        return nom.compareTo(o.nom);
    }
}
