usage.not-a-choice: "{{.flag}} admite {{anyOf .choices}}, no {{quote .value}}"
