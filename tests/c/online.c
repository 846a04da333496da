/* Snapshots and rollback, with the packets handed straight over. */
#include "harness.h"

#define CONTROL GRIPLINE_CONTROL_INPUT_STRIDE
#define FRAME_S (1.0 / 60)

static const float THROTTLE[CONTROL] = {[GRIPLINE_CONTROL_INPUT_THROTTLE] = 1};
static uint8_t packet[GRIPLINE_PACKET_CAPACITY];
static size_t size;
static char text[1 << 16];

static float z_of(reader read, uint64_t source, int seat) {
  return slot_of(read, source, GRIPLINE_RECORD_KIND_POSES, seat * GRIPLINE_POSE_OUTPUT_STRIDE + GRIPLINE_POSE_OUTPUT_POSITION_Z);
}

/* How far behind the server the client draws seat 1, which drives along -Z. */
static float lag_s(uint64_t client, uint64_t match) {
  const int velocity = GRIPLINE_POSE_OUTPUT_STRIDE + GRIPLINE_POSE_OUTPUT_VELOCITY_Z;
  return (z_of(gripline_match_read, match, 1) - z_of(gripline_snapshot_client_read, client, 1)) /
         slot_of(gripline_match_read, match, GRIPLINE_RECORD_KIND_POSES, velocity);
}

static void serve(uint64_t server, uint64_t match, uint64_t client, uint32_t id, int frames) {
  while (frames-- > 0) {
    CHECK_OK(gripline_snapshot_server_advance(server, match, NULL, 0, FRAME_S, NULL));
    /* A refusal must not cost the packet. */
    CHECK_FAILS(gripline_snapshot_server_packet(server, id, packet, 10, &size), GRIPLINE_BUFFER_TOO_SMALL, "2048");
    while (gripline_snapshot_server_packet(server, id, packet, sizeof packet, &size) == GRIPLINE_OK && size > 0) {
      CHECK_OK(gripline_snapshot_client_receive(client, packet, size));
    }
    CHECK_OK(gripline_snapshot_client_advance(client, THROTTLE, CONTROL, FRAME_S));
    CHECK_OK(gripline_snapshot_client_packet(client, packet, sizeof packet, &size));
    if (size > 0) CHECK_OK(gripline_snapshot_server_receive(server, id, packet, size));
  }
}

static void a_client_drives_its_seat_and_draws_what_the_server_has(void) {
  uint64_t match, server, client;
  uint32_t id, revision;
  int32_t seat;
  CHECK_OK(gripline_match_new(TWO_PEOPLE, &match) | gripline_snapshot_server_new(&server) | gripline_snapshot_client_new(&client));
  CHECK_OK(gripline_snapshot_server_join(server, GRIPLINE_NO_SEAT, &id));
  CHECK_OK(gripline_snapshot_server_set_seat(server, id, 1));
  CHECK_OK(gripline_snapshot_client_scene(client, &revision, &seat));
  CHECK(revision == 0 && seat == GRIPLINE_NO_SEAT);
  serve(server, match, client, id, 180);
  CHECK_OK(gripline_snapshot_client_scene(client, &revision, &seat));
  CHECK(revision > 0 && seat == 1 && z_of(gripline_match_read, match, 1) < -6);
  const float behind_s = lag_s(client, match);
  CHECK_OK(gripline_snapshot_client_set_predicting(client, 1));
  serve(server, match, client, id, 60);
  CHECK(behind_s > 0.03 && fabs(lag_s(client, match)) < behind_s / 2);

  CHECK_OK(gripline_match_command(match, "{\"command\": \"respawn\", \"seat\": 0}", NULL));
  CHECK_OK(gripline_snapshot_server_notice(server, match));
  CHECK(count_events(gripline_match_read, match, GRIPLINE_EVENT_KIND_RESPAWN) == 1);
  CHECK_OK(gripline_snapshot_server_tick(server, match, NULL, 0));
  CHECK_OK(gripline_match_command(match, "{\"command\": \"pause\"}", NULL));
  serve(server, match, client, id, 60);
  CHECK(count_events(gripline_snapshot_client_read, client, GRIPLINE_EVENT_KIND_RESPAWN) == 1);
  CHECK_NEAR(z_of(gripline_snapshot_client_read, client, 0), z_of(gripline_match_read, match, 0), 0.01);
  CHECK_OK(gripline_snapshot_client_describe(client, text, sizeof text, NULL));
  CHECK(strstr(text, "\"seats\"") != NULL);
  CHECK_OK(gripline_snapshot_client_snapshot(client, text, sizeof text, NULL));
  CHECK(strstr(text, "position_z") != NULL);
  CHECK_OK(gripline_match_free(match) | gripline_snapshot_server_free(server) | gripline_snapshot_client_free(client));
}

