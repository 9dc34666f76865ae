package game

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

func TestFireSpreadsThroughWhatBurnsAndLeavesBareFloor(t *testing.T) {
	s := stage(t, `@....x,"\P.y`, "P gargoyle asleep tough moss", "y oil").cloud('x', grid.Fire).pass(150)
	for _, burnt := range []byte(`,"\P`) {
		assert.Equal(t, grid.Tile{Terrain: grid.Floor}, s.tile(burnt), "%c", burnt)
	}
	assert.True(t, s.gained('P', view.Burning))
}

func TestFireStopsAtBareFloor(t *testing.T) {
	assert.Equal(t, grid.Oil, stage(t, `@..x.,`).cloud('x', grid.Fire).pass(100).tile(',').Terrain)
}

func TestFireAndWaterMakeSteam(t *testing.T) {
	s := stage(t, `@...~P`, "P gargoyle asleep tough water").throw("fire-tonic", '~')
	assert.Equal(t, grid.Steam, s.tile('P').Cloud)
	assert.False(t, s.sees('P'))
	splashed := s.lost('P')
	assert.Greater(t, s.walk(".").lost('P'), splashed, "it scalds")
	assert.False(t, s.is('P', view.Burning))

	assert.Equal(t, grid.Steam, stage(t, `@....x`).cloud('x', grid.Fire).throw("flood-tonic", 'x').tile('x').Cloud)
	assert.Equal(t, grid.Steam, stage(t, `@....x}`).throw("flood-tonic", 'x').tile('}').Cloud)
}

func TestOilCatchesFromMoltenMetal(t *testing.T) {
	assert.Equal(t, grid.Fire, stage(t, `@.....x}`).throw("tar-tonic", 'x').pass(10).tile('x').Cloud)
}

func TestGasDriftsButNotThroughDoors(t *testing.T) {
	s := stage(t, `@...y.x+z`).throw("marsh-tonic", 'x').pass(20)
	assert.Equal(t, grid.Gas, s.tile('y').Cloud)
	assert.Equal(t, grid.Clear, s.tile('z').Cloud)
}

func TestAFlameExplodesAWholeBodyOfGas(t *testing.T) {
	s := stage(t, `@....y.xG......P`, "G gargoyle asleep tough", "P pallbearer asleep").throw("marsh-tonic", 'x').pass(10)
	assert.Zero(t, s.lost('G'))
	assert.Equal(t, 1, s.throw("fire-tonic", 'y').count(view.Exploded))
	assert.Positive(t, s.lost('G'))
	assert.NotEqual(t, view.Asleep, s.mind('P'))
}

func TestFireLightsTheDark(t *testing.T) {
	s := stage(t, `@....xG`, "G gargoyle asleep dark")
	assert.False(t, s.sees('G'))
	assert.True(t, s.cloud('x', grid.Fire).sees('G'))
}

func TestMonstersGoRoundFire(t *testing.T) {
	s := stage(t, ".....\n@.x.P", "P pallbearer").cloud('x', grid.Fire).pass(40)
	assert.Equal(t, 1, s.gap('P'))
	assert.Zero(t, s.lost('P'))
}

func TestAShoveIntoAPit(t *testing.T) {
	shoved := func(monster, pit string) *scene {
		return stage(t, `@mp`, "m tough "+monster, "p "+pit).use("bellows", 'm')
	}
	for _, pit := range []string{"chasm", "deep-water", "molten"} {
		assert.False(t, shoved("pallbearer", pit).alive('m'), pit)
		assert.True(t, shoved("belfry-bat", pit).alive('m'), pit)
	}
	assert.True(t, shoved("drowned-man", "deep-water").alive('m'))

	s := stage(t, "`@F", "F ferryman").until(view.Teetered)
	assert.False(t, s.moved('@'))
}

func TestAShoveIntoAWallOrACrowdHurts(t *testing.T) {
	s := stage(t, `@ab`, "a pallbearer tough", "b gargoyle tough").use("bellows", 'a')
	assert.Positive(t, s.lost('a'))
	assert.Positive(t, s.lost('b'))
}

func TestAShoveCutsAWindUpShortAndSetsOffAPlate(t *testing.T) {
	s := stage(t, `@P..^`, "P pallbearer", "^ spike-plate").until(view.WoundUp).use("bellows", 'P')
	assert.Equal(t, 1, s.count(view.Interrupted))
	assert.Equal(t, 1, s.count(view.Triggered))
}

func TestBeltsCarryWhatStandsOnThemToTheMachines(t *testing.T) {
	s := stage(t, "@6.\n#\nP6^\n#\nb6.", "P pallbearer asleep tough belt-east", "b corpse-candle asleep belt-east", "^ spike-plate")
	s.walk("l").pass(view.BeatTicks)
	assert.Equal(t, s.places['@'].Shift(2, 0), s.at('@'))
	assert.Equal(t, view.Convey, s.told(view.Moved)[0].Op)
	assert.False(t, s.moved('b'), "a flier hangs above it")
	assert.Positive(t, s.pass(2*view.BeatTicks).lost('P'))
}

func TestAPistonRamsAMonsterIntoAChasm(t *testing.T) {
	assert.False(t, stage(t, "@..^P`", "^ piston", "P pallbearer asleep tough").pass(2*view.BeatTicks).alive('P'))
}

func TestASluiceFloodsAndASparkRunsThroughWater(t *testing.T) {
	s := stage(t, `@..^...|G`, "^ sluice", "G gargoyle asleep").throw("stone", '^').pass(30)
	assert.Equal(t, grid.Water, s.tile('^').Terrain)

	s = stage(t, `@..^~~~~G`, "^ spark-jar", "G gargoyle asleep tough water").knock().pass(40)
	assert.Positive(t, s.lost('G'))
}

func TestAChargeSetsOffThePlatesThatItCrosses(t *testing.T) {
	s := stage(t, ".......\n..@.^.B", "B barrow-boar", "^ spike-plate").until(view.WoundUp).walk("k").until(view.Moved)
	assert.Equal(t, 1, s.count(view.Triggered))
}

func TestAKegOpensAWall(t *testing.T) {
	assert.True(t, stage(t, `@....^0`, "^ powder-keg").throw("stone", '^').pass(60).tile('0').Terrain.Walkable())
}
