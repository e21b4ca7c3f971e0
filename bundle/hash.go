package bundle

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
)

// Sum returns what Hash must be: the SHA-256 of Files as sha256sum would list
// them, sorted by name.
func (m Manifest) Sum() string {
	var listing []byte
	for _, name := range slices.Sorted(maps.Keys(m.Files)) {
		listing = append(listing, m.Files[name]+"  "+name+"\n"...)
	}
	return digest(listing)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
