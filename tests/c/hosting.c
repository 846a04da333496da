/* Shared ground, touches, fitting a car to a model, and a hosted race. */
#include "harness.h"

#define ALL_LAYERS 0xFFFFFFFFu

static uint64_t recorded_ground(void) {
  uint64_t ground;
  uint32_t piece;
  char line[400];
  FILE *pieces = fopen("tests/fixtures/ground.jsonl", "r");
  CHECK_OK(gripline_ground_new(&ground));
  while (pieces && fgets(line, sizeof line, pieces)) CHECK_OK(gripline_ground_add(ground, line, NULL, 0, NULL, 0, NULL, 0, &piece));
  if (pieces) fclose(pieces);
  return ground;
}

static void the_drive_on_shared_ground_gives_its_hash_after_the_grounds_handle_is_freed(void) {
  uint64_t ground = recorded_ground(), sim = new_car(), bare = new_car();
  CHECK_OK(gripline_sim_set_ground(sim, ground, ALL_LAYERS, ALL_LAYERS, NULL, 0));
  CHECK_OK(gripline_ground_free(ground));
  CHECK(replays_on_shared_ground(sim) && !replays_on_shared_ground(bare));
  CHECK(gripline_sim_set_ground(sim, ground, 1, 1, NULL, 0) == GRIPLINE_INVALID_HANDLE);
  gripline_sim_free(sim);
  gripline_sim_free(bare);
}

static void a_mesh_is_added_moved_pushed_and_removed(void) {
  const float corners[] = {-50, 0, 50, 50, 0, 50, 0, 0, -50};
  const char *mesh = "{\"shape\": \"mesh\", \"materials\": [\"M_Gravel\"], \"body\": 5}";
  float inputs[INPUTS] = {0}, outputs[OUTPUTS], push[GRIPLINE_PUSH_OUTPUT_STRIDE], placement[GRIPLINE_PLACEMENT_INPUT_STRIDE] = {0};
  uint64_t ground, sim = new_car();
  uint32_t piece;
  int32_t surface;
  CHECK_OK(gripline_ground_new(&ground));
  CHECK_FAILS(gripline_ground_add(ground, mesh, corners, 8, NULL, 0, NULL, 0, &piece), GRIPLINE_INVALID_DATA, "vertices");
  CHECK_OK(gripline_ground_add(ground, mesh, corners, 9, NULL, 0, NULL, 0, &piece));
  CHECK_OK(gripline_sim_set_ground(sim, ground, ALL_LAYERS, ALL_LAYERS, NULL, 0));
  inputs[GRIPLINE_INPUT_POSITION_Y] = 0.5f;
  inputs[GRIPLINE_INPUT_ORIENTATION_W] = 1;
  for (int wheel = 0; wheel < WHEELS; wheel++) inputs[GRIPLINE_WHEEL_INPUT_INDEX(wheel, GRIPLINE_WHEEL_INPUT_DISTANCE_M)] = -1;
  CHECK_OK(gripline_sim_step(sim, inputs, INPUTS, DT, outputs, OUTPUTS));
  CHECK_OK(gripline_sim_surface_of(sim, "M_Gravel", &surface));
  CHECK(surface == GRIPLINE_SURFACE_GRAVEL && outputs[GRIPLINE_WHEEL_OUTPUT_INDEX(0, GRIPLINE_WHEEL_OUTPUT_SURFACE)] == surface);
  CHECK(outputs[GRIPLINE_WHEEL_OUTPUT_INDEX(0, GRIPLINE_WHEEL_OUTPUT_GROUND_BODY)] == 5);
  CHECK_OK(gripline_sim_push_on_ground(sim, 0, 1e4f, push, COUNT(push)));
  CHECK_NEAR(push[GRIPLINE_PUSH_OUTPUT_FORCE_Y], -outputs[GRIPLINE_WHEEL_OUTPUT_INDEX(0, GRIPLINE_WHEEL_OUTPUT_LOAD_N)], 1);

  CHECK_FAILS(gripline_ground_place(ground, piece, placement, COUNT(placement)), GRIPLINE_INVALID_INPUT, "axes");
  placement[GRIPLINE_PLACEMENT_INPUT_RIGHT_X] = placement[GRIPLINE_PLACEMENT_INPUT_UP_Y] = placement[GRIPLINE_PLACEMENT_INPUT_BACK_Z] = 1;
  placement[GRIPLINE_PLACEMENT_INPUT_POSITION_Y] = -3;
  CHECK_OK(gripline_ground_place(ground, piece, placement, COUNT(placement)));
  CHECK_OK(gripline_sim_step(sim, inputs, INPUTS, DT, outputs, OUTPUTS));
  CHECK(outputs[GRIPLINE_OUTPUT_WHEELS_ON_GROUND] == 0);
  CHECK_OK(gripline_ground_remove(ground, piece));
  CHECK_FAILS(gripline_ground_remove(ground, piece), GRIPLINE_INVALID_INPUT, "no such piece");
  gripline_ground_free(ground);
  gripline_sim_free(sim);
}

