package art

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	raster "github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

func svg(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 100 100">` + "\n" + body + "\n</svg>"
}

// subset uses every element, command and attribute that mazo draws.
var subset = map[string]string{
	"lines":     `<title>x</title><path d="M0 0 30 0 30 30zl-5 40h20v10H0V60Zm50 0l20 5-5 20z" fill="#c00"/>`,
	"curves":    `<path d="M0 20C0-10 30-10 30 20S60 50 60 20s10-20 20 0zM0 60q15-30 30 0t30 0T80 60z" fill="navy"/>`,
	"arcs":      `<path d="M10 20a12 8 30 1010 5zM40 20a12 8 30 1 1 10 5zM0 60A20 20 0 0 0 25 60zM30 60a1 2 0 0 1 20 0zM60 60a0 5 0 0 1 20 20h-20z"/>`,
	"numbers":   `<path d="M.5.5L6e1,+1E1 40-5e-1 30.5.7e2z"/>`,
	"shapes":    `<rect width="30" height="20" rx="8"/><rect x="40" width="40px" height="20" rx="30" ry="5"/><circle cx="15" cy="45" r="15"/><ellipse cx="60" cy="45" rx="25" ry="8"/><polygon points="0,70 40,70 20,95"/>`,
	"rules":     `<g fill-rule="evenodd"><path d="M0 0h40v40H0zM10 10h20v20H10z"/><path fill-rule="nonzero" d="M45 0h40v40H45zM55 10h20v20H55z"/></g>`,
	"strokes":   `<g fill="none" stroke="teal" stroke-width="9"><polyline points="0,30 15,5 30,30" stroke-linejoin="round" stroke-linecap="square"/><polyline points="45,30 60,5 75,30" stroke-linejoin="bevel" stroke-linecap="round"/><line y1="60" x2="80" y2="60" stroke-dasharray="12 5"/></g>`,
	"transform": `<g transform="translate(20) rotate(30 10 10)"><rect width="30" height="20" transform="scale(1.5), skewX(20)"/></g><rect width="20" height="20" transform="matrix(1 0 0 -1 0 80) skewY(-20)"/>`,
	"css":       `<style>/* a */ @media (prefers-color-scheme: dark){.a{fill:#fff}} .a,.b{fill:#c00;stroke:none} circle.b{fill:rgb(0%,50%,0%)} #c{fill:gold} rect{fill:blue}</style><rect class="a" fill="#0f0" width="30" height="30"/><circle class="x b" cx="60" cy="15" r="15"/><rect id="c" class="a" y="40" width="30" height="30"/><rect class="a" style="fill:#00f;-inkscape-stroke:none" x="40" y="40" width="30" height="30"/>`,
	"copies":    `<defs><path id="p" d="M0 0h20L0 20z"/><symbol id="s" viewBox="-5 -5 10 10"><circle r="5"/></symbol></defs><use href="#p" x="10" fill="teal" transform="rotate(10)"/><use xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="#s" x="30" y="30" width="40" height="20"/><svg y="55" width="30" height="30" viewBox="0 0 2 2"><rect width="2" height="1"/></svg>`,
	"clips":     `<defs><rect id="r" width="60" height="40"/></defs><clipPath id="a"><use href="#r" style="overflow:visible"/></clipPath><clipPath id="b" transform="translate(10)"><circle cx="30" cy="30" r="30"/></clipPath><g clip-path="url(#a)" transform="translate(5 5)"><rect style="clip-path:url('#b')" width="80" height="80"/></g><rect y="60" width="20" height="20"/>`,
	"units":     `<rect width="10mm" height="20pt"/><rect x="50%" y="1cm" width="25%" height=".3in" fill="none" stroke="#000" stroke-width="1mm"/>`,
	"unseen":    `<g style="display:none"><text>Hi</text></g><text> </text><linearGradient id="g"><stop/><stop stop-color="red"/></linearGradient><rect width="30" height="30" fill-opacity="0"/><rect x="40" width="30" height="30" visibility="hidden"/><rect y="40" width="30" height="30" opacity="1" filter="none" stroke-opacity=".5"/>`,
	"swatch":    `<linearGradient id="a"><stop style="stop-color:#0a0;stop-opacity:1"/></linearGradient><linearGradient id="b" href="#a"/><rect width="40" height="40" fill="url(#b)"/><rect x="50" y="50" width="20" height="20" color="#0f0" fill="currentColor" stroke="#000" stroke-width="12" paint-order="stroke"/>`,
	"stretched": `<circle r="10" fill="none" stroke="#000" stroke-width="5" transform="translate(40 40) scale(3 1)"/>`,
}

