game: classic
title: De todo un poco
language: es
version: 1.0.0
credits: Escrito para mazo por un modelo de IA. Ninguna persona ha verificado los datos.
deal: balanced
