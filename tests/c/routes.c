/* The route tools, against circles and straight lines. */
#include "harness.h"

#define PI 3.14159265358979323846
#define RADIUS_M 50.0
#define CORNERS 72

/* It starts due east of the origin, and turns left. */
static uint64_t new_circle(void) {
  double points[2 * CORNERS];
  uint64_t route;
  for (int i = 0; i < CORNERS; i++) {
    points[2 * i] = RADIUS_M * cos(2 * PI * i / CORNERS);
    points[2 * i + 1] = RADIUS_M * sin(2 * PI * i / CORNERS);
  }
  CHECK_OK(gripline_route_new(points, COUNT(points), GRIPLINE_ROUTE_CLOSED, 1, &route));
  return route;
}

static double length_and_free(uint64_t route) {
  double length_m;
  CHECK_OK(gripline_route_length(route, &length_m, NULL));
  CHECK_OK(gripline_route_free(route));
  return length_m;
}

static void straight_lines_are_resampled_evenly(void) {
  const double corners[] = {0, 0, 4, 0, 4, 2}, expected[] = {0, 0, 2, 0, 4, 0, 4};
  double points[8] = {[7] = UNTOUCHED};
  uint64_t route;
  size_t needed;
  CHECK_OK(gripline_route_new(corners, COUNT(corners), GRIPLINE_ROUTE_STRAIGHT, 2, &route));
  CHECK_OK(gripline_route_points(route, points, 7, &needed));
  CHECK(needed == 8 && !memcmp(points, expected, sizeof expected) && points[7] == UNTOUCHED);
  CHECK(length_and_free(route) == 6);
}

static void a_circle_has_its_length_curvature_and_nearest_points(void) {
  uint64_t route = new_circle();
  float curvatures[400];
  double x, y, heading_rad, curvature, distance_m, offset_m;
  size_t count;
  CHECK_OK(gripline_route_curvatures(route, curvatures, COUNT(curvatures), &count));
  CHECK(count == 314);
  for (size_t i = 0; i < count; i++) CHECK_NEAR(curvatures[i], 1 / RADIUS_M, 2e-4);

  CHECK_OK(gripline_route_at(route, RADIUS_M * PI / 2, 10, &x, &y, &heading_rad, &curvature));
  CHECK_NEAR(hypot(x, y - 40), 0, 0.02);
  CHECK_NEAR(heading_rad, PI / 2, 1e-3);
  CHECK_NEAR(curvature, 1 / RADIUS_M, 2e-4);
  CHECK_OK(gripline_route_nearest(route, -53, 0, &distance_m, &offset_m));
  CHECK_NEAR(hypot(distance_m - RADIUS_M * PI, offset_m + 3), 0, 0.02);
  CHECK_NEAR(length_and_free(route), 2 * PI * RADIUS_M, 0.02);
}

static void following_keeps_to_its_own_side_of_a_hairpin(void) {
  const double corners[] = {0, 0, 100, 0, 100, 10, 0, 10};
  double distance_m, offset_m;
  uint64_t route;
  CHECK_OK(gripline_route_new(corners, COUNT(corners), GRIPLINE_ROUTE_STRAIGHT, 1, &route));
  CHECK_OK(gripline_route_nearest(route, 20, 6, &distance_m, &offset_m));
  CHECK_NEAR(hypot(distance_m - 190, offset_m - 4), 0, 1e-6);
  CHECK_OK(gripline_route_follow(route, 20, 6, 18, &distance_m, &offset_m));
  CHECK_NEAR(hypot(distance_m - 20, offset_m - 6), 0, 1e-6);
  CHECK_OK(gripline_route_free(route));
}

static void a_lane_lies_to_the_left_and_the_racing_line_round_a_ring_takes_its_outside(void) {
  const float widths_m[] = {2, 6};
  uint64_t route = new_circle(), lane, line;
  CHECK_OK(gripline_route_lane(route, 5, &lane));
  CHECK_OK(gripline_route_racing_line(route, widths_m, COUNT(widths_m), 2, &line));
  CHECK_OK(gripline_route_free(route));
  CHECK_NEAR(length_and_free(lane) / (2 * PI), RADIUS_M - 5, 0.02);
  CHECK_NEAR(length_and_free(line) / (2 * PI), RADIUS_M + 6 - 1, 0.2);
}

