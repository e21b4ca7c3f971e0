# The route. The printed board and the rules engine both read this file.
size: [500, 352]
loop: true
# Each type of space, with what a space of that type must say.
types:
  start: [bet]
  question: [category, bet]
  luck: [category, bet] # marked S
  shop: [category, bet] # marked E
# In route order. A space without "at" is spread evenly between its neighbours.
spaces:
  - {type: start, bet: 500, at: [28, 28]}
  - {type: question, category: sequence, bet: 300}
  - {type: shop, category: association, bet: 500}
  - {type: question, category: in-common, bet: 300}
  - {type: question, category: approximation, bet: 200}
  - {type: question, category: sequence, bet: 300}
  - {type: luck, category: association, bet: 400}
  - {type: question, category: in-common, bet: 400}
  - {type: question, category: approximation, bet: 200}
  - {type: question, category: sequence, bet: 400}
  - {type: shop, category: in-common, bet: 500}
  - {type: question, category: association, bet: 300}
  - {type: luck, category: approximation, bet: 300, at: [472, 28]}
  - {type: question, category: sequence, bet: 300}
  - {type: question, category: in-common, bet: 300}
  - {type: question, category: association, bet: 400}
  - {type: question, category: approximation, bet: 200}
  - {type: question, category: sequence, bet: 400}
  - {type: luck, category: in-common, bet: 400}
  - {type: shop, category: association, bet: 500}
  - {type: question, category: approximation, bet: 300, at: [472, 324]}
  - {type: question, category: sequence, bet: 300}
  - {type: question, category: in-common, bet: 300}
  - {type: question, category: association, bet: 400}
  - {type: luck, category: approximation, bet: 200}
  - {type: question, category: sequence, bet: 400}
  - {type: question, category: in-common, bet: 300}
  - {type: shop, category: sequence, bet: 500}
  - {type: question, category: association, bet: 300}
  - {type: question, category: in-common, bet: 400}
  - {type: question, category: approximation, bet: 200}
  - {type: luck, category: association, bet: 400}
  - {type: question, category: sequence, bet: 300, at: [28, 324]}
  - {type: question, category: approximation, bet: 300}
  - {type: question, category: in-common, bet: 400}
  - {type: question, category: association, bet: 300}
  - {type: luck, category: sequence, bet: 400}
  - {type: question, category: approximation, bet: 200}
  - {type: question, category: in-common, bet: 500}
  - {type: question, category: association, bet: 400}
# Spaces are numbered from 0, which is Start.
passages:
  - {from: 9, to: 15}
  - {from: 17, to: 23}
  - {from: 29, to: 35}
