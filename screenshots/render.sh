#!/usr/bin/env bash
# Draws the output of `tmux capture-pane -e -p -N` as a PNG: render.sh OUT.png [light] < capture
# Needs ImageMagick and the DejaVu Sans Mono font.
set -euo pipefail
export LC_ALL=C.UTF-8

out=$1
palette=('' '#f2777a' '#99cc99' '#ffcc66' '#6699cc' '#cc99cc' '#66cccc') paper='#1b1d23' ink='#d8d6ce' faint='#7b7a76'
if [[ ${2:-} == light ]]; then
  palette=('' '#c82829' '#4e7a00' '#a57400' '#4271ae' '#8959a8' '#1d858c') paper='#fdfbf4' ink='#33322e' faint='#9a988f'
fi
cell=12 line_height=23 margin=16
drawing=$(mktemp)
trap 'rm -f "$drawing"' EXIT

colour='' bold='' slant='' dim='' reversed='' rows=0 columns=0
apply() {
  local codes code
  IFS=';' read -ra codes <<<"${1:-0}"
  [[ $1 == *38\;5\;* ]] && codes=("${codes[@]:0:${#codes[@]}-3}" "3${codes[-1]}")
  for code in "${codes[@]}"; do
    case $code in
      0) colour='' bold='' slant='' dim='' reversed='' ;;
      1) bold=-Bold ;;
      2) dim=$faint ;;
      3) slant=-Oblique ;;
      7) reversed=1 ;;
      23) slant='' ;;
      22) bold='' dim='' ;;
      27) reversed='' ;;
      3[1-6]) colour=${palette[${code#3}]} ;;
      39) colour='' ;;
    esac
  done
}

while IFS= read -r line; do
  column=0
  while [[ -n $line ]]; do
    if [[ $line =~ ^$'\e'\[([0-9\;]*)m ]]; then
      line=${line:${#BASH_REMATCH[0]}}
      apply "${BASH_REMATCH[1]}"
      continue
    fi
    glyph=${line:0:1} line=${line:1}
    x=$((margin + column++ * cell)) y=$((margin + rows * line_height)) fill=${colour:-${dim:-$ink}}
    if [[ -n $reversed ]]; then
      echo "fill '$fill' rectangle $x,$y $((x + cell - 1)),$((y + line_height - 1))"
      fill=$paper
    fi
    if [[ $glyph == [█▀▄] ]]; then
      # Drawn as rectangles, which meet without a seam.
      top=$y bottom=$((y + line_height - 1))
      [[ $glyph == ▄ ]] && top=$((y + line_height / 2))
      [[ $glyph == ▀ ]] && bottom=$((y + line_height / 2))
      echo "fill '$fill' rectangle $x,$top $((x + cell - 1)),$bottom"
      continue
    fi
    printf -v code %d "'$glyph"
    if ((code >> 8 == 0x28)); then
      # The font has no Braille patterns, of which charts are made. Each bit is a dot: across, and down.
      for dot in 0:0:0 1:0:1 2:0:2 3:1:0 4:1:1 5:1:2 6:0:3 7:1:3; do
        IFS=: read -r bit across down <<<"$dot"
        left=$((x + 1 + across * cell / 2)) top=$((y + 1 + down * line_height / 4))
        ((code >> bit & 1)) && echo "fill '$fill' rectangle $left,$top $((left + 2)),$((top + 2))"
      done
      continue
    fi
    [[ $glyph == [\'\\] ]] && glyph="\\$glyph"
    [[ $glyph == ' ' ]] || echo "font 'DejaVu-Sans-Mono$bold$slant' fill '$fill' text $x,$((y + 18)) '$glyph'"
  done
  columns=$((column > columns ? column : columns)) rows=$((rows + 1))
done >"$drawing"

size=$((columns * cell + 2 * margin))x$((rows * line_height + 2 * margin))
{ echo "viewbox 0 0 ${size/x/ } fill '$paper' rectangle 0,0 ${size/x/,} font-size 20"; cat "$drawing"; } |
  convert -size "$size" mvg:- -strip -colors 128 "PNG8:$out"
