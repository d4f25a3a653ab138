const games = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);

function points(card) {
  if (card == "S" || card == "C" || card == "R") return 1;
  return 2 * Number(card);
}

function playRound(deck) {
  const hidden = points(deck.shift());
  let anna = hidden;
  while (anna < 12) {
    if (deck.length == 0) return "nobody";
    anna += points(deck.shift());
  }
  if (anna > 15) return "ivet";
  const least = anna - hidden + 1;
  let ivet = 0;
  while (ivet < 10 || ivet < least) {
    if (deck.length == 0) return "nobody";
    ivet += points(deck.shift());
  }
  if (ivet > 15) return "anna";
  return anna > ivet ? "anna" : "ivet";
}

for (const game of games) {
  const deck = game.split("");
  let a = 0;
  let b = 0;
  while (deck.length > 0) {
    const winner = playRound(deck);
    if (winner == "anna") a++;
    else b++;
  }
  console.log(a + " " + b);
}
