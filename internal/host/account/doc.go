// Package account says who a server's players are.
//
// An account is a permanent [ID], which owns its data; a name, which can change and
// can pass to another; and the credentials that open it: the fingerprints of public
// keys or, for a guest, the hash of a code. Proving a key is the caller's business.
// Every name here has passed [CheckName], so it is safe on a screen and in a log, and
// no two look alike.
//
// A [Registry] is safe for concurrent use, by several processes too. Each of its
// changes is made whole or not at all.
package account
