//go:build linux && alsa

package device

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void discard(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int probe_quietly(void) {
	snd_lib_error_set_handler(discard);
	snd_pcm_t *pcm;
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return 0;
	}
	snd_pcm_close(pcm);
	return 1;
}
*/
import "C"

// prepareDriver stops ALSA from printing over the screen, and reports whether
// the default device opens. Without it oto would try every plug-in, and some,
// such as JACK's, print for themselves.
func prepareDriver() bool { return C.probe_quietly() != 0 }
