# Why mazo engine refuses a request. Operations and fields keep their names in every language.
protocol.too-long: "the line is longer than {{.most}} MiB"
protocol.not-json: "the line is not one JSON object in UTF-8"
protocol.unknown-op: "\"op\" must be {{anyOf .ops}}"
protocol.unknown-field: "{{.op}} takes no field called {{quote .field}}"
protocol.missing-field: "{{.op}} needs the field {{quote .field}}"
protocol.bad-value: "{{quote .field}} has a value that its schema does not allow"
protocol.range: "{{quote .field}} must be from {{.least}} to {{.most}}"
protocol.no-match: "there is no match yet; send start or resume first"
protocol.over: "the match is over"

# Why it cannot start.
protocol.usage: "engine plays one bundle, as in: mazo engine output/egb/bundle.zip"
