package sound

import "sync/atomic"

// Locator hands out a player's Service. Each player has their own, since one
// server holds many. The zero value is ready, and safe for concurrent use.
type Locator struct {
	service atomic.Pointer[Service]
}

// Provide makes s the service from now on. Nil restores the null service.
func (l *Locator) Provide(s Service) {
	l.service.Store(&s)
}

// Service returns the provided service, or Null. It never returns nil.
func (l *Locator) Service() Service {
	if s := l.service.Load(); s != nil && *s != nil {
		return *s
	}
	return Null{}
}
