package effect

import (
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// reachHero lets the hero hear a noise, if it carries that far. What is heard
// from out of sight is also marked on the map, so that no player needs a speaker.
func reachHero(w *world.World, n noise) {
	hero, reach := w.HeroAt(), ears(w, n.loudness+heroEars)
	distance := grid.Distance(hero, n.at)
	if distance > reach*grid.NoiseUnit || w.Has(w.Hero, view.Deaf) {
		return
	}
	unseen := !w.Visible().Has(n.at) || w.Species.Has(n.source) && !w.Seen(n.source)
	if unseen && (w.Trial != nil || w.Follows(n.source)) {
		return // a fork's hero learns nothing, and a follower is no news
	}
	if unseen {
		air := earshot{w: w, from: n.at}
		var heard bool
		if distance, heard = air.distance(hero, reach); !heard || w.Drowned {
			return
		}
	}
	if distance > reach {
		return
	}
	if unseen {
		w.Overhear(n.source, n.at, n.sound)
	}
	tellSound(w, n, 100*(reach+1-distance)/(reach+1), unseen)
}

func tellSound(w *world.World, n noise, volume int, unseen bool) {
	const fullPan = 8 // tiles to one side
	if w.Drowned {
		volume /= 2
	}
	pan := min(max((n.at.X-w.HeroAt().X)*100/fullPan, -100), 100)
	w.Tell(view.Event{Kind: view.Sounded, Sound: n.sound, At: n.at, Volume: max(volume, 1), Pan: pan, Unseen: unseen})
}

// feign makes the hero hear a heavy monster's step where there is nobody.
func feign(w *world.World, c world.Cast, _ *view.Effect, _ []grid.Point) {
	const nearest, furthest = 5, 8
	if w.Has(w.Hero, view.Deaf) || w.Drowned {
		return
	}
	places := w.Tiles.New(grid.DiscArea(furthest))
	for p, steps := range w.Field.Spread(w.Map.WalkCost, w.HeroAt()) {
		if steps > furthest {
			break
		}
		if steps >= nearest && !w.Visible().Has(p) {
			places = append(places, p)
		}
	}
	if len(places) > 0 {
		step := noise{at: places[w.Rand.IntN(len(places))], sound: "tread-heavy"}
		w.Overhear(c.Owner, step.at, step.sound)
		tellSound(w, step, 50, true)
	}
}
