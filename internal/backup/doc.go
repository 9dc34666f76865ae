// Package backup copies a data folder, a player's or a server's, to a zip file and back.
//
// [Create] takes no lock that play needs, and migrates nothing. It reads every folder, copies the
// databases, reads whatever has changed in the folders again, and then chooses from the two readings
// the files that agree with that copy. It relies on the order in which the game writes:
//
//   - A run ends by writing its replay and summary, then its record, and then removing its save.
//   - Between two snapshots, the other files of a run only grow.
//   - An account is made before its folder. An account or a run is removed from its database before its files are.
//
// [Archive.Restore] unpacks and checks everything beside its target, which it then makes with one rename.
package backup
