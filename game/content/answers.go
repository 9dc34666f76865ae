package content

import "knell/game/view"

// This file is the shorthand in which relics and inscriptions write their answers.

func atIt(id, verb string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, Verb: verb, Shape: view.Single, Range: view.HeroSight, Sound: sound, Effects: effects}
}

func roundIt(id, verb string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, Verb: verb, Shape: view.Blast, Size: 1, Range: view.HeroSight, Sound: sound, Effects: effects}
}

// fused is an answer that goes on the timeline, to land on whoever is there by then.
func fused(id, verb string, radius, ticks, noise int, sound view.Sound, effects ...view.Effect) view.Move {
	move := roundIt(id, verb, sound, effects...)
	move.Tell, move.Size, move.Windup, move.Noise = "sets a fuse", radius, ticks, noise
	return move
}

func roundYou(id, verb string, radius, noise int, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, Verb: verb, Shape: view.Ring, Size: radius, Noise: noise, Sound: sound, Effects: effects}
}

func onYou(id string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, Sound: sound, Effects: effects}
}

func onFollowers(id string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, Verb: "heartens", Shape: view.Allies, Size: view.HeroSight, Sound: sound, Effects: effects}
}

func rarely(move view.Move) view.Move {
	move.Rare = true
	return move
}

func on(cue view.Cue, move view.Move) view.Move {
	move.On = cue
	return move
}
