game: classic
title: Six of the Best
language: en
version: 1.0.0
credits: Model-written for mazo. No person has fact-checked it.
deal: balanced
