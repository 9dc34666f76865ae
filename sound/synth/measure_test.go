package synth

import (
	"math"
	"math/cmplx"
)

// strength is the amplitude of one pitch in a stretch of a clip.
func strength(c Clip, pitch float64) float64 {
	var sum complex128
	turn, phase := cmplx.Rect(1, 2*math.Pi*pitch/Rate), complex(1, 0)
	for _, x := range c {
		sum += complex(float64(x), 0) * phase
		phase *= turn
	}
	return 2 * cmplx.Abs(sum) / float64(len(c))
}

func widen(c Clip) wave {
	w := make(wave, len(c))
	for i, x := range c {
		w[i] = float64(x)
	}
	return w
}

// portrait is a coarse spectrogram of unit length, so it ignores loudness: 16
// bands of pitch, by slices of time that widen as the sound goes on.
func portrait(c Clip) []float64 {
	const bands, slices = 16, 14
	w := widen(c[:min(len(c), 2*Rate)])
	cells := make([]float64, bands*slices)
	for band := range bands {
		centre := 70 * math.Pow(1.37, float64(band))
		heard := w.bandpass(func(float64) float64 { return centre }, 5)
		for slice := range slices {
			edge := func(n int) int { return min(len(w), samples(0.06*(math.Pow(1.29, float64(n))-1))) }
			for _, x := range heard[edge(slice):edge(slice+1)] {
				cells[band*slices+slice] += x * x
			}
		}
	}
	total := 0.0
	for _, energy := range cells {
		total += energy
	}
	for i, energy := range cells {
		cells[i] = math.Sqrt(energy / total)
	}
	return cells
}

// distance runs from 0 for the same portrait to 1.41 for two with no overlap.
func distance(a, b []float64) float64 {
	sum := 0.0
	for i := range a {
		sum += (a[i] - b[i]) * (a[i] - b[i])
	}
	return math.Sqrt(sum)
}
