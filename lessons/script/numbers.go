package script

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

func init() {
	define("random_keys(n, seed=0, below=1000)", randomKeys)
	define("sum(values, start=0)", sum)
	define("pow(base, exp, mod=None)", pow)
	define("round(number, ndigits=None)", round)
}

// randomKeys shuffles the first n places of the numbers under below, keeping only the places that it has touched.
func randomKeys(c *call) starlark.Value {
	n, below := int64(c.atLeast("n", 0)), int64(c.atLeast("below", 0))
	if n > ds.MaxSlots {
		c.refuse("n", "at most 10,000,000")
	}
	if n > below {
		trace.Fail("random_keys: there aren't %d different keys below %d; add an argument such as below=%d", n, below, 10*n)
	}
	random := rand.New(rand.NewPCG(uint64(c.int64("seed")), 0))
	moved := map[int64]int64{}
	at := func(i int64) int64 {
		if key, ok := moved[i]; ok {
			return key
		}
		return i
	}
	keys := make([]starlark.Value, n)
	for i := range n {
		j := i + random.Int64N(below-i)
		keys[i], moved[j] = starlark.MakeInt64(at(j)), at(i)
		delete(moved, i)
	}
	return starlark.NewList(keys)
}

func sum(c *call) starlark.Value {
	values, ok := c.arg("values").(starlark.Iterable)
	if !ok || starlark.Len(values) > maxInstructions {
		c.refuse("values", "a list of at most 100,000,000 numbers")
	}
	total := c.arg("start")
	for value := range starlark.Elements(values) {
		next, err := starlark.Binary(syntax.PLUS, total, value)
		if err != nil {
			trace.Fail("sum: can't add %s to %s", describe(value), describe(total))
		}
		total = next
	}
	return total
}

func pow(c *call) starlark.Value {
	if c.given("mod") {
		return modularPower(c)
	}
	base, wholeBase := c.arg("base").(starlark.Int)
	exp, wholeExp := c.arg("exp").(starlark.Int)
	if !wholeBase || !wholeExp || exp.Sign() < 0 {
		power := math.Pow(c.number("base"), c.number("exp"))
		if math.IsNaN(power) || math.IsInf(power, 0) {
			trace.Fail("pow(%s, %s) has no value that a float can hold", brief(c.arg("base")), brief(c.arg("exp")))
		}
		return starlark.Float(power)
	}
	const maxBits = 1_000_000
	if float64(base.BigInt().BitLen()-1)*c.number("exp") > maxBits {
		trace.Fail("pow: the result would have more than 1,000,000 bits")
	}
	return starlark.MakeBigInt(new(big.Int).Exp(base.BigInt(), exp.BigInt(), nil))
}

// modularPower's result has the sign of mod, as that of % has.
func modularPower(c *call) starlark.Value {
	base, exp, mod := c.whole("base").BigInt(), c.whole("exp").BigInt(), c.whole("mod").BigInt()
	if mod.Sign() == 0 {
		c.refuse("mod", "a number other than 0")
	}
	size := new(big.Int).Abs(mod)
	power := new(big.Int).Exp(base.Mod(base, size), exp, size)
	if power == nil {
		trace.Fail("pow: %s has no inverse modulo %s", brief(c.arg("base")), brief(c.arg("mod")))
	}
	return must(starlark.Binary(syntax.PERCENT, starlark.MakeBigInt(power), c.arg("mod")))
}

// round takes a half to the even side, as Python does.
func round(c *call) starlark.Value {
	const most = 400 // places, which is more than a float has
	x, digits := c.number("number"), 0
	if c.given("ndigits") {
		digits = min(max(c.int("ndigits"), -most), most)
	}
	switch whole := c.arg("number").Type() == "int"; {
	case whole && digits >= 0:
		return c.arg("number")
	case whole:
		return starlark.MakeBigInt(roundTens(new(big.Rat).SetInt(c.whole("number").BigInt()), -digits))
	case !c.given("ndigits"):
		return must(starlark.NumberToInt(starlark.Float(math.RoundToEven(x))))
	case digits < 0 && !math.IsInf(x, 0):
		return starlark.MakeBigInt(roundTens(new(big.Rat).SetFloat64(x), -digits)).Float()
	}
	return starlark.Float(must(strconv.ParseFloat(strconv.FormatFloat(x, 'f', digits, 64), 64)))
}

// roundTens gives the nearest number that ends in so many zeros.
func roundTens(x *big.Rat, zeros int) *big.Int {
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(zeros)), nil)
	divisor := new(big.Int).Mul(x.Denom(), unit)
	units, rest := new(big.Int).DivMod(x.Num(), divisor, new(big.Int))
	if half := rest.Lsh(rest, 1).Cmp(divisor); half > 0 || half == 0 && units.Bit(0) == 1 {
		units.Add(units, big.NewInt(1))
	}
	return units.Mul(units, unit)
}
