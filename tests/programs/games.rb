ARGF.read.split.each do |game|
  cards = game.chars.map { |letter| "SCR".include?(letter) ? 1 : 2 * letter.to_i }
  wins = [0, 0]
  catch :out do
    until cards.empty?
      hidden = anna = cards.shift
      anna += cards.shift || throw(:out) while anna < 12
      ivet = 0
      ivet += cards.shift || throw(:out) while anna <= 15 && (ivet < 10 || ivet <= anna - hidden)
      wins[anna <= 15 && (ivet > 15 || anna > ivet) ? 0 : 1] += 1
    end
  end
  puts wins.join(" ")
end
