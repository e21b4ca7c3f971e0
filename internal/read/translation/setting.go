package translation

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// Setting is a text of pack.yaml, on a row of the guide tab: its name, its original and
// its translation.
type Setting struct {
	Key                  string // as in pack.yaml
	Original, Translated string
	At                   diag.Place // of the translation
}

// The indexes of a Setting's cells.
const (
	SettingName = iota
	SettingOriginal
	SettingTranslated
)

// SettingNames has, by key, what the guide tab calls each text of pack.yaml.
var SettingNames = map[string]diag.Message{
	"title":   diag.Msg("translation.title"),
	"credits": diag.Msg("translation.credits"),
}

func settingIn(at diag.Place, row sheet.Row) (Setting, bool) {
	for key, name := range SettingNames {
		if Says(row.At(SettingName).Text, name) {
			at.Row, at.Col = row.Num, SettingTranslated+1
			return Setting{key, row.At(SettingOriginal).Text, row.At(SettingTranslated).Text, at}, true
		}
	}
	return Setting{}, false
}
