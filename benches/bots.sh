#!/usr/bin/env bash
# The games of `classic` that each binary simulates in a second, on all cores: bots.sh BINARY...
# They take turns, and each figure is the median of nine rounds.
set -euo pipefail
MINI_ADVENTURE_HOME=$(mktemp -d)
export MINI_ADVENTURE_HOME
trap 'rm -rf "$MINI_ADVENTURE_HOME"' EXIT

games=2000
declare -A rates
for _ in {1..9}; do
  for game in "$@"; do
    start=$(date +%s%N)
    "$game" simulate classic --games $games --json >/dev/null
    rates[$game]+="$((games * 1000000000 / ($(date +%s%N) - start)))"$'\n'
  done
done
for game in "$@"; do
  echo "$game: $(printf %s "${rates[$game]}" | sort -n | sed -n 5p) games a second"
done
