package export_test

import (
	"bytes"
	"encoding/json"
	"image"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
	"github.com/mazo-cards/mazo/internal/project"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

var (
	poker = rt.Swatch{ID: "poker", Part: scene.Cards, Shade: 0, Len: 2, W: 63, H: 88}
	tarot = rt.Swatch{ID: "tarot", Part: scene.Cards, Shade: 1, Len: 1, W: 120, H: 70}
	coin  = rt.Swatch{ID: "coin", Part: scene.Pieces, Shade: 2, Len: 2, W: 30, H: 30, Cut: rt.Circle(30 * scene.MM)}
	flag  = rt.Swatch{ID: "flag", Part: scene.Pieces, Shade: 3, Len: 1, W: 30, H: 20, OneSided: true, Cut: scene.Polygon(rt.At(0, 0), rt.At(30, 10), rt.At(0, 20))}
	pawn  = rt.Swatch{ID: "pawn", Part: scene.Pieces, Shade: 4, Len: 1, W: 20, H: 60, Folds: scene.Polyline(rt.At(0, 30), rt.At(20, 30))}
	board = rt.Swatch{ID: "board", Part: scene.Board, Shade: 5, Len: 1, W: 100, H: 80, OneSided: true}
)

func stacks(swatches ...rt.Swatch) (all []scene.Stack) {
	for _, s := range swatches {
		all = append(all, s.Stack())
	}
	return all
}

func write(t *testing.T, stacks []scene.Stack, opts export.Options) map[string][]byte {
	t.Helper()
	run, findings, err := export.Export(export.Job{Title: "Box", Stacks: stacks, Folder: "/out/box"}, opts)
	if err != nil || findings != nil {
		t.Fatal(findings, err)
	}
	files := map[string][]byte{}
	for _, f := range run.Files {
		var file bytes.Buffer
		if err := f.Write(&file); err != nil || files[f.Name] != nil || !run.Owns(f.Name) {
			t.Fatalf("%s is written twice, is not the run's own, or fails with %v", f.Name, err)
		}
		files[f.Name] = file.Bytes()
	}
	return files
}

func TestAFaceMatchesThePDF(t *testing.T) {
	sources, err := project.Locate("../../../content/egb", "")
	if err != nil {
		t.Fatal(err)
	}
	all := build.Run(sources[0], build.Options{}).Job().Stacks
	for _, id := range []string{"individual", "tv"} {
		stack := all[slices.IndexFunc(all, func(s scene.Stack) bool { return s.ID == id })]
		stack.Len = 1
		card := stack.Piece(0)
		path := rt.Save(t, "face.pdf", func(w io.Writer) error {
			return pdf.Write(w, pdf.Document{Sheets: 1, Sheet: func(int) []pdf.Page { return []pdf.Page{{W: card.W, H: card.H, Items: card.Front}} }})
		})
		rt.LikeThePDF(t, rt.Decode(t, write(t, []scene.Stack{stack}, export.Options{To: "png"})["png/"+stack.ID+"/001-front.png"]), path)
	}
}

func TestEveryFaceIsWrittenAtItsCutSize(t *testing.T) {
	files := write(t, stacks(poker, flag), export.Options{To: "png"})
	want := []string{"png/flag/001-front.png", "png/poker/001-back.png", "png/poker/001-front.png", "png/poker/002-back.png", "png/poker/002-front.png"}
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Fatalf("wrote %v", got)
	}
	if got := rt.Patches(rt.Decode(t, files["png/poker/002-back.png"]))[poker.Colour(1, scene.Back)]; got != image.Rect(0, 0, 744, 1039) {
		t.Errorf("the second card's back covers %v", got)
	}
	if img := rt.Decode(t, files["png/flag/001-front.png"]); img.RGBAAt(350, 3).A != 0 || img.RGBAAt(9, 150).A != 255 {
		t.Error("the flag is not cut to its shape")
	}
}

func TestVendorsGetTheirExactSizes(t *testing.T) {
	for vendor, want := range map[string]struct {
		poker, tarot image.Point
		safe         int
	}{
		"the-game-crafter": {image.Pt(825, 1125), image.Pt(900, 1500), 75},
		"MakePlayingCards": {image.Pt(822, 1122), image.Pt(897, 1497), 72},
	} {
		all := stacks(poker, tarot, coin)
		for i := range all { // paint the safe area black
			plain := all[i].Piece
			all[i].Piece = func(n int) scene.Piece {
				piece := plain(n)
				piece.Front = append(piece.Front, rt.Fill(piece.Box().Inset(scene.Safe), scene.Colour{}))
				return piece
			}
		}
		files := write(t, all, export.Options{To: "png", Vendor: vendor})
		if len(files) != 6 {
			t.Errorf("%s: %d files", vendor, len(files))
		}
		for _, c := range []struct {
			rt.Swatch
			size image.Point
		}{{poker, want.poker}, {tarot, want.tarot}} {
			patches, whole := rt.Patches(rt.Decode(t, files["png/"+c.ID+"/001-front.png"])), image.Rectangle{Max: c.size}
			if _, white := patches[scene.Colour{R: 255, G: 255, B: 255}]; white || patches[c.Colour(0, scene.Front)] != whole {
				t.Errorf("%s %s: the background does not fill %v", vendor, c.ID, whole)
			}
			if safe := patches[scene.Colour{}]; !safe.In(whole.Inset(want.safe)) || !whole.Inset(want.safe+12).In(safe) {
				t.Errorf("%s %s: the safe area is %v", vendor, c.ID, safe)
			}
		}
	}
}