static void a_circuit_is_the_same_by_name_from_a_file_and_in_a_match(void) {
  uint64_t named, loaded, raced, line, match;
  CHECK_OK(gripline_route_of_circuit("oval", &named));
  CHECK_OK(gripline_route_load("rust_physics/data/circuits/oval.json", &loaded));
  CHECK_OK(gripline_match_new("{\"version\": 1, \"venue\": \"oval\", \"seats\": [{}]}", &match));
  CHECK_OK(gripline_route_of_match(match, &raced));
  CHECK_OK(gripline_match_free(match));
  CHECK_OK(gripline_route_racing_line(raced, NULL, 0, 2, &line));
  double length_m = length_and_free(named);
  CHECK(length_and_free(loaded) == length_m && length_and_free(raced) == length_m);
  CHECK_NEAR(length_and_free(line), length_m, 0.05 * length_m);
}

static void a_plan_down_a_straight_brakes_once_from_its_fastest_to_rest(void) {
  const double ends[] = {0, 0, 0, 300};
  float speeds[301], braking[GRIPLINE_BRAKING_POINT_STRIDE];
  double time_s, summed_s = 0;
  size_t needed;
  uint64_t route;
  CHECK_OK(gripline_route_new(ends, COUNT(ends), 0, 1, &route));
  CHECK_OK(gripline_route_plan(route, "kart", "tarmac", speeds, COUNT(speeds), braking,
                               COUNT(braking), &needed, &time_s));
  for (int i = 0; i < 300; i++) summed_s += 2 / (speeds[i] + speeds[i + 1]);
  CHECK_NEAR(time_s, summed_s, 1e-3);
  CHECK(needed == COUNT(braking) && braking[2] == speeds[lroundf(braking[0])] && braking[3] == 0);
  CHECK_NEAR(braking[0] + braking[1], 300, 1e-3);
  CHECK(speeds[0] == 0 && braking[2] > 15);

  CHECK_FAILS(gripline_route_plan(route, "kart", "cheese", speeds, COUNT(speeds), NULL, 0, &needed, &time_s),
              GRIPLINE_INVALID_DATA, "cheese");
  CHECK(all_are(speeds, COUNT(speeds), 0) && needed == 0 && time_s == 0);
  CHECK_OK(gripline_route_free(route));
}

static void what_is_no_route_is_refused(void) {
  const double points[] = {0, 0, 9, 0, NAN, 0};
  const float narrow_m[] = {0.5f, 0.5f};
  double x = 1;
  uint64_t route = new_circle(), made;
  CHECK_FAILS(gripline_route_new(points, 6, 0, 1, &made), GRIPLINE_INVALID_DATA, "points[2]");
  CHECK_FAILS(gripline_route_new(points, 3, 0, 1, &made), GRIPLINE_SHORT_INPUT, "pairs");
  CHECK_FAILS(gripline_route_new(points, 4, 4, 1, &made), GRIPLINE_INVALID_INPUT, "flags");
  CHECK_FAILS(gripline_route_new(points, 4, 0, 0, &made), GRIPLINE_INVALID_DATA, "spacing");
  CHECK_FAILS(gripline_route_new(NULL, 4, 0, 1, &made), GRIPLINE_NULL_POINTER, "points");
  CHECK_FAILS(gripline_route_of_circuit("monaco", &made), GRIPLINE_INVALID_DATA, "monaco");
  CHECK_FAILS(gripline_route_lane(route, NAN, &made), GRIPLINE_INVALID_INPUT, "offset_m");
  CHECK_FAILS(gripline_route_racing_line(route, NULL, 0, 2, &made), GRIPLINE_INVALID_DATA, "widths");
  CHECK_FAILS(gripline_route_racing_line(route, narrow_m, 2, 2, &made), GRIPLINE_INVALID_DATA, "1.00 m wide");
  CHECK_FAILS(gripline_route_nearest(route, 0, INFINITY, NULL, NULL), GRIPLINE_INVALID_INPUT, "y is inf");
  CHECK_FAILS(gripline_route_at(route, NAN, 0, &x, NULL, NULL, NULL), GRIPLINE_INVALID_INPUT, "distance_m");
  CHECK(made == 0 && x == 0);
  CHECK_OK(gripline_route_free(route));
}

void route_tests(void) {
  RUN(straight_lines_are_resampled_evenly);
  RUN(a_circle_has_its_length_curvature_and_nearest_points);
  RUN(following_keeps_to_its_own_side_of_a_hairpin);
  RUN(a_lane_lies_to_the_left_and_the_racing_line_round_a_ring_takes_its_outside);
  RUN(a_circuit_is_the_same_by_name_from_a_file_and_in_a_match);
  RUN(a_plan_down_a_straight_brakes_once_from_its_fastest_to_rest);
  RUN(what_is_no_route_is_refused);
}
