#!/usr/bin/env bash
# Makes box.png from the starter packs. It needs poppler and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go run ./cmd/mazo print content/egb content/erudito content/trivia content/classic --shop -o "$work" >/dev/null

# face PACK FILE PAGE DPI NAME cuts one page to its trim.
face() {
  pdftoppm -r "$4" -f "$3" -l "$3" -png -singlefile "$work/$1/shop/$2.pdf" "$work/$5"
  local bleed=$(($4 * 30 / 254 + 1))
  convert "$work/$5.png" -shave "${bleed}x$bleed" +repage -bordercolor '#c9ccd4' -border 1 "$work/$5.png"
}
face egb individual 2 80 a1
face egb individual 1 80 a2
face egb challenges 1 80 a3
face erudito sequence 2 109 a4
face erudito association 1 109 a5
face trivia questions 3 109 a6
face classic questions 1 152 a7
face egb board 1 39 b1
face erudito board 1 40 b2
face egb rules 1 67 b3
for row in a b; do
  convert "$work/$row"?.png -bordercolor white -border 8 +append +repage -resize 1500x "$work/row-$row.png"
done
convert "$work"/row-?.png -append +repage +dither -colors 255 -strip PNG8:docs/images/box.png
