problem: poker-hands
title: No straights
dialect: uva
rules:
  wheel: false
  categories: [high card, pair, two pairs, three of a kind, flush, full house, four of a kind]