static void bad_packets_seats_and_ids_are_refused(void) {
  const float two_seats[2 * CONTROL] = {0};
  const uint8_t rubbish[] = {255, 255, 255};
  uint64_t server, client;
  uint32_t id, second;
  double silence_s = -1;
  CHECK_OK(gripline_snapshot_server_new(&server) | gripline_snapshot_client_new(&client));
  CHECK_OK(gripline_snapshot_server_join(server, 0, &id));
  CHECK(gripline_snapshot_server_join(server, 0, &second) != GRIPLINE_OK && second == 0);
  CHECK_FAILS(gripline_snapshot_server_join(server, -2, &second), GRIPLINE_INVALID_INPUT, "seat is -2");
  CHECK_FAILS(gripline_snapshot_server_receive(server, id, rubbish, sizeof rubbish), GRIPLINE_INVALID_DATA, "packet");
  CHECK_FAILS(gripline_snapshot_client_receive(client, NULL, 0), GRIPLINE_INVALID_DATA, "packet");
  CHECK_FAILS(gripline_snapshot_client_receive(client, NULL, 3), GRIPLINE_NULL_POINTER, "packet");
  CHECK_FAILS(gripline_snapshot_client_advance(client, two_seats, COUNT(two_seats), FRAME_S), GRIPLINE_INVALID_INPUT, "one seat");
  CHECK_FAILS(gripline_snapshot_client_packet(client, packet, sizeof packet, NULL), GRIPLINE_NULL_POINTER, "size");
  CHECK_FAILS(gripline_snapshot_client_free(server), GRIPLINE_INVALID_HANDLE, "another kind");
  CHECK_OK(gripline_snapshot_server_silence(server, id, &silence_s));
  CHECK(silence_s == 0);
  CHECK_OK(gripline_snapshot_server_leave(server, id));
  CHECK_FAILS(gripline_snapshot_server_leave(server, id), GRIPLINE_INVALID_INPUT, "id is 1");
  CHECK_OK(gripline_snapshot_server_free(server) | gripline_snapshot_client_free(client));
}

