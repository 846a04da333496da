/* Each mistake gets a status and a message, and does no harm. */
#include "harness.h"

static uint64_t sim;
static float inputs[INPUTS], outputs[OUTPUTS];

#define CHECK_REFUSED(call, status, words) \
  do {                                     \
    fill(outputs, OUTPUTS, UNTOUCHED);     \
    CHECK_FAILS(call, status, words);      \
    CHECK(all_are(outputs, OUTPUTS, 0));   \
  } while (0)

static int32_t step(uint64_t car, float dt) {
  return gripline_sim_step(car, inputs, INPUTS, dt, outputs, OUTPUTS);
}

static void (*mistake)(void);

/* The hash proves that the next steps work, and that the mistake changed nothing. */
static void make_the_mistake_and_drive_on(void) {
  sim = new_car();
  memcpy(inputs, good_inputs(), sizeof inputs);
  mistake();
  CHECK(replays_to_the_hash(sim));
  CHECK_OK(gripline_sim_free(sim));
}

#define RUN_MISTAKE(test) (mistake = test, run(#test, make_the_mistake_and_drive_on))

static void nan_or_infinity_in_any_slot_is_refused_by_number(void) {
  const float bad[] = {NAN, INFINITY, -INFINITY};
  for (int slot = 0; slot < INPUTS; slot++) {
    char words[32];
    sprintf(words, "input %d (", slot);
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
      inputs[slot] = bad[i];
      CHECK_REFUSED(step(sim, DT), GRIPLINE_INVALID_INPUT, words);
    }
    inputs[slot] = good_inputs()[slot];
  }
}

static void a_zero_quaternion_is_refused(void) {
  fill(&inputs[GRIPLINE_INPUT_ORIENTATION_X], 4, 0);
  CHECK_REFUSED(step(sim, DT), GRIPLINE_INVALID_INPUT, "quaternion");
}

static void a_short_input_array_is_refused(void) {
  CHECK_REFUSED(gripline_sim_step(sim, inputs, INPUTS - 1, DT, outputs, OUTPUTS),
                GRIPLINE_SHORT_INPUT, "54");
  CHECK_REFUSED(gripline_sim_step(sim, inputs, 0, DT, outputs, OUTPUTS), GRIPLINE_SHORT_INPUT, "54");
}

static void a_negative_count_is_refused(void) {
  CHECK_REFUSED(gripline_sim_step(sim, inputs, (size_t)-1, DT, outputs, OUTPUTS),
                GRIPLINE_INVALID_INPUT, "inputs");
  CHECK_FAILS(gripline_sim_step(sim, inputs, INPUTS, DT, outputs, (size_t)-1),
              GRIPLINE_INVALID_INPUT, "outputs");
}

static void a_null_pointer_is_refused_by_name(void) {
  uint64_t made;
  size_t needed;
  CHECK_REFUSED(gripline_sim_step(sim, NULL, INPUTS, DT, outputs, OUTPUTS), GRIPLINE_NULL_POINTER,
                "inputs");
  CHECK_FAILS(gripline_sim_step(sim, inputs, INPUTS, DT, NULL, OUTPUTS), GRIPLINE_NULL_POINTER,
              "outputs");
  CHECK_FAILS(gripline_sim_new(NULL, &made), GRIPLINE_NULL_POINTER, "car");
  CHECK_FAILS(gripline_sim_new("coupe", NULL), GRIPLINE_NULL_POINTER, "sim");
  CHECK_FAILS(gripline_sim_load(NULL, &made), GRIPLINE_NULL_POINTER, "path");
  CHECK_FAILS(gripline_sim_describe(sim, NULL, 100, &needed), GRIPLINE_NULL_POINTER, "json");
  CHECK_FAILS(gripline_sim_change(sim, NULL), GRIPLINE_NULL_POINTER, "changes");
  CHECK_FAILS(gripline_catalogue_shelf(NULL, NULL, 0, &needed), GRIPLINE_NULL_POINTER, "shelf");
  CHECK_FAILS(gripline_catalogue(NULL, 0, NULL), GRIPLINE_NULL_POINTER, "json");
}

