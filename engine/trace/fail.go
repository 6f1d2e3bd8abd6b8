package trace

import "fmt"

// failure is the panic that Fail raises and Catch recovers.
type failure struct{ error }

// Fail abandons the operation under way, as an index out of range would. It is
// for limits and for mistakes in a user's script, so that the structures need
// no error plumbing; the steps so far stay on the timeline.
func Fail(format string, args ...any) { panic(failure{fmt.Errorf(format, args...)}) }

// Catch runs f and returns the error that it gave to [Fail], if any.
func Catch(f func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r.error
		default:
			panic(r)
		}
	}()
	f()
	return nil
}
