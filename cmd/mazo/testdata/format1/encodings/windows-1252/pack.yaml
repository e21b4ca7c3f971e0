game: trivia
title: Acentos
language: es
