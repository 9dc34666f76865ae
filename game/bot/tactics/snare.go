package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

func (s *scene) trapCast(move *view.Move, at grid.Point, tiles *grid.Set) cast {
	return cast{move: move, doer: nobody, target: nobody, from: at, aim: at, tiles: tiles, trap: true}
}

func (s *scene) spring(sn *snare) {
	if sn.armed {
		sn.armed = false
		s.begin(s.trapCast(sn.move, sn.at, sn.tiles))
	}
}

func (s *scene) plateAt(at grid.Point) *snare {
	for i := range s.snareCount {
		if sn := &s.snares[i]; sn.at == at && sn.armed && sn.byWeight {
			return sn
		}
	}
	return nil
}

func (s *scene) lay(at grid.Point, trapID string) {
	for _, kind := range s.skills.TrapKinds {
		if move := &kind.Moves[0]; kind.ID == trapID && s.snareCount < maxSnares {
			s.snares[s.snareCount] = snare{at, move, s.area(move, at, at), kind.SetOffBy(view.ByWeight), true}
			s.snareCount++
		}
	}
}
