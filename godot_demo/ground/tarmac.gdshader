// Tarmac in a field, painted with a grid, a straight and a skid pad. Lengths are in metres.
shader_type spatial;

uniform vec3 tarmac : source_color = vec3(0.25, 0.26, 0.29);
uniform vec3 grass : source_color = vec3(0.27, 0.4, 0.2);
uniform vec3 white : source_color = vec3(0.9, 0.9, 0.88);
uniform vec3 pad : source_color = vec3(0.17, 0.33, 0.5);
uniform vec2 paved_half_size = vec2(205.0, 420.0);
uniform vec2 pad_centre;
uniform float pad_radius;
uniform sampler2D grain : filter_linear_mipmap_anisotropic, repeat_enable;

varying vec2 place;

// How much of a pixel lies within half_width of a line that is this far away.
float line(float away, float half_width) {
	float pixel = max(fwidth(away), 1e-4);
	return clamp((half_width - abs(away)) / pixel + 0.5, 0.0, min(1.0, 2.0 * half_width / pixel));
}

float stripes(float along, float period, float half_width) {
	return line(abs(mod(along + 0.5 * period, period) - 0.5 * period), half_width);
}

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	float off_circle = distance(place, pad_centre) - pad_radius;
	vec3 colour = tarmac * (1.0 - 0.3 * max(stripes(place.x + 5.0, 10.0, 0.04), stripes(place.y, 10.0, 0.04)));
	colour = mix(colour, pad, line(off_circle, 4.0));
	float paint = max(line(off_circle, 0.1), line(abs(off_circle) - 4.0, 0.08));
	paint = max(paint, line(abs(place.x) - 6.0, 0.1));
	paint = max(paint, line(place.x, 0.07) * stripes(place.y, 9.0, 1.5));
	colour = mix(colour, white, paint);
	float paved = line(place.x, paved_half_size.x) * line(place.y, paved_half_size.y);
	float mottle = texture(grain, place * 0.6).r + texture(grain, place * 0.011).r;
	ALBEDO = mix(grass, colour, paved) * (0.85 + 0.15 * mottle);
	ROUGHNESS = 0.95;
	SPECULAR = 0.15;
}
