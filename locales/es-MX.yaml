# Where Spanish in Mexico differs from es.yaml, model-translated.
quotes: {open: “, close: ”}
numbers: {decimal: ".", thousands: ",", group-from: 4, currency-first: true, tight-percent: true}

games:
  egb:
    stage-living-room: Sala
    candy-lollipop: Paleta
    piece-sticker: Calcomanía
