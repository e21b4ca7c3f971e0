usage.not-a-choice: "{{.flag}} takes {{anyOf .choices}}, not {{quote .value}}"
