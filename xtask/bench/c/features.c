/* The work of ../src/features.rs, through the C library. */
#define _POSIX_C_SOURCE 200809L
#include <gripline.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define FRAME_S (1.0f / 60)
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MOST_VERTICES 100000

static const char *name;
static char setup[200], text[4 << 20];
static uint64_t sim, match, server, client;
static uint32_t id;
static size_t input_count, output_count, vertex_count, needed;
static float inputs[256], outputs[1024], floats[50000], dents[3 * GRIPLINE_DENT_NODES];
static float vertices[3 * MOST_VERTICES], normals[3 * MOST_VERTICES];

static void check(int32_t status) {
  if (!status) return;
  fprintf(stderr, "%s\n", gripline_last_error());
  exit(1);
}

static double now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

static int in_order(const void *a, const void *b) { return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b); }

static void time_work(const char *subject, const char *title, void (*work)(void)) {
  double rounds_us[7];
  for (size_t round = 0, count = 1; round < COUNT(rounds_us);) {
    double us = -now_us();
    for (size_t turn = 0; turn < count; turn++) work();
    us += now_us();
    if (us < 1000) count *= 2;
    else rounds_us[round++] = us / (double)count;
  }
  qsort(rounds_us, COUNT(rounds_us), sizeof *rounds_us, in_order);
  printf("%s%s\t%f\n", subject, title, rounds_us[3]);
}

static void make_car(void) {
  uint64_t other;
  check(gripline_sim_new(name, &other));
  check(gripline_sim_free(other));
}

static void step(void) { check(gripline_sim_step(sim, inputs, input_count, FRAME_S, outputs, output_count)); }

static void mix(void) {
  static float voices[(GRIPLINE_VOICE_CRASH + 1) * GRIPLINE_VOICE_OUTPUT_STRIDE];
  const size_t first = GRIPLINE_FIRST_WHEEL_OUTPUT;
  check(gripline_sound_mix(outputs, first, outputs + first, output_count - first, 800, 7000, 0, FRAME_S, voices, COUNT(voices)));
}

static void read_dents(void) { check(gripline_sim_dents(sim, dents, COUNT(dents))); }

static void describe_car(void) { check(gripline_sim_describe(sim, text, sizeof text, &needed)); }

static void restore_car(void) {
  uint64_t checkpoint;
  check(gripline_sim_checkpoint(sim, &checkpoint));
  check(gripline_sim_restore(sim, checkpoint));
  check(gripline_checkpoint_free(checkpoint));
}

static void save_car(void) {
  check(gripline_sim_save(sim, text, sizeof text, &needed));
  check(gripline_sim_load_save(sim, text));
}

static void change(void) {
  static int is_high;
  check(gripline_sim_change(sim, (is_high = !is_high) ? "{\"brakes.front_bias\": 0.7}" : "{\"brakes.front_bias\": 0.6}"));
}

static void time_car(const char *car) {
  char subject[40];
  snprintf(subject, sizeof subject, "A %s: ", name = car);
  check(gripline_sim_new(name, &sim));
  check(gripline_sim_counts(sim, &input_count, &output_count));
  inputs[GRIPLINE_INPUT_ORIENTATION_W] = 1;
  inputs[GRIPLINE_INPUT_THROTTLE] = 0.5f;
  for (size_t slot = GRIPLINE_FIRST_WHEEL_INPUT; slot < input_count; slot += GRIPLINE_WHEEL_INPUT_STRIDE) inputs[slot] = -1;
  time_work(subject, "making it", make_car);
  time_work(subject, "a step in the air, at 60 Hz", step);
  time_work(subject, "a frame of sound", mix);
  time_work(subject, "reading its dents", read_dents);
  time_work(subject, "describing it", describe_car);
  time_work(subject, "a checkpoint and back", restore_car);
  time_work(subject, "saving and loading it", save_car);
  time_work(subject, "changing a part", change);
  check(gripline_sim_free(sim));
}

