package manifest

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// FuzzRead requires that whatever is accepted can be saved and read back the same.
func FuzzRead(f *testing.F) {
	sample, err := os.ReadFile("../../testdata/format1/" + FileName)
	require.NoError(f, err)
	f.Add(sample)
	f.Fuzz(func(t *testing.T, file []byte) {
		first, mistake := Read(bytes.NewReader(file))
		if mistake != nil {
			require.NotEmpty(t, mistake.Cause)
			return
		}
		second, mistake := Read(bytes.NewReader(first.Bytes()))
		require.Nil(t, mistake, "%s", first.Bytes())
		require.Equal(t, string(first.Bytes()), string(second.Bytes()))
	})
}
