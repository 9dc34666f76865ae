// Package account says who a server's players are.
//
// An account is a name and the credentials that open it: the fingerprints of
// public keys or, for a guest, the hash of a code. Proving a key is the caller's
// business. Every name here has passed [CheckName], so it is safe on a screen, in
// a log and as a file's name, and no two look alike.
//
// A [Registry] is safe for concurrent use, by several processes too.
package account
