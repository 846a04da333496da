/* Checkpoints, saves, recordings, ghosts, verification and input relay. */
#include "harness.h"

#define CONTROL GRIPLINE_CONTROL_INPUT_STRIDE
#define GHOST(slot) record[GRIPLINE_GHOST_OUTPUT_##slot]

static const char SOLO[] =
    "{\"version\": 1, \"rules\": {\"laps\": 1}, \"seats\": [{\"driver\": \"racer\", \"name\": \"Wren\"}],"
    " \"venue\": {\"circuit\": {\"version\": 1, \"points\": [[0, 0], [40, 40], [0, 80], [-40, 40]]}}}";

static char text[1 << 22], other[1 << 20], verdict_json[GRIPLINE_VERDICT_SIZE];
static float record[GRIPLINE_GHOST_OUTPUT_STRIDE];

static void command(uint64_t match, const char *json) { CHECK_OK(gripline_match_command(match, json, NULL)); }

static uint64_t new_recorded(const char *setup) {
  uint64_t match;
  CHECK_OK(gripline_match_new(setup, &match));
  command(match, "{\"command\": \"record\"}");
  return match;
}

static void finish(uint64_t match) { CHECK_OK(gripline_match_advance(match, NULL, 0, 40, NULL)); }

static int32_t verdict_on(uint64_t verifier, uint64_t ghost) {
  int32_t verdict = -1;
  CHECK_OK(gripline_verifier_verify(verifier, ghost, &verdict, verdict_json, sizeof verdict_json, NULL));
  return verdict;
}

static void a_car_goes_back_to_a_checkpoint_or_a_save(void) {
  uint64_t sim = new_car(), kart, start, match = new_race();
  char before[GRIPLINE_HASH_SIZE], driven[GRIPLINE_HASH_SIZE], after[GRIPLINE_HASH_SIZE];
  CHECK_OK(gripline_sim_checkpoint(sim, &start));
  CHECK_OK(gripline_sim_save(sim, text, sizeof text, NULL));
  CHECK_OK(gripline_sim_hash(sim, before, sizeof before, NULL));
  CHECK(replays_to_the_hash(sim));
  CHECK_OK(gripline_sim_hash(sim, driven, sizeof driven, NULL));
  CHECK(strcmp(before, driven) != 0);
  CHECK_OK(gripline_sim_save(sim, other, sizeof other, NULL));
  CHECK_OK(gripline_save_difference(text, other, verdict_json, sizeof verdict_json, NULL));
  CHECK(strstr(verdict_json, "\"field\":\"state.") != NULL);
  CHECK_OK(gripline_sim_restore(sim, start));
  CHECK_FAILS(gripline_sim_load_save(sim, "{}"), GRIPLINE_INVALID_DATA, "format");
  CHECK_OK(gripline_sim_hash(sim, after, sizeof after, NULL));
  CHECK(!strcmp(before, after));
  CHECK_OK(gripline_sim_new("kart", &kart));
  CHECK_OK(gripline_sim_load_save(kart, text));
  /* Its outputs differ in the dent revision, which tells the host that it looks different. */
  replays_to_the_hash(kart);
  CHECK_OK(gripline_sim_hash(kart, after, sizeof after, NULL));
  CHECK(!strcmp(driven, after));
  CHECK_FAILS(gripline_match_restore(match, start), GRIPLINE_INVALID_HANDLE, "of a sim");
  CHECK_OK(gripline_checkpoint_free(start));
  CHECK_FAILS(gripline_sim_restore(sim, start), GRIPLINE_INVALID_HANDLE, "freed");
  CHECK_OK(gripline_sim_free(sim) | gripline_sim_free(kart) | gripline_match_free(match));
}

