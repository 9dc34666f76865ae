package backup

import (
	"fmt"
	"os"
	"path"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/internal/fixture"
	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/store"
)

// crowdedServer gives each account a run in the second region, and a win with its summary and replay.
func crowdedServer(b *testing.B, accounts int) store.Folder {
	b.Helper()
	saved, won := os.DirFS(fixture.Format1(b, "cisterns")), store.Folder(fixture.Format1(b, "win"))
	dir := data.New(store.Folder(b.TempDir()))
	require.NoError(b, dir.Open())
	defer dir.Close()
	for i := range accounts {
		id := fmt.Sprint(i)
		who, err := dir.Accounts.Register("bot"+id, account.Credential(id), time.Now())
		require.NoError(b, err)
		require.NoError(b, dir.Records.Add(store.Record{ID: id, Account: string(who.ID)}))
		folder := dir.FolderOf(who.ID)
		require.NoError(b, os.CopyFS(string(folder), saved))
		require.NoError(b, os.Mkdir(folder.Path(store.Finished), 0o700))
		for _, name := range names(b, won.Path(store.Finished)) {
			require.NoError(b, os.Link(won.Path(store.Finished+"/"+name), folder.Path(store.Finished+"/"+id+path.Ext(name))))
		}
	}
	return dir.Folder
}

func BenchmarkBackupAndRestore(b *testing.B) {
	for _, accounts := range []int{1, 2000} {
		b.Run(fmt.Sprint(accounts), func(b *testing.B) {
			folder := string(crowdedServer(b, accounts))
			file := backUp(b, folder)
			info, err := os.Stat(file)
			require.NoError(b, err)
			b.Run("backup", func(b *testing.B) {
				for b.Loop() {
					backUp(b, folder)
				}
				b.ReportMetric(float64(info.Size())/(1<<20), "MiB")
			})
			b.Run("restore", func(b *testing.B) {
				for b.Loop() {
					restored(b, file)
				}
			})
		})
	}
}
