package backup

import (
	"maps"
	"path"
	"strings"

	"knell/internal/store"
)

// evidence is all that is known of a data folder around the instant at which its databases were copied.
type evidence struct {
	before map[string]*reading
	copied index
	after  map[string]*reading
	latest index // read last of all
}

// selection is what goes into an archive.
type selection struct {
	files files
	Contents
}

// choose returns the files that agree with the copied databases. It fails if one of their runs
// was removed before all its files could be read, when only a later copy will do.
func (e *evidence) choose() (chosen selection, ok bool) {
	chosen = selection{files{}, Contents{Accounts: len(e.copied.players), Finished: len(e.copied.runs)}}
	const filesOfARun = 2 // its replay and its summary
	found := map[string]int{}
	folders := maps.Clone(e.before)
	maps.Copy(folders, e.after)
	for folder := range folders {
		run, others := e.chooseIn(folder)
		if run.files[store.Snapshot] != nil || run.files[store.Previous] != nil {
			chosen.InProgress++
		}
		chosen.files.include(folder, run.files)
		chosen.files.include(folder, others)
		for name := range others {
			found[finishedID(name)]++
		}
	}
	for id := range e.copied.runs {
		if found[id] < filesOfARun && !e.latest.recorded(id) {
			return chosen, false
		}
	}
	return chosen, true
}

func (e *evidence) chooseIn(folder string) (savedRun, files) {
	before, after, owned := e.before[folder], e.after[folder], e.copied.players[folder]
	if !owned && (before == nil || after == nil) {
		// Its account was made after the copy, or deleted before it. One that was there throughout is kept, owned or not.
		return savedRun{}, nil
	}
	before, after = orEmpty(before), orEmpty(after)
	others := e.chooseOthers(before.others, after.others)
	if !owned || e.latest.players[folder] && e.after[folder] != nil {
		return e.chooseRun(before, after), others
	}
	// The account has been deleted since, so the second reading may have found only part of it.
	for name, b := range before.others {
		if finishedID(name) == "" {
			others[name] = b
		}
	}
	if e.copied.recorded(before.run.id) {
		return savedRun{}, others
	}
	return before.run, others
}

// chooseRun returns the latest state of the run in progress, unless some of the player's runs have ended since
// the copy. Then the player is put back in the first of those, or just before it if it was too short to be seen.
func (e *evidence) chooseRun(before, after *reading) savedRun {
	first := ""
	consider := func(id string) {
		if e.endedSince(id) && (first == "" || e.latest.runs[id] < e.latest.runs[first]) {
			first = id
		}
	}
	consider(before.run.id)
	consider(after.run.id)
	for name := range after.others {
		consider(finishedID(name))
	}
	switch first {
	case "", after.run.id:
		return after.run
	case before.run.id:
		return before.run
	}
	return savedRun{}
}

// chooseOthers gives each recorded run its files, even if they have been removed since, and no run that ended later.
func (e *evidence) chooseOthers(before, after files) files {
	chosen := files{}
	for name, b := range before {
		if e.copied.recorded(finishedID(name)) {
			chosen[name] = b
		}
	}
	for name, b := range after {
		// A run's files that were there throughout are kept even with no record: the records may be what is lost.
		if id := finishedID(name); id == "" || e.copied.recorded(id) || before[name] != nil && !e.endedSince(id) {
			chosen[name] = b
		}
	}
	return chosen
}

func (e *evidence) endedSince(id string) bool { return e.latest.recorded(id) && !e.copied.recorded(id) }

// finishedID returns the ID of the finished run whose file has a name, if it is one's.
func finishedID(name string) string {
	if folder, file := path.Split(name); folder == store.Finished+"/" {
		id, _, _ := strings.Cut(file, ".")
		return id
	}
	return ""
}

func orEmpty(r *reading) *reading {
	if r == nil {
		return &reading{}
	}
	return r
}

// include adds the files of a folder within f's.
func (f files) include(folder string, within files) {
	for name, b := range within {
		f[path.Join(folder, name)] = b
	}
}
