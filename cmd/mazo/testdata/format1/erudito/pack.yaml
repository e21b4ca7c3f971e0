game: erudito
title: Sala de lectura
language: es
version: 1.0.0
credits: Escrito para mazo por un modelo de IA. Ninguna persona ha verificado los datos.
