# Helpers for the sessions in tests/transcripts/shell.

# play 'ARGUMENTS' LINE...: a new game, from its first command on.
play() {
  arguments=$1
  shift
  printf '%s\n' "$@" | mini-adventure play --seed 1 $arguments | sed -n '/^Player> ./,$p' | grep -v '^\(Player> \)\?$'
}

# last N: only the last N commands of a game, with their replies.
last() {
  awk -v n="$1" '/^Player> / { turn++ } { line[NR] = $0; of[NR] = turn } END { for (i = 1; i <= NR; i++) if (of[i] > turn - n) print line[i] }'
}

# times_over N TEXT: N lines, with each one's number in place of any @.
times_over() {
  awk -v n="$1" -v text="$2" 'BEGIN { for (i = 1; i <= n; i++) { line = text; gsub("@", i, line); print line } }'
}

# await WORDS FILE
await() {
  for _ in $(seq 3000); do
    grep -q "$1" "$2" && return
    sleep 0.01
  done
}

# brew NAME TRAITS: a potion of a maze's own.
brew() {
  printf '[[kinds]]\nname = "%s"\nfamily = "potion"\ntraits = [%s]\n' "$1" "$2"
}

# forge FILE SED: edits the last state of a save, and gives it a true checksum. gzip's trailer has the same one.
forge() {
  json=$(tail -n 1 "$1" | cut -c 10- | sed "$2")
  sum=$(printf '%s' "$json" | gzip | tail -c 8 | od -An -N4 -tx1 | awk '{ print $4 $3 $2 $1 }')
  printf '%s %s\n' "$sum" "$json" >"$1"
}

# begun WORLD LINE: a data folder with only this one unfinished run.
begun() {
  rm -rf home
  play "$1" "$2" >/dev/null
}

# maze ROOM...: rooms in a row, the first of which is home. A ! before a name sticks its door.
maze() {
  printf 'format = 1\nkind = "maze"\nname = "Test"\nhome = "%s"\n' "$1"
  before= across=0
  for room; do
    printf '[[room]]\nname = "%s"\nsize = [5, 5]\nat = [%s, 0]\n' "${room#!}" $across
    stuck=$([ "$room" = "${room#!}" ] && echo false || echo true)
    [ -z "$before" ] || printf '[[door]]\nbetween = ["%s", "%s"]\nstuck = %s\n' "$before" "${room#!}" "$stuck"
    before=${room#!} across=$((across + 5))
  done
}

# put PLACE KIND...
put() {
  place=$1
  shift
  for kind; do printf '[[thing]]\nkind = "%s"\nplace = "%s"\n' "$kind" "$place"; done
}

# The domain that docs/writing-domains.md builds.
belfry() {
  awk '/^```toml/ { inside = 1; next } /^```/ && inside { exit } inside' "$PROJECT/docs/writing-domains.md"
}

# wilds TOML: the shipped terrain, one treasure, and these beasts and levels.
wilds() {
  printf 'format = 1\nkind = "wilds"\nname = "Test"\n[[treasure]]\nname = "urn"\nweight = 1\npoints = 100\n%b\n' "$1"
  awk '/^\[/ { inside = /^\[terrain/ } inside' "$PROJECT/mazes/wilds.toml"
}