static void two_touches_of_one_body_make_one_contact(void) {
  float inputs[INPUTS + GRIPLINE_EXTRA_INPUT_STRIDE + GRIPLINE_CONTACT_CAPACITY * GRIPLINE_CONTACT_INPUT_STRIDE];
  float touches[2][GRIPLINE_TOUCH_INPUT_STRIDE] = {{-0.5f, 0.5f, -2, 0, 0, 1, 0, 0, 9}, {0.5f, 0.5f, -2, 0, 0, 1, 0, 0, 9}};
  uint64_t sim = new_car();
  memcpy(inputs, good_inputs(), INPUTS * sizeof *inputs);
  CHECK_FAILS(gripline_sim_merge_touches(sim, *touches, 2 * COUNT(*touches), DT, inputs, INPUTS), GRIPLINE_SHORT_INPUT, "contacts");
  CHECK_OK(gripline_sim_merge_touches(sim, *touches, 2 * COUNT(*touches), DT, inputs, COUNT(inputs)));
  CHECK(inputs[INPUTS + GRIPLINE_EXTRA_INPUT_CONTACT_COUNT] == 1);
  CHECK_NEAR(inputs[INPUTS + GRIPLINE_EXTRA_INPUT_STRIDE + GRIPLINE_CONTACT_INPUT_CLOSING_MPS], 9, 1e-3);
  gripline_sim_free(sim);
}

static void a_car_is_fitted_to_a_box_on_four_wheels(void) {
  /* Two opposite corners of each part. */
  const float points[] = {-0.9f, 0.3f, -2,    0.9f,  1.5f, 2,    -0.9f, 0, 1,     -0.7f, 0.6f, 1.6f,  0.7f, 0, 1,
                          0.9f,  0.6f, 1.6f,  -0.9f, 0,    -1.6f, -0.7f, 0.6f, -1, 0.7f,  0,    -1.6f, 0.9f, 0.6f, -1};
  const uint32_t counts[] = {2, 2, 2, 2, 2};
  const char *names = "body\nwheel\nwheel\nwheel\nwheel";
  static char json[1 << 15];
  size_t needed;
  CHECK_OK(gripline_fit(names, counts, 5, points, COUNT(points), "{\"mass_kg\": 1234}", json, sizeof json, &needed));
  CHECK(strstr(json, "\"mass_kg\":1234") && strstr(json, "\"track_m\":1.6") && strstr(json, "\"parts\":[2]"));
  CHECK_FAILS(gripline_fit("", counts, 3, points, 18, "", json, sizeof json, &needed), GRIPLINE_INVALID_DATA, "two to eight axles");
  CHECK_FAILS(gripline_fit(names, counts, 3, points, 18, "", json, sizeof json, &needed), GRIPLINE_SHORT_INPUT, "names has 5 lines");
  CHECK_FAILS(gripline_fit(names, counts, 5, points, 18, "", json, sizeof json, &needed), GRIPLINE_SHORT_INPUT, "point_counts");
}

static void a_hosted_match_puts_its_cars_on_the_grid_and_holds_them(void) {
  uint64_t match, sims[] = {new_car(), new_car()}, placed;
  float inputs[2][INPUTS];
  CHECK_OK(gripline_match_new("{\"version\": 1, \"venue\": \"oval\", \"rules\": {\"contact\": \"hosted\"}, \"seats\": [{\"count\": 2}]}", &match));
  for (int seat = 0; seat < 2; seat++) memcpy(inputs[seat], good_inputs(), sizeof *inputs);
  CHECK_FAILS(gripline_match_host(match, sims, 1, *inputs, INPUTS, DT, &placed), GRIPLINE_SHORT_INPUT, "2 seats");
  CHECK_OK(gripline_match_host(match, sims, 2, *inputs, INPUTS, DT, &placed));
  CHECK(placed == 3 && inputs[0][GRIPLINE_INPUT_BRAKE] + inputs[0][GRIPLINE_INPUT_HANDBRAKE] > 0);
  CHECK(fabs(inputs[0][GRIPLINE_INPUT_POSITION_X] - inputs[1][GRIPLINE_INPUT_POSITION_X]) > 1);
  CHECK_OK(gripline_match_host(match, sims, 2, *inputs, INPUTS, DT, &placed));
  CHECK(placed == 0 && slot_of(gripline_match_read, match, GRIPLINE_RECORD_KIND_STATE, GRIPLINE_STATE_OUTPUT_TICK) == 4);
  gripline_match_free(match);
  for (int seat = 0; seat < 2; seat++) gripline_sim_free(sims[seat]);
}

void hosting_tests(void) {
  RUN(the_drive_on_shared_ground_gives_its_hash_after_the_grounds_handle_is_freed);
  RUN(a_mesh_is_added_moved_pushed_and_removed);
  RUN(two_touches_of_one_body_make_one_contact);
  RUN(a_car_is_fitted_to_a_box_on_four_wheels);
  RUN(a_hosted_match_puts_its_cars_on_the_grid_and_holds_them);
}
