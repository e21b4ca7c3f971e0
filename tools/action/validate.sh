#!/usr/bin/env bash
# Validates the PACKS, one to a line, and writes the annotated workbook in the folder RESULTS.
set -euo pipefail

# An input is empty, and does not get its default, when a workflow passes on a value that is not set.
arguments=(--format github --annotate "$RESULTS/findings.xlsx" "--strict=${STRICT:-false}" "--locked=${LOCKED:-false}" --)
while read -r path; do
  [[ -z $path ]] || arguments+=("$path")
done <<<"$PACKS"
exec mazo validate "${arguments[@]}"
