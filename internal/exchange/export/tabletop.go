package export

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"math"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// Tabletop Simulator's limits on a sheet of cards.
const (
	mostColumns, mostRows = 10, 7
	leastCells            = 2 // each way
	mostPixels            = 4096
)

// tabletopDPI keeps 7 pt type about 19 pixels high, at the price of fewer cards
// to a sheet than the format allows.
const tabletopDPI = 200

// What an object measures at scale 1, taking the table's unit as 28.8 mm.
const (
	tableUnit  = 28_800
	cardHeight = 88 * scene.MM
	tileSide   = 2 * tableUnit // the shorter one
	tokenSide  = 7 * tableUnit / 2
)

// tabletop collects the objects of a saved object, and where they lie on the table.
type tabletop struct {
	*pictureQueue
	base    string // the start of every picture's URL
	objects []object
	sheets  int
	// Piles are set out in rows below the board.
	x, z, rowDepth scene.Len
}

// planTabletop plans a saved object for Tabletop Simulator, and its pictures.
func planTabletop(job Job, opts Options) (Run, []diag.Finding) {
	t := &tabletop{pictureQueue: newPictureQueue(job, opts), base: strings.TrimSuffix(opts.BaseURL, "/") + "/"}
	if opts.BaseURL == "" {
		t.base = "file:///" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(job.Folder, t.folder)), "/") + "/"
	}
	for _, part := range []scene.Part{scene.Board, scene.Cards, scene.Pieces} {
		for _, stack := range job.Stacks {
			switch {
			case stack.Part != part || stack.Len == 0:
			case part == scene.Cards:
				t.deck(stack)
			default:
				t.pieces(stack)
			}
		}
		t.newRow()
	}
	return t.run(output.File{Name: t.folder + "/saved-object.json", Write: func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", " ")
		return encoder.Encode(savedObject{SaveName: job.Title, ObjectStates: append([]object{}, t.objects...)})
	}}), nil
}

// addHosted adds a picture and returns its URL. The name ends in a hash of what the
// picture shows, because the program caches pictures by URL for ever.
func (t *tabletop) addHosted(name, hash string, draw func() ([]byte, error)) string {
	name += "-" + hash[:8] + ".png"
	if !slices.ContainsFunc(t.files, func(f output.File) bool { return f.Name == t.folder+"/"+name }) {
		t.add(name, draw)
	}
	return t.base + url.PathEscape(name)
}

func (t *tabletop) newRow() { t.x, t.z, t.rowDepth = 0, t.z+t.rowDepth, 0 }

// place returns the next free spot for a pile, facing the player at the near edge.
func (t *tabletop) place(piece scene.Piece, scale float64) transform {
	const rowWidth, gap = 700 * scene.MM, 12 * scene.MM
	if t.x > 0 && t.x+piece.W > rowWidth {
		t.newRow()
	}
	x, z := t.x+piece.W/2-rowWidth/2, rowWidth/2-t.z-piece.H/2
	t.x, t.rowDepth = t.x+piece.W+gap, max(t.rowDepth, piece.H+gap)
	return transform{
		PosX: rounded(float64(x) / tableUnit), PosY: 1, PosZ: rounded(float64(z) / tableUnit), RotY: 180,
		ScaleX: rounded(scale), ScaleY: 1, ScaleZ: rounded(scale),
	}
}

func rounded(v float64) float64 { return math.Round(v*1000) / 1000 }

var untinted = tint{1, 1, 1}

// deck adds a stack of cards, face down.
func (t *tabletop) deck(stack scene.Stack) {
	first := stack.Piece(0)
	dpi := dpiWithin(first, tabletopDPI, mostPixels/leastCells)
	cell := image.Pt(max(1, png.Pixels(first.W, dpi)), max(1, png.Pixels(first.H, dpi)))
	columns, rows := min(mostColumns, mostPixels/cell.X), min(mostRows, mostPixels/cell.Y)
	at := t.place(first, float64(first.H)/float64(cardHeight))
	at.RotZ = 180
	deck := object{Name: "DeckCustom", Nickname: stack.Name, Transform: at, ColorDiffuse: untinted, CustomDeck: map[int]cardSheet{}}
	for from := 0; from < stack.Len; from += columns * rows {
		s := sheet{stack: stack, from: from, count: min(columns*rows, stack.Len-from), cell: cell, dpi: dpi}
		s.columns = max(leastCells, min(columns, s.count))
		s.rows = max(leastCells, (s.count+s.columns-1)/s.columns)
		t.sheets++
		hosted := map[int]cardSheet{t.sheets: t.sheet(s, fmt.Sprintf("%s-%d", stack.ID, from/(columns*rows)+1))}
		deck.CustomDeck[t.sheets] = hosted[t.sheets]
		for slot := range s.count {
			card := object{Name: "Card", Transform: at, ColorDiffuse: untinted, Hands: true, CardID: t.sheets*100 + slot, CustomDeck: hosted}
			deck.DeckIDs, deck.ContainedObjects = append(deck.DeckIDs, card.CardID), append(deck.ContainedObjects, card)
		}
	}
	if stack.Len == 1 { // a deck needs two cards
		deck = deck.ContainedObjects[0]
		deck.Nickname = stack.Name
	}
	t.objects = append(t.objects, deck)
}

// sheet is a run of a deck's cards, as a grid of whole pixels with no gaps, so
// that no card shows the edge of its neighbour.
type sheet struct {
	stack         scene.Stack
	from, count   int
	columns, rows int
	cell          image.Point
	dpi           int
}

