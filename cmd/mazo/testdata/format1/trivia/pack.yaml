game: trivia
title: Format 1
language: en
checks: {markup: off}
