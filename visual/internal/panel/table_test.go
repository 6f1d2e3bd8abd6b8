package panel

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
	"glassbox/visual/internal/scenetest"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

func filledSet(n int, options ds.HashOptions[any]) ds.HashSet[any] {
	s := ds.NewHashSet(new(trace.Timeline), "s", options)
	for i := range n {
		s.Add(i * i * 37 % 1_000_003)
	}
	return s
}

func TestTablesAreLegible(t *testing.T) {
	for _, collisions := range []ds.Collisions{ds.Chaining, ds.LinearProbing, ds.QuadraticProbing} {
		for _, n := range elementCounts {
			options := ds.JavaDefaults[any]()
			options.Collisions = collisions
			s := filledSet(n, options)
			s.Add("a key far too long for any bucket to show whole")
			s.Add("polygenelubricants")
			s.Remove(37)
			s.Contains(37)
			requireLegible(t, s.Track())
		}
	}
}

func TestLongChainsAndMapsAreLegible(t *testing.T) {
	options := ds.JavaDefaults[any]()
	options.Hash = ds.OwnHash(func(any) int64 { return 3 })
	m := ds.NewHashMap[any, any](new(trace.Timeline), "terrible", options)
	for i := range 300 {
		m.Put(fmt.Sprint("key", i), "a rather long value to keep")
	}
	m.Get("key150")
	requireLegible(t, m.Track())
	last := m.Track().Timeline().Len()
	shown, _ := drawn(m.Track(), last, 20, scene.Pt(37, 23))
	assert.Subset(t, scenetest.Texts(shown.Shapes), []string{"key150:", "size 300", "buckets 512", "load 0.59"})
	saveSheet(t, "table-long", m.Track(), scene.Pt(37, 23), 5, 14, 40, 130, last-80, last)
}

func TestResizeShowsBothArrays(t *testing.T) {
	for name, collisions := range map[string]ds.Collisions{"chained": ds.Chaining, "probed": ds.LinearProbing} {
		s := filledSet(6, ds.HashOptions[any]{Capacity: 8, MaxLoad: 0.75, Hash: ds.ModHash[any](), Collisions: collisions})
		tl := s.Track().Timeline()
		s.Remove(148)
		s.Add(1004)
		before := tl.Len()
		s.Add(11)
		shown, _ := drawn(s.Track(), tl.Len()-4, 20, scene.Pt(60, 30))
		place := map[string]string{"chained": "buckets", "probed": "slots"}[name]
		assert.Subset(t, scenetest.Texts(shown.Shapes), []string{"old: 8 " + place, "new: 16 " + place, "0", "37", "333", "592", "925", "1004", "11"})
		saveSheet(t, "table-"+name, s.Track(), scene.Pt(37, 23), before-5, before-1, before+2, tl.Len()-9, tl.Len()-4, tl.Len())
	}
}

func TestMapCutsKeysAndNeverValues(t *testing.T) {
	for _, collisions := range []ds.Collisions{ds.Chaining, ds.LinearProbing} {
		options := ds.JavaDefaults[string]()
		options.Capacity, options.Collisions = 8, collisions
		m := ds.NewHashMap[string, int](new(trace.Timeline), "scores", options)
		for _, name := range []string{"Purple Octopus", "Red Fox", "Yellow Panda", "Green Bee", overlong} {
			m.Put(name, 1250)
		}
		for width := float32(17); width < 45; width++ {
			shown, _ := drawn(m.Track(), m.Track().Timeline().Len(), 15, scene.Pt(width, 19))
			entries := slices.DeleteFunc(shown.Targets, func(target scene.Target) bool { return target.Role != scene.ElementRole })
			values := slices.DeleteFunc(scenetest.Texts(shown.Shapes), func(text string) bool { return text != "1250" })
			assert.GreaterOrEqual(t, len(entries), 3)
			assert.Len(t, values, len(entries), "%v ems wide", width)
		}
	}
}

func TestSmallTableIsWholeInASmallPanel(t *testing.T) {
	s := filledSet(4, ds.HashOptions[any]{Capacity: 8, MaxLoad: 0.75, Hash: ds.ModHash[any](), Collisions: ds.LinearProbing})
	texts := textsAt(s.Track(), s.Track().Timeline().Len(), scene.Pt(18, 12))
	assert.Subset(t, texts, []string{"0", "1", "2", "3", "4", "5", "6", "7", "37", "148", "333"})
}

func BenchmarkTableFrame(b *testing.B) {
	for _, size := range []struct{ keys, limit int }{{100, 500_000}, {100_000, 1_000_000}} {
		b.Run(fmt.Sprint(size.keys, "keys"), func(b *testing.B) {
			s := filledSet(size.keys, ds.JavaDefaults[any]())
			c := scene.Canvas{Scene: new(scene.Scene), Theme: theme.Light, Em: 20}
			state := s.Track().At(trace.View{Step: s.Track().Timeline().Len()})
			for b.Loop() {
				c.Shapes, c.Targets = c.Shapes[:0], c.Targets[:0]
				Draw(c, state, scene.R(0, 0, 1240, 860), true)
			}
			b.ReportMetric(float64(size.limit), "max-ns/op")
		})
	}
}
