int[] worths = { 2, 4, 6, 8, 10, 12, 14, 1, 1, 1 };
foreach (var game in Console.In.ReadToEnd().Split((char[])null, StringSplitOptions.RemoveEmptyEntries)) {
  int anna = 0, hidden = 0, ivet = 0;
  var wins = new int[2];
  foreach (var letter in game) {
    var worth = worths["1234567SCR".IndexOf(letter)];
    if (anna == 0) hidden = worth;
    if (anna < 12) anna += worth;
    else ivet += worth;
    if (anna <= 15 && (ivet < 10 || ivet <= anna - hidden)) continue;
    wins[anna <= 15 && (ivet > 15 || anna > ivet) ? 0 : 1]++;
    anna = ivet = 0;
  }
  Console.WriteLine($"{wins[0]} {wins[1]}");
}