func TestADeckThatAVendorCannotMakeIsAFinding(t *testing.T) {
	square := rt.Swatch{ID: "square", Part: scene.Cards, Len: 1, W: 70, H: 70}
	run, findings, err := export.Export(export.Job{Stacks: stacks(poker, square)}, export.Options{To: "png", Vendor: "game-crafter"})
	if err != nil || run.Files != nil || len(findings) != 1 || !strings.Contains(findings[0].Hint.String(), "poker (63.5 × 88.9 mm)") {
		t.Errorf("got %+v, %v", findings, err)
	}
}

// saved is an object as Tabletop Simulator's documentation describes it.
type saved struct {
	Name, Nickname string
	Locked         bool
	Transform      map[string]float64
	ColorDiffuse   map[string]float64
	CardID         int
	DeckIDs        []int
	CustomDeck     map[string]struct {
		FaceURL, BackURL         string
		NumWidth, NumHeight      int
		BackIsHidden, UniqueBack bool
	}
	ContainedObjects []saved
	CustomImage      struct {
		ImageURL, ImageSecondaryURL string
		CustomTile                  struct{ Type int }
	}
}

func tabletop(t *testing.T, stacks []scene.Stack, baseURL string) (objects []saved, files map[string][]byte) {
	t.Helper()
	files = write(t, stacks, export.Options{To: "tts", BaseURL: baseURL})
	var save struct{ ObjectStates []saved }
	if err := json.Unmarshal(files["tts/saved-object.json"], &save); err != nil {
		t.Fatal(err)
	}
	return save.ObjectStates, files
}

func TestEachCardIDPointsAtItsOwnCell(t *testing.T) {
	long := poker
	long.Len = 41 // a full sheet and one card
	objects, files := tabletop(t, stacks(long, tarot), "https://example.org/box/")
	deck, single := objects[0], objects[1]
	if deck.Name != "DeckCustom" || len(deck.DeckIDs) != 41 || len(deck.CustomDeck) != 2 || single.Name != "Card" || single.CardID != 300 {
		t.Fatalf("got a %s of %d cards on %d sheets, and a %s with id %d", deck.Name, len(deck.DeckIDs), len(deck.CustomDeck), single.Name, single.CardID)
	}
	type picture struct {
		size    image.Point
		patches map[scene.Colour]image.Rectangle
	}
	pictures := map[string]picture{}
	for name, data := range files {
		if path.Ext(name) == ".png" {
			img := rt.Decode(t, data)
			pictures["https://example.org/box/"+path.Base(name)] = picture{img.Rect.Size(), rt.Patches(img)}
		}
	}
	for i, id := range deck.DeckIDs {
		sheet, slot := deck.CustomDeck[strconv.Itoa(id/100)], id%100
		if deck.ContainedObjects[i].CardID != id || !sheet.BackIsHidden || min(sheet.NumWidth, sheet.NumHeight) < 2 || sheet.NumWidth > 10 || sheet.NumHeight > 7 {
			t.Fatalf("card %d is on %+v", id, sheet)
		}
		for side, url := range []string{sheet.FaceURL, sheet.BackURL} {
			p := pictures[url]
			w, h := p.size.X/sheet.NumWidth, p.size.Y/sheet.NumHeight
			want := image.Rect(0, 0, w, h).Add(image.Pt(slot%sheet.NumWidth*w, slot/sheet.NumWidth*h))
			if scene.Side(side) == scene.Back && !sheet.UniqueBack {
				want = image.Rectangle{Max: p.size}
			}
			if got := p.patches[long.Colour(i, scene.Side(side))]; got.Empty() || got != want || max(p.size.X, p.size.Y) > 4096 {
				t.Errorf("card %d covers %v of %s, want %v", id, got, url, want)
			}
		}
	}
}

func TestPiecesAndTheBoardAreOnTheTable(t *testing.T) {
	objects, files := tabletop(t, stacks(coin, flag, pawn, board), "")
	var names []string
	for _, o := range objects {
		names = append(names, o.Name)
		for _, url := range []string{o.CustomImage.ImageURL, o.CustomImage.ImageSecondaryURL} {
			if url != "" && files[strings.TrimPrefix(url, "file:///out/box/")] == nil {
				t.Errorf("%s is not among the files", url)
			}
		}
	}
	if want := []string{"Custom_Tile", "Custom_Tile", "Custom_Tile", "Custom_Token", "PlayerPawn"}; !slices.Equal(names, want) {
		t.Fatalf("got %v", names)
	}
	if round := objects[1].CustomImage; !objects[0].Locked || round.CustomTile.Type != 2 || round.ImageSecondaryURL == "" {
		t.Errorf("the board is %+v, and a coin %+v", objects[0], objects[1])
	}
	if green := objects[4].ColorDiffuse["g"]; int(green*255+0.5) != int(pawn.Colour(0, scene.Front).G) {
		t.Errorf("the pawn's colour is %v", objects[4].ColorDiffuse)
	}
}
