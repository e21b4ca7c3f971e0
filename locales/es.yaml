# Spanish, as cards, sheets and workbooks use it. The keys are those of en.yaml.
numbers:
  decimal: ","
  thousands: "."
  group-from: 5

words: {}
