package script

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTowerRefusesWithTheReason(t *testing.T) {
	for source, why := range map[string]string{
		"Tower(layers=2)": "from 3 to 1,000", "Tower(layers=1001)": "from 3 to 1,000", "Tower(players=5)": "from 1 to 4",
		`Tower(rule="mine")`: `"official" or "top-two"`, "Tower().move(0, 1)": "no layer 0", "Tower().move(-1, 1)": "no layer -1",
		"Tower().move(1, 1, to=-1)": "at least 0", "Tower().risk(18, 1)": "closed", `Tower().finish("a")`: "still standing",
		`Tower(scores=[("a", 1)]).leaderboard[0] = 1`: "read-only", "Tower(scores=[1])": "a name and a whole number",
		"Tower().history.pop_back()": "read-only", "Tower().leaderboard.append(1)": "read-only", "Tower().grid.get(18, 0, 0)": "no layer 18",
	} {
		result := Run(t.Context(), "tower", []byte(source), Options{})
		require.NotNil(t, result.Err, source)
		require.Contains(t, result.Err.Cause, why)
	}
}

func TestTowersShareALeaderboard(t *testing.T) {
	result := Run(t.Context(), "tower", []byte(`
Tower(scores=[("Ada", 1)])
t = Tower(layers=3, scores=[("Bo", 2)])
print(t.scores(), t.leaderboard[0], t.moves(), len(t.grid), len(t.history))`), Options{})
	require.Nil(t, result.Err)
	require.Equal(t, `[("Bo", 2), ("Ada", 1)] ("Bo", 2) [(1, 0), (1, 1), (1, 2)] 3 1`, result.Output[0].Text)
}