func (t *tabletop) sheet(s sheet, name string) cardSheet {
	var hashes [2][]string
	for i := range s.count {
		piece := s.stack.Piece(s.from + i)
		for side := range hashes {
			hashes[side] = append(hashes[side], t.hasher.Face(piece, scene.Side(side)))
		}
	}
	hostSide := func(side scene.Side) string {
		hash := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(hashes[side], ""))))
		return t.addHosted(name+"-"+side.String()+"s", hash, func() ([]byte, error) { return s.draw(side) })
	}
	// With BackIsHidden the last slot is a card like the others.
	hosted := cardSheet{FaceURL: hostSide(scene.Front), NumWidth: s.columns, NumHeight: s.rows, BackIsHidden: true}
	backs := hashes[scene.Back]
	if hosted.UniqueBack = slices.Min(backs) != slices.Max(backs); hosted.UniqueBack {
		hosted.BackURL = hostSide(scene.Back)
		return hosted
	}
	one := s
	one.count, one.columns, one.rows = 1, 1, 1
	hosted.BackURL = t.addHosted(s.stack.ID+"-back", backs[0], func() ([]byte, error) { return one.draw(scene.Back) })
	return hosted
}

func (s sheet) draw(side scene.Side) ([]byte, error) {
	img := image.NewRGBA(image.Rect(0, 0, s.columns*s.cell.X, s.rows*s.cell.Y))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for i := range s.count {
		corner := image.Pt(i%s.columns*s.cell.X, i/s.columns*s.cell.Y)
		piece := s.stack.Piece(s.from + i)
		if err := png.Draw(img.SubImage(image.Rectangle{corner, corner.Add(s.cell)}).(*image.RGBA), piece.Face(side), piece.Box()); err != nil {
			return nil, err
		}
	}
	return encode(img, s.dpi)
}

// builtInModels are Tabletop Simulator's own 3D models, by the id of the fold-up
// group that each replaces.
var builtInModels = map[string]string{"die": "Die_6", "pawn": "PlayerPawn"}

// pieces adds a group's pieces, with identical ones in a pile.
func (t *tabletop) pieces(stack scene.Stack) {
	piles := map[string]object{}
	for i := range stack.Len {
		piece := stack.Piece(i)
		if model, ok := builtInModels[stack.ID]; ok && len(piece.Folds) > 0 {
			at := t.place(scene.Piece{W: tableUnit, H: tableUnit}, 1)
			t.objects = append(t.objects, object{Name: model, Nickname: stack.Name, Transform: at, ColorDiffuse: mainColour(piece)})
			continue
		}
		hash := t.hasher.Piece(piece)
		top, piled := piles[hash]
		if piled {
			top.Transform.PosY = rounded(top.Transform.PosY + 0.15)
		} else {
			top = t.tileOrToken(stack, piece)
		}
		piles[hash], t.objects = top, append(t.objects, top)
	}
}

// tileOrToken makes a piece a tile, which has two sides, or else a token, which can have
// any outline but only one picture.
func (t *tabletop) tileOrToken(stack scene.Stack, piece scene.Piece) object {
	const thickness = 0.1
	isToken := len(piece.Cut) > 0 && len(piece.Back) == 0 && stack.Part != scene.Board
	dpi := dpiWithin(piece, faceDPI, mostPixels)
	hostSide := func(side scene.Side) string {
		shown := piece
		if !isToken {
			shown.Cut = nil // a tile's picture is opaque to its corners
		}
		return t.addHosted(stack.ID, t.hasher.Face(piece, side), func() ([]byte, error) { return cutOutFile(shown, side, dpi) })
	}
	o := object{Nickname: stack.Name, ColorDiffuse: untinted, Locked: stack.Part == scene.Board}
	o.CustomImage = &customImage{ImageURL: hostSide(scene.Front), ImageScalar: 1}
	if len(piece.Back) > 0 {
		o.CustomImage.ImageSecondaryURL = hostSide(scene.Back)
	}
	if isToken {
		o.Name, o.CustomImage.CustomToken = "Custom_Token", &customToken{Thickness: thickness, MergeDistancePixels: 5}
		o.Transform = t.place(piece, math.Sqrt(float64(piece.W)*float64(piece.H))/tokenSide)
		return o
	}
	o.Name, o.CustomImage.CustomTile = "Custom_Tile", &customTile{Type: boxTile, Thickness: thickness, Stretch: true}
	if isRound(piece) {
		o.CustomImage.CustomTile.Type = roundTile
	}
	o.Transform = t.place(piece, float64(min(piece.W, piece.H))/tileSide)
	return o
}

// isRound reports whether a piece's outline keeps near the circle that fills it.
func isRound(piece scene.Piece) bool {
	outline, radius := piece.Cut.Flatten(scene.MM/10), float64(piece.W)/2
	return piece.W == piece.H && len(outline) == 1 && !slices.ContainsFunc(outline[0].Points, func(p scene.Point) bool {
		return math.Abs(math.Hypot(float64(p.X)-radius, float64(p.Y)-radius)/radius-1) > 0.1
	})
}

// mainColour returns the colour that covers most of a piece's front.
func mainColour(piece scene.Piece) tint {
	img, err := cutOut(piece, scene.Front, dpiWithin(piece, faceDPI, 200))
	if err != nil {
		return untinted
	}
	counts, most := map[color.RGBA]int{}, color.RGBA{}
	for p := range slices.Chunk(img.Pix, 4) {
		if c := (color.RGBA{p[0], p[1], p[2], p[3]}); c.A == 255 {
			if counts[c]++; counts[c] > counts[most] {
				most = c
			}
		}
	}
	return tint{rounded(float64(most.R) / 255), rounded(float64(most.G) / 255), rounded(float64(most.B) / 255)}
}
