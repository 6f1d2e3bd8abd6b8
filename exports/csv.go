package exports

import (
	"encoding/csv"
	"io"
	"strconv"

	"glassbox/engine/growth"
)

func init() { plotFormats[".csv"] = plotCSV }

func plotCSV(w io.Writer, result growth.Result) error {
	return csv.NewWriter(w).WriteAll(result.Table(func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }))
}
