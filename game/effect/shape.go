package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Tiles returns the tiles that a cast covers. The marks on the map and the blow
// that lands both come from here.
func Tiles(w *world.World, c world.Cast) []grid.Point {
	move := c.Move()
	tiles := shapeTiles(w, c, move)
	if move.Does(view.Shock) {
		tiles = throughWater(w, tiles)
	}
	return tiles
}

func shapeTiles(w *world.World, c world.Cast, move *view.Move) []grid.Point {
	smashes := move.Does(view.Smash)
	area := func(centre grid.Point, radius int, holds func(grid.Point) bool) []grid.Point {
		tiles := w.Tiles.New(grid.DiscArea(radius))
		for p := range grid.Disc(centre, radius) {
			if holds(p) && grid.Interior(p) && (smashes || !w.Map.Terrain(p).Solid()) && Clear(w, centre, p) {
				tiles = append(tiles, p)
			}
		}
		return tiles
	}
	facing := grid.Toward(c.From, c.Aim)

	switch move.Shape {
	case view.Single:
		if c.Stray {
			return w.Tiles.Of(c.Aim)
		}
		if w.Alive(c.Target) && follows(w, c, c.From, max(move.Range, move.Size)) {
			return w.Tiles.Of(w.At(c.Target))
		}
		return nil
	case view.Bolt:
		return Flight(w, c.From, c.Aim, move.Range)
	case view.Line:
		return line(w, c, move.Size, smashes)
	case view.Lane:
		ahead, behind := Flight(w, c.Aim, c.Aim.Add(facing), move.Size), Flight(w, c.Aim, c.Aim.Sub(facing), move.Size)
		slices.Reverse(behind)
		return append(append(append(w.Tiles.New(2*move.Size+1), behind...), c.Aim), ahead...)
	case view.Arc:
		return area(c.From, 1, func(p grid.Point) bool { return p != c.From && grid.Squared(p, c.From.Add(facing)) <= 1 })
	case view.Cone:
		return area(c.From, move.Size, func(p grid.Point) bool { return inWedge(p.Sub(c.From), c.Aim.Sub(c.From)) })
	case view.Ring:
		return area(c.From, move.Size, func(p grid.Point) bool { return p != c.From })
	case view.Halo:
		return area(c.From, move.Size, func(p grid.Point) bool { return !grid.Within(c.From, p, move.Size-2) })
	case view.Blast:
		return area(c.Aim, move.Size, func(grid.Point) bool { return true })
	case view.Cross:
		return area(c.Aim, move.Size, func(p grid.Point) bool { return p.X == c.Aim.X || p.Y == c.Aim.Y })
	case view.Allies:
		var tiles []grid.Point
		for _, ally := range w.Allies(c.Owner, c.From, move.Size) {
			tiles = w.Tiles.Append(tiles, w.At(ally))
		}
		return tiles
	default:
		return w.Tiles.Of(c.From)
	}
}

// follows reports whether a cast still gets from a tile to its target. A lunge does so round
// corners too, or a pillar would keep off every pursuer whose own blow winds up.
func follows(w *world.World, c world.Cast, from grid.Point, reach int) bool {
	target := w.At(c.Target)
	if straight := w.Map.Reaches(from, target, reach); straight || c.Ref.Index != content.LungeIndex {
		return straight
	}
	w.Field.Fill(func(p grid.Point) int { return grid.StepIf(w.Map.Terrain(p).Walkable()) }, reach, from)
	steps, reached := w.Field.At(target)
	return reached && steps <= reach
}

// line is a Flight that, if it smashes, takes in the wall that ends it.
func line(w *world.World, c world.Cast, length int, smashes bool) []grid.Point {
	tiles := Flight(w, c.From, c.Aim, length)
	if !smashes || len(tiles) == length {
		return tiles
	}
	for p := range grid.Ray(c.From, c.Aim) {
		if grid.Distance(c.From, p) > len(tiles) {
			if grid.Interior(p) {
				tiles = append(tiles, p)
			}
			break
		}
	}
	return tiles
}

// inWedge reports whether step is within 45 degrees of heading.
func inWedge(step, heading grid.Point) bool {
	along, across := step.X*heading.X+step.Y*heading.Y, step.X*heading.Y-step.Y*heading.X
	return along > 0 && max(across, -across) <= along
}

// throughWater adds to tiles the water that a shock on them runs through.
func throughWater(w *world.World, tiles []grid.Point) []grid.Point {
	const reach = 4
	dry := func(p grid.Point) bool { return !w.Map.Terrain(p).Wet() }
	conducts := func(p grid.Point) int { return grid.StepIf(!dry(p)) }
	for p, distance := range w.Field.Spread(conducts, slices.DeleteFunc(w.Tiles.Of(tiles...), dry)...) {
		if distance > reach {
			break
		}
		if distance > 0 {
			tiles = w.Tiles.Append(tiles, p)
		}
	}
	return tiles
}

// Marked reports whether a wind-up or a fuse will strike p.
func Marked(w *world.World, p grid.Point) bool {
	return w.FindJob(func(job *world.Job) bool {
		if !job.Strikes() || w.Follows(job.Owner) {
			return false
		}
		move := job.Move()
		near := grid.Distance(job.Aim, p) <= max(move.Size, move.Range)+1 || move.Does(view.Shock)
		return near && job.Marks() && slices.Contains(Tiles(w, job.Cast), p)
	}) != nil
}

// Marks is every tile that a wind-up or a fuse will strike, of those aimed near p.
func Marks(w *world.World, p grid.Point) (marks grid.Set) {
	for entry := range w.Timer.All() {
		if job := &entry.Job; job.Strikes() && job.Marks() && grid.Distance(job.Aim, p) <= view.HeroSight {
			for _, tile := range Tiles(w, job.Cast) {
				marks.Add(tile)
			}
		}
	}
	return marks
}

// victims lists the creatures that a cast strikes on its tiles. Only what is
// thrown or left ticking can strike its own doer.
func victims(w *world.World, c world.Cast, tiles []grid.Point) []ecs.ID {
	if c.Move().Shape == view.Self {
		return w.IDs.Of(c.Owner)
	}
	reckless := c.Stray || c.Owner == w.Hero && (c.Move().Windup > 0 || c.Move().Shape == view.Blast && c.Move().On == "")
	var struck []ecs.ID
	for _, p := range tiles {
		if id := w.CreatureAt(p); id != ecs.None && (id != c.Owner || reckless) && !spares(w, c, id) {
			struck = w.IDs.Append(struck, id)
		}
	}
	return struck
}

// Victims lists the creatures that a cast would strike if it landed now.
func Victims(w *world.World, c world.Cast) []ecs.ID {
	struck := victims(w, c, Tiles(w, c))
	if c.Move().Shape == view.Bolt {
		return struck[:min(len(struck), 1)]
	}
	return struck
}
