game: egb
title: Back to School
language: en
version: 1.0.0
credits: Model-written for mazo. No person has fact-checked it.
complete: true
deal: balanced
