package profile

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

// reportPanic must be deferred. The files still hold the run as it was before the command.
func (r *Run) reportPanic(command view.Command) {
	if r.profile == nil {
		return
	}
	value := recover()
	if value == nil {
		return
	}
	defer r.release()
	folder, err := r.writeReport(value, command)
	if err != nil {
		panic(fmt.Sprintf("%v. The run is kept as it was before that command, but no report could be written: %v", value, err))
	}
	panic(fmt.Sprintf("%v. The run is kept as it was before that command, and a report is in %s", value, folder))
}

func (r *Run) writeReport(value any, command view.Command) (folder string, err error) {
	r.writing.Lock()
	defer r.writing.Unlock()
	files := r.profile.Folder
	folder = fmt.Sprintf("%s/%s-turn-%d/", store.Crashes, r.progress.ID, r.progress.Turn)
	report := fmt.Sprintf(`Knell's rules panicked: %v

Rules %d, %s, %s/%s. Seed %d, kit %s, after turn %d.
The command: %+v

To make it happen again:  knell replay --verify crash.replay
To play on from just before it:  knell --data-dir .

%s`, value, game.RulesVersion, runtime.Version(), runtime.GOOS, runtime.GOARCH,
		r.progress.Seed, r.progress.Kit, r.progress.Turn, command, debug.Stack())

	header := r.progress.header(r.profile.Player)
	header.Crash = &command
	chunks, unread := r.wholeChunks()
	file, err := replay.Encode(header, chunks)
	err = errors.Join(unread, err, files.Write(folder+"report.txt", []byte(report)), files.Write(folder+"crash.replay", file))
	for _, name := range []string{store.Snapshot, store.Journal, store.Chunks} {
		if data, unread := r.claim.Read(name); unread == nil {
			err = errors.Join(err, files.Write(folder+name, data))
		}
	}
	return files.Path(folder), err
}