static void a_match_goes_on_alike_from_a_checkpoint_or_a_large_save(void) {
  uint64_t match = new_race(), loaded, then;
  size_t size;
  CHECK_OK(gripline_match_advance(match, RACE_CONTROLS, CONTROL, 4, NULL));
  CHECK_OK(gripline_match_checkpoint(match, &then));
  CHECK_OK(gripline_match_save(match, text, sizeof text, &size));
  memset(text + size - 1, ' ', sizeof text - size);
  text[sizeof text - 1] = 0;
  CHECK_OK(gripline_match_new(text, &loaded));
  CHECK_OK(gripline_match_advance(match, NULL, 0, 1, NULL));
  CHECK_OK(gripline_match_difference(match, loaded, other, sizeof other, NULL));
  CHECK(strstr(other, "state.ticks") != NULL);
  CHECK_OK(gripline_match_restore(match, then));
  CHECK_OK(gripline_match_advance(match, NULL, 0, 1, NULL) | gripline_match_advance(loaded, NULL, 0, 1, NULL));
  CHECK_OK(gripline_match_difference(match, loaded, other, sizeof other, NULL));
  CHECK(!strcmp(other, "null"));
  CHECK_OK(gripline_match_difference(match, match, other, sizeof other, NULL));
  CHECK_OK(gripline_checkpoint_free(then) | gripline_match_free(match) | gripline_match_free(loaded));
}

static void rolling_back_cancels_what_does_not_happen_again(void) {
  uint64_t match = new_recorded(TWO_PEOPLE), start;
  const float recover[CONTROL] = {[GRIPLINE_CONTROL_INPUT_RECOVER] = 1};
  CHECK_OK(gripline_match_checkpoint(match, &start));
  CHECK_OK(gripline_match_tick(match, recover, CONTROL));
  CHECK(count_events(gripline_match_read, match, GRIPLINE_EVENT_KIND_RESPAWN) == 1);
  CHECK_OK(gripline_match_roll_back(match, start));
  CHECK_OK(gripline_match_advance(match, NULL, 0, 1, NULL));
  CHECK(count_events(gripline_match_read, match, GRIPLINE_EVENT_KIND_CANCELLED) == 1);
  CHECK_OK(gripline_checkpoint_free(start) | gripline_match_free(match));
}

static void recordings_play_seek_and_show_where_they_part(void) {
  uint64_t replays[2];
  for (int run = 0; run < 2; run++) {
    uint64_t match = new_recorded(TWO_PEOPLE);
    for (int tick = 0; tick < 60; tick++) {
      const float controls[CONTROL] = {[GRIPLINE_CONTROL_INPUT_THROTTLE] = run && tick >= 20};
      CHECK_OK(gripline_match_tick(match, controls, CONTROL));
    }
    CHECK_OK(gripline_match_recording(match, text, sizeof text, NULL));
    CHECK_OK(gripline_match_new(text, &replays[run]));
    command(replays[run], "{\"command\": \"seek\", \"tick\": 60}");
    CHECK(hashes_agree(match, replays[run]));
    command(replays[run], "{\"command\": \"seek\", \"tick\": 0}");
    CHECK_OK(gripline_match_free(match));
  }
  CHECK_OK(gripline_replay_difference(replays[0], replays[1], text, sizeof text, NULL));
  CHECK(strstr(text, "\"tick\":21,") && strstr(text, "throttle") && hashes_agree(replays[0], replays[1]));
  CHECK_OK(gripline_match_recording(replays[0], text, sizeof text, NULL));
  CHECK(strstr(text, "\"trace\"") != NULL);
  CHECK_OK(gripline_match_free(replays[0]) | gripline_match_free(replays[1]));
}

