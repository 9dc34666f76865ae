// Package auto walks for a player: it explores, travels, runs and fights
// the nearest monster, one Command at a time, and says why when it stops.
//
// A [Pilot] lasts for a run. Tell it of every step with [Pilot.Notice], whoever
// chose the step; then [Pilot.Start] a [Walk] and call [Pilot.Next] until it
// gives a [Stop]. It never steps onto a known armed plate or into a harmful
// cloud, times its way past marked tiles and machines, and gives up on a goal
// that it is getting no nearer to. The player can overrule a refusal, with [Pilot.Overrule].
//
// It knows only the View, and is pure: the same views give the same commands.
package auto
