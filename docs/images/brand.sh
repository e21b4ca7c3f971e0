#!/usr/bin/env bash
# Makes brand.png from the egb starter pack and examples/brand. It needs poppler and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r content/egb "$work/plain"
cp -r content/egb "$work/branded"
cp -r examples/brand/brand "$work/branded"
cat examples/brand/brand.yaml >>"$work/branded/pack.yaml"
go run ./cmd/mazo print "$work/plain" "$work/branded" --shop -o "$work/out" >/dev/null

# face PACK FILE PAGE DPI NAME cuts one page to its trim.
face() {
  pdftoppm -r "$4" -f "$3" -l "$3" -png -singlefile "$work/out/$1/shop/$2.pdf" "$work/$1-$5"
  local bleed=$(($4 * 30 / 254 + 1))
  convert "$work/$1-$5.png" -shave "${bleed}x$bleed" +repage -bordercolor '#c9ccd4' -border 1 "$work/$1-$5.png"
}
for pack in plain branded; do
  face $pack individual 1 120 1
  face $pack challenges 2 120 2
  face $pack exam 2 120 3
  face $pack tv 1 120 4
  face $pack board 1 40 5
  convert "$work/$pack"-?.png -bordercolor white -border 10 -background white -gravity center +append +repage "$work/row-$pack.png"
done
convert "$work/row-plain.png" "$work/row-branded.png" -background white -gravity center -append +repage -resize 1700x \
  +dither -colors 255 -strip PNG8:docs/images/brand.png
