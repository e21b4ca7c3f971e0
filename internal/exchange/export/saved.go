package export

// These types are the parts of Tabletop Simulator's save format that mazo writes.

type savedObject struct {
	SaveName     string
	ObjectStates []object
}

type object struct {
	Name         string
	Nickname     string
	Transform    transform
	ColorDiffuse tint
	Locked       bool
	Hands        bool

	CardID           int               `json:",omitempty"`
	DeckIDs          []int             `json:",omitempty"`
	CustomDeck       map[int]cardSheet `json:",omitempty"`
	ContainedObjects []object          `json:",omitempty"`
	CustomImage      *customImage      `json:",omitempty"`
}

type transform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

type tint struct {
	R float64 `json:"r"`
	G float64 `json:"g"`
	B float64 `json:"b"`
}

type cardSheet struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
}

type customImage struct {
	ImageURL          string
	ImageSecondaryURL string
	ImageScalar       float64
	CustomTile        *customTile  `json:",omitempty"`
	CustomToken       *customToken `json:",omitempty"`
}

type customTile struct {
	Type      int
	Thickness float64
	Stretch   bool
}

// The values of customTile.Type.
const boxTile, roundTile = 0, 2

// customToken is a piece that takes its shape from its picture's transparency.
type customToken struct {
	Thickness           float64
	MergeDistancePixels float64
}
