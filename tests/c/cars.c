/* Making cars and using them as intended. */
#include "harness.h"

/* The car takes a single jolt for a collision, with or without a resync. */
#define CORRECTED_TICKS 10

static char text[1 << 16];

static void check_is_the_rally_car_and_free(uint64_t sim) {
  CHECK(replays_to_the_hash(sim));
  CHECK_OK(gripline_sim_free(sim));
}

static void the_recorded_drive_gives_the_recorded_hash(void) {
  check_is_the_rally_car_and_free(new_car());
}

static void another_car_gives_another_hash(void) {
  uint64_t sim;
  CHECK_OK(gripline_sim_new("coupe", &sim));
  CHECK(!replays_to_the_hash(sim));
  CHECK_OK(gripline_sim_free(sim));
}

static void a_car_made_from_its_spec_is_the_same_car(void) {
  uint64_t sim = new_car(), copy;
  CHECK_OK(gripline_sim_spec(sim, text, sizeof text, NULL));
  CHECK_OK(gripline_sim_free(sim));
  CHECK_OK(gripline_sim_new(text, &copy));
  check_is_the_rally_car_and_free(copy);
}

static void a_car_loads_from_a_file(void) {
  uint64_t sim;
  CHECK_OK(gripline_sim_load("rust_physics/data/cars/rally.json", &sim));
  check_is_the_rally_car_and_free(sim);
}

static void the_catalogue_lists_the_cars_and_tyres(void) {
  CHECK_OK(gripline_catalogue(text, sizeof text, NULL));
  CHECK(strstr(text, "\"cars\":[") && strstr(text, "\"coupe\"") && strstr(text, "\"tyres\":["));
}

static void a_shelf_gives_its_key_and_each_entrys_description_and_text(void) {
  size_t size;
  CHECK_OK(gripline_catalogue_shelf("engines", NULL, 0, &size));
  CHECK_OK(gripline_catalogue_shelf("engines", text, sizeof text, NULL));
  CHECK(size == strlen(text) + 1 && strstr(text, "\"key\":\"engine\""));
  CHECK(strstr(text, "{\"name\":\"v8\",\"description\":\"A ") && strstr(text, "\\\"torque_curve\\\""));
  CHECK_OK(gripline_catalogue_shelf("surfaces", text, sizeof text, NULL));
  CHECK(strstr(text, "\"key\":null") && strstr(text, "\"name\":\"ice\""));
  CHECK_FAILS(gripline_catalogue_shelf("hats", text, sizeof text, &size), GRIPLINE_INVALID_DATA,
              "gearboxes");
  CHECK(size == 0 && text[0] == 0);
}

static void the_library_agrees_with_the_header(void) {
  uint64_t sim = new_car();
  size_t inputs, outputs;
  CHECK(gripline_abi_version() == GRIPLINE_ABI_VERSION);
  CHECK_OK(gripline_sim_counts(sim, &inputs, NULL));
  CHECK_OK(gripline_sim_counts(sim, NULL, &outputs));
  CHECK(inputs == 54 && inputs == INPUTS && outputs == OUTPUTS);
  CHECK(!strcmp(gripline_status_name(GRIPLINE_OK), "OK"));
  CHECK(!strcmp(gripline_status_name(GRIPLINE_INVALID_HANDLE), "INVALID_HANDLE"));
  CHECK(!strcmp(gripline_status_name(-1), "UNKNOWN"));
  CHECK_OK(gripline_sim_free(sim));
}

static void a_reset_spins_the_wheels_and_picks_a_gear_for_its_speed(void) {
  const float speed_mps = 30, least_radius_m = 0.25f, greatest_radius_m = 0.4f;
  uint64_t sim = new_car();
  float outputs[OUTPUTS];
  CHECK_OK(gripline_sim_reset(sim, speed_mps));
  CHECK_OK(gripline_sim_step(sim, good_inputs(), INPUTS, 0.001f, outputs, OUTPUTS));
  float spin = outputs[GRIPLINE_WHEEL_OUTPUT_INDEX(3, GRIPLINE_WHEEL_OUTPUT_SPIN_RADPS)];
  CHECK(spin > speed_mps / greatest_radius_m && spin < speed_mps / least_radius_m);
  CHECK(outputs[GRIPLINE_OUTPUT_GEAR] > 1);
  CHECK_OK(gripline_sim_free(sim));
}

static float lift_after_the_body_is_moved(int resync) {
  uint64_t sim = new_car();
  float inputs[INPUTS], outputs[OUTPUTS];
  memcpy(inputs, good_inputs(), sizeof inputs);
  CHECK_OK(good_step(sim, outputs));
  for (int tick = 0; tick < CORRECTED_TICKS; tick++) {
    inputs[GRIPLINE_INPUT_VELOCITY_Y] += 0.05f;
    if (resync) CHECK_OK(gripline_sim_resync(sim));
    CHECK_OK(gripline_sim_step(sim, inputs, INPUTS, DT, outputs, OUTPUTS));
  }
  CHECK_OK(gripline_sim_free(sim));
  return outputs[GRIPLINE_OUTPUT_FORCE_Y];
}

static void a_resync_changes_how_a_correction_is_read(void) {
  CHECK(lift_after_the_body_is_moved(1) == lift_after_the_body_is_moved(1));
  CHECK(lift_after_the_body_is_moved(1) != lift_after_the_body_is_moved(0));
}

void car_tests(void) {
  RUN(the_recorded_drive_gives_the_recorded_hash);
  RUN(another_car_gives_another_hash);
  RUN(a_car_made_from_its_spec_is_the_same_car);
  RUN(a_car_loads_from_a_file);
  RUN(the_catalogue_lists_the_cars_and_tyres);
  RUN(a_shelf_gives_its_key_and_each_entrys_description_and_text);
  RUN(the_library_agrees_with_the_header);
  RUN(a_reset_spins_the_wheels_and_picks_a_gear_for_its_speed);
  RUN(a_resync_changes_how_a_correction_is_read);
}