func TestDrawsAsLibrsvgDoes(t *testing.T) {
	program := testtool.Need(t, "rsvg-convert")
	const side = 200
	for name, body := range subset {
		t.Run(name, func(t *testing.T) {
			drawing, findings := Parse("a.svg", []byte(svg(body)))
			if findings != nil {
				t.Fatal(findings)
			}
			cmd := exec.CommandContext(t.Context(), program, "--background-color=white", fmt.Sprint("--width=", side))
			cmd.Stdin = strings.NewReader(svg(body))
			out, err := cmd.Output()
			if err != nil {
				t.Fatal(err)
			}
			want, err := png.Decode(bytes.NewReader(out))
			if err != nil {
				t.Fatal(err)
			}
			group, got := drawing.Group(scene.Colour{}), image.NewRGBA(image.Rect(0, 0, side, side))
			if err := raster.Draw(got, []scene.Item{raster.Paper(group.Bounds.Path()), group}, group.Bounds); err != nil {
				t.Fatal(err)
			}
			wrong := 0
			for i := range side * side {
				_, a, _, _ := got.At(i%side, i/side).RGBA()
				_, b, _, _ := want.At(i%side, i/side).RGBA()
				if max(a, b)-min(a, b) > 0x5000 {
					wrong++
				}
			}
			if wrong > 20 {
				t.Errorf("%d pixels differ", wrong)
			}
		})
	}
}

// Each file is one red square on the left of a page twice as wide, wrapped as its editor saves it.
func TestReadsWhatEditorsSave(t *testing.T) {
	for editor, file := range map[string]string{
		"Illustrator": `<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
	<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"> <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:#FF0000;">
]>
<svg version="1.1" id="Dise` + "\xf1" + `o" xmlns:i="&ns_ai;" xmlns="&ns_svg;" x="0px" y="0px" viewBox="0 0 20 10" style="enable-background:new 0 0 20 10;" xml:space="preserve">
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
<g i:extraneous="self" data-name="Layer 1"><rect style="&st0;" width="10" height="10"/></g></switch><i:pgf>data</i:pgf></svg>`,
		"Inkscape": `<svg width="20mm" height="1cm" xmlns="http://www.w3.org/2000/svg" xmlns:s="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" s:docname="a.svg">
<s:namedview/><metadata/><g s:label="Layer"><rect style="fill:#ff0000 icc-color(press, 0, 1, 1, 0);fill-opacity:0.99;marker:none;font-size:3px" width="10mm" height="10mm"/>
<flowRoot><flowRegion><rect width="5" height="5"/></flowRegion><flowPara/></flowRoot></g></svg>`,
		"Figma": `<svg width="20" height="10" viewBox="0 0 20 10" fill="none" xmlns="http://www.w3.org/2000/svg">
<path fill-rule="evenodd" clip-rule="evenodd" d="M0 0H10V10H0Z" fill="#F00" style="fill:#F00;fill:color(display-p3 1 0 0);fill-opacity:1;"/></svg>`,
	} {
		drawing, findings := Parse("a.svg", []byte(file))
		if findings != nil {
			t.Fatalf("%s: %v", editor, findings)
		}
		square := scene.Rect{W: longSide / 2, H: longSide / 2}
		if f := drawing.figures; len(f) != 1 || *f[0].shape.Fill != (scene.Colour{R: 255}) || f[0].shape.Path.Bounds() != square {
			t.Errorf("%s: got %+v", editor, f)
		}
	}
}

func TestTint(t *testing.T) {
	red, blue := scene.Colour{R: 255}, scene.Colour{B: 255}
	tinted, _ := Parse("a.svg", []byte(svg(`<circle r="5" fill="currentColor" stroke="currentColor"/>`)))
	first := tinted.Group(red)
	tinted.Group(blue)
	if shape := first.Items[0].(*scene.Shape); *shape.Fill != red || shape.Stroke.Colour != red || tinted.Group(red) != first {
		t.Errorf("a tint is not one lasting group: %+v", shape)
	}
	plain, _ := Parse("a.svg", []byte(svg(`<circle r="5"/>`)))
	if plain.Group(red) != plain.Group(blue) {
		t.Error("a drawing with no currentColor is stored once for each tint")
	}
}

