const texto = require("fs").readFileSync(0, "utf8");
const lineas = texto.trim().split("\n");
const letras = { T: 10, J: 11, K: 12, Q: 13, A: 14 };
const figuras = { 11: "Jack", 12: "Queen", 13: "King", 14: "Ace" };

function nombre(v) {
  return figuras[v] || String(v);
}

function analizar(cartas) {
  const nums = cartas.map((c) => letras[c[0]] || parseInt(c[0]));
  const cuantas = (v) => nums.filter((x) => x === v).length;
  const v = nums.slice().sort((a, b) => cuantas(b) - cuantas(a) || b - a);
  const color = cartas.every((c) => c[1] === cartas[0][1]);
  const escalera = cuantas(v[0]) === 1 && v[0] - v[4] === 4;
  if (color && escalera) return { puntos: 9, jugada: "straight flush", v };
  if (cuantas(v[0]) === 4) return { puntos: 8, jugada: "four of a kind", v };
  if (cuantas(v[0]) === 3 && cuantas(v[3]) === 2) return { puntos: 7, jugada: "full house", v };
  if (color) return { puntos: 6, jugada: "flush", v };
  if (escalera) return { puntos: 5, jugada: "straight", v };
  if (cuantas(v[0]) === 3) return { puntos: 4, jugada: "three of a kind", v };
  if (cuantas(v[2]) === 2) return { puntos: 3, jugada: "two pairs", v };
  if (cuantas(v[0]) === 2) return { puntos: 2, jugada: "pair", v };
  return { puntos: 1, jugada: "high card", v };
}

function gana(quien, mano, i) {
  let motivo = mano.jugada;
  if (motivo === "high card") motivo += ": " + nombre(mano.v[i]);
  if (motivo === "full house") motivo += ": " + nombre(mano.v[0]) + " over " + nombre(mano.v[3]);
  return quien + " wins. - with " + motivo;
}

function comparar(negro, blanco) {
  if (negro.puntos > blanco.puntos) return gana("Black", negro, 0);
  if (negro.puntos < blanco.puntos) return gana("White", blanco, 0);
  for (let i = 0; i < 5; i++) {
    if (negro.v[i] > blanco.v[i]) return gana("Black", negro, i);
    if (negro.v[i] < blanco.v[i]) return gana("White", blanco, i);
    return "Tie.";
  }
}

for (const linea of lineas) {
  const trozos = linea.trim().split(/\s+/);
  console.log(comparar(analizar(trozos.slice(1, 6)), analizar(trozos.slice(7, 12))));
}
