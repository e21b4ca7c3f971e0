game: egb
checks: {deck-count: off, incomplete-card: off}
