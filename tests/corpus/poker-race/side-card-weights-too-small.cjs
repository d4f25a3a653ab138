const fs = require("node:fs");
const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const faces = { J: 11, Q: 12, K: 13, A: 14 };

function howMany(list, x) {
  return list.filter((y) => y == x).length;
}

function makePlayer(name, cards) {
  let nums = [];
  const suits = [];
  for (const card of cards) {
    const text = card.slice(0, -1);
    nums.push(faces[text] || Number(text));
    suits.push(card.slice(-1));
  }
  nums.sort((a, b) => b - a);
  if (nums.join() == "14,5,4,3,2") nums = [5, 4, 3, 2, 1];

  const fours = nums.filter((x) => howMany(nums, x) == 4);
  const threes = nums.filter((x) => howMany(nums, x) == 3);
  const twos = nums.filter((x) => howMany(nums, x) == 2);
  const flush = howMany(suits, suits[0]) == 5;
  const straight = new Set(nums).size == 5 && nums[0] - nums[4] == 4;

  let score;
  if (nums[0] == nums[4]) score = [9, nums[0], 0];
  else if (flush && straight) score = [8, nums[0], 0];
  else if (fours.length > 0) score = [7, fours[0], 0];
  else if (threes.length > 0 && twos.length > 0) score = [6, threes[0], twos[0]];
  else if (flush) score = [5, nums[0], 0];
  else if (straight) score = [4, nums[0], 0];
  else if (threes.length > 0) score = [3, threes[0], 0];
  else if (twos.length == 4) score = [2, twos[0], twos[2]];
  else if (twos.length == 2) score = [1, twos[0], 0];
  else score = [0, nums[0], 0];

  let rest = 0;
  for (let i = 0; i < 5; i++) {
    rest += nums[i] * (5 - i);
  }
  score.push(rest);
  return { name: name, score: score };
}

let pos = 0;
while (pos < words.length) {
  const n = Number(words[pos]);
  pos++;
  const players = [];
  for (let i = 0; i < n; i++) {
    players.push(makePlayer(words[pos], words.slice(pos + 1, pos + 6)));
    pos += 6;
  }
  players.sort(function (a, b) {
    for (let i = 0; i < 4; i++) {
      if (a.score[i] != b.score[i]) return a.score[i] - b.score[i];
    }
    return a.name.localeCompare(b.name);
  });
  for (const player of players) console.log(player.name);
}
