// Package words gives the sketch game its picture boards: the built-in one, and those that a host brings.
package words

import (
	"strings"

	"glassbox/engine/sketch"
)

// Builtin is the standard board. Its order never changes, so that a button is always where a player has learnt it to be.
func Builtin() sketch.Board {
	return sketch.Board{Categories: []sketch.Category{
		category("🐾Animals", sketch.Noun, "🐱cat,🐶dog,🐟fish,🐦bird,🐴horse,🐷pig,🐰rabbit,🐭mouse,🐘elephant,🦒giraffe,🐍snake,🐢turtle,🐸frog,🕷spider,🐌snail,🦋butterfly"),
		category("🍽Food", sketch.Noun, "🍎apple,🍌banana,🍇grapes,🍒cherries,🥕carrot,🍄mushroom,🍕pizza,🍔burger,🥚egg,🧀cheese,🍞bread,🎂cake,🍦ice cream,🍩doughnut,🍭lollipop,🍍pineapple"),
		category("🤸Actions", sketch.Verb, "🏃run,🚶walk,🏊swim,😴sleep,💃dance,😢cry,😂laugh,🎤sing,📖read,✍write,👋wave,🧗climb,🎣go fishing,⛷ski,🤹juggle,🏄surf"),
		category("👚Clothing", sketch.Noun, "👕T-shirt,👖trousers,👗dress,🧥coat,🧦socks,👟shoe,👢boot,🎩hat,🧢cap,🧣scarf,🧤gloves,👓glasses,👔tie,👑crown,💍ring,🎒backpack"),
		category("🔷Shapes", sketch.Adjective, "🔵circle,🟩square,🔺triangle,🔶diamond,⭐star,❤heart,➕cross,➡arrow,🌀spiral,🌙crescent,〰wavy line,⚡zigzag"),
		category("🏠Home", sketch.Noun, "🏠house,🚪door,🛏bed,🪑chair,🛁bath,🔑key,⏰clock,💡light bulb,🕯candle,📺television,📱phone,✂scissors,🥄spoon,☕cup,☂umbrella,🔨hammer"),
		category("🌳Nature", sketch.Noun, "☀sun,☁cloud,🌧rain,🌈rainbow,⛄snowman,🔥fire,🌳tree,🌷flower,🍂leaf,🌵cactus,⛰mountain,🌋volcano"),
		category("🚦Transport", sketch.Noun, "🚗car,🚌bus,🚚lorry,🚜tractor,🚲bicycle,🛴scooter,🚂train,✈aeroplane,🚁helicopter,🚀rocket,⛵boat,🛹skateboard"),
		category("👪People", sketch.Person, "👶baby,👸princess,👮police officer,🧙wizard,🤡clown,🤖robot,👻ghost,👽alien"),
	}}
}

// category reads entries that are each an emoji and a label.
func category(title string, class sketch.Class, entries string) sketch.Category {
	word := func(entry string) sketch.Word {
		letters := []rune(entry)
		return sketch.Word{Label: string(letters[1:]), Emoji: letters[0], Class: class}
	}
	c := sketch.Category{Word: word(title), Columns: 4}
	for entry := range strings.SplitSeq(entries, ",") {
		c.Words = append(c.Words, word(entry))
	}
	return c
}

// illustrate lends the built-in pictures to the words that have none.
func illustrate(board sketch.Board) {
	known := map[string]sketch.Word{}
	for _, c := range Builtin().Categories {
		for _, word := range append(c.Words, c.Word) {
			known[sketch.Normal(word.Label)] = word
		}
	}
	lend := func(word *sketch.Word) {
		same := known[sketch.Normal(word.Label)]
		if word.Emoji == 0 && word.Picture == "" {
			word.Emoji = same.Emoji
		}
		if word.Class == sketch.Other {
			word.Class = same.Class
		}
	}
	for i := range board.Categories {
		lend(&board.Categories[i].Word)
		for j := range board.Categories[i].Words {
			lend(&board.Categories[i].Words[j])
		}
	}
}
