problem: set-i-mig
title: Nine and a half
rules:
  limit: 9½
  annaStandsOn: 7,5
  ivetStandsOn: 6.5
  faceCard: 1
  hiddenCard: 2
  tieWinner: anna
weights:
  numbers: 0
  faces: 1
  anna-stands: 2
  ivet-stands: 3
  hidden-card: 0
  anna-over: 1
  ivet-over: 2
  higher-total: 3
  ties: 0
  unfinished: 1
  rounds: 2
  long-games: 3
  form: 0
  long-inputs: 1
  suite: 2
