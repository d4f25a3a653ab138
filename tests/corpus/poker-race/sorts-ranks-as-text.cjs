const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const faces = { J: 11, Q: 12, K: 13, A: 14 };

function rate(cards) {
  let values = [];
  const suits = new Set();
  for (const card of cards) {
    const r = card.slice(0, -1);
    values.push(faces[r] || Number(r));
    suits.add(card.slice(-1));
  }
  values.sort();
  values.reverse();
  if (values.join() == "14,5,4,3,2") values = [5, 4, 3, 2, 1];
  const times = {};
  for (const v of values) times[v] = (times[v] || 0) + 1;
  const groups = [];
  for (let t = 5; t >= 2; t--) {
    for (let v = 14; v >= 2; v--) {
      if (times[v] == t) groups.push(v);
    }
  }
  const shape = groups.map((v) => times[v]).join("");
  const flush = suits.size == 1;
  const straight = shape == "" && values[0] - values[4] == 4;
  if (shape == "5") return [9, ...values];
  if (straight && flush) return [8, ...values];
  if (shape == "4") return [7, ...groups, ...values];
  if (shape == "32") return [6, ...groups];
  if (flush) return [5, ...values];
  if (straight) return [4, ...values];
  if (shape == "3") return [3, ...groups, ...values];
  if (shape == "22") return [2, ...groups, ...values];
  if (shape == "2") return [1, ...groups, ...values];
  return [0, ...values];
}

const n = parseInt(lines[0]);
const players = [];
for (let i = 1; i <= n; i++) {
  const words = lines[i].trim().split(" ");
  players.push({ name: words[0], points: rate(words.slice(1)) });
}
players.sort(function (p, q) {
  for (let i = 0; i < p.points.length; i++) {
    if (p.points[i] != q.points[i]) return p.points[i] - q.points[i];
  }
  return p.name < q.name ? -1 : 1;
});
for (const p of players) console.log(p.name);
