package library

import (
	"path"

	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
)

// basesFolder says, for each bundle that an expansion holds, which pack it was made from.
const basesFolder = packState + "/bases"

// BaseNote returns the file by which a new expansion remembers where one of its bundles came from.
func BaseNote(bundle, packName string) output.File {
	return output.Bytes(path.Join(basesFolder, bundle+".txt"), []byte(packName))
}

// BaseOf returns the name of the pack that one of an expansion's bundles came from, or "".
func (p Pack) BaseOf(bundle string) string {
	name, _ := overlay.ReadFile(p.FS, BaseNote(bundle, "").Name) // an expansion made by hand has no notes
	return string(name)
}
