package script

import (
	"slices"
	"sort"

	"go.starlark.net/starlark"
)

// Variable is a script's variable at one step.
type Variable struct {
	Name  string
	Value string // shortened
}

// Variables lists the globals and then the running function's locals as they were at a step, leaving out
// structures and functions. Any step after the last gives the globals as the script left them.
func (r *Result) Variables(step int) []Variable {
	var globals, locals []Variable
	for _, h := range r.variables.histories {
		i := sort.Search(len(h.changes), func(i int) bool { return h.changes[i].step > step })
		switch {
		case i == 0 || h.changes[i-1].value == "":
		case h.local:
			locals = append(locals, Variable{h.name, h.changes[i-1].value})
		default:
			globals = append(globals, Variable{h.name, h.changes[i-1].value})
		}
	}
	globals = slices.DeleteFunc(globals, func(global Variable) bool {
		return slices.ContainsFunc(locals, func(local Variable) bool { return local.Name == global.Name })
	})
	return append(globals, locals...)
}

// maxWatched bounds the work of one observation. A script with more globals, or a function with more locals, doesn't show them.
const maxWatched = 500

// variables is the record of a script's variables: only their changes.
type variables struct {
	histories    []*history // in order of first appearance
	byName       map[variableName]*history
	shown, spare []*history // those that have a value now
	observations int
	buffer       []byte
}

type variableName struct {
	name  string
	local bool
}

type history struct {
	variableName
	changes  []change
	observed int // the latest observation to see it
}

type change struct {
	step  int
	value string // empty while the variable isn't shown
}

// observe records the variables that a frame can see, for the steps from this one on.
func (vs *variables) observe(step int, p *program, frame starlark.DebugFrame) {
	fn := frame.Callable().(*starlark.Function)
	var globals starlark.StringDict
	if len(p.globals) <= maxWatched {
		globals = fn.Globals()
	}
	vs.record(step, p.globals, globals, func() {
		if frame.NumLocals()+fn.NumFreeVars() > maxWatched {
			return
		}
		for i := range fn.NumFreeVars() {
			variable, value := fn.FreeVar(i)
			vs.see(step, variableName{variable.Name, true}, value)
		}
		here := placeOf(frame.Position())
		for i := range frame.NumLocals() {
			variable, value := frame.Local(i)
			if life, brief := p.loops[placeOf(variable.Pos)]; !brief || life[0] <= here && here <= life[1] {
				vs.see(step, variableName{variable.Name, true}, value)
			}
		}
	})
}

func (vs *variables) record(step int, order []string, globals starlark.StringDict, seeLocals func()) {
	vs.observations++
	before := vs.shown
	vs.shown, vs.spare = vs.spare[:0], before
	if globals != nil {
		for _, name := range order {
			vs.see(step, variableName{name, false}, globals[name])
		}
	}
	if seeLocals != nil {
		seeLocals()
	}
	for _, h := range before {
		if h.observed != vs.observations {
			h.set(step, "")
		}
	}
}

// see notes one variable's value or, for a structure, that it can be titled by this variable.
func (vs *variables) see(step int, name variableName, value starlark.Value) {
	if st, ok := asStructure(value); ok && name.local {
		st.entitle(name.name, titledByLocal)
	} else if ok {
		st.entitle(name.name, titledByGlobal)
	}
	if !worthShowing(value) {
		return
	}
	h := vs.historyOf(name)
	h.observed = vs.observations
	vs.shown = append(vs.shown, h)
	vs.buffer = appendBrief(vs.buffer[:0], value)
	if n := len(h.changes); n == 0 || h.changes[n-1].value != string(vs.buffer) {
		h.set(step, string(vs.buffer))
	}
}

func worthShowing(value starlark.Value) bool {
	switch value.(type) {
	case nil, starlark.Callable, interface{ hasPanel() }:
		return false
	}
	return value.Type() != "cell" // a local that an inner function shares can be read only from there
}

func (vs *variables) historyOf(name variableName) *history {
	h := vs.byName[name]
	if h == nil {
		if vs.byName == nil {
			vs.byName = map[variableName]*history{}
		}
		h = &history{variableName: name}
		vs.byName[name] = h
		vs.histories = append(vs.histories, h)
	}
	return h
}

func (h *history) set(step int, value string) {
	if n := len(h.changes); n > 0 && h.changes[n-1].step == step {
		h.changes = h.changes[:n-1]
	}
	h.changes = append(h.changes, change{step, value})
}
