// Ground of one surface: two colours, mixed by a pattern. Lengths are in metres.
shader_type spatial;

uniform vec3 colour : source_color;
uniform vec3 fleck : source_color;
// The size of the blotches, or of a stripe or a stone.
uniform float pattern_size;
// 0 is blotches, 1 is stripes, 2 is stones with joints between them, and 3 is chequers.
uniform int pattern;
uniform float gloss;
// Whether the pattern follows the mesh's UV, across and along in metres, and not the world's axes.
uniform bool follows_uv;
uniform sampler2D grain : filter_linear_mipmap_anisotropic, repeat_enable;

varying vec2 place;

// A wave between 0 and 1, high for `duty` of its period. It fades to its mean before it can shimmer.
float bands(float along, float duty) {
	float pixel = max(fwidth(along), 1e-4);
	float sharp = clamp((0.5 * duty - abs(fract(along) - 0.5)) / pixel + 0.5, 0.0, 1.0);
	return mix(sharp, duty, smoothstep(0.1, 0.6, pixel));
}

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	vec2 cell = (follows_uv ? UV : place) / pattern_size;
	float share = smoothstep(0.4, 0.75, texture(grain, cell / 16.0).r);
	if (pattern == 1) {
		share = bands(0.5 * cell.y, 0.5);
	} else if (pattern == 2) {
		share = max(bands(cell.y, 0.12), bands(cell.x + 0.5 * floor(cell.y + 0.5), 0.12));
	} else if (pattern == 3) {
		share = mix(bands(0.5 * cell.x + 0.25, 0.5), bands(0.5 * cell.x + 0.75, 0.5), bands(0.5 * cell.y + 0.25, 0.5));
	}
	ALBEDO = mix(colour, fleck, share) * (0.7 + 0.2 * texture(grain, place * 0.03).r);
	ROUGHNESS = mix(0.95, 0.15, gloss);
	SPECULAR = mix(0.1, 0.5, gloss);
}
