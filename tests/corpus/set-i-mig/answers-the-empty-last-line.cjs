const fs = require("node:fs");
const lineas = fs.readFileSync(0, "utf8").split("\n");

function puntos(carta) {
  if ("SCR".includes(carta)) {
    return 0.5;
  }
  return parseInt(carta);
}

function ronda(mazo) {
  const primera = puntos(mazo.shift());
  let anna = primera;
  while (anna < 6) {
    if (mazo.length === 0) return "nadie";
    anna += puntos(mazo.shift());
  }
  if (anna > 7.5) return "ivet";

  const minimo = anna - primera + 0.5;
  let ivet = 0;
  while (ivet < 5 || ivet < minimo) {
    if (mazo.length === 0) return "nadie";
    ivet += puntos(mazo.shift());
  }
  if (ivet > 7.5) return "anna";
  if (anna > ivet) return "anna";
  return "ivet";
}

for (let i = 0; i < lineas.length; i++) {
  const mazo = lineas[i].trim().split("");
  const marcador = { anna: 0, ivet: 0, nadie: 0 };
  while (mazo.length > 0) {
    marcador[ronda(mazo)]++;
  }
  console.log(marcador.anna + " " + marcador.ivet);
}
