# The figures in the rules. They travel in the bundle, where engines read them.
minPlayers: 2
maxPlayers: 4
dice: 2
dieSides: 6
turnsInARow: 3
startingMoney: 2000
betStep: 100 # the smallest banknote
startToll: 500 # from each rival, for reaching Start
coinPrice: 1000
coinResale: 1000
coinsToWin: 4
