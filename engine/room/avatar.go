package room

import "strings"

// Avatar is a picture and a colour, by their places in [Pictures] and [Colours]. No two seats in a room have the same.
type Avatar struct {
	Picture int `json:"picture"`
	Colour  int `json:"colour"`
}

// Picture is an emoji and its name.
type Picture struct {
	Emoji rune   `json:"emoji"`
	Name  string `json:"name"`
}

// Colour is 0xRRGGBB and its name.
type Colour struct {
	RGB  uint32 `json:"rgb"`
	Name string `json:"name"`
}

// Pictures and Colours make enough avatars for a full room. Their lengths have no common factor, so that handing out both in turn reaches every pair.
var (
	Pictures = pictures(`🦊Fox 🦉Owl 🐝Bee 🐼Panda 🐙Octopus 🦁Lion 🐢Turtle 🐧Penguin 🐸Frog 🦋Butterfly 🐬Dolphin 🐨Koala 🦄Unicorn 🐯Tiger
		🐰Rabbit 🦀Crab 🐻Bear 🐱Cat 🐶Dog 🐴Horse 🐘Elephant 🦒Giraffe 🦓Zebra 🦔Hedgehog 🦇Bat 🦅Eagle 🦆Duck 🦜Parrot 🦚Peacock 🦢Swan
		🦩Flamingo 🐊Crocodile 🦎Lizard 🐉Dragon 🦕Dinosaur 🐳Whale 🐠Fish 🦈Shark 🦞Lobster 🦑Squid 🐞Ladybird 🐜Ant 🦗Cricket 🦦Otter
		🦘Kangaroo 🦡Badger 🦌Deer 🦙Llama 🐪Camel 🦝Raccoon 🐺Wolf 🐓Rooster 🐿Chipmunk 🐹Hamster 🐭Mouse 🌵Cactus 🌻Sunflower 🌷Tulip
		🍁Maple 🍄Mushroom 🌲Pine 🍀Clover 🍎Apple 🍋Lemon 🍉Melon 🍇Grapes 🍓Strawberry 🍒Cherry 🍍Pineapple 🥝Kiwi 🥑Avocado 🥕Carrot
		🌽Corn 🥨Pretzel 🍕Pizza 🍩Doughnut 🍪Cookie 🧁Cupcake 🚀Rocket 🚲Bicycle 🚂Train 🚁Helicopter ⛵Boat 🛸Saucer 🎸Guitar 🎺Trumpet
		🥁Drum 🎻Violin 🎨Palette 🎲Dice 🧩Puzzle 🎈Balloon 🪁Kite 🤖Robot 🔭Telescope 💎Gem 🔔Bell 🌈Rainbow 🌙Moon 🪐Planet ⛄Snowman`)
	Colours = []Colour{
		{0xD93025, "Red"}, {0x1A73E8, "Blue"}, {0x2E9E3A, "Green"}, {0xF9C80E, "Yellow"}, {0x8E44AD, "Purple"}, {0xFB8C00, "Orange"},
		{0xF48FB1, "Pink"}, {0x00A3A3, "Teal"}, {0x8D5A3B, "Brown"}, {0x9AA0A6, "Grey"}, {0x14285A, "Navy"}, {0xB5E61D, "Lime"},
	}
)

func pictures(list string) (all []Picture) {
	for _, entry := range strings.Fields(list) {
		letters := []rune(entry)
		all = append(all, Picture{letters[0], string(letters[1:])})
	}
	return all
}

func nthAvatar(n int) Avatar { return Avatar{n % len(Pictures), n % len(Colours)} }

func (a Avatar) valid() bool {
	return a.Picture >= 0 && a.Picture < len(Pictures) && a.Colour >= 0 && a.Colour < len(Colours)
}

// Looks gives an avatar's picture and colour. One that isn't known, as from a newer server, looks like the first.
func (a Avatar) Looks() (Picture, Colour) {
	if !a.valid() {
		a = Avatar{}
	}
	return Pictures[a.Picture], Colours[a.Colour]
}

// Name is such as "Red Fox".
func (a Avatar) Name() string {
	picture, colour := a.Looks()
	return colour.Name + " " + picture.Name
}
