game: erudito
checks: {deck-count: off}
