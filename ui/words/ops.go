package words

import "knell/game/view"

// ops words each Op on a card and, if its events carry it, in the log.
var ops = map[view.Op]struct{ does, did string }{
	view.Harm:    {does: "# damage"},
	view.Pierce:  {does: "# damage through armour"},
	view.Peal:    {does: "# damage to whatever can hear"},
	view.Shock:   {does: "# damage that runs through water"},
	view.Drain:   {does: "# damage that heals the striker"},
	view.Maul:    {does: "a blow of the usual attack"},
	view.Plunge:  {does: "a fall"},
	view.Heal:    {does: "heals #% of full health"},
	view.Afflict: {does: "$ for {tick}"},
	view.Cure:    {does: "ends every ailment"},
	view.Push:    {does: "pushes {tile}", did: "is knocked back"},
	view.Pull:    {does: "pulls {tile}", did: "is dragged in"},
	view.Trade:   {does: "trades places", did: "changes places"},
	view.Blink:   {does: "a jump out of sight", did: "blinks away"},
	view.Lull:    {does: "puts to sleep"},
	view.Steal:   {does: "steals from your pack"},
	view.Sap:     {does: "saps a charge from your instruments"},
	view.Perish:  {does: "death"},

	view.Dash:    {does: "dashes up to {tile}", did: "dashes forward"},
	view.Leap:    {does: "leaps there, over anything", did: "leaps"},
	view.Retreat: {does: "springs back {tile}", did: "springs back"},

	view.Fill:   {does: "leaves $"},
	view.Cover:  {does: "covers the ground with $"},
	view.Smash:  {does: "breaks walls and doors"},
	view.Darken: {does: "puts out the light"},
	view.Light:  {does: "lights up the dark"},
	view.Spring: {does: "sets off traps"},
	view.Rearm:  {does: "rearms traps"},
	view.Lay:    {does: "lays a trap ($)"},
	view.Summon: {does: "summons $"},
	view.Din:    {does: "a decoy noise that carries {tile}"},
	view.Alarm:  {does: "tells monsters within {tile} where you are"},
	view.Feign:  {does: "makes false footsteps"},

	view.Delay:  {does: "delays what is due by {tick}", did: "delays"},
	view.Hasten: {does: "brings what is due {tick} sooner", did: "hastens"},
	view.Swap:   {does: "swaps the times of two things on the timeline", did: "moves"},
	view.Repeat: {does: "makes a wind-up or a fuse land again {tick} later", did: "echoes"},
	view.Cancel: {does: "cancels what is due", did: "cancels"},
	view.Sync:   {does: "pulls all that is due onto one moment, {tick} away", did: "moves"},

	view.Hone:     {does: "all your attacks do more damage, for good", did: "your blows will bite deeper from now on"},
	view.Rivet:    {does: "1 more armour, for good", did: "you are better armoured from now on"},
	view.Grow:     {does: "# more health, for good", did: "you grow tougher: # more health"},
	view.Wind:     {does: "gives each instrument {charge}", did: "each of your instruments gains {charge}"},
	view.Chart:    {does: "shows the floor and its traps", did: "the shape of this floor comes to you"},
	view.Identify: {does: "identifies all in your pack"},
	view.Toll:     {does: "the Bell tolls at once"},
	view.Atone:    {does: "takes {toll} off this floor's count", did: "the Bell forgets {toll}"},
}
