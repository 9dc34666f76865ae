package plain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
	"knell/ui/words"
)

// labelled returns a job whose doer is named with its handle.
func (s *session) labelled(job view.Job) *view.Job {
	var t thing
	switch m, trap := s.v.MonsterAt(job.Who.At), s.v.TrapAt(job.Who.At); {
	case job.Who.Kind == nil:
		return &job
	case m != nil && m.ID == job.Who.ID:
		t = s.monsterThing(m)
	case job.Who.Follower:
		t = thing{s.handle(monsters, int(job.Who.ID)), job.Who.Kind.Name, job.Who.At}
	case trap != nil && trap.ID == job.Who.ID:
		t = s.trapThing(trap)
	default:
		return &job
	}
	job.Who.Kind = &view.Kind{Name: t.label()}
	return &job
}

// number fixes the jobs' numbers until they are next read out, so that a number
// never comes to mean a job that the player has not heard of.
func (s *session) number() {
	s.numbered = s.numbered[:0]
	for i := range s.v.Timeline {
		s.numbered = append(s.numbered, s.v.Timeline[i].ID)
	}
}

func (s *session) jobLine(i int) string {
	return fmt.Sprintf("%d: %s", i+1, words.Job(s.v, s.labelled(s.v.Timeline[i])).Text)
}

func (s *session) timeline() {
	s.number()
	marked := false
	for i := range s.v.Timeline {
		if !marked && s.v.Timeline[i].In >= s.v.Hero.Pace {
			marked = true
			s.sayf("After a step, you act here, in %s.", words.Count(s.v.Hero.Pace, "tick"))
		}
		s.say(s.jobLine(i))
	}
}

// job finds the job that a word means: its number, the toll, or the next job of
// a monster or trap. The hero's is zero.
func (s *session) job(word string) (view.JobID, problem) {
	if isSelf(word) {
		return 0, ""
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(word, "j")); err == nil {
		if n < 1 || n > len(s.numbered) {
			return 0, problemf("No job has the number %d. Type timeline to number them.", n)
		}
		return s.numbered[n-1], ""
	}
	for _, job := range slices.SortedStableFunc(slices.Values(s.v.Timeline), conditionsLast) {
		name := words.JobLabel(&job)
		if job.Who.Kind != nil {
			name += " " + s.labelled(job).Who.Kind.Name
		}
		if calls([]string{word}, name) && (word != "toll" || job.Kind == view.TollJob) {
			return job.ID, ""
		}
	}
	return 0, problemf("No job fits %q. Give its number, its doer's handle, or toll.", word)
}

// conditionsLast makes a monster's handle mean what it will do, rather than the end of its ailment.
func conditionsLast(a, b view.Job) int {
	rank := map[view.JobKind]int{view.StatusJob: 1}
	return rank[a.Kind] - rank[b.Kind]
}
