game: trivia
title: Quiz Night
language: en
version: 1.0.0
credits: Model-written for mazo. No person has fact-checked it.
translations:
  es: translations/es.xlsx
