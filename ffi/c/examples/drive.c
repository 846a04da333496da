/* Drives a car on a small rigid body over flat ground: a launch, a bend and a stop.
 *
 *   cargo build --release
 *   cc ffi/c/examples/drive.c -Iinclude target/release/libgripline_c.a -lm -o drive
 *   ./drive coupe
 *
 * In a game, the body and the rays are the engine's. What is left is the loop in main.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gripline.h"

#define MOST_WHEELS 16
#define INPUTS GRIPLINE_WHEEL_INPUT_INDEX(MOST_WHEELS, 0)
#define OUTPUTS GRIPLINE_WHEEL_OUTPUT_INDEX(MOST_WHEELS, 0)

#define TICKS_PER_SECOND 60
#define DT (1.0f / TICKS_PER_SECOND)
#define GRAVITY_MPS2 9.81f
#define KMH_PER_MPS 3.6f

#define BEND_FROM_S 6
#define BRAKE_FROM_S 9
#define GIVE_UP_S 30
#define STOPPED_MPS 0.1f

/* Vectors and rotations */

typedef struct { float x, y, z; } Vec;
typedef struct { Vec xyz; float w; } Quat;

static const Vec UP = {0, 1, 0};

static Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
static Vec scale(Vec a, float s) { return (Vec){a.x * s, a.y * s, a.z * s}; }
static float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static Vec cross(Vec a, Vec b) {
  return (Vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static Vec to_world(Quat q, Vec v) {
  return add(v, scale(cross(q.xyz, add(cross(q.xyz, v), scale(v, q.w))), 2));
}

static Vec to_local(Quat q, Vec v) { return to_world((Quat){scale(q.xyz, -1), q.w}, v); }

/* q after a small turn about a world axis. */
static Quat turned(Quat q, Vec angle) {
  Vec half = scale(angle, 0.5f);
  Vec xyz = add(q.xyz, add(scale(half, q.w), cross(half, q.xyz)));
  float w = q.w - dot(half, q.xyz);
  float length = sqrtf(dot(xyz, xyz) + w * w);
  return (Quat){scale(xyz, 1 / length), w / length};
}

static Vec get(const float *slots) { return (Vec){slots[0], slots[1], slots[2]}; }

static void put(float *slots, Vec v) {
  slots[0] = v.x;
  slots[1] = v.y;
  slots[2] = v.z;
}

/* The host's part: a rigid body and its rays */

typedef struct {
  float mass_kg;
  Vec inertia_kgm2;
  int wheels;
  Vec ray_origin[MOST_WHEELS];
  float ray_length_m[MOST_WHEELS];
  Vec position, velocity, angular_velocity;
  Quat orientation;
} Body;

/* Semi-implicit Euler. Gravity is the host's to add. */
static void integrate(Body *body, Vec force, Vec torque) {
  Vec inertia = body->inertia_kgm2, own = to_local(body->orientation, torque);
  Vec turning = {own.x / inertia.x, own.y / inertia.y, own.z / inertia.z};
  Vec acceleration = add(scale(force, 1 / body->mass_kg), scale(UP, -GRAVITY_MPS2));

  body->velocity = add(body->velocity, scale(acceleration, DT));
  body->angular_velocity =
      add(body->angular_velocity, scale(to_world(body->orientation, turning), DT));
  body->position = add(body->position, scale(body->velocity, DT));
  body->orientation = turned(body->orientation, scale(body->angular_velocity, DT));
}

/* The distance along the car's -Y to the plane y = 0, or -1 if the ray falls short. */
static float cast_ray(const Body *body, int wheel) {
  Vec origin = add(body->position, to_world(body->orientation, body->ray_origin[wheel]));
  float upright = to_world(body->orientation, UP).y;
  int hit = upright > 0 && origin.y >= 0 && origin.y <= body->ray_length_m[wheel] * upright;
  return hit ? origin.y / upright : -1;
}

/* Gripline's part */

static void fail(const char *what, const char *why) {
  fprintf(stderr, "%s: %s\n", what, why);
  exit(EXIT_FAILURE);
}

static void check(int32_t status) {
  if (status != GRIPLINE_OK) fail(gripline_status_name(status), gripline_last_error());
}

/* Reads the numbers after the next `key`, and returns the rest. A game would use its JSON library. */
static const char *read_numbers(const char *json, const char *key, float *numbers, int count) {
  char *at = strstr(json, key);
  if (!at) fail(key, "not in the description");
  at += strlen(key);
  for (int i = 0; i < count; i++) numbers[i] = strtof(at + strspn(at, ":[, "), &at);
  return at;
}

static Body body_for(uint64_t sim) {
  size_t size;
  check(gripline_sim_describe(sim, NULL, 0, &size));
  char *json = malloc(size);
  check(gripline_sim_describe(sim, json, size, NULL));

  Body body = {.orientation.w = 1};
  float xyz[3];
  read_numbers(json, "\"mass_kg\"", &body.mass_kg, 1);
  read_numbers(json, "\"centre_of_mass_height_m\"", &body.position.y, 1);
  read_numbers(json, "\"inertia_kgm2\"", xyz, 3);
  body.inertia_kgm2 = get(xyz);
  size_t inputs, outputs;
  check(gripline_sim_counts(sim, &inputs, &outputs));
  body.wheels = (int)(outputs - GRIPLINE_FIRST_WHEEL_OUTPUT) / GRIPLINE_WHEEL_OUTPUT_STRIDE;
  const char *rest = json;
  for (int wheel = 0; wheel < body.wheels; wheel++) {
    rest = read_numbers(rest, "\"ray_origin\"", xyz, 3);
    rest = read_numbers(rest, "\"ray_length_m\"", &body.ray_length_m[wheel], 1);
    body.ray_origin[wheel] = get(xyz);
  }
  free(json);
  return body;
}

static void write_controls(float *inputs, int second) {
  int braking = second >= BRAKE_FROM_S, in_bend = second >= BEND_FROM_S && !braking;
  inputs[GRIPLINE_INPUT_THROTTLE] = braking ? 0 : in_bend ? 0.3f : 1;
  inputs[GRIPLINE_INPUT_STEER] = in_bend ? 0.05f : 0;
  inputs[GRIPLINE_INPUT_BRAKE] = braking ? 1 : 0;
}

static void write_body(float *inputs, const Body *body) {
  put(&inputs[GRIPLINE_INPUT_POSITION_X], body->position);
  put(&inputs[GRIPLINE_INPUT_ORIENTATION_X], body->orientation.xyz);
  inputs[GRIPLINE_INPUT_ORIENTATION_W] = body->orientation.w;
  put(&inputs[GRIPLINE_INPUT_VELOCITY_X], body->velocity);
  put(&inputs[GRIPLINE_INPUT_ANGULAR_VELOCITY_X], body->angular_velocity);
  for (int wheel = 0; wheel < body->wheels; wheel++) {
    float *ground = &inputs[GRIPLINE_WHEEL_INPUT_INDEX(wheel, 0)];
    ground[GRIPLINE_WHEEL_INPUT_DISTANCE_M] = cast_ray(body, wheel);
    put(&ground[GRIPLINE_WHEEL_INPUT_NORMAL_X], UP);
  }
}

int main(int argc, char **argv) {
  uint64_t sim;
  check(gripline_sim_new(argc > 1 ? argv[1] : "coupe", &sim));
  Body body = body_for(sim);
  float inputs[INPUTS] = {0}, outputs[OUTPUTS];

  puts("time s   km/h  gear    rpm  right m  ahead m");
  int stopped = 0;
  for (int tick = 0; !stopped && tick < GIVE_UP_S * TICKS_PER_SECOND; tick++) {
    int second = tick / TICKS_PER_SECOND;
    write_controls(inputs, second);
    write_body(inputs, &body);
    check(gripline_sim_step(sim, inputs, INPUTS, DT, outputs, OUTPUTS));
    integrate(&body, get(&outputs[GRIPLINE_OUTPUT_FORCE_X]), get(&outputs[GRIPLINE_OUTPUT_TORQUE_X]));

    float speed_mps = outputs[GRIPLINE_OUTPUT_SPEED_MPS];
    stopped = second >= BRAKE_FROM_S && speed_mps < STOPPED_MPS;
    if (stopped || tick % TICKS_PER_SECOND == 0) {
      printf("%6.1f %6.1f %5.0f %6.0f %8.1f %8.1f\n", tick * DT, speed_mps * KMH_PER_MPS,
             outputs[GRIPLINE_OUTPUT_GEAR], outputs[GRIPLINE_OUTPUT_RPM], body.position.x,
             -body.position.z);
    }
  }
  check(gripline_sim_free(sim));
  return stopped ? EXIT_SUCCESS : EXIT_FAILURE;
}
