# Sums on cards that the box's banknotes cannot pay.
money.no-such-notes: "the box's banknotes cannot pay {{.amount}}, even with change"
money.use-multiple: "use a multiple of {{.step}}"
money.more-than-the-box: "the box's banknotes cannot pay {{.amount}}, since all of them together make {{.total}}"
money.lower-amount: "use a smaller amount"
