game: trivia
