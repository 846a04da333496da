/* Changing a car while it drives. */
#include "harness.h"

#define HEAVIER_KG 2100.0f
#define SPEED_MPS 30.0f
#define REAR_LEFT(slot) GRIPLINE_WHEEL_OUTPUT_INDEX(2, GRIPLINE_WHEEL_OUTPUT_##slot)

static char text[1 << 16];
static float inputs[INPUTS], outputs[OUTPUTS];

/* Holds the body's pose, as on a rolling road that runs at SPEED_MPS. */
static void roll(uint64_t sim, int ticks) {
  while (ticks--) CHECK_OK(gripline_sim_step(sim, inputs, INPUTS, DT, outputs, OUTPUTS));
}

/* The number that follows the next `key` in the text, which is left just after it. */
static float number_after(char **at, const char *key) {
  return strtof(strstr(*at, key) + strlen(key), at);
}

/* Stands the body level at its resting height, and gives its mass. A change moves the rays. */
static float fit_body(uint64_t sim) {
  char *at = text;
  CHECK_OK(gripline_sim_describe(sim, text, sizeof text, NULL));
  float mass_kg = number_after(&at, "\"mass_kg\":");
  float height_m = number_after(&at, "\"centre_of_mass_height_m\":");
  for (int wheel = 0; wheel < WHEELS; wheel++) {
    float *ground = &inputs[GRIPLINE_WHEEL_INPUT_INDEX(wheel, 0)];
    number_after(&at, "\"ray_origin\":[");
    ground[GRIPLINE_WHEEL_INPUT_DISTANCE_M] = height_m + number_after(&at, ",");
    ground[GRIPLINE_WHEEL_INPUT_NORMAL_Y] = 1;
  }
  return mass_kg;
}

static uint64_t new_rolling_car(void) {
  uint64_t sim = new_car();
  fill(inputs, INPUTS, 0);
  inputs[GRIPLINE_INPUT_ORIENTATION_W] = 1;
  inputs[GRIPLINE_INPUT_VELOCITY_Z] = -SPEED_MPS;
  fit_body(sim);
  roll(sim, 120);
  return sim;
}

/* Drags the rear tyres on the handbrake. */
static uint64_t new_car_on_used_tyres(void) {
  uint64_t sim = new_rolling_car();
  inputs[GRIPLINE_INPUT_HANDBRAKE] = 1;
  roll(sim, 120);
  inputs[GRIPLINE_INPUT_HANDBRAKE] = 0;
  roll(sim, 60);
  return sim;
}