static void bend(void) {
  static const float record[GRIPLINE_BEND_INPUT_STRIDE] = {-1, -0.5f, -2, 1, 1, 2, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0.22f};
  for (size_t it = 0; it < 3 * vertex_count; it += 3) {
    vertices[it] = vertices[it + 1] = 0.5f;
    vertices[it + 2] = (float)it / (float)(3 * vertex_count);
    normals[it] = normals[it + 2] = 0;
    normals[it + 1] = 1;
  }
  check(gripline_dents_bend(record, COUNT(record), dents, COUNT(dents), vertices, normals, 3 * vertex_count));
}

static void make_clip(void) { check(gripline_sound_clip(GRIPLINE_VOICE_PULLING, 8, floats, COUNT(floats), &needed)); }

static void open_match(const char *json) {
  uint64_t other;
  check(gripline_match_new(json, &other));
  check(gripline_match_free(other));
}

static void set_up(void) { open_match(setup); }

static void describe_match(void) { check(gripline_match_describe(match, text, sizeof text, &needed)); }

static void restore_match(void) {
  uint64_t checkpoint;
  check(gripline_match_checkpoint(match, &checkpoint));
  check(gripline_match_restore(match, checkpoint));
  check(gripline_checkpoint_free(checkpoint));
}

static void save_match(void) {
  check(gripline_match_save(match, text, sizeof text, &needed));
  open_match(text);
}

static void read_records(void) {
  const uint32_t kinds[] = {GRIPLINE_RECORD_KIND_POSES, GRIPLINE_RECORD_KIND_GAUGES, GRIPLINE_RECORD_KIND_WHEELS};
  for (size_t it = 0; it < COUNT(kinds); it++) check(gripline_match_read(match, kinds[it], floats, COUNT(floats), &needed));
}

static void advance(void) { check(gripline_match_advance(match, NULL, 0, FRAME_S, NULL)); }

static void serve(void) {
  uint8_t packet[GRIPLINE_PACKET_CAPACITY];
  size_t size;
  for (int frame = 0; frame < 6; frame++) {
    check(gripline_snapshot_server_advance(server, match, NULL, 0, FRAME_S, NULL));
    while (check(gripline_snapshot_server_packet(server, id, packet, sizeof packet, &size)), size)
      check(gripline_snapshot_client_receive(client, packet, size));
    check(gripline_snapshot_client_advance(client, NULL, 0, FRAME_S));
    check(gripline_snapshot_client_packet(client, packet, sizeof packet, &size));
    if (size) check(gripline_snapshot_server_receive(server, id, packet, size));
  }
}

static void time_race(int count) {
  char subject[40];
  snprintf(subject, sizeof subject, "A race of %d: ", count);
  snprintf(setup, sizeof setup, "{\"version\": 1, \"venue\": \"parkland\", \"seats\": [{\"driver\": \"bot\", \"count\": %d}]}", count);
  time_work(subject, "setting it up", set_up);
  check(gripline_match_new(setup, &match));
  check(gripline_match_advance(match, NULL, 0, 10, NULL));
  time_work(subject, "describing it", describe_match);
  time_work(subject, "a checkpoint and back", restore_match);
  time_work(subject, "saving and loading it", save_match);
  time_work(subject, "reading poses, gauges and wheels", read_records);
  time_work(subject, "a frame", advance);
  check(gripline_snapshot_server_new(&server));
  check(gripline_snapshot_client_new(&client));
  check(gripline_snapshot_server_join(server, GRIPLINE_NO_SEAT, &id));
  for (int turn = 0; turn < 10; turn++) serve();
  time_work(subject, "six frames, sent to a spectator", serve);
  check(gripline_snapshot_client_free(client));
  check(gripline_snapshot_server_free(server));
  check(gripline_match_free(match));
}

int main(void) {
  time_car("coupe");
  time_car("tank");
  for (size_t node = 0; node < GRIPLINE_DENT_NODES; node++) dents[3 * node + 2] = 0.05f;
  vertex_count = 1000;
  time_work("", "Denting 1000 vertices", bend);
  vertex_count = MOST_VERTICES;
  time_work("", "Denting 100000 vertices", bend);
  time_work("", "Making an engine's sound", make_clip);
  time_race(1);
  time_race(64);
  return 0;
}
