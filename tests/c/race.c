/* The recorded race that every host replays. */
#include "harness.h"

const float RACE_CONTROLS[GRIPLINE_CONTROL_INPUT_STRIDE] = {
    [GRIPLINE_CONTROL_INPUT_THROTTLE] = 1, [GRIPLINE_CONTROL_INPUT_STEER] = 0.1f};

static char recorded_hash[GRIPLINE_HASH_SIZE];

void load_race(void) {
  FILE *hash = fopen("tests/fixtures/match.hash", "r");
  if (!hash || !fgets(recorded_hash, sizeof recorded_hash, hash)) {
    fputs("could not read tests/fixtures/match.hash\n", stderr);
    exit(EXIT_FAILURE);
  }
  fclose(hash);
}

uint64_t new_race(void) {
  uint64_t match;
  CHECK_OK(gripline_match_load(RACE_FILE, &match));
  return match;
}

int has_the_race_hash(uint64_t match) {
  char hash[GRIPLINE_HASH_SIZE];
  gripline_match_hash(match, hash, sizeof hash, NULL);
  if (strcmp(hash, recorded_hash) == 0) return 1;
  printf("the race's hash is \"%s\", and the recorded one \"%s\"\n", hash, recorded_hash);
  return 0;
}

int races_to_the_hash(uint64_t match) {
  for (int tick = 0; tick < RACE_TICKS; tick++) {
    if (gripline_match_tick(match, RACE_CONTROLS, COUNT(RACE_CONTROLS))) return 0;
  }
  return has_the_race_hash(match);
}