static void a_peer_draws_a_hosted_car(void) {
  uint64_t sim = new_car(), sender, receiver;
  float outputs[OUTPUTS], drawn[OUTPUTS], pose[GRIPLINE_POSE_OUTPUT_STRIDE], dents[4];
  uint32_t id;
  size_t count;
  double silence_s;
  CHECK_OK(gripline_sender_new(&sender) | gripline_receiver_new(&receiver));
  CHECK_OK(gripline_sender_join(sender, &id) | gripline_sim_set_health(sim, GRIPLINE_PART_ENGINE, 0.5f));
  CHECK_OK(gripline_receiver_advance(receiver, DT, &count));
  CHECK(count == 0);
  for (int tick = 0; tick < 60; tick++) {
    CHECK_OK(good_step(sim, outputs));
    CHECK_OK(gripline_sender_record(sender, sim, good_inputs(), INPUTS, outputs, OUTPUTS, DT));
    while (gripline_sender_packet(sender, id, packet, sizeof packet, &size) == GRIPLINE_OK && size > 0) {
      CHECK_OK(gripline_receiver_receive(receiver, packet, size));
      CHECK_OK(gripline_packet_json(packet, size, text, sizeof text, NULL));
    }
    CHECK_OK(gripline_receiver_advance(receiver, DT, &count));
    CHECK_OK(gripline_receiver_packet(receiver, packet, sizeof packet, &size));
    if (size > 0) CHECK_OK(gripline_sender_receive(sender, id, packet, size));
  }
  fill(dents, COUNT(dents), UNTOUCHED);
  CHECK_OK(gripline_receiver_pose(receiver, pose, COUNT(pose)) | gripline_receiver_dents(receiver, dents, COUNT(dents)));
  CHECK_OK(gripline_receiver_outputs(receiver, drawn, OUTPUTS));
  CHECK(count == OUTPUTS && all_are(dents, COUNT(dents), 0) && *text == '{');
  CHECK_NEAR(pose[GRIPLINE_POSE_OUTPUT_POSITION_Y], good_inputs()[GRIPLINE_INPUT_POSITION_Y], 0.01);
  CHECK_NEAR(drawn[GRIPLINE_OUTPUT_HEALTH_FRONT_LEFT + GRIPLINE_PART_ENGINE], 0.5, 0.01);
  CHECK_OK(gripline_receiver_describe(receiver, text, sizeof text, NULL));
  CHECK(strstr(text, "\"rally\"") != NULL);
  CHECK_OK(gripline_receiver_snapshot(receiver, text, sizeof text, NULL));
  CHECK(strstr(text, "rpm") != NULL);
  CHECK_OK(gripline_sender_silence(sender, id, &silence_s) | gripline_sender_leave(sender, id));
  CHECK(silence_s < 0.2);
  CHECK_OK(gripline_sender_free(sender) | gripline_receiver_free(receiver) | gripline_sim_free(sim));
}

static void two_peers_agree_though_packets_are_lost(void) {
  uint64_t match, peers[2], copy, confirmed, desync;
  CHECK_OK(gripline_match_new(TWO_PEOPLE, &match));
  CHECK_FAILS(gripline_rollback_new(match, 2, 0, 30, peers), GRIPLINE_INVALID_INPUT, "seat is 2");
  for (uint32_t seat = 0; seat < 2; seat++) CHECK_OK(gripline_rollback_new(match, seat, 2, 30, &peers[seat]));
  for (int frame = 0; frame < 240; frame++) {
    for (int seat = 0; seat < 2; seat++) {
      CHECK_OK(gripline_rollback_advance(peers[seat], THROTTLE, seat && frame > 30 ? CONTROL : 0, FRAME_S, NULL));
      CHECK_OK(gripline_rollback_packet(peers[seat], packet, sizeof packet, &size));
      if (frame % 4 == 0) CHECK_OK(gripline_rollback_receive(peers[!seat], packet, size));
    }
  }
  CHECK_OK(gripline_rollback_progress(peers[0], &confirmed, &desync));
  CHECK(confirmed > 400 && desync == UINT64_MAX && z_of(gripline_rollback_read, peers[0], 1) < -6);
  int32_t is_over = 1;
  CHECK(gripline_rollback_is_over(peers[0], &is_over) == GRIPLINE_OK && !is_over);
  CHECK_NEAR(z_of(gripline_rollback_read, peers[0], 1), z_of(gripline_rollback_read, peers[1], 1), 1);
  CHECK_FAILS(gripline_rollback_receive(peers[0], packet, 3), GRIPLINE_INVALID_INPUT, "packet");
  CHECK_OK(gripline_rollback_describe(peers[0], text, sizeof text, NULL) | gripline_rollback_match(peers[0], &copy));
  CHECK(strstr(text, "\"seats\"") && z_of(gripline_match_read, copy, 1) < -6 && z_of(gripline_match_read, match, 1) > -1);
  CHECK_OK(gripline_rollback_free(peers[0]) | gripline_rollback_free(peers[1]) | gripline_match_free(match) | gripline_match_free(copy));
}

void online_tests(void) {
  RUN(a_client_drives_its_seat_and_draws_what_the_server_has);
  RUN(bad_packets_seats_and_ids_are_refused);
  RUN(a_peer_draws_a_hosted_car);
  RUN(two_peers_agree_though_packets_are_lost);
}
