package profile

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/internal/store"
)

func (w wreck) copyBack(t *testing.T) {
	t.Helper()
	for name, data := range w.files {
		write(t, w.Profile, name, data)
	}
}

func TestARunThatComesBackGoesOnUnrankedAndRewritesNothing(t *testing.T) {
	for name, goOn := range map[string]func(*Profile){
		"replaced": func(c *Profile) { kill(start(t, c, seed(2))) },
		"played on, through a kill": func(c *Profile) {
			r := resume(t, c)
			assert.False(t, r.Ranked())
			assert.Contains(t, r.Notices()[0], "already been finished")
			playTo(t, r, 35)
			settle(t, r)
			playTo(t, r, 40)
			kill(r)
			r = resume(t, c)
			assert.Equal(t, 40, r.View().Turn)
			assert.Empty(t, r.Notices())
			require.NoError(t, abandon(t, r).Verify(t.Context()))
		},
	} {
		for _, lost := range []string{"nothing", RecordsFile, store.Finished} {
			w := newWreck(t)
			r := resume(t, w.Profile)
			playTo(t, r, 33)
			abandon(t, r)
			first := *r.Record()
			files := map[string][]byte{}
			for _, file := range []string{replayName(first.ID), summaryName(first.ID)} {
				files[file] = read(t, w.Profile, file)
			}
			require.NoError(t, w.Records.Close())
			require.NoError(t, os.RemoveAll(w.Folder.Path(lost)))

			w.copyBack(t)
			goOn(w.Profile)

			runs := history(t, w.Profile)
			assert.NotEqual(t, first.ID, runs[0].ID, name, lost)
			assert.False(t, runs[0].Ranked, name, lost)
			if lost != RecordsFile {
				assert.Equal(t, []store.Standing{{Record: first}}, runs[1:], name, lost)
			}
			for file, data := range files {
				kept, _ := w.Folder.Read(file)
				assert.Equal(t, lost != store.Finished, bytes.Equal(data, kept), name, lost)
			}
		}
	}
}

func TestAnEndThatComesBackIsRecordedOnceButAnotherEndIsAnotherRun(t *testing.T) {
	w := newWreck(t)
	endings := map[int]wreck{}
	for _, turn := range []int{31, 32} {
		w.copyBack(t)
		r := resume(t, w.Profile)
		playTo(t, r, turn)
		r.play(view.Command{Verb: view.Abandon})
		kill(r)
		endings[turn] = wreck{Profile: w.Profile, files: map[string][]byte{}}
		for name := range w.files {
			endings[turn].files[name] = read(t, w.Profile, name)
		}
	}
	for _, step := range []struct{ ending, runs int }{{31, 1}, {31, 1}, {32, 2}} {
		endings[step.ending].copyBack(t)
		require.NotNil(t, resume(t, w.Profile).Record())
		require.Len(t, history(t, w.Profile), step.runs)
	}
}
