/* Races three bots round a circuit, and prints each lap and the results.
 *
 *   cargo build --release
 *   cc ffi/c/examples/race.c -Iinclude target/release/libgripline_c.a -lm -o race
 *   ./race [match.json]
 */
#include <stdio.h>
#include <stdlib.h>

#include "gripline.h"

#define FRAME_S (1.0 / 60)
/* An hour. A match with no rules never ends. */
#define MAX_FRAMES (60 * 3600)
#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char SETUP[] =
    "{\"version\": 1, \"venue\": \"test_loop\", \"rules\": {\"laps\": 2},"
    " \"seats\": [{\"car\": \"coupe\", \"driver\": \"racer\", \"count\": 3}]}";

static void check(int32_t status) {
  if (status == GRIPLINE_OK) return;
  fprintf(stderr, "%s: %s\n", gripline_status_name(status), gripline_last_error());
  exit(EXIT_FAILURE);
}

static int is_over(uint64_t match) {
  float state[GRIPLINE_STATE_OUTPUT_STRIDE];
  check(gripline_match_read(match, GRIPLINE_RECORD_KIND_STATE, state, COUNT(state), NULL));
  return state[GRIPLINE_STATE_OUTPUT_PHASE] == GRIPLINE_PHASE_OVER;
}

static void print_laps(uint64_t match) {
  float event[GRIPLINE_MATCH_EVENT_OUTPUT_STRIDE];
  size_t waiting;
  for (;;) {
    check(gripline_match_read(match, GRIPLINE_RECORD_KIND_EVENTS, event, COUNT(event), &waiting));
    if (waiting == 0) break;
    if (event[GRIPLINE_MATCH_EVENT_OUTPUT_KIND] != GRIPLINE_EVENT_KIND_LAP) continue;
    printf("seat %.0f laps in %.3f s\n", event[GRIPLINE_MATCH_EVENT_OUTPUT_SEAT],
           event[GRIPLINE_MATCH_EVENT_OUTPUT_VALUE]);
  }
}

static void print_standings(uint64_t match) {
  float all[GRIPLINE_MAX_SEATS * GRIPLINE_STANDING_OUTPUT_STRIDE];
  size_t filled;
  check(gripline_match_read(match, GRIPLINE_RECORD_KIND_STANDINGS, all, COUNT(all), &filled));
  for (size_t seat = 0; seat < filled / GRIPLINE_STANDING_OUTPUT_STRIDE; seat++) {
    const float *car = &all[seat * GRIPLINE_STANDING_OUTPUT_STRIDE];
    printf("seat %zu is P%.0f, %s\n", seat, car[GRIPLINE_STANDING_OUTPUT_POSITION],
           car[GRIPLINE_STANDING_OUTPUT_FINISHED] ? "finished" : "still out");
  }
}

int main(int argc, char **argv) {
  uint64_t match;
  check(argc > 1 ? gripline_match_load(argv[1], &match) : gripline_match_new(SETUP, &match));

  /* These are for a person in seat 0. A bot ignores them. */
  float controls[GRIPLINE_CONTROL_INPUT_STRIDE] = {0};
  controls[GRIPLINE_CONTROL_INPUT_THROTTLE] = 1;
  for (int frame = 0; frame < MAX_FRAMES && !is_over(match); frame++) {
    check(gripline_match_advance(match, controls, COUNT(controls), FRAME_S, NULL));
    print_laps(match);
  }

  print_standings(match);
  check(gripline_match_free(match));
  return EXIT_SUCCESS;
}
