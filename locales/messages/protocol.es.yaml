# Why mazo engine refuses a request. Operations and fields keep their names in every language.
protocol.too-long: "la línea ocupa más de {{.most}} MiB"
protocol.not-json: "la línea no es un único objeto JSON en UTF-8"
protocol.unknown-op: "«op» debe ser {{anyOf .ops}}"
protocol.unknown-field: "{{.op}} no admite ningún campo llamado {{quote .field}}"
protocol.missing-field: "{{.op}} necesita el campo {{quote .field}}"
protocol.bad-value: "{{quote .field}} tiene un valor que su esquema no admite"
protocol.range: "{{quote .field}} debe estar entre {{.least}} y {{.most}}"
protocol.no-match: "todavía no hay ninguna partida; envía antes start o resume"
protocol.over: "la partida ha terminado"

# Why it cannot start.
protocol.usage: "engine juega un solo paquete de juego, como en: mazo engine output/egb/bundle.zip"
