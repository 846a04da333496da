/* The recorded matches that every host replays. */
#include "harness.h"

const float RACE_CONTROLS[GRIPLINE_CONTROL_INPUT_STRIDE] = {
    [GRIPLINE_CONTROL_INPUT_THROTTLE] = 1, [GRIPLINE_CONTROL_INPUT_STEER] = 0.1f};

/* Each has a set-up in NAME-v1.json, and a hash in NAME.hash. */
static const char *const RECORDED[] = {"match", "derby", "rally", "football", "attack", "hills", "ramps", "mesh", "vehicles"};

static char race_hash[GRIPLINE_HASH_SIZE];

static void load_hash(const char *path, char *hash) {
  FILE *file = fopen(path, "r");
  if (!file || !fgets(hash, GRIPLINE_HASH_SIZE, file)) {
    fprintf(stderr, "could not read %s\n", path);
    exit(EXIT_FAILURE);
  }
  fclose(file);
}

void load_race(void) { load_hash("tests/fixtures/match.hash", race_hash); }

uint64_t new_race(void) {
  uint64_t match;
  CHECK_OK(gripline_match_load(RACE_FILE, &match));
  return match;
}

static int has_hash(uint64_t match, const char *recorded_hash) {
  char hash[GRIPLINE_HASH_SIZE];
  gripline_match_hash(match, hash, sizeof hash, NULL);
  if (strcmp(hash, recorded_hash) == 0) return 1;
  printf("the match's hash is \"%s\", and the recorded one \"%s\"\n", hash, recorded_hash);
  return 0;
}

static int runs_to(uint64_t match, const char *recorded_hash) {
  for (int tick = 0; tick < RACE_TICKS; tick++) {
    if (gripline_match_tick(match, RACE_CONTROLS, COUNT(RACE_CONTROLS))) return 0;
  }
  return has_hash(match, recorded_hash);
}

int has_the_race_hash(uint64_t match) { return has_hash(match, race_hash); }

int races_to_the_hash(uint64_t match) { return runs_to(match, race_hash); }

static void each_recorded_match_gives_its_recorded_hash(void) {
  for (size_t i = 0; i < COUNT(RECORDED); i++) {
    char path[64], hash[GRIPLINE_HASH_SIZE];
    uint64_t match;
    snprintf(path, sizeof path, "tests/fixtures/%s.hash", RECORDED[i]);
    load_hash(path, hash);
    snprintf(path, sizeof path, "tests/fixtures/%s-v1.json", RECORDED[i]);
    CHECK_OK(gripline_match_load(path, &match));
    check(runs_to(match, hash), path, __FILE__, __LINE__);
    CHECK_OK(gripline_match_free(match));
  }
}

void recorded_match_tests(void) { RUN(each_recorded_match_gives_its_recorded_hash); }