static void a_change_shows_in_the_description_and_the_spec(void) {
  uint64_t sim = new_rolling_car();
  CHECK_OK(gripline_sim_change(sim, "{\"engine\": \"v12\", \"body.mass_kg\": 2100}"));
  CHECK_OK(gripline_sim_describe(sim, text, sizeof text, NULL));
  CHECK(strstr(text, "\"mass_kg\":2100") && strstr(text, "\"max_turbo_pa\":0"));
  CHECK_OK(gripline_sim_spec(sim, text, sizeof text, NULL));
  CHECK(strstr(text, "\"v12\"") != NULL);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_change_keeps_the_acceleration_the_gear_and_the_tyres(void) {
  uint64_t sim = new_car_on_used_tyres();
  float lift_mps2 = outputs[GRIPLINE_OUTPUT_FORCE_Y] / fit_body(sim);
  float gear = outputs[GRIPLINE_OUTPUT_GEAR], wear = outputs[REAR_LEFT(WEAR)];
  CHECK_OK(gripline_sim_change(sim, "{\"body.mass_kg\": 2100, \"engine\": \"v8\"}"));
  CHECK(fit_body(sim) == HEAVIER_KG);
  roll(sim, 1);
  CHECK(fabsf(outputs[GRIPLINE_OUTPUT_FORCE_Y] / HEAVIER_KG - lift_mps2) < 0.05f * lift_mps2);
  CHECK(gear > 1 && outputs[GRIPLINE_OUTPUT_GEAR] == gear);
  CHECK(wear > 0 && outputs[REAR_LEFT(WEAR)] >= wear);
  CHECK_OK(gripline_sim_free(sim));
}

static void renewed_tyres_are_cool_and_unworn_and_roll_on(void) {
  uint64_t sim = new_car_on_used_tyres();
  float wear = outputs[REAR_LEFT(WEAR)], tread_c = outputs[REAR_LEFT(MIDDLE_C)];
  float spin_radps = outputs[REAR_LEFT(SPIN_RADPS)];
  CHECK_OK(gripline_sim_renew_tyres(sim));
  roll(sim, 1);
  CHECK(outputs[REAR_LEFT(WEAR)] < 0.01f * wear);
  CHECK(outputs[REAR_LEFT(MIDDLE_C)] < tread_c - 5);
  CHECK(fabsf(outputs[REAR_LEFT(SPIN_RADPS)] - spin_radps) < 0.05f * spin_radps);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_pickup_fills_the_tank_of_boost_and_no_further(void) {
  uint64_t sim = new_rolling_car();
  CHECK_OK(gripline_sim_change(sim, "{\"assists\": \"kart_racer\"}"));
  CHECK_OK(gripline_sim_set_boost(sim, 150, 1));
  CHECK(gripline_sim_set_boost(sim, -1, 0) == GRIPLINE_INVALID_DATA);
  roll(sim, 1);
  CHECK(outputs[GRIPLINE_OUTPUT_BOOST_TANK] == 100 && outputs[GRIPLINE_OUTPUT_BOOSTING] == 1);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_refill_sets_the_fuel_gauge_and_refuses_more_than_full(void) {
  uint64_t sim = new_car_on_used_tyres();
  CHECK_OK(gripline_sim_refill(sim, 0.25f, 1));
  CHECK(gripline_sim_refill(sim, 2, 1) == GRIPLINE_INVALID_DATA);
  roll(sim, 1);
  CHECK(outputs[GRIPLINE_OUTPUT_FUEL] == 0.25f);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_change_can_add_a_surface(void) {
  const int slot = GRIPLINE_WHEEL_INPUT_INDEX(2, GRIPLINE_WHEEL_INPUT_SURFACE);
  uint64_t sim = new_rolling_car();
  inputs[slot] = GRIPLINE_SURFACE_ICE;
  roll(sim, 1);
  CHECK(outputs[REAR_LEFT(SURFACE)] == GRIPLINE_SURFACE_ICE && outputs[REAR_LEFT(SURFACE_GRIP)] < 0.5f);
  inputs[slot] = 40;
  CHECK_FAILS(gripline_sim_step(sim, inputs, INPUTS, DT, outputs, OUTPUTS), GRIPLINE_INVALID_INPUT,
              "surface");
  CHECK_OK(gripline_sim_change(sim, "{\"surfaces.glue\": {\"id\": 40, \"grip_along\": 2}}"));
  roll(sim, 1);
  CHECK(outputs[REAR_LEFT(SURFACE)] == 40 && outputs[REAR_LEFT(SURFACE_GRIP)] > 1.5f);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_wheel_takes_a_steer_and_a_puncture_of_its_own(void) {
  uint64_t sim = new_rolling_car();
  const float straight_rad = outputs[REAR_LEFT(STEER_RAD)];
  CHECK_OK(gripline_sim_set_wheel(sim, 2, 0, 0, 0.05f));
  CHECK_OK(gripline_sim_set_tyre_health(sim, 2, 0.75f));
  CHECK_FAILS(gripline_sim_set_wheel(sim, WHEELS, 0, 0, 0), GRIPLINE_INVALID_INPUT, "wheel");
  roll(sim, 10);
  CHECK_NEAR(fabsf(outputs[REAR_LEFT(STEER_RAD)] - straight_rad), 0.05, 0.01);
  CHECK(outputs[REAR_LEFT(TYRE_HEALTH)] == 0.75f);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_car_tows_only_a_trailer_that_fits_its_hitch(void) {
  uint64_t car = new_rolling_car(), caravan, semi_trailer;
  float pulls[2 * GRIPLINE_PUSH_OUTPUT_STRIDE];
  CHECK_OK(gripline_sim_new("caravan", &caravan));
  CHECK_OK(gripline_sim_new("semi_trailer", &semi_trailer));
  CHECK_OK(gripline_sim_tow(car, caravan, 0));
  CHECK_OK(gripline_sim_uncouple(car, caravan));
  CHECK(gripline_sim_tow(car, semi_trailer, 0) != GRIPLINE_OK && strstr(gripline_last_error(), "coupling.kind"));
  CHECK(gripline_sim_tow(car, car, 0) != GRIPLINE_OK);
  fill(pulls, COUNT(pulls), UNTOUCHED);
  CHECK_OK(gripline_sim_rope_pull(car, caravan, 20, pulls, COUNT(pulls)));
  CHECK(pulls[GRIPLINE_PUSH_OUTPUT_FORCE_Z] == 0);
  CHECK_OK(gripline_sim_free(semi_trailer));
  CHECK_OK(gripline_sim_free(caravan));
  CHECK_OK(gripline_sim_free(car));
}

static void low_detail_holds_the_car_up_as_full_detail_does(void) {
  uint64_t sim = new_rolling_car();
  const float full_n = outputs[GRIPLINE_OUTPUT_FORCE_Y];
  CHECK_OK(gripline_sim_set_low_detail(sim, 1));
  roll(sim, 10);
  CHECK_NEAR(outputs[GRIPLINE_OUTPUT_FORCE_Y], full_n, 0.01f * full_n);
  CHECK(outputs[GRIPLINE_OUTPUT_AT_REST] == 0);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_standing_car_rests_in_place_of_a_step(void) {
  uint64_t sim = new_car();
  fill(inputs, INPUTS, 0);
  inputs[GRIPLINE_INPUT_ORIENTATION_W] = 1;
  fit_body(sim);
  roll(sim, 600);
  CHECK(outputs[GRIPLINE_OUTPUT_AT_REST] == 1);
  fill(outputs, OUTPUTS, UNTOUCHED);
  CHECK_OK(gripline_sim_rest(sim, DT, outputs, OUTPUTS));
  CHECK(outputs[GRIPLINE_OUTPUT_AT_REST] == 1 && outputs[REAR_LEFT(LOAD_N)] > 1000);
  CHECK_FAILS(gripline_sim_rest(sim, -DT, outputs, OUTPUTS), GRIPLINE_INVALID_TIME_STEP, "dt");
  CHECK_OK(gripline_sim_free(sim));
}

void change_tests(void) {
  RUN(low_detail_holds_the_car_up_as_full_detail_does);
  RUN(a_standing_car_rests_in_place_of_a_step);
  RUN(a_wheel_takes_a_steer_and_a_puncture_of_its_own);
  RUN(a_car_tows_only_a_trailer_that_fits_its_hitch);
  RUN(a_change_shows_in_the_description_and_the_spec);
  RUN(a_change_keeps_the_acceleration_the_gear_and_the_tyres);
  RUN(renewed_tyres_are_cool_and_unworn_and_roll_on);
  RUN(a_pickup_fills_the_tank_of_boost_and_no_further);
  RUN(a_refill_sets_the_fuel_gauge_and_refuses_more_than_full);
  RUN(a_change_can_add_a_surface);
}