static void a_ghost_is_drawn_beside_its_own_replay(void) {
  uint64_t match = new_recorded(SOLO), made, ghost, replay;
  CHECK_FAILS(gripline_match_ghost(match, &made), GRIPLINE_INVALID_DATA, "finish");
  finish(match);
  CHECK_OK(gripline_match_ghost(match, &made));
  CHECK_OK(gripline_ghost_json(made, text, sizeof text, NULL));
  CHECK_OK(gripline_ghost_new(text, &ghost));
  CHECK_OK(gripline_ghost_run_id(made, text, sizeof text, NULL) | gripline_ghost_run_id(ghost, other, sizeof other, NULL));
  CHECK(*text && !strcmp(text, other));
  CHECK_OK(gripline_ghost_describe(ghost, text, sizeof text, NULL));
  CHECK(strstr(text, "\"name\":\"Wren\"") != NULL);
  CHECK_OK(gripline_ghost_replay(ghost, &replay));
  CHECK_OK(gripline_match_advance(replay, NULL, 0, 8, NULL));
  CHECK_OK(gripline_ghost_beside(ghost, replay, 0, record, COUNT(record)));
  CHECK_NEAR(GHOST(POSITION_X), slot_of(gripline_match_read, replay, GRIPLINE_RECORD_KIND_POSES, GRIPLINE_POSE_OUTPUT_POSITION_X), 0.1);
  CHECK(GHOST(SPEED_MPS) > 5 && fabs(GHOST(GAP_S)) < 0.05);
  CHECK_OK(gripline_ghost_at(ghost, 5, record, COUNT(record)));
  CHECK_OK(gripline_ghost_against(ghost, 7, GHOST(DISTANCE_M), record, COUNT(record)));
  CHECK_NEAR(GHOST(GAP_S), 2, 0.05);
  CHECK_FAILS(gripline_ghost_at(ghost, NAN, record, COUNT(record)), GRIPLINE_INVALID_INPUT, "time_s");
  CHECK(all_are(record, COUNT(record), 0));
  CHECK_FAILS(gripline_ghost_beside(ghost, replay, 1, record, COUNT(record)), GRIPLINE_INVALID_INPUT, "seat is 1");
  CHECK_OK(gripline_ghost_free(made) | gripline_ghost_free(ghost) | gripline_match_free(match) | gripline_match_free(replay));
  CHECK_FAILS(gripline_ghost_load("absent.json", &ghost), GRIPLINE_IO, "absent.json");
}

static void a_verifier_tells_true_from_false_from_unknown(void) {
  uint64_t match = new_recorded(SOLO), ghost, small, forged, verifier;
  CHECK_OK(gripline_match_identity(match, other, sizeof other, NULL));
  finish(match);
  CHECK_OK(gripline_match_ghost(match, &ghost) | gripline_verifier_new(&verifier));
  CHECK_OK(gripline_ghost_without_venue(ghost, &small));
  CHECK(verdict_on(verifier, small) == GRIPLINE_VERDICT_CANNOT_JUDGE && strstr(verdict_json, "venue"));
  CHECK_OK(gripline_verifier_add_venue(verifier, match));
  CHECK(verdict_on(verifier, small) == GRIPLINE_VERDICT_VERIFIED && strstr(verdict_json, other));
  CHECK_OK(gripline_ghost_json(ghost, text, sizeof text, NULL));
  char *tenths = strchr(strstr(text, "\"time_s\":"), '.') + 1;
  *tenths = *tenths == '0' ? '1' : '0';
  CHECK_OK(gripline_ghost_new(text, &forged));
  CHECK(verdict_on(verifier, forged) == GRIPLINE_VERDICT_REFUTED && strstr(verdict_json, "claims"));
  int32_t verdict = -1;
  CHECK_FAILS(gripline_verifier_verify(verifier, ghost, &verdict, text, 8, NULL), GRIPLINE_BUFFER_TOO_SMALL, "capacity");
  CHECK(verdict == GRIPLINE_VERDICT_CANNOT_JUDGE);
  CHECK_OK(gripline_ghost_free(ghost) | gripline_ghost_free(small) | gripline_ghost_free(forged));
  CHECK_OK(gripline_verifier_free(verifier) | gripline_match_free(match));
}

