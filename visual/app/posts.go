package app

import "sync"

// posts is work that other goroutines have left for the frame loop. Leaving it never waits, as a hidden window has no frames.
type posts struct {
	mu      sync.Mutex
	waiting []func()
}

// post runs f on the frame loop. It may be called from any goroutine.
func (a *app) post(f func()) {
	a.posts.mu.Lock()
	a.posts.waiting = append(a.posts.waiting, f)
	a.posts.mu.Unlock()
	a.host.Wake()
}

func (p *posts) take() []func() {
	p.mu.Lock()
	defer p.mu.Unlock()
	waiting := p.waiting
	p.waiting = nil
	return waiting
}
