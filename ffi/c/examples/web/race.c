/* A race in a web page, seen from above. In the C archive for the web, build it here, and open index.html:
 *
 *   emcc -O2 race.c ../../lib/libgripline_c.a -I../../include -o race.js -sSINGLE_FILE \
 *     -sSTACK_SIZE=512KB -sALLOW_MEMORY_GROWTH -sEXPORTED_RUNTIME_METHODS=ccall
 */
#include <emscripten.h>
#include <gripline.h>
#include <math.h>
#include <stdio.h>

#define MAX_SEATS 64
#define MAX_ROAD_M 10000

static uint64_t match;
static float road[MAX_ROAD_M * GRIPLINE_ROAD_OUTPUT_STRIDE];
static size_t road_floats;
static float top_mps;

/* The page has these three. */
EM_JS(void, look_at, (float x, float z), { lookAt(x, z); })
EM_JS(void, draw_road, (float x, float z, float width_m), { drawRoad(x, z, width_m); })
EM_JS(void, draw_car, (float x, float z, float heading_rad, int seat), { drawCar(x, z, heading_rad, seat); })

/* Gives why the set-up was refused, or an empty string. */
EMSCRIPTEN_KEEPALIVE const char *start(const char *setup) {
  const size_t room = sizeof road / sizeof *road;
  if (gripline_match_new(setup, &match)) return gripline_last_error();
  if (gripline_match_read(match, GRIPLINE_RECORD_KIND_ROAD, road, room, &road_floats)) return gripline_last_error();
  if (road_floats > room) road_floats = room;
  return "";
}

/* Lets a frame's time pass, or with a `dt` of 0 exactly one tick. */
EMSCRIPTEN_KEEPALIVE void drive(float throttle, float brake, float steer, double dt) {
  float controls[GRIPLINE_CONTROL_INPUT_STRIDE] = {0}, gauges[GRIPLINE_OUTPUT_STRIDE];
  controls[GRIPLINE_CONTROL_INPUT_THROTTLE] = throttle;
  controls[GRIPLINE_CONTROL_INPUT_BRAKE] = brake;
  controls[GRIPLINE_CONTROL_INPUT_STEER] = steer;
  if (dt > 0) gripline_match_advance(match, controls, GRIPLINE_CONTROL_INPUT_STRIDE, dt, NULL);
  else gripline_match_tick(match, controls, GRIPLINE_CONTROL_INPUT_STRIDE);
  gripline_match_read(match, GRIPLINE_RECORD_KIND_GAUGES, gauges, GRIPLINE_OUTPUT_STRIDE, NULL);
  top_mps = fmaxf(top_mps, gauges[GRIPLINE_OUTPUT_SPEED_MPS]);
}

/* Gives a line to show under the picture. */
EMSCRIPTEN_KEEPALIVE const char *draw(void) {
  static float poses[MAX_SEATS * GRIPLINE_POSE_OUTPUT_STRIDE];
  static char line[128];
  char hash[32];
  size_t floats;
  gripline_match_read(match, GRIPLINE_RECORD_KIND_POSES, poses, sizeof poses / sizeof *poses, &floats);
  look_at(poses[GRIPLINE_POSE_OUTPUT_POSITION_X], poses[GRIPLINE_POSE_OUTPUT_POSITION_Z]);
  for (const float *it = road; it < road + road_floats; it += GRIPLINE_ROAD_OUTPUT_STRIDE) {
    draw_road(it[GRIPLINE_ROAD_OUTPUT_POSITION_X], it[GRIPLINE_ROAD_OUTPUT_POSITION_Z], it[GRIPLINE_ROAD_OUTPUT_WIDTH_M]);
  }
  for (size_t seat = 0; seat < floats / GRIPLINE_POSE_OUTPUT_STRIDE; seat++) {
    const float *it = poses + seat * GRIPLINE_POSE_OUTPUT_STRIDE;
    draw_car(it[GRIPLINE_POSE_OUTPUT_POSITION_X], it[GRIPLINE_POSE_OUTPUT_POSITION_Z], it[GRIPLINE_POSE_OUTPUT_HEADING_RAD], seat);
  }
  gripline_match_hash(match, hash, sizeof hash, NULL);
  snprintf(line, sizeof line, "Hash %s. Top speed %.1f m/s", hash, top_mps);
  return line;
}
