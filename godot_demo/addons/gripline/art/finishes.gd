extends Object
## What each built-in surface looks like.

enum Pattern { BLOTCHES, STRIPES, STONES, CHEQUERS }

const SHADER := preload("surface.gdshader")
const GRAIN := preload("grain.tres")

const PARAMETERS: Array[StringName] = [&"colour", &"fleck", &"pattern", &"pattern_size", &"gloss"]
## The colour, the pattern's colour, kind and size in metres, and the gloss.
const LOOKS: Dictionary[String, Array] = {
	"ice": [Color("a9d6e8"), Color("dff3fa"), Pattern.BLOTCHES, 1.5, 0.8],
	"snow": [Color("f4f7fb"), Color("d9e3f0"), Pattern.BLOTCHES, 0.8, 0.0],
	"water": [Color("2a6496"), Color("4f8fbd"), Pattern.BLOTCHES, 0.7, 0.9],
	"wet_tarmac": [Color("20242c"), Color("39465a"), Pattern.BLOTCHES, 1.5, 0.7],
	"kerb": [Color("c92a24"), Color("eeeeea"), Pattern.STRIPES, 1.5, 0.2],
	"cobbles": [Color("827a73"), Color("3d3835"), Pattern.STONES, 0.3, 0.2],
	"concrete": [Color("b1afa7"), Color("9a9891"), Pattern.STONES, 4.0, 0.0],
	"old_tarmac": [Color("6b6c6e"), Color("56575b"), Pattern.BLOTCHES, 1.6, 0.1],
	"tarmac": [Color("404249"), Color("383a41"), Pattern.BLOTCHES, 0.1, 0.0],
	"dirty_tarmac": [Color("4d4b49"), Color("726754"), Pattern.BLOTCHES, 0.6, 0.0],
	"astroturf": [Color("1f9a55"), Color("1a8549"), Pattern.STRIPES, 4.0, 0.0],
	"grass": [Color("5d8a35"), Color("456f28"), Pattern.BLOTCHES, 0.3, 0.0],
	"dirt": [Color("94683f"), Color("7d5533"), Pattern.BLOTCHES, 0.6, 0.0],
	"gravel": [Color("9b9488"), Color("69645c"), Pattern.BLOTCHES, 0.08, 0.0],
	"gravel_trap": [Color("cdb99a"), Color("8f7c62"), Pattern.BLOTCHES, 0.14, 0.0],
	"sand": [Color("e6c87f"), Color("d6b468"), Pattern.BLOTCHES, 0.9, 0.0],
	"mud": [Color("4f3622"), Color("352315"), Pattern.BLOTCHES, 0.7, 0.4],
}


## A surface that is not built in looks like dirt.
static func of(surface: String) -> ShaderMaterial:
	return with_look(LOOKS.get(surface, LOOKS.dirt))


## [param look] is like an entry of [constant LOOKS].
static func with_look(look: Array) -> ShaderMaterial:
	var finish := ShaderMaterial.new()
	finish.shader = SHADER
	finish.set_shader_parameter(&"grain", GRAIN)
	for index: int in PARAMETERS.size():
		finish.set_shader_parameter(PARAMETERS[index], look[index])
	return finish
