#!/usr/bin/env bash
# Prints the manual's tables for a `rogue` level: benches/balance.sh BINARY [grades|styles|kits]...
# WORLD, LEVEL, SEED and GAMES may be set in the environment, and TWISTS, parted by commas, to shorten the table of kits.
set -euo pipefail
binary=$1
shift
world=${WORLD:-classic} level=${LEVEL:-rogue} seed=${SEED:-1300000} games=${GAMES:-1000}

# names FIELD: the world's kits, twists or bots, one to a line.
names() {
  "$binary" list --json | grep -o '"world":"'"$world"'"[^}]*' | sed -E 's/.*"'"$1"'":\[([^]]*)\].*/\1/' | tr -d '"' | tr ',' '\n'
}

# play FLAGS...: the shares won and died in hundredths, the mean score, its standard error, and the median commands.
play() {
  "$binary" simulate "$world" --level "$level" --seed "$seed" --games "$games" --json "$@" | tr -d '{}"' |
    awk -v RS=, -F: '{ v[$1] = $2 } END {
      printf "%.1f %.1f %.0f %.0f %d\n", 100 * v["won"] / v["games"], 100 * v["died"] / v["games"],
        v["mean_score"], v["standard_error"], v["median_commands"] }'
}

grades() {
  echo '| Bot | Grade | Won, % | Died, % | Mean score | Standard error | Median commands |'
  echo '|---|---|---|---|---|---|---|'
  for row in careful:{1,3,5,7,10} $(names bots | grep -vx 'careful\|scout\|raider\|hunter' | sed 's/$/:1/'); do
    echo "${row/:/ } $(play --bot "${row%:*}" --grade "${row#*:}")" | sed 's/ / | /g; s/.*/| & |/'
  done
}

# For the maze: each style's mean score under each twist, as a share of the best of the three.
styles() {
  echo '| Twist | scout | raider | hunter | Standard error |'
  echo '|---|---|---|---|---|'
  names twists | while read -r twist; do
    for bot in scout raider hunter; do play --bot "$bot" --twist "$twist"; done | awk -v twist="$twist" '
      { score[NR] = $3; if ($3 > best) { best = $3; error = $4 } }
      END { printf "| %s | %.1f | %.1f | %.1f | %.1f |\n", twist, 100 * score[1] / best, 100 * score[2] / best, 100 * score[3] / best, 100 * error / best }'
  done
}

# Each kit's lead over the kits' average at grade 3, in hundredths, with any twists and then under each.
kits() {
  echo "| Twist | $(names kits | paste -sd'|' | sed 's/|/ | /g') | Standard error |"
  echo "|---|$(names kits | sed 's/.*/---|/' | tr -d '\n')---|"
  { echo any; if [[ -n ${TWISTS:-} ]]; then tr , '\n' <<<"$TWISTS"; else names twists; fi; } | while read -r twist; do
    forced=()
    [[ $twist == any ]] || forced=(--twist "$twist")
    names kits | while read -r kit; do play --grade 3 --kit "$kit" "${forced[@]}"; done | awk -v twist="$twist" '
      { score[NR] = $3; sum += $3; if ($4 > error) error = $4 }
      END { printf "| %s |", twist; for (n = 1; n <= NR; n++) printf " %+.0f |", 100 * (score[n] * NR / sum - 1); printf " %.1f |\n", 100 * error * NR / sum }'
  done
}

for table in "$@"; do
  case $table in
  grades | styles | kits) "$table" && echo ;;
  *) echo "error: there is no table called $table; there are grades, styles and kits" >&2 && exit 2 ;;
  esac
done
