- part: A
  prefix: single
  points: 55
- part: B
  prefix: all
  points: 45
