problem: set-i-mig
title: Cards on the table
rules:
  hiddenCard: seen