static void relayed_inputs_drive_the_same_run_through_a_small_buffer(void) {
  static uint8_t inputs[1 << 16];
  uint64_t match = new_recorded(SOLO), relay, copy, verifier, ghost;
  size_t total = 0, size;
  int32_t verdict;
  CHECK_OK(gripline_match_solo_setup(match, text, sizeof text, NULL));
  CHECK_OK(gripline_relay_new(match, &relay) | gripline_match_new_relayed(text, &copy));
  finish(match);
  CHECK_FAILS(gripline_relay_take(relay, inputs, 7, NULL), GRIPLINE_NULL_POINTER, "size");
  do {
    CHECK_OK(gripline_relay_take(relay, inputs + total, 7, &size));
    CHECK_OK(gripline_match_feed_inputs(copy, inputs + total, size));
    total += size;
  } while (size == 7);
  finish(copy);
  const float finish_s = slot_of(gripline_match_read, match, GRIPLINE_RECORD_KIND_STANDINGS, GRIPLINE_STANDING_OUTPUT_FINISH_S);
  CHECK(finish_s > 5 && finish_s == slot_of(gripline_match_read, copy, GRIPLINE_RECORD_KIND_STANDINGS, GRIPLINE_STANDING_OUTPUT_FINISH_S));
  CHECK_OK(gripline_verifier_new(&verifier));
  CHECK_OK(gripline_verifier_drive(verifier, text, inputs, total, &ghost, &verdict, other, sizeof other, NULL));
  CHECK(verdict == GRIPLINE_VERDICT_VERIFIED && verdict_on(verifier, ghost) == verdict);
  CHECK_OK(gripline_ghost_free(ghost));
  CHECK_OK(gripline_verifier_drive(verifier, text, inputs, total / 2, &ghost, &verdict, other, sizeof other, NULL));
  CHECK(verdict == GRIPLINE_VERDICT_REFUTED && ghost == 0);
  CHECK_FAILS(gripline_match_feed_inputs(match, inputs, 1), GRIPLINE_INVALID_DATA, "relayed");
  CHECK_OK(gripline_match_free(match));
  CHECK_FAILS(gripline_relay_take(relay, inputs, 7, &size), GRIPLINE_INVALID_HANDLE, "match");
  CHECK_OK(gripline_relay_free(relay) | gripline_match_free(copy) | gripline_verifier_free(verifier));
}

static void a_hosted_ghost_gives_a_gap_but_cannot_be_judged(void) {
  uint64_t sim = new_car(), recorder, ghost, verifier;
  float inputs[INPUTS] = {[GRIPLINE_INPUT_ORIENTATION_W] = 1};
  CHECK_OK(gripline_recorder_new(sim, "Wren", &recorder));
  CHECK_FAILS(gripline_recorder_ghost(recorder, &ghost), GRIPLINE_INVALID_DATA, "no step");
  for (int tick = 0; tick < 300; tick++) {
    inputs[GRIPLINE_INPUT_POSITION_Z] = -10 * DT * tick;
    CHECK_OK(gripline_recorder_add(recorder, inputs, INPUTS, DT));
  }
  CHECK_OK(gripline_recorder_ghost(recorder, &ghost) | gripline_verifier_new(&verifier));
  CHECK_OK(gripline_ghost_chased_by(ghost, 3, 1, 0, -20, 18, record, COUNT(record)));
  CHECK_NEAR(GHOST(POSITION_Z), -30, 0.01);
  CHECK_NEAR(GHOST(GAP_S), 1, 0.01);
  CHECK(verdict_on(verifier, ghost) == GRIPLINE_VERDICT_CANNOT_JUDGE && strstr(verdict_json, "hosted"));
  CHECK_OK(gripline_recorder_free(recorder) | gripline_ghost_free(ghost) | gripline_verifier_free(verifier) | gripline_sim_free(sim));
}

/* They were driven on x86-64. */
static void the_recorded_ghosts_verify(void) {
  const char *paths[] = {"tests/fixtures/rally.ghost.json", "tests/fixtures/attack.ghost.json"};
  uint64_t ghost, verifier;
  CHECK_OK(gripline_verifier_new(&verifier));
  for (size_t index = 0; index < COUNT(paths); index++) {
    CHECK_OK(gripline_ghost_load(paths[index], &ghost));
    CHECK(verdict_on(verifier, ghost) == GRIPLINE_VERDICT_VERIFIED);
    CHECK_OK(gripline_ghost_free(ghost));
  }
  CHECK_OK(gripline_verifier_free(verifier));
}

void replay_tests(void) {
  RUN(the_recorded_ghosts_verify);
  RUN(a_car_goes_back_to_a_checkpoint_or_a_save);
  RUN(a_match_goes_on_alike_from_a_checkpoint_or_a_large_save);
  RUN(rolling_back_cancels_what_does_not_happen_again);
  RUN(recordings_play_seek_and_show_where_they_part);
  RUN(a_ghost_is_drawn_beside_its_own_replay);
  RUN(a_verifier_tells_true_from_false_from_unknown);
  RUN(relayed_inputs_drive_the_same_run_through_a_small_buffer);
  RUN(a_hosted_ghost_gives_a_gap_but_cannot_be_judged);
}
