# English, as cards, sheets and workbooks use it. Other languages have the same keys.
numbers:
  decimal: "."
  thousands: ","
  group-from: 4
  currency-first: true
  tight-percent: true

# ${name} stands for a value that mazo fills in.
words: {}
