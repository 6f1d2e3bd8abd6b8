package exports

import (
	"image"
	"testing"

	"glassbox/visual/deck"
)

// tables keeps three structures and their code busy for over 200 steps, with no pictures.
const tables = `s, q, st = HashSet(capacity=4), Queue(), Stack()
for key in random_keys(40):
    s.add(key)
    q.offer(key)
    st.push(key)
`

// measure reports the time, and the size of the file.
func measure(b *testing.B, source string, o deck.Order) {
	d := scriptDeck(b, source)
	var path string
	for b.Loop() {
		path = export(b, d, o)
	}
	b.ReportMetric(float64(len(read(b, path)))/1e6, "MB")
}

func BenchmarkExportPNG1080p(b *testing.B) {
	for _, c := range [][2]string{{"game", game}, {"tables", tables}} {
		b.Run(c[0], func(b *testing.B) {
			measure(b, c[1], deck.Order{Path: "a.png"})
			b.ReportMetric(150e6, "max-ns/op")
		})
	}
}

func BenchmarkExportPDF200Steps(b *testing.B) {
	measure(b, game, deck.Order{Path: "a.pdf", From: 1, To: 200})
	b.ReportMetric(2e9, "max-ns/op")
}

func BenchmarkExportGIF50Steps720p(b *testing.B) {
	for _, c := range [][2]string{{"game", game}, {"tables", tables}} {
		b.Run(c[0], func(b *testing.B) {
			measure(b, c[1], deck.Order{Path: "a.gif", From: 71, To: 120, Size: image.Pt(1280, 720)})
			b.ReportMetric(10e9, "max-ns/op")
			b.ReportMetric(3, "max-MB")
		})
	}
}

func BenchmarkExportHTML200Steps(b *testing.B) {
	measure(b, tables, deck.Order{Path: "a.html", From: 1, To: 200})
	b.ReportMetric(1, "max-MB")
}
