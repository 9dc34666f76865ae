package auto

import (
	"knell/game/view"
	"knell/levels/grid"
)

// Stop is why a walk ended or would not begin. Its zero value is no stop.
type Stop struct {
	Reason Reason
	Who    view.Who   // the monster, trap or sound that is the cause, if one is
	At     grid.Point // where the cause is
	// Risk is what was about to be done, if it was only thought unwise.
	Risk view.Command
}

// Reason is the sort of a Stop.
type Reason uint8

// The reasons, with the fields of a Stop that each sets.
const (
	Going       Reason = iota // there is no stop, and the Command is to be sent
	Arrived                   // the walk is done
	NoNearer                  // it has got as near as it can
	DeadEnd                   // a run can go no further
	Fork                      // a run has come to a choice of ways
	Landmark                  // a run has come up to the door, stairs, shrine or item At
	Interrupted               // by the player
	NothingLeft               // to explore
	NoStairs                  // none have been seen
	Sealed                    // the stairs At wait for the boss's death
	NoWay                     // no known way leads there
	Blocked                   // there is no room for a run's first step
	NoSafeWay                 // the only way is barred At: by the monster or trap Who, or else by a cloud or a machine
	Held                      // the hero is rooted
	EnemyInView               // Who
	NewMonster                // Who, seen for the first time
	NewSound                  // Who, known only by its Sound, At
	TrapSetOff                // Who
	Hurt                      // by Who, if by anyone
	Threatened                // a blow of Who's would land before the hero's next turn
	Wardens                   // more have come
	Humming                   // a treasure, At, heard for the first time as Who.Sound
	Clamour                   // it has passed a mark
	NearMark                  // clamour is within markMargin of the next; asked again, the explore goes on
	Found                     // the item At, which is not picked up in passing
	Decision                  // the hero has come to the loot At, which is the player's to take or leave
	Vault                     // the hero has come to the locked door At, with a key; the Risk spends it
	LowHealth                 // too low to fight without thought
	WouldWake                 // the next step would wake Who; asked again, the walk takes it
	WouldSetOff               // the next step would set off the trap Who
	NoEnemy                   // none is in sight
	Reasons                   // how many there are
)

func because(reason Reason) (view.Command, Stop) { return view.Command{}, Stop{Reason: reason} }

func stopFor(reason Reason, who view.Who) Stop { return Stop{Reason: reason, Who: who, At: who.At} }

func whoIs(m *view.Monster) view.Who { return view.Who{ID: m.ID, At: m.At, Kind: &m.Kind.Kind} }

func trapWho(t *view.Trap) view.Who { return view.Who{ID: t.ID, At: t.At, Kind: &t.Kind.Kind} }

// SettingOff is the Stop before a command that would set off a trap.
func SettingOff(trap *view.Trap, command view.Command) Stop {
	return Stop{Reason: WouldSetOff, Who: trapWho(trap), At: trap.At, Risk: command}
}
