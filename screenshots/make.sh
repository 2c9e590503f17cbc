#!/usr/bin/env bash
# Remakes every picture here by playing the release binary in an 80x24 tmux window.
# Needs tmux, chromium, and what render.sh needs.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ ${1:-} == --built ]] || cargo build --release

game=$PWD/target/release/mini-adventure
work=$(mktemp -d)
export MINI_ADVENTURE_HOME=$work/home LC_ALL=C.UTF-8
unset NO_COLOR
terminal() { tmux -u -f /dev/null -S "$work/socket" "$@"; }
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$work"' EXIT
terminal new-session -d -s keeper

open() {
  terminal kill-session -t game 2>/dev/null || true
  terminal new-session -d -s game -x 80 -y 24 "$game" "$@"
}
await() {
  for _ in {1..100}; do
    terminal capture-pane -p -t game | grep -qF -- "$1" && return
    sleep 0.1
  done
  echo "never saw: $1" >&2
  return 1
}
keys() { terminal send-keys -t game "$@"; }
shoot() {
  await "$2"
  sleep 0.3
  terminal capture-pane -e -p -N -t game | screenshots/render.sh "screenshots/$1.png" "${3:-}"
}
commands() { sed -n 's/^Player> //p'; }
# The arguments and commands of a transcript, up to the reply that has the given words.
transcript() {
  local file=tests/transcripts/$1.txt line
  read -ra arguments < <(head -1 "$file" | sed 's/^\$ mini-adventure //; s/ --no-save//')
  open "${arguments[@]}"
  await 'Player>'
  while IFS= read -r line; do keys -l "$line" && keys Enter; done < <(sed "/$2/q" "$file" | commands)
}

open
shoot title 'q quit'

# The score table is filled by the bots' games.
# as_bot STYLE NAME DEAL...
as_bot() {
  "$game" simulate "${@:3}" --bot "$1" --watch | commands | "$game" play "${@:3}" --name "$2" --json >/dev/null
}
for seed in 1 2 3 4 5 6 7 8; do
  bot=$([[ $seed == [2578] ]] && echo careful || echo reckless)
  as_bot "$bot" "$bot" classic --seed "$seed"
done

transcript rogue 'Choose'
shoot rogue 'shows the gold first'

transcript rogue 'Stand-off'
await 'STAND-OFF'
keys -l 'throw a'
shoot game 'throw axe at troll'

open
await 'q quit'
keys h Enter Enter
shoot scores 'Left/Right table'

# One career, played by bots of every sort in turn.
seed=100
for bot in reckless reckless lazy reckless lazy lazy richest nearest reckless nearest richest hunter nearest scout \
  hunter raider scout careful hunter careful; do
  as_bot "$bot" Bot classic --level rogue --seed $((seed += 1))
done
as_bot reckless Bot descent --seed 3
as_bot careful Bot descent --seed 5
for seed in 11 12 13; do as_bot reckless Bot classic --seed $seed; done
"$game" career trend >/dev/null
open career trend
shoot trend 'What kills you'
"$game" review >/dev/null
open review
shoot review 'your chance to win'

transcript death 'You are dead'
shoot ending 'Par for this deal'

transcript contest 'You face'
await 'wager 22!'
keys -l 'wager 36'
shoot contest '36 on the dragon'

transcript descent-win 'Floor 4 of'
await 'Floor 4 of'
keys -l 'examine monster' && keys Enter
shoot descent 'Striking first'

open play wilds --seed 3
await 'F1 help'
keys -l 'seek' && keys Enter
shoot wilds 'right district'

# bots_opening WORLD SEED LAST: the careful bot's first commands on `rogue`, up to the line that sed calls LAST.
bots_opening() {
  open play "$1" --level rogue --seed "$2" --no-save
  await 'Choose'
  "$game" simulate "$1" --level rogue --seed "$2" --watch >"$work/game"
  while IFS= read -r line; do keys -l "$line" && keys Enter; done < <(commands <"$work/game" | sed "$3q")
}
bots_opening contest 2 1
keys -l 'odds manticore' && keys Enter
shoot contest-rogue 'Its death leaves'

bots_opening descent 3 25
keys -l 'moves' && keys Enter
shoot descent-rogue 'you are unhurt'

bots_opening wilds 3 '/^go to/'
shoot wilds-rogue 'and the land here'

open play tour --seed 3 --no-save
await 'Choose'
keys -l 'kit 1' && keys Enter
shoot tour 'sets out'

open play realm --seed 1
await 'F1 help'
keys -l 'e. take boathook. w. pull creel. n' && keys Enter
keys -l 'take matches' && keys Enter
shoot realm 'stone and a half'

transcript win 'That makes'
keys -l 'journal' && keys Enter
shoot journal-light 'You have seen' light

# The recording: each command of a game as it is typed, and then its reply.
frames=()
frame() {
  sleep 0.2
  terminal capture-pane -e -p -N -t game | screenshots/render.sh "$work/${#frames[@]}.png"
  frames+=(-delay "$1" "$work/${#frames[@]}.png")
}
open play classic --level rogue --grade 2 --seed 12 --no-save
await 'Choose'
frame 600
while IFS= read -r line; do
  keys -l "$line" && frame 70
  keys Enter && frame 380
done < <(commands <tests/transcripts/rogue.txt)
await 'You won'
frame 300
convert -loop 0 "${frames[@]}" -layers optimize screenshots/play.gif

# The hub's page, after some players have got part of the way.
terminal new-session -d -s hub "$game" hub --realm realm --listen 127.0.0.1:10340
until "$game" join 127.0.0.1:10340 --name newcomer </dev/null >/dev/null 2>&1; do sleep 0.1; done
for player in walkthrough:99 halfway:26 dawdler:9; do
  commands <tests/transcripts/realm.txt | sed -n "1,${player#*:}p" | "$game" join 127.0.0.1:10340 --name "${player%:*}" >/dev/null
done
browser=(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --hide-scrollbars "--user-data-dir=$work/browser")
[[ $EUID == 0 ]] && browser+=(--no-sandbox)
"${browser[@]}" --window-size=900,860 --screenshot=screenshots/hub.png http://127.0.0.1:10340/ 2>/dev/null
