problem: poker-race
title: A short race
names: bytes
rules:
  wheel: true
  lowestRank: 6
  categories:
    - high card
    - pair
    - two pairs
    - straight
    - three of a kind
    - full house
    - flush
    - four of a kind
    - straight flush
    - five of a kind
weights:
  pair: 0
  two-pairs: 1
  three-of-a-kind: 2
  straight: 3
  flush: 0
  full-house: 1
  four-of-a-kind: 2
  straight-flush: 3
  high-card-ties: 0
  pair-ties: 1
  two-pairs-ties: 2
  three-of-a-kind-ties: 3
  straight-ties: 0
  flush-ties: 1
  full-house-ties: 2
  four-of-a-kind-ties: 3
  straight-flush-ties: 0
  ranks: 1
  ace: 2
  near-misses: 3
  card-order: 0
  house-rules: 1
  form: 2
  long-inputs: 3
  suite: 0
  five-of-a-kind: 1
  five-of-a-kind-ties: 2
  names: 3
  suited-groups: 0
