game: egb
title: Vuelta al cole
language: es
version: 1.0.0
credits: Escrito para mazo por un modelo de IA. Ninguna persona ha verificado los datos.
complete: true
deal: balanced
