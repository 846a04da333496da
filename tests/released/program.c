/* A program of the first release, built against the header beside it. It must go on working, unedited. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gripline.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define OK(call) HOLDS((call) == GRIPLINE_OK)
#define HOLDS(claim) holds((claim), #claim, __LINE__)

static char text[1 << 18];

static void holds(int is_so, const char *claim, int line) {
  if (is_so) return;
  fprintf(stderr, "line %d: %s\n%s\n", line, claim, gripline_last_error());
  exit(EXIT_FAILURE);
}

static const char *after(const char *from, const char *mark) {
  const char *found = strstr(from, mark);
  HOLDS(found != NULL);
  return found + strlen(mark);
}

/* The body moves only up and along its nose. */
static void drive_a_hosted_car(void) {
  const float dt = 1.0f / 60;
  float in[GRIPLINE_WHEEL_INPUT_INDEX(4, 0)] = {0}, out[GRIPLINE_WHEEL_OUTPUT_INDEX(4, 0)];
  float mass_kg, ray_height_m[4], load_n = 0;
  uint64_t sim;
  OK(gripline_sim_new("coupe", &sim));
  OK(gripline_sim_describe(sim, text, sizeof text, NULL));
  mass_kg = strtof(after(after(text, "\"mass_kg\""), ":"), NULL);
  const char *place = text;
  for (int wheel = 0; wheel < 4; wheel++) {
    place = after(after(place, "\"ray_origin\""), ",");
    ray_height_m[wheel] = strtof(place, NULL);
  }

  in[GRIPLINE_INPUT_ORIENTATION_W] = 1;
  in[GRIPLINE_INPUT_POSITION_Y] = 0.5f;
  in[GRIPLINE_INPUT_THROTTLE] = 1;
  for (int tick = 0; tick < 300; tick++) {
    for (int wheel = 0; wheel < 4; wheel++) {
      float *record = &in[GRIPLINE_WHEEL_INPUT_INDEX(wheel, 0)];
      record[GRIPLINE_WHEEL_INPUT_DISTANCE_M] = in[GRIPLINE_INPUT_POSITION_Y] + ray_height_m[wheel];
      record[GRIPLINE_WHEEL_INPUT_NORMAL_Y] = 1;
    }
    OK(gripline_sim_step(sim, in, COUNT(in), dt, out, COUNT(out)));
    in[GRIPLINE_INPUT_VELOCITY_Y] += (out[GRIPLINE_OUTPUT_FORCE_Y] / mass_kg - 9.81f) * dt;
    in[GRIPLINE_INPUT_VELOCITY_Z] += out[GRIPLINE_OUTPUT_FORCE_Z] / mass_kg * dt;
    in[GRIPLINE_INPUT_POSITION_Y] += in[GRIPLINE_INPUT_VELOCITY_Y] * dt;
    in[GRIPLINE_INPUT_POSITION_Z] += in[GRIPLINE_INPUT_VELOCITY_Z] * dt;
  }
  for (int wheel = 0; wheel < 4; wheel++) {
    load_n += out[GRIPLINE_WHEEL_OUTPUT_INDEX(wheel, GRIPLINE_WHEEL_OUTPUT_LOAD_N)];
  }
  HOLDS(out[GRIPLINE_OUTPUT_SPEED_MPS] > 15 && out[GRIPLINE_OUTPUT_RPM] > 2000);
  HOLDS(fabsf(out[GRIPLINE_OUTPUT_SPEED_MPS] + in[GRIPLINE_INPUT_VELOCITY_Z]) < 0.5f);
  HOLDS(fabsf(load_n / (mass_kg * 9.81f) - 1) < 0.1f);

  HOLDS(gripline_sim_step(sim, in, 3, dt, out, COUNT(out)) == GRIPLINE_SHORT_INPUT);
  OK(gripline_sim_free(sim));
  HOLDS(gripline_sim_free(sim) == GRIPLINE_INVALID_HANDLE);
}

static void race_two_bots(void) {
  float state[GRIPLINE_STATE_OUTPUT_STRIDE], cars[2][GRIPLINE_STANDING_OUTPUT_STRIDE];
  uint64_t match;
  int32_t seat;
  OK(gripline_match_new("{\"version\": 1, \"venue\": \"test_loop\", \"rules\": {\"laps\": 1},"
                        " \"seats\": [{\"car\": \"kart\", \"driver\": \"racer\"}]}",
                        &match));
  OK(gripline_match_command(match, "{\"command\": \"spawn\", \"driver\": \"bot\"}", &seat));
  HOLDS(seat == 1);
  for (int minute = 0; minute < 3; minute++) OK(gripline_match_advance(match, NULL, 0, 60, NULL));
  OK(gripline_match_read(match, GRIPLINE_RECORD_KIND_STATE, state, COUNT(state), NULL));
  OK(gripline_match_read(match, GRIPLINE_RECORD_KIND_STANDINGS, &cars[0][0], 2 * COUNT(*cars), NULL));
  HOLDS(state[GRIPLINE_STATE_OUTPUT_PHASE] == GRIPLINE_PHASE_OVER);
  HOLDS(cars[0][GRIPLINE_STANDING_OUTPUT_FINISHED] && cars[1][GRIPLINE_STANDING_OUTPUT_FINISHED]);
  HOLDS(cars[0][GRIPLINE_STANDING_OUTPUT_POSITION] + cars[1][GRIPLINE_STANDING_OUTPUT_POSITION] == 3);
  OK(gripline_match_free(match));
}

int main(void) {
  HOLDS(gripline_abi_version() >= GRIPLINE_ABI_VERSION);
  drive_a_hosted_car();
  race_two_bots();
  puts("ok     a program of the first release drives and races");
  return EXIT_SUCCESS;
}
