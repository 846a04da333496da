/* What the C tests share. They run from the top of the workspace. */
#ifndef HARNESS_H
#define HARNESS_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gripline.h"

#define WHEELS 4
#define INPUTS GRIPLINE_WHEEL_INPUT_INDEX(WHEELS, 0)
#define OUTPUTS GRIPLINE_WHEEL_OUTPUT_INDEX(WHEELS, 0)
#define DT (1.0f / 60)
/* No step writes this, so it shows what was left alone. */
#define UNTOUCHED 12345.0f
#define RACE_FILE "tests/fixtures/match-v1.json"
#define RACE_TICKS 4800
#define TWO_PEOPLE "{\"version\": 1, \"seats\": [{\"count\": 2}]}"
#define COUNT(array) (sizeof(array) / sizeof *(array))

#define RUN(test) run(#test, test)
#define CHECK(claim) check(claim, #claim, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK((call) == GRIPLINE_OK)
#define CHECK_NEAR(seen, expected, within) CHECK(fabs((double)(seen) - (expected)) <= (within))
/* The call gives this status, and its message holds these words. */
#define CHECK_FAILS(call, status, words) \
  CHECK((call) == (status) && strstr(gripline_last_error(), words) != NULL)

void run(const char *name, void (*test)(void));
/* Only for the main thread. */
void check(int holds, const char *claim, const char *file, int line);

/* A new rally car, the one that the recorded drive is for. */
uint64_t new_car(void);
/* One tick of the recorded drive, with the car launching. */
const float *good_inputs(void);
int32_t good_step(uint64_t sim, float *outputs);
/* Whether the recorded drive gives the recorded hash. It may run on any thread. */
int replays_to_the_hash(uint64_t sim);
/* The same for the drive on the pieces of tests/fixtures/ground.jsonl, which the car must have. */
int replays_on_shared_ground(uint64_t sim);
void load_drive(void);

/* What seat 0 does throughout each recorded match. */
extern const float RACE_CONTROLS[GRIPLINE_CONTROL_INPUT_STRIDE];
uint64_t new_race(void);
/* These two may run on any thread. The second first runs the whole race. */
int has_the_race_hash(uint64_t match);
int races_to_the_hash(uint64_t match);
void load_race(void);

/* `gripline_match_read`, or another of its shape. */
typedef int32_t (*reader)(uint64_t, uint32_t, float *, size_t, size_t *);
float slot_of(reader read, uint64_t source, uint32_t kind, int slot);
/* Takes every event, and counts those of one kind. */
int count_events(reader read, uint64_t source, int kind);
int hashes_agree(uint64_t first, uint64_t second);

void fill(float *values, size_t count, float value);
int all_are(const float *values, size_t count, float value);

void buffer_tests(void);
void car_tests(void);
void change_tests(void);
void damage_tests(void);
void driver_tests(void);
void effect_tests(void);
void hosting_tests(void);
void many_car_tests(void);
void match_tests(void);
void mode_tests(void);
void online_tests(void);
void recorded_match_tests(void);
void refusal_tests(void);
void replay_tests(void);
void route_tests(void);
void solid_tests(void);
void telemetry_tests(void);
void thread_tests(void);
void wheel_tests(void);

#endif
