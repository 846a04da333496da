// The header stands alone in C++, and its functions link by their C names.
#include "gripline.h"

#include <array>
#include <type_traits>

static_assert(std::is_same_v<decltype(gripline_sim_step),
                             int32_t(uint64_t, const float *, size_t, float, float *, size_t)>);

int main() {
  std::array<float, GRIPLINE_WHEEL_INPUT_INDEX(4, 0)> inputs{};
  size_t input_count = 0;
  uint64_t sim = 0;
  const bool works = gripline_sim_new("coupe", &sim) == GRIPLINE_OK &&
                     gripline_sim_counts(sim, &input_count, nullptr) == GRIPLINE_OK &&
                     gripline_sim_free(sim) == GRIPLINE_OK;
  return works && input_count == inputs.size() ? 0 : 1;
}
