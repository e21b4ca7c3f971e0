money.no-such-notes: "con los billetes de la caja no se puede pagar {{.amount}}, ni siquiera dando cambio"
money.use-multiple: "usa un múltiplo de {{.step}}"
money.more-than-the-box: "con los billetes de la caja no se puede pagar {{.amount}}, porque entre todos suman {{.total}}"
money.lower-amount: "usa una cantidad menor"
