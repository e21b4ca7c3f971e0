package edit

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/internal/studio/web"
)

// notices carries what a form has done to the page that the browser is sent to. The address
// has only an id, so a link cannot put words in mazo's mouth, and two tabs each get their own.
type notices struct {
	mu     sync.Mutex
	recent []keptNotice
}

type keptNotice struct {
	id string
	*web.Notice
}

const noticeParameter = "notice"

// add returns an address that shows the notice, or none if that is nil.
func (n *notices) add(address string, notice *web.Notice) string {
	const remembered = 100
	u, err := url.Parse(address)
	if err != nil {
		return "/"
	}
	query := u.Query()
	if query.Del(noticeParameter); notice != nil {
		n.mu.Lock()
		defer n.mu.Unlock()
		id := rand.Text()[:8]
		n.recent = append(n.recent[max(0, len(n.recent)-remembered):], keptNotice{id, notice})
		query.Set(noticeParameter, id)
	}
	u.RawQuery = query.Encode()
	return u.String()
}

// attach gives a request the notice that its address names. Pages do not see the parameter,
// so their links do not pass it on.
func (n *notices) attach(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if query := r.URL.Query(); query.Has(noticeParameter) {
			r = web.WithNotice(r.Clone(r.Context()), n.find(query.Get(noticeParameter)))
			query.Del(noticeParameter)
			r.URL.RawQuery = query.Encode()
		}
		next.ServeHTTP(w, r)
	})
}

func (n *notices) find(id string) *web.Notice {
	n.mu.Lock()
	defer n.mu.Unlock()
	if i := slices.IndexFunc(n.recent, func(k keptNotice) bool { return k.id == id }); i >= 0 {
		return n.recent[i].Notice
	}
	return nil
}
