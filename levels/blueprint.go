package levels

import "knell/levels/grid"

// Style names a generator, and the set pieces that go with it.
type Style string

// The styles, one for each region of the dungeon.
const (
	Undercroft Style = "undercroft"
	Cisterns   Style = "cisterns"
	Foundry    Style = "foundry"
	Clockworks Style = "clockworks"
	Choir      Style = "choir"
	Belfry     Style = "belfry"
)

// styles runs from the top of the dungeon to the bottom.
var styles = []Style{Undercroft, Cisterns, Foundry, Clockworks, Choir, Belfry}

// Spec says what a floor is to hold. The counts are of things placed loose;
// set pieces, and a region's own machinery, bring more. The Belfry is drawn
// whole, and heeds nothing but the Style.
type Spec struct {
	Style    Style
	Width    int  // if it is not 0, the floor is so narrow, and has fewer tiles
	Opening  bool // a party stands guard over a choice of instruments, a short walk from the start
	Boss     bool // an arena holds a Boss spot and the stairs, which are sealed
	Pieces   int  // set pieces to try for, the arena apart
	Monsters int
	Sleepers int // the percentage of those that are asleep
	Items    int
	Traps    int
	Upgrades int // always placed: guarded, and away from the way to the stairs
	Shrines  int
	Shadows  int      // pools of darkness, beside any that the style has
	Cache    Tag      // if it is set, an item that lies behind a hidden door
	Exclude  []string // IDs of set pieces to leave out, such as those of the floors above
}

// Blueprint is a floor before anything lives on it.
type Blueprint struct {
	Map    grid.Map
	Start  grid.Point
	Spots  []Spot
	Pieces []string // the IDs of the set pieces that were placed
}

// Role is the family of thing that a Spot asks for.
type Role uint8

// The roles.
const (
	Monster Role = iota + 1
	Item
	Trap
)

// Tag narrows what a Spot asks for: one of the tags below, which the content
// tables give to their kinds, or the ID of one kind. The empty Tag takes any
// monster or item that belongs on the floor. A trap is always named by its ID.
type Tag string

// Tags for monsters.
const (
	Boss    Tag = "boss"
	Pack    Tag = "pack"    // weak, and fights in numbers
	Guard   Tag = "guard"   // strong, and worth sneaking past
	Shooter Tag = "shooter" // attacks from afar
	Caller  Tag = "caller"  // fetches or helps others
	Lurker  Tag = "lurker"  // lies in wait
	Opening Tag = "opening" // the first fight of a run
	Swimmer Tag = "swimmer" // lives in water
)

// Tags for items.
const (
	Key        Tag = "key" // opens any one locked door on its floor
	Upgrade    Tag = "upgrade"
	Treasure   Tag = "treasure" // a weapon, an armour or an instrument
	Instrument Tag = "instrument"
	Supply     Tag = "supply"  // a tonic or a score
	Missile    Tag = "missile" // something to throw or to lay
)

// Spot is a place for a monster, an item or a trap.
type Spot struct {
	At   grid.Point
	Role Role
	Tag  Tag
	// Group, if not 0, ties spots together. Monsters of one group are a pack,
	// and those that share a Tag are of one kind. Of a group's items the hero
	// may take only one.
	Group int
	// Facing is the straight step along which a trap fires.
	Facing grid.Point
	Hidden bool // the item is behind a hidden door
	Party  bool // the monster has company
	Asleep bool
	Posted bool // the monster keeps to this place until roused, and returns to it
}
