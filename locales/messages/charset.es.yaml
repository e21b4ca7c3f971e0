charset.cut-short: "el archivo está incompleto: se corta en mitad de un carácter"
charset.binary: "el archivo está dañado: no contiene texto"
charset.unknown: "mazo no reconoce la codificación del archivo: no es UTF-8, UTF-16 ni Windows-1252"
charset.save-as-utf8-hint: "ábrelo en un editor de texto, como el Bloc de notas, y guárdalo con la codificación UTF-8"
