/* The recorded drive that every host replays. Its floats are little-endian, as this machine's are. */
#include <inttypes.h>

#include "harness.h"

#define MAX_TICKS 4096
#define LAUNCHING_TICK 50
#define FNV_OFFSET UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

static struct { float dt, inputs[INPUTS]; } ticks[MAX_TICKS];
static size_t tick_count;
static uint64_t recorded_hash;

void load_drive(void) {
  FILE *drive = fopen("tests/fixtures/drive.f32", "rb");
  FILE *hash = fopen("tests/fixtures/drive.hash", "r");
  if (drive) tick_count = fread(ticks, sizeof ticks[0], MAX_TICKS, drive);
  if (tick_count <= LAUNCHING_TICK || !hash || fscanf(hash, "%" SCNx64, &recorded_hash) != 1) {
    fputs("could not read tests/fixtures/drive.f32 and drive.hash\n", stderr);
    exit(EXIT_FAILURE);
  }
  fclose(drive);
  fclose(hash);
}

uint64_t new_car(void) {
  uint64_t sim;
  CHECK_OK(gripline_sim_new("rally", &sim));
  return sim;
}

const float *good_inputs(void) { return ticks[LAUNCHING_TICK].inputs; }

int32_t good_step(uint64_t sim, float *outputs) {
  return gripline_sim_step(sim, good_inputs(), INPUTS, DT, outputs, OUTPUTS);
}

int replays_to_the_hash(uint64_t sim) {
  uint64_t hash = FNV_OFFSET;
  for (size_t t = 0; t < tick_count; t++) {
    float outputs[OUTPUTS];
    if (gripline_sim_step(sim, ticks[t].inputs, INPUTS, ticks[t].dt, outputs, OUTPUTS)) return 0;
    const unsigned char *bytes = (const unsigned char *)outputs;
    for (size_t i = 0; i < sizeof outputs; i++) hash = (hash ^ bytes[i]) * FNV_PRIME;
  }
  return hash == recorded_hash;
}