static void a_tick_of_no_time_or_ten_seconds_is_refused(void) {
  const float bad[] = {0, 10, -DT, NAN, INFINITY};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    CHECK_REFUSED(step(sim, bad[i]), GRIPLINE_INVALID_TIME_STEP, "dt");
  }
}

static void a_reset_to_no_real_speed_is_refused(void) {
  CHECK_FAILS(gripline_sim_reset(sim, NAN), GRIPLINE_INVALID_INPUT, "speed");
}

static void a_freed_handle_is_refused_even_when_its_place_is_taken(void) {
  uint64_t freed = sim;
  size_t size = 1;
  CHECK_OK(gripline_sim_free(freed));
  sim = new_car();
  CHECK_REFUSED(step(freed, DT), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_FAILS(gripline_sim_free(freed), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_FAILS(gripline_sim_resync(freed), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_FAILS(gripline_sim_reset(freed, 0), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_FAILS(gripline_sim_change(freed, "{}"), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_FAILS(gripline_sim_renew_tyres(freed), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_FAILS(gripline_sim_counts(freed, &size, NULL), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK(size == 0);
  CHECK_FAILS(gripline_sim_describe(freed, NULL, 0, &size), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_FAILS(gripline_sim_spec(freed, NULL, 0, &size), GRIPLINE_INVALID_HANDLE, "freed");
}

static void a_made_up_handle_is_refused(void) {
  CHECK_REFUSED(step(0, DT), GRIPLINE_INVALID_HANDLE, "handle");
  CHECK_REFUSED(step(UINT64_MAX, DT), GRIPLINE_INVALID_HANDLE, "handle");
  for (int bit = 0; bit < 64; bit++) {
    CHECK_REFUSED(step(sim ^ (UINT64_C(1) << bit), DT), GRIPLINE_INVALID_HANDLE, "handle");
  }
}

static void a_bad_car_is_refused_with_the_place_of_its_fault(void) {
  const char *negative_mass = "{\"version\": 1, \"base\": \"coupe\", \"body\": {\"mass_kg\": -1}}";
  uint64_t made = sim;
  CHECK_FAILS(gripline_sim_new("{\n\"version\": 1,,", &made), GRIPLINE_INVALID_DATA, "line 2");
  CHECK(made == 0);
  CHECK_FAILS(gripline_sim_new(negative_mass, &made), GRIPLINE_INVALID_DATA, "body.mass_kg");
  CHECK_FAILS(gripline_sim_new("tractor", &made), GRIPLINE_INVALID_DATA, "hatchback");
  CHECK_FAILS(gripline_sim_new("coup\xe9", &made), GRIPLINE_INVALID_DATA, "UTF-8");
  CHECK_FAILS(gripline_sim_load("absent.json", &made), GRIPLINE_IO, "absent.json");
}

static void a_bad_change_is_refused_with_the_place_of_its_fault(void) {
  const char *const bad[][2] = {
      {"{\n\"engine\": ,}", "line 2"},
      {"{\"engine\": \"v8\", \"body.mass_kg\": -1}", "body.mass_kg"},
      {"{\"engine\": \"steam\"}", "rotary"},
      {"{\"axles\": [{}]}", "axles"},
      {"{\"name\": \"coup\xe9\"}", "UTF-8"},
  };
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    CHECK_FAILS(gripline_sim_change(sim, bad[i][0]), GRIPLINE_INVALID_DATA, bad[i][1]);
  }
}

void refusal_tests(void) {
  RUN_MISTAKE(nan_or_infinity_in_any_slot_is_refused_by_number);
  RUN_MISTAKE(a_zero_quaternion_is_refused);
  RUN_MISTAKE(a_short_input_array_is_refused);
  RUN_MISTAKE(a_negative_count_is_refused);
  RUN_MISTAKE(a_null_pointer_is_refused_by_name);
  RUN_MISTAKE(a_tick_of_no_time_or_ten_seconds_is_refused);
  RUN_MISTAKE(a_reset_to_no_real_speed_is_refused);
  RUN_MISTAKE(a_freed_handle_is_refused_even_when_its_place_is_taken);
  RUN_MISTAKE(a_made_up_handle_is_refused);
  RUN_MISTAKE(a_bad_change_is_refused_with_the_place_of_its_fault);
  RUN_MISTAKE(a_bad_car_is_refused_with_the_place_of_its_fault);
}
