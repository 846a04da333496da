/* Sound, bent meshes, debris, steering aids and text. */
#include "harness.h"

#define VOICE_FLOATS ((GRIPLINE_VOICE_CRASH + 1) * GRIPLINE_VOICE_OUTPUT_STRIDE)
#define VOICE(voice, slot) (GRIPLINE_VOICE_##voice * GRIPLINE_VOICE_OUTPUT_STRIDE + GRIPLINE_VOICE_OUTPUT_##slot)

static void a_car_is_heard_at_its_engines_pitch(void) {
  uint64_t sim = new_car();
  float outputs[OUTPUTS], voices[VOICE_FLOATS] = {0}, samples[3] = {0, 0, UNTOUCHED};
  const float *wheels = outputs + GRIPLINE_FIRST_WHEEL_OUTPUT;
  size_t needed;
  CHECK_OK(gripline_sound_clip(GRIPLINE_VOICE_SQUEAL, 4, samples, 2, &needed));
  CHECK(needed == GRIPLINE_CLIP_RATE_HZ / 2 && samples[1] != 0 && samples[2] == UNTOUCHED);
  CHECK_FAILS(gripline_sound_clip(9, 4, NULL, 0, &needed), GRIPLINE_INVALID_INPUT, "voice is 9");
  CHECK_OK(good_step(sim, outputs));
  CHECK_OK(gripline_sound_mix(outputs, OUTPUTS, wheels, WHEELS * GRIPLINE_WHEEL_OUTPUT_STRIDE, 900, 7000, 15, 1, voices, VOICE_FLOATS));
  CHECK_NEAR(voices[VOICE(COASTING, PITCH)], outputs[GRIPLINE_OUTPUT_RPM] / 3000, 1e-6);
  CHECK(voices[VOICE(PULLING, LEVEL)] + voices[VOICE(COASTING, LEVEL)] > 0 && voices[VOICE(CRASH, LEVEL)] == 1);
  CHECK_FAILS(gripline_sound_mix(NULL, 0, NULL, 0, 0, 0, 0, 1, voices, 3), GRIPLINE_SHORT_INPUT, "voices has 3");
  gripline_sim_free(sim);
}

static void a_lattice_that_has_all_moved_moves_a_mesh_as_far(void) {
  float bend[GRIPLINE_BEND_INPUT_STRIDE] = {0}, dents[3 * GRIPLINE_DENT_NODES], vertex[3] = {1, 2, 3}, normal[3] = {0, 1, 0};
  fill(dents, COUNT(dents), 0.25f);
  CHECK_FAILS(gripline_dents_bend(bend, COUNT(bend), dents, COUNT(dents), vertex, NULL, 3), GRIPLINE_INVALID_INPUT, "lattice");
  fill(bend + GRIPLINE_BEND_INPUT_MOST_X, 3, 1);
  bend[GRIPLINE_BEND_INPUT_RIGHT_X] = bend[GRIPLINE_BEND_INPUT_UP_Y] = bend[GRIPLINE_BEND_INPUT_BACK_Z] = 0.5f;
  CHECK_OK(gripline_dents_bend(bend, COUNT(bend), dents, COUNT(dents), vertex, normal, 3));
  CHECK(vertex[0] == 1.5f && vertex[1] == 2.5f && vertex[2] == 3.5f);
  CHECK_NEAR(normal[1], 1, 1e-6);
}

static void a_part_is_thrown_a_car_is_aided_and_latin_1_is_decoded(void) {
  uint64_t sim = new_car();
  float outputs[OUTPUTS], thrown[GRIPLINE_THROW_OUTPUT_STRIDE];
  char text[8];
  CHECK_FAILS(gripline_sim_throw_part(sim, GRIPLINE_PART_FRONT_LEFT, thrown, COUNT(thrown)), GRIPLINE_INVALID_INPUT, "stepped");
  CHECK_OK(good_step(sim, outputs));
  CHECK_OK(gripline_sim_throw_part(sim, GRIPLINE_PART_FRONT_LEFT, thrown, COUNT(thrown)));
  CHECK_NEAR(thrown[GRIPLINE_THROW_OUTPUT_VELOCITY_Y], 2.5, 0.5);
  CHECK_OK(gripline_sim_aid_steering(sim, "arcade"));
  CHECK(gripline_sim_aid_steering(sim, "yacht") != GRIPLINE_OK && strstr(gripline_last_error(), "yacht"));
  CHECK_OK(gripline_decode_text((const uint8_t *)"9\xB0", 2, text, sizeof text, NULL));
  CHECK(strcmp(text, "9\xC2\xB0") == 0);
  gripline_sim_free(sim);
}

void effect_tests(void) {
  RUN(a_car_is_heard_at_its_engines_pitch);
  RUN(a_lattice_that_has_all_moved_moves_a_mesh_as_far);
  RUN(a_part_is_thrown_a_car_is_aided_and_latin_1_is_decoded);
}
