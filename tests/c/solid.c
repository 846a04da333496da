/* Rays, props and a client's venue, on ground that is not level. */
#include "harness.h"

#define RAY(slot) hit[GRIPLINE_RAY_OUTPUT_##slot]

/* A slope of one in ten, which rises along -Z. */
static const char SLOPE[] =
    "{\"version\": 1, \"rules\": {\"mode\": \"none\", \"contact\": \"solid\"}, \"seats\": [{}], \"venue\": {\"course\": "
    "{\"vertices\": [-20, -2, 20, 20, -2, 20, 20, 20, -200, -20, 20, -200], \"triangles\": [0, 1, 2, 0, 2, 3], "
    "\"start\": {\"position\": [0, 0, 0]}}}}";
static const float ABOVE[] = {0, 30, -100}, BELOW[] = {0, 0, -100};
static float hit[GRIPLINE_RAY_OUTPUT_STRIDE];

static void a_ray_meets_the_slope_a_prop_and_a_car_unless_it_skips_them(void) {
  const float over_car[] = {0, 9, 0}, under_car[] = {0, -1, 0}, sky[] = {0, 40, -100}, nowhere[] = {0, NAN, 0};
  uint64_t match;
  int32_t id;
  CHECK_OK(gripline_match_new(SLOPE, &match));
  CHECK_OK(gripline_match_cast_ray(match, ABOVE, BELOW, 1, GRIPLINE_NO_SEAT, hit, COUNT(hit)));
  CHECK(fabsf(RAY(DISTANCE_M) - 20) < 1e-3f && fabsf(RAY(NORMAL_Z) / RAY(NORMAL_Y) - 0.1f) < 1e-4f && RAY(PROP) == -1);

  CHECK_OK(gripline_match_command(match, "{\"command\": \"add_platform\", \"position\": [0, 15, -100], \"size_m\": [4, 1, 4]}", &id));
  CHECK_OK(gripline_match_cast_ray(match, ABOVE, BELOW, 1, GRIPLINE_NO_SEAT, hit, COUNT(hit)));
  CHECK(fabsf(RAY(POSITION_Y) - 16) < 1e-3f && RAY(PROP) == (float)id);
  CHECK_OK(gripline_match_cast_ray(match, ABOVE, BELOW, 0, GRIPLINE_NO_SEAT, hit, COUNT(hit)));
  CHECK(RAY(PROP) == -1);

  CHECK_OK(gripline_match_cast_ray(match, over_car, under_car, 1, GRIPLINE_NO_SEAT, hit, COUNT(hit)));
  CHECK(RAY(SEAT) == 0);
  CHECK_OK(gripline_match_cast_ray(match, over_car, under_car, 1, 0, hit, COUNT(hit)));
  CHECK(RAY(SEAT) == -1 && fabsf(RAY(DISTANCE_M) - 9) < 1e-3f);

  CHECK_OK(gripline_match_cast_ray(match, ABOVE, sky, 1, GRIPLINE_NO_SEAT, hit, COUNT(hit)));
  CHECK(RAY(DISTANCE_M) == -1);
  CHECK(gripline_match_cast_ray(match, ABOVE, nowhere, 1, 0, hit, COUNT(hit)) != GRIPLINE_OK && all_are(hit, COUNT(hit), 0));
  CHECK_FAILS(gripline_match_cast_ray(match, NULL, sky, 1, 0, hit, COUNT(hit)), GRIPLINE_NULL_POINTER, "from");
  CHECK_OK(gripline_match_free(match));
}

static void a_peer_and_a_client_cast_rays_at_the_same_ground(void) {
  static uint8_t packet[GRIPLINE_PACKET_CAPACITY];
  uint64_t match, own, peer, server, client;
  uint32_t id;
  size_t size;
  CHECK_OK(gripline_match_new(SLOPE, &match) | gripline_match_new(SLOPE, &own));
  CHECK_OK(gripline_rollback_new(match, 0, 0, 8, &peer));
  CHECK_OK(gripline_rollback_cast_ray(peer, ABOVE, BELOW, 1, GRIPLINE_NO_SEAT, hit, COUNT(hit)));
  CHECK(fabsf(RAY(DISTANCE_M) - 20) < 1e-3f);

  CHECK_OK(gripline_snapshot_server_new(&server) | gripline_snapshot_client_new(&client));
  CHECK_OK(gripline_snapshot_server_join(server, GRIPLINE_NO_SEAT, &id));
  CHECK_OK(gripline_snapshot_client_add_venue(client, own));
  CHECK_OK(gripline_match_free(own));
  CHECK_FAILS(gripline_snapshot_client_add_venue(client, own), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_OK(gripline_snapshot_client_cast_ray(client, ABOVE, BELOW, hit, COUNT(hit)));
  CHECK(RAY(DISTANCE_M) == -1);
  for (int frame = 0; frame < 60; frame++) {
    CHECK_OK(gripline_snapshot_server_advance(server, match, NULL, 0, 1.0 / 60, NULL));
    while (gripline_snapshot_server_packet(server, id, packet, sizeof packet, &size) == GRIPLINE_OK && size > 0) {
      CHECK_OK(gripline_snapshot_client_receive(client, packet, size));
    }
    CHECK_OK(gripline_snapshot_client_advance(client, NULL, 0, 1.0 / 60));
    CHECK_OK(gripline_snapshot_client_packet(client, packet, sizeof packet, &size));
    if (size > 0) CHECK_OK(gripline_snapshot_server_receive(server, id, packet, size));
  }
  CHECK_OK(gripline_snapshot_client_cast_ray(client, ABOVE, BELOW, hit, COUNT(hit)));
  CHECK(fabsf(RAY(DISTANCE_M) - 20) < 1e-3f);
  CHECK_OK(gripline_snapshot_client_free(client) | gripline_snapshot_server_free(server));
  CHECK_OK(gripline_rollback_free(peer) | gripline_match_free(match));
}

void solid_tests(void) {
  RUN(a_ray_meets_the_slope_a_prop_and_a_car_unless_it_skips_them);
  RUN(a_peer_and_a_client_cast_rays_at_the_same_ground);
}
