package backup

import (
	"context"
	"errors"
	"path"

	"knell/internal/store"
)

// collect reads a data folder, and any within it, into the spool.
func (s *spool) collect(ctx context.Context, root store.Folder, scratch string) (selection, error) {
	var e evidence
	var err error
	if e.after, err = s.readAll(ctx, root, nil); err != nil {
		return selection{}, err
	}
	for range mostTries {
		var copies files
		e.before = e.after
		if copies, e.copied, err = s.copyDatabases(ctx, root, scratch); err != nil {
			return selection{}, err
		}
		if e.after, err = s.readAll(ctx, root, e.before); err != nil {
			return selection{}, err
		}
		if e.latest, err = readIndex(root); err != nil {
			return selection{}, err
		}
		if chosen, ok := e.choose(); ok {
			chosen.files.include(".", copies)
			err = s.collectNested(ctx, root, scratch, e.after, &chosen)
			return chosen, err
		}
	}
	return selection{}, errors.New("its runs are being removed faster than they can be copied")
}

func (s *spool) collectNested(ctx context.Context, root store.Folder, scratch string, readings map[string]*reading, chosen *selection) error {
	for folder, r := range readings {
		for _, name := range r.nested {
			name = path.Join(folder, name)
			inner, err := s.collect(ctx, store.Folder(root.Path(name)), scratch)
			if err != nil {
				return err
			}
			chosen.files.include(name, inner.files)
			chosen.add(inner.Contents)
		}
	}
	return nil
}
