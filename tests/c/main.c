#include "harness.h"

static int passed, failed, faults;
/* If any tests are named on the command line, only those run. */
static char **named;

static int is_chosen(const char *name) {
  for (char **it = named; *it; it++) {
    if (strcmp(*it, name) == 0) return 1;
  }
  return !*named;
}

void check(int holds, const char *claim, const char *file, int line) {
  if (holds) return;
  faults++;
  printf("%s:%d: %s\n  last error: %s\n", file, line, claim, gripline_last_error());
}

void run(const char *name, void (*test)(void)) {
  if (!is_chosen(name)) return;
  faults = 0;
  test();
  ++*(faults ? &failed : &passed);
  printf("%s %s\n", faults ? "FAILED" : "ok    ", name);
  fflush(stdout);
}

void fill(float *values, size_t count, float value) {
  for (size_t i = 0; i < count; i++) values[i] = value;
}

int all_are(const float *values, size_t count, float value) {
  while (count > 0 && values[count - 1] == value) count--;
  return count == 0;
}

int main(int argc, char **argv) {
  named = argv + 1;
  load_drive();
  load_race();
  car_tests();
  change_tests();
  damage_tests();
  effect_tests();
  hosting_tests();
  refusal_tests();
  buffer_tests();
  match_tests();
  recorded_match_tests();
  mode_tests();
  solid_tests();
  replay_tests();
  online_tests();
  driver_tests();
  route_tests();
#ifndef __EMSCRIPTEN__ /* A web build has one thread. */
  thread_tests();
#endif
  wheel_tests();
  many_car_tests();
  telemetry_tests();
  printf("%d passed, %d failed\n", passed, failed);
  return failed || passed < argc - 1 ? EXIT_FAILURE : EXIT_SUCCESS;
}
