#!/usr/bin/env bash
# Writes what changed in the PACKS, one to a line, since the commit BASE: in the job summary,
# and in the folder RESULTS. Having nothing to compare with fails no job.
set -euo pipefail
shopt -s nullglob
export GIT_LITERAL_PATHSPECS=1

# GitHub shows none of a summary over 1 MiB.
summary_bytes=1000000

# Prints the packs and spreadsheets that PACKS names in the current folder, as mazo finds them.
find_packs() {
  local wanted=$PACKS line path settings
  if [[ $wanted != *[![:space:]]* ]]; then
    wanted=content
    [[ ! -f pack.yaml ]] || wanted=.
  fi
  while read -r line; do
    # A path that exists is taken as it stands, and any other as a wildcard.
    if [[ -e $line ]]; then printf '%s\n' "$line"; else compgen -G "$line" || true; fi
  done <<<"$wanted" | while read -r path; do
    [[ ${path##*/} != pack.yaml ]] || path=$(dirname -- "$path")
    if [[ -f $path || -f $path/pack.yaml ]]; then
      printf '%s\0' "${path%/}"
    else
      for settings in "${path%/}"/*/pack.yaml; do printf '%s\0' "${settings%/pack.yaml}"; done
    fi
  done
}

is_pack() { [[ -f $1/pack.yaml || -f $1 ]]; }

as_markdown() { printf %s "$1" | tr '[:cntrl:]' ' ' | sed 's/[][\\`*_~|<>&$@!#:]/\\&/g'; }

# Given two commits and a pack that only the second has, prints its path in the first if it has moved.
# Git tells by the files. pack.yaml does not count, since unrelated packs may have the same one.
other_path() {
  local pack=${3#./} from to inside other
  while IFS= read -r -d '' _ && IFS= read -r -d '' from && IFS= read -r -d '' to; do
    [[ $to/ == "$pack"/* && $to != "$pack/pack.yaml" ]] || continue
    inside=${to#"$pack"}
    other=${from%"$inside"}
    # A file that comes from a pack which both commits have is no move of that pack.
    if [[ $from == *"$inside" ]] && ! { is_pack "$other" && is_pack "$before/$other"; }; then
      printf %s "$other"
      return
    fi
  done < <(git diff -z --name-status --find-renames=80% --diff-filter=R "$1" "$2")
}

# Prints the differences between a pack of the base commit and one of this commit.
compare() {
  local changes
  if changes=$(mazo diff --format markdown -- "$before/$1" "$2" 2>&1); then
    printf '%s\n' "${changes//"$(as_markdown "$before")"/before}"
  else
    changes=${changes//"$before"/before}
    printf 'The two versions cannot be compared:\n\n    %s\n' "${changes//$'\n'/$'\n    '}"
  fi
}

# Prints one pack's changes as Markdown.
describe() {
  local pack=$1 other
  printf '### %s\n\n' "$(as_markdown "$pack")"
  if ! is_pack "$before/$pack"; then
    other=$(other_path "$BASE" HEAD "$pack")
    if [[ -n $other ]] && is_pack "$before/$other"; then
      printf 'This pack has moved from %s.\n\n' "$(as_markdown "$other")"
      compare "$other" "$pack"
    else
      echo "This pack is new."
    fi
  elif ! is_pack "$pack"; then
    other=$(other_path HEAD "$BASE" "$pack")
    if [[ -n $other ]] && is_pack "$other"; then
      printf 'This pack has moved to %s.\n' "$(as_markdown "$other")"
    else
      echo "This pack was deleted."
    fi
  else
    compare "$pack" "$pack"
  fi
  echo
}

# A pull request is checked out merged into its base, which may have moved on since the event.
if [[ $GITHUB_EVENT_NAME == pull_request && $(git rev-parse HEAD) == "$GITHUB_SHA" ]]; then
  BASE=$(git cat-file commit HEAD | awk '$1 == "parent" && !found++ { print $2 }')
fi
# The first push of a branch has a base of zeros, and some events have none.
[[ $BASE == *[!0]* ]] || exit 0

if ! git cat-file -e "$BASE^{commit}" 2>/dev/null && ! git fetch --quiet --no-tags --depth=1 origin "$BASE"; then
  echo "::warning title=mazo::The changes are not listed, because the commit $BASE cannot be fetched."
  exit 0
fi
before=$(mktemp -d "$RUNNER_TEMP/before.XXXXXX")
git worktree add --quiet --detach "$before" "$BASE"
trap 'git worktree remove --force "$before"' EXIT

mkdir -p "$RESULTS"
report=$RESULTS/changes.md
{ find_packs && (cd "$before" && find_packs); } | sort -zu | while IFS= read -r -d '' pack; do
  git diff --quiet "$BASE" HEAD -- "$pack" || describe "$pack"
done >"$report"
[[ -s $report ]] || echo "No pack has changed." >"$report"

if (($(wc -c <"$report") <= summary_bytes)); then
  cat "$report"
else
  head -c "$summary_bytes" "$report" | sed '$d'
  printf '\nThe rest is in changes.md, among the artifacts of this run.\n'
fi >>"$GITHUB_STEP_SUMMARY"
