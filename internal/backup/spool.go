package backup

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"context"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
)

// spool holds compressed files until it is known which of them belong in the archive.
type spool struct {
	file    *os.File
	buffer  *bufio.Writer
	deflate *flate.Writer
	size    int64
	chunk   []byte
}

// blob is one version of a file, in the spool.
type blob struct {
	source         fs.FileInfo // as it was just before it was read
	offset, packed int64
	size           int64
	crc            uint32
}

func newSpool(path string) (*spool, error) {
	file, err := createPrivate(path)
	if err != nil {
		return nil, err
	}
	s := &spool{file: file, buffer: bufio.NewWriterSize(file, 1<<20), chunk: make([]byte, 64<<10)}
	s.deflate, _ = flate.NewWriter(s, flate.BestSpeed) // Only a bad level fails.
	return s, nil
}

func createPrivate(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
}

func (s *spool) Write(p []byte) (int, error) {
	n, err := s.buffer.Write(p)
	s.size += int64(n)
	return n, err
}

// add copies a file, as far as it went when it was opened.
func (s *spool) add(ctx context.Context, path string) (*blob, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	b, crc := &blob{offset: s.size}, crc32.NewIEEE()
	if b.source, err = file.Stat(); err != nil {
		return nil, err
	}
	s.deflate.Reset(s)
	if b.size, err = io.CopyBuffer(io.MultiWriter(s.deflate, crc), io.LimitReader(file, b.source.Size()), s.chunk); err != nil {
		return nil, err
	}
	err = s.deflate.Close()
	b.packed, b.crc = s.size-b.offset, crc.Sum32()
	return b, err
}

// copyTo puts a blob in an archive, without compressing it again.
func (s *spool) copyTo(archive *zip.Writer, name string, b *blob) error {
	const deflateVersion, utf8Names = 20, 0x800
	header := &zip.FileHeader{
		Name: name, Method: zip.Deflate, ReaderVersion: deflateVersion, Flags: utf8Names,
		CRC32: b.crc, CompressedSize64: uint64(b.packed), UncompressedSize64: uint64(b.size),
	}
	header.SetMode(0o600)
	header.SetModTime(b.source.ModTime()) //nolint:staticcheck // CreateRaw ignores the field that replaces it.
	entry, err := archive.CreateRaw(header)
	if err == nil {
		err = s.buffer.Flush()
	}
	if err == nil {
		_, err = io.CopyBuffer(entry, io.NewSectionReader(s.file, b.offset, b.packed), s.chunk)
	}
	return err
}

// unchanged reports whether two looks at a file found the same version of it, or both found none.
func unchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
