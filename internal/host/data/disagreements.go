package data

import (
	"fmt"
	"slices"

	"knell/internal/host/account"
	"knell/internal/profile"
	"knell/internal/store"
)

// Disagreements says how the folder's files contradict each other, as they do when one has been
// lost, or put back from an older copy. None of it stops a server, and nothing is removed.
func (d *Dir) Disagreements() (found []string, err error) {
	lost, err := d.lostIDs()
	if err != nil {
		return nil, err
	}
	if len(lost) > 0 {
		found = append(found, fmt.Sprintf("%s is missing or older than the rest: it lacks the owners of files or records (%d); "+
			"put back the right copy, or see `knell accounts`", AccountsFile, len(lost)))
	}
	unrecorded, err := d.unrecorded()
	if err != nil {
		return nil, err
	}
	if len(unrecorded) > 0 {
		found = append(found, fmt.Sprintf("%s is missing or older than the rest: it lacks finished runs (%d), such as %s; "+
			"put back the right copy, or remove their files", profile.RecordsFile, len(unrecorded), unrecorded[0]))
	}
	unmoved, err := d.subfolders(playersFolder)
	for _, name := range unmoved {
		found = append(found, fmt.Sprintf("%s is not used, since %s has taken its place; remove one of them",
			d.Folder.Path(playersFolder+"/"+name), d.FolderOf(d.format1ID(name))))
	}
	return found, err
}

// lostIDs lists those that own files or records, and have no account.
func (d *Dir) lostIDs() (lost []account.ID, err error) {
	withFiles, err := d.subfolders(ProfilesFolder)
	if err != nil {
		return nil, err
	}
	withRecords, err := d.Records.Accounts()
	if err != nil {
		return nil, err
	}
	known, err := d.Accounts.IDs() // These come last, as an account is made before its data.
	slices.Sort(known)
	for _, owner := range slices.Concat(withFiles, withRecords) {
		if _, found := slices.BinarySearch(known, account.ID(owner)); !found && account.ID(owner).Valid() {
			lost = append(lost, account.ID(owner))
		}
	}
	slices.Sort(lost)
	return slices.Compact(lost), err
}

// unrecorded returns a path for each finished run that has files and no record. It passes
// over banned accounts, since format 1 kept the files of the runs that a ban erased.
func (d *Dir) unrecorded() (paths []string, err error) {
	accounts, err := d.Accounts.All()
	if err != nil {
		return nil, err
	}
	for _, who := range slices.DeleteFunc(accounts, func(a account.Account) bool { return a.Banned }) {
		recorded, err := d.Records.RunsOf(string(who.ID))
		if err != nil {
			return nil, err
		}
		for _, run := range itemsIn(d.FolderOf(who.ID), store.Finished) {
			if !slices.Contains(recorded, run.name) {
				paths = append(paths, run.paths[0])
			}
		}
	}
	return paths, nil
}