var refused = []struct{ svg, want string }{
	{svg(`<text>Hi</text><text>again</text>`), "a.svg:2:1 bad-layout the drawing has text"},
	{svg(`<g><script>alert(1)</script></g>`), "a.svg:2:4 bad-layout mazo does not draw the SVG element <script>"},
	{svg(`<path fil="red" d="M0 0"/>`), `attribute "fil"`},
	{svg(`<g style="opacity:.5"><circle r="1"/></g>`), "opacity under 100%"},
	{svg(`<circle r="1" fill="rgba(0,0,0,.5)"/>`), "opacity under 100%"},
	{svg(`<circle r="1" fill="url(#a)"/>`), `refers to "url(#a)"`},
	{svg(`<circle r="1" fill="url(#a)"/><radialGradient id="a"><stop/><stop stop-color="red"/></radialGradient>`), "gradients"},
	{svg(`<circle r="1" fill="url(#a)"/><pattern id="a"><g/></pattern>`), "pattern fills"},
	{svg(`<style>.a{filter:url(#f)}</style><g class="a"/>`), `effect "filter"`},
	{svg(`<g mask="url(#m)"/>`), `effect "mask"`},
	{svg(`<style>g > path{fill:red}</style>`), `selector "g > path"`},
	{svg(`<image href="photo.png"/>`), "picture of pixels"},
	{svg(`<use href="other.svg#a"/>`), `refers to "other.svg#a"`},
	{svg(`<g id="a"><use href="#a"/><use href="#a"/></g>`), "too-large groups are nested"},
	{svg(`<clipPath id="a"><path clip-rule="evenodd" d="M0 0h9v9zM4 1h2v2z"/></clipPath><g clip-path="url(#a)"/>`), "even-odd holes"},
	{svg(`<circle r="10%"/>`), "no unit"},
	{svg(`<circle r="-1"/>`), "negative"},
	{svg(`<circle r="1e300"/>`), "too far"},
	{svg(`<path d="L1 1"/>`), "starts with M"},
	{svg(`<path d="M1 1 2"/>`), "a number is missing"},
	{svg(`<path d="M1 1 X 2"/>`), `should stand at "X 2"`},
	{svg(`<path d="M1 1h1z 2"/>`), "should follow Z"},
	{svg(`<path d="M1 1a1 1 0 2 0 1 1"/>`), "flags"},
	{svg(`<polygon points="1 2 3"/>`), "a number is missing"},
	{svg(`<g transform="spin(3)"/>`), `"spin" with 1 number is not a transform`},
	{svg(`<g transform="scale(0)"/>`), "flattens"},
	{svg(`<g stroke-linejoin="arcs"/>`), "miter, round or bevel"},
	{svg(`<g>`), "a.svg:3 bad-layout this is not an SVG drawing"},
	{svg(strings.Repeat("<g>", 70)), "too-large groups are nested"},
	{`<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]>` + svg(`<title>&a;</title>`), "invalid character entity"},
	{`<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("b", 5000) + `">]>` + svg(strings.Repeat("&a;", 1000)), "too-large"},
	{`<svg width="10"/>`, "needs a viewBox"},
	{`<html/>`, "it starts with <html>"},
	{``, "no <svg> element"},
}

func TestRefusesByName(t *testing.T) {
	for _, c := range append(refused, struct{ svg, want string }{svg(strings.Repeat(" ", maxBytes)), "too-large"}) {
		drawing, findings := Parse("a.svg", []byte(c.svg))
		if drawing != nil || len(findings) != 1 {
			t.Errorf("want one finding with %q, got %v", c.want, findings)
		} else if f := findings[0]; !strings.Contains(fmt.Sprint(f.Place, " ", f.Code, " ", f.Message), c.want) {
			t.Errorf("want %q, got %s: %s", c.want, f.Place, f.Message)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, body := range subset {
		f.Add(svg(body))
	}
	for _, c := range refused {
		f.Add(c.svg)
	}
	f.Fuzz(func(t *testing.T, text string) {
		drawing, findings := Parse("a.svg", []byte(text))
		if (drawing == nil) != (diag.Count(findings, diag.Error) > 0) {
			t.Fatalf("drawing %v with findings %v", drawing, findings)
		}
		if drawing == nil {
			return
		}
		for _, figure := range drawing.figures {
			if figure.shape.Path[0].Op != scene.Move {
				t.Fatalf("a path starts with %v", figure.shape.Path[0])
			}
		}
		group := drawing.Group(scene.Colour{})
		if err := raster.Draw(image.NewRGBA(image.Rect(0, 0, 16, 16)), []scene.Item{group}, group.Bounds); err != nil {
			t.Fatal(err)
		}
	})
}
