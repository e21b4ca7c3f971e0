package brand

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Font is a brand's typeface. A face that the brand lacks is nil, and without Regular it has none.
type Font struct{ Regular, Bold, Italic, BoldItalic *font.Face }

// Faces lists those that the font has.
func (f Font) Faces() []*font.Face {
	return slices.DeleteFunc([]*font.Face{f.Regular, f.Bold, f.Italic, f.BoldItalic}, func(face *font.Face) bool { return face == nil })
}

// loadFont opens each style's file, and checks that it is of that style.
func loadFont(files overlay.Files, named map[string]pack.Setting) (f Font, findings []diag.Finding) {
	refuse := func(style string, message diag.Message) {
		findings = append(findings, diag.Of(diag.BadValue, named[style].At, message, diag.Msg("brand.name-style", "style", style)))
	}
	open := func(style string, italic bool) *font.Face {
		file, ok := named[style]
		if !ok {
			return nil
		}
		face, faults := openFont(files, file)
		switch findings = append(findings, faults...); {
		case face == nil || face.IsItalic() == italic:
			return face
		case italic:
			refuse(style, diag.Msg("brand.not-italic", "name", file.Value))
		default:
			refuse(style, diag.Msg("brand.is-italic", "name", file.Value))
		}
		return nil
	}
	// Weights are compared, since a brand may well pair a light with a medium, or a bold with a black.
	pair := func(lightStyle, boldStyle string, italic bool) (light, bold *font.Face) {
		light, bold = open(lightStyle, italic), open(boldStyle, italic)
		switch {
		case light != nil && light.IsBold() && (bold == nil || bold.Weight() <= light.Weight()):
			refuse(lightStyle, diag.Msg("brand.is-bold", "name", named[lightStyle].Value))
		case bold != nil && !bold.IsBold() && (light == nil || bold.Weight() <= light.Weight()):
			refuse(boldStyle, diag.Msg("brand.not-bold", "name", named[boldStyle].Value))
		}
		return light, bold
	}
	f.Regular, f.Bold = pair("regular", "bold", false)
	f.Italic, f.BoldItalic = pair("italic", "bold-italic", true)
	if findings != nil {
		return Font{}, findings
	}
	if f.Regular != nil {
		f.Regular.Italic = f.Italic
	}
	if f.Bold != nil {
		f.Bold.Italic = f.BoldItalic
	}
	if f.Regular != nil && f.Bold == nil {
		findings = append(findings, diag.New(diag.UnusedBrand, named["regular"].At, "brand.no-bold").WithHint("brand.add-bold"))
	}
	return f, findings
}

func openFont(files overlay.Files, file pack.Setting) (*font.Face, []diag.Finding) {
	data, err := files.Read(file.Value)
	if err != nil {
		return nil, []diag.Finding{overlay.Finding(diag.BadValue, file.At, diag.Msg("file.font", "name", file.Value), err)}
	}
	face, err := font.Parse(data)
	if err != nil {
		return nil, []diag.Finding{diag.New(diag.BadValue, file.At, "layout.bad-font", "name", file.Value, "cause", diag.Cause(err)).
			WithHint("layout.use-truetype")}
	}
	return face, nil
}
