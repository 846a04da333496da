/* Buffers of every size, in every place. */
#include "harness.h"

#define SPARE 16
#define ROOM (INPUTS + OUTPUTS + SPARE)

/* A new car's first step. */
static void first_step(const void *inputs, size_t input_count, void *outputs, size_t output_count) {
  uint64_t sim = new_car();
  CHECK_OK(gripline_sim_step(sim, inputs, input_count, DT, outputs, output_count));
  CHECK_OK(gripline_sim_free(sim));
}

static int starts_as_usual(const void *outputs, size_t count) {
  float usual[OUTPUTS];
  first_step(good_inputs(), INPUTS, usual, OUTPUTS);
  return memcmp(outputs, usual, count * sizeof(float)) == 0;
}

static void a_short_output_buffer_gets_the_slots_that_fit(void) {
  const size_t counts[] = {0, 1, 6, GRIPLINE_FIRST_WHEEL_OUTPUT + 1, OUTPUTS - 1};
  for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
    float outputs[OUTPUTS];
    fill(outputs, OUTPUTS, UNTOUCHED);
    first_step(good_inputs(), INPUTS, outputs, counts[i]);
    CHECK(starts_as_usual(outputs, counts[i]));
    CHECK(all_are(outputs + counts[i], OUTPUTS - counts[i], UNTOUCHED));
  }
}

static void longer_buffers_work_and_the_spare_outputs_are_zero(void) {
  float inputs[INPUTS + SPARE] = {0}, outputs[OUTPUTS + SPARE];
  memcpy(inputs, good_inputs(), INPUTS * sizeof(float));
  fill(outputs, OUTPUTS + SPARE, UNTOUCHED);
  first_step(inputs, INPUTS + SPARE, outputs, OUTPUTS + SPARE);
  CHECK(starts_as_usual(outputs, OUTPUTS) && all_are(outputs + OUTPUTS, SPARE, 0));
}

static void check_step_at_byte_offsets(size_t inputs_at, size_t outputs_at) {
  float room[ROOM];
  char *bytes = (char *)room;
  memcpy(bytes + inputs_at, good_inputs(), INPUTS * sizeof(float));
  first_step(bytes + inputs_at, INPUTS, bytes + outputs_at, OUTPUTS);
  CHECK(starts_as_usual(bytes + outputs_at, OUTPUTS));
}

static void inputs_and_outputs_may_overlap(void) {
  check_step_at_byte_offsets(0, 0);
  check_step_at_byte_offsets(0, (INPUTS - 1) * sizeof(float));
  check_step_at_byte_offsets((OUTPUTS - 1) * sizeof(float), 0);
}

static void buffers_need_no_alignment(void) {
  check_step_at_byte_offsets(1, (INPUTS + 1) * sizeof(float));
  check_step_at_byte_offsets(0, INPUTS * sizeof(float) + 3);

  uint64_t room[2], sim;
  void *odd = (char *)room + 1;
  CHECK_OK(gripline_sim_new("coupe", odd));
  memcpy(&sim, odd, sizeof sim);
  CHECK_OK(gripline_sim_describe(sim, NULL, 0, odd));
  CHECK_OK(gripline_sim_free(sim));
}

static void describe_says_what_it_needs_and_writes_all_or_nothing(void) {
  uint64_t sim = new_car();
  size_t size = 0, needed = 0;
  CHECK_OK(gripline_sim_describe(sim, NULL, 0, &size));
  char *json = malloc(size + 1);
  memset(json, '#', size + 1);

  CHECK_FAILS(gripline_sim_describe(sim, json, 0, &needed), GRIPLINE_BUFFER_TOO_SMALL, "capacity");
  CHECK(needed == size && json[0] == '#');
  CHECK_FAILS(gripline_sim_describe(sim, json, size - 1, NULL), GRIPLINE_BUFFER_TOO_SMALL, "needs");
  CHECK(json[0] == '\0' && json[size - 1] == '#');
  CHECK_OK(gripline_sim_describe(sim, json, size, &needed));
  CHECK(needed == size && strlen(json) + 1 == size && json[size] == '#');
  CHECK(strstr(json, "\"mass_kg\"") && strstr(json, "\"wheel3.load_n\""));

  free(json);
  CHECK_OK(gripline_sim_free(sim));
}

void buffer_tests(void) {
  RUN(a_short_output_buffer_gets_the_slots_that_fit);
  RUN(longer_buffers_work_and_the_spare_outputs_are_zero);
  RUN(inputs_and_outputs_may_overlap);
  RUN(buffers_need_no_alignment);
  RUN(describe_says_what_it_needs_and_writes_all_or_nothing);
}
