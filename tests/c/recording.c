/* The recorded drive that every host replays. Its floats are little-endian, as this machine's are. */
#include <inttypes.h>

#include "harness.h"

#define MAX_TICKS 4096
#define LAUNCHING_TICK 50
#define FNV_OFFSET UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

typedef struct {
  struct { float dt, inputs[INPUTS]; } ticks[MAX_TICKS];
  size_t count;
  uint64_t hash;
} drive;

static drive on_rays, on_shared_ground;

static void load(drive *into, const char *ticks_path, const char *hash_path) {
  FILE *ticks = fopen(ticks_path, "rb"), *hash = fopen(hash_path, "r");
  if (ticks) into->count = fread(into->ticks, sizeof into->ticks[0], MAX_TICKS, ticks);
  if (into->count <= LAUNCHING_TICK || !hash || fscanf(hash, "%" SCNx64, &into->hash) != 1) {
    fprintf(stderr, "could not read %s and %s\n", ticks_path, hash_path);
    exit(EXIT_FAILURE);
  }
  fclose(ticks);
  fclose(hash);
}

void load_drive(void) {
  load(&on_rays, "tests/fixtures/drive.f32", "tests/fixtures/drive.hash");
  load(&on_shared_ground, "tests/fixtures/ground.f32", "tests/fixtures/ground.hash");
}

uint64_t new_car(void) {
  uint64_t sim;
  CHECK_OK(gripline_sim_new("rally", &sim));
  return sim;
}

const float *good_inputs(void) { return on_rays.ticks[LAUNCHING_TICK].inputs; }

int32_t good_step(uint64_t sim, float *outputs) {
  return gripline_sim_step(sim, good_inputs(), INPUTS, DT, outputs, OUTPUTS);
}

static int replays(const drive *it, uint64_t sim) {
  uint64_t hash = FNV_OFFSET;
  for (size_t t = 0; t < it->count; t++) {
    float outputs[OUTPUTS];
    if (gripline_sim_step(sim, it->ticks[t].inputs, INPUTS, it->ticks[t].dt, outputs, OUTPUTS)) return 0;
    const unsigned char *bytes = (const unsigned char *)outputs;
    for (size_t i = 0; i < sizeof outputs; i++) hash = (hash ^ bytes[i]) * FNV_PRIME;
  }
  return hash == it->hash;
}

int replays_to_the_hash(uint64_t sim) { return replays(&on_rays, sim); }

int replays_on_shared_ground(uint64_t sim) { return replays(&on_shared_ground, sim); }
