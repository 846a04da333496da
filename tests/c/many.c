/* Many cars in one call. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "harness.h"

#define CARS 150
/* Room for a count of contacts, which stays 0. */
#define STRIDE (INPUTS + GRIPLINE_EXTRA_INPUT_STRIDE)

static uint64_t sims[CARS], twins[CARS];
static float inputs[CARS][STRIDE], outputs[CARS][OUTPUTS];
static int32_t statuses[CARS];

static void line_up(void) {
  for (int car = 0; car < CARS; car++) {
    sims[car] = new_car();
    twins[car] = new_car();
    memcpy(inputs[car], good_inputs(), INPUTS * sizeof(float));
    inputs[car][GRIPLINE_INPUT_STEER] = (float)car / CARS;
    statuses[car] = -1;
  }
}

static int32_t step_all(const uint64_t *cars) {
  for (int car = 0; car < CARS; car++) fill(outputs[car], OUTPUTS, UNTOUCHED);
  return gripline_sim_step_many(cars, CARS, inputs[0], STRIDE, DT, outputs[0], OUTPUTS, statuses);
}

/* Steps the car's twin by itself. */
static int kept_up(int car) {
  float own[OUTPUTS];
  return gripline_sim_step(twins[car], inputs[car], INPUTS, DT, own, OUTPUTS) == GRIPLINE_OK &&
         statuses[car] == GRIPLINE_OK && !memcmp(own, outputs[car], sizeof own);
}

static void many_cars_give_the_same_bits_as_one_by_one_at_any_thread_count(void) {
  for (uint32_t threads = 0; threads < 5; threads++) {
    CHECK_OK(gripline_set_threads(threads));
    for (int tick = 0; tick < 4; tick++) {
      CHECK_OK(step_all(sims));
      for (int car = 0; car < CARS; car++) CHECK(kept_up(car));
    }
  }
  CHECK_FAILS(gripline_set_threads(257), GRIPLINE_INVALID_INPUT, "threads is 257");
}

static void a_freed_a_repeated_and_a_badly_fed_car_stop_no_other(void) {
  uint64_t listed[CARS], freed = sims[9];
  /* The new car takes the freed one's place in the library, and is no repeat of it. */
  CHECK_OK(gripline_sim_free(twins[9]) || gripline_sim_free(freed));
  sims[9] = new_car();
  twins[9] = new_car();
  memcpy(listed, sims, sizeof sims);
  listed[5] = freed;
  listed[140] = sims[2];
  inputs[77][GRIPLINE_INPUT_BRAKE] = NAN;
  CHECK_FAILS(step_all(listed), GRIPLINE_INVALID_HANDLE, "sims[5]: sim handle");
  CHECK(statuses[5] == GRIPLINE_INVALID_HANDLE);
  CHECK(statuses[77] == GRIPLINE_INVALID_INPUT && statuses[140] == GRIPLINE_INVALID_INPUT);
  for (int car = 0; car < CARS; car++) {
    CHECK(car == 5 || car == 77 || car == 140 ? all_are(outputs[car], OUTPUTS, 0) : kept_up(car));
  }
  inputs[77][GRIPLINE_INPUT_BRAKE] = 0;
  CHECK_OK(step_all(sims));
  for (int car = 0; car < CARS; car++) CHECK(kept_up(car));
}

static void a_bad_call_steps_no_car(void) {
  CHECK_FAILS(step_all(NULL), GRIPLINE_NULL_POINTER, "sims is null");
  CHECK(statuses[CARS - 1] == GRIPLINE_NULL_POINTER && all_are(outputs[CARS - 1], OUTPUTS, 0));
  CHECK_FAILS(gripline_sim_step_many(sims, CARS, inputs[0], 0, DT, outputs[0], 6, NULL),
              GRIPLINE_SHORT_INPUT, "inputs has 0");
  CHECK_FAILS(gripline_sim_step_many(sims, CARS, inputs[0], STRIDE, DT, outputs[0], SIZE_MAX, NULL),
              GRIPLINE_INVALID_INPUT, "outputs");
  CHECK_FAILS(gripline_sim_step_many(sims, SIZE_MAX, inputs[0], STRIDE, DT, outputs[0], 6, statuses),
              GRIPLINE_INVALID_INPUT, "count");
  CHECK_OK(gripline_sim_step_many(NULL, 0, NULL, 0, DT, NULL, 0, NULL));
  CHECK_OK(step_all(sims));
  CHECK(kept_up(0));
}

#ifndef __EMSCRIPTEN__
static void *step_backwards(void *status) {
  static float forces[CARS][6];
  uint64_t listed[CARS];
  for (int car = 0; car < CARS; car++) listed[car] = sims[CARS - 1 - car];
  for (int tick = 0; tick < 30; tick++) {
    *(int32_t *)status |= gripline_sim_step_many(listed, CARS, inputs[0], STRIDE, DT, forces[0], 6, NULL);
  }
  return NULL;
}

static void two_threads_may_step_the_same_cars_while_the_thread_count_changes(void) {
  pthread_t other;
  int32_t status = GRIPLINE_OK;
  if (pthread_create(&other, NULL, step_backwards, &status) != 0) abort();
  for (uint32_t tick = 0; tick < 30; tick++) CHECK_OK(gripline_set_threads(tick % 4) || step_all(sims));
  CHECK(pthread_join(other, NULL) == 0 && status == GRIPLINE_OK);
}
#endif

#ifdef __linux__
#include <dirent.h>
#include <time.h>

/* A thread is listed for a moment after it has been joined, and has its name only once it runs. */
static int workers_come_to(int wanted) {
  for (int tries = 0; tries < 500; tries++) {
    int seen = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));) {
      char text[300];
      snprintf(text, sizeof text, "/proc/self/task/%s/comm", task->d_name);
      FILE *name = fopen(text, "r");
      seen += name && fgets(text, sizeof text, name) && !strncmp(text, "gripline-", 9);
      if (name) fclose(name);
    }
    closedir(tasks);
    if (seen == wanted) return 1;
    nanosleep(&(struct timespec){0, 10000000}, NULL);
  }
  return 0;
}

static void the_threads_end_when_asked(void) {
  CHECK(gripline_set_threads(3) == GRIPLINE_OK && workers_come_to(0));
  CHECK(step_all(sims) == GRIPLINE_OK && workers_come_to(2));
  CHECK(gripline_set_threads(1) == GRIPLINE_OK && workers_come_to(0));
}
#endif

void many_car_tests(void) {
  line_up();
  RUN(many_cars_give_the_same_bits_as_one_by_one_at_any_thread_count);
  RUN(a_freed_a_repeated_and_a_badly_fed_car_stop_no_other);
  RUN(a_bad_call_steps_no_car);
#ifndef __EMSCRIPTEN__
  RUN(two_threads_may_step_the_same_cars_while_the_thread_count_changes);
#endif
#ifdef __linux__
  RUN(the_threads_end_when_asked);
#endif
  gripline_set_threads(1);
  for (int car = 0; car < CARS; car++) {
    gripline_sim_free(sims[car]);
    gripline_sim_free(twins[car]);
  }
}
