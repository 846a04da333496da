/* Steering wheels. The first tests hold on any system. The rest need a mock from tests/wheel. */
#include "harness.h"

#ifdef _WIN32
#define REMEDY "close any other game"
#else
#define REMEDY "udev"
#endif
#define PEDALS                                                                               \
  "{\"version\": 1, \"range_rad\": 12, \"full_torque_nm\": 10, \"smoothing_s\": 0,"          \
  " \"throttle\": {\"axis\": {\"index\": 2, \"from\": 1, \"to\": 0}}, \"shift_down\": {\"button\": 5}}"

static FILE *mock_file(const char *name, const char *mode) {
  char path[1024];
  snprintf(path, sizeof path, "%s/%s", getenv("MOCK_WHEEL"), name);
  FILE *file = fopen(path, mode);
  if (!file) abort();
  return file;
}

static void set_mock(const char *name, const char *text) {
  FILE *file = mock_file(name, "w");
  fputs(text, file);
  fclose(file);
}

static float motor(void) {
  float force = UNTOUCHED;
  FILE *file = mock_file("motor", "r");
  CHECK(fscanf(file, "%f", &force) == 1);
  fclose(file);
  return force;
}

static uint64_t new_wheel(void) {
  uint64_t wheel;
  set_mock("fault", "");
  set_mock("state", "32768 255 255 255");
  CHECK_OK(gripline_wheel_open("", &wheel));
  CHECK_OK(gripline_wheel_calibrate(wheel, PEDALS));
  return wheel;
}

/* docs/guides/wheels.md quotes this. */
static int32_t drive(uint64_t wheel, uint64_t sim, float *inputs, float *outputs) {
  int32_t status = gripline_wheel_poll(wheel, inputs, GRIPLINE_WHEEL_CONTROL_COUNT);
  gripline_sim_step(sim, inputs, INPUTS, DT, outputs, OUTPUTS);
  gripline_wheel_send_torque(wheel, outputs[GRIPLINE_OUTPUT_STEERING_TORQUE_NM], DT);
  return status;
}

static void devices_are_listed_on_any_system(void) {
  static char json[65536];
  size_t needed;
  CHECK_OK(gripline_wheel_list(json, sizeof json, &needed));
  CHECK(!strncmp(json, "{\"devices\":[", 12) && needed == strlen(json) + 1);
  CHECK_FAILS(gripline_wheel_list(json, 4, NULL), GRIPLINE_BUFFER_TOO_SMALL, "capacity is 4");
}

static void a_missing_wheel_or_a_wrong_handle_is_refused(void) {
  uint64_t wheel = 7, sim = new_car();
  float controls[GRIPLINE_WHEEL_CONTROL_COUNT];
  CHECK_FAILS(gripline_wheel_open("nonesuch", &wheel), GRIPLINE_NO_DEVICE, "\"nonesuch\"");
  CHECK(wheel == 0);
  CHECK_FAILS(gripline_wheel_open(NULL, &wheel), GRIPLINE_NULL_POINTER, "device");
  fill(controls, COUNT(controls), UNTOUCHED);
  CHECK_FAILS(gripline_wheel_poll(sim, controls, COUNT(controls)), GRIPLINE_INVALID_HANDLE, "wheel");
  CHECK(all_are(controls, COUNT(controls), 0));
  CHECK_FAILS(gripline_wheel_send_torque(0, 1, DT), GRIPLINE_INVALID_HANDLE, "wheel");
  CHECK_OK(gripline_sim_free(sim));
}

static void a_wheel_steers_a_car_whose_torque_centres_it(void) {
  uint64_t wheel = new_wheel(), sim = new_car();
  float inputs[INPUTS], outputs[OUTPUTS], angle_rad, force, clipping;
  memcpy(inputs, good_inputs(), sizeof inputs);
  inputs[GRIPLINE_INPUT_VELOCITY_Z] = -15;
  CHECK_OK(gripline_sim_reset(sim, 15));
  CHECK_OK(gripline_wheel_set_lock(wheel, 3));
  set_mock("state", "34406 255 255 255");
  for (int tick = 0; tick < 10; tick++) CHECK_OK(drive(wheel, sim, inputs, outputs));
  CHECK_NEAR(inputs[GRIPLINE_INPUT_STEER], 0.1, 1e-3);
  CHECK_OK(gripline_wheel_meters(wheel, &angle_rad, &force, &clipping));
  CHECK_NEAR(angle_rad, 0.3, 1e-3);
  CHECK_NEAR(motor(), fmax(outputs[GRIPLINE_OUTPUT_STEERING_TORQUE_NM] / 10, -1), 1e-3);
  CHECK(motor() < -0.05f && force < -0.05f);
  CHECK_OK(gripline_wheel_release(wheel));
  CHECK(motor() == 0);
  CHECK_OK(gripline_wheel_change(wheel, "{\"gain\": 4}"));
  CHECK_OK(gripline_wheel_send_torque(wheel, 3, 1));
  CHECK_OK(gripline_wheel_meters(wheel, NULL, NULL, &clipping));
  CHECK(motor() == 1 && clipping > 0.6f);
  CHECK_OK(gripline_wheel_free(wheel));
  CHECK(motor() == 0);
  CHECK_OK(gripline_sim_free(sim));
}

static void a_learnt_pedal_is_stored_and_read_with_the_raw_state(void) {
  uint64_t wheel = new_wheel();
  char json[2048];
  float controls[GRIPLINE_WHEEL_CONTROL_COUNT], axes[5];
  int32_t is_down[2];
  CHECK_FAILS(gripline_wheel_learn(wheel, "horn"), GRIPLINE_INVALID_DATA, "shift_up");
  CHECK_OK(gripline_wheel_learn(wheel, "brake"));
  CHECK_OK(gripline_wheel_cancel_learning(wheel));
  CHECK_FAILS(gripline_wheel_finish_learning(wheel), GRIPLINE_INVALID_INPUT, "nothing is being");
  CHECK_OK(gripline_wheel_learn(wheel, "brake"));
  set_mock("state", "32768 255 255 0");
  CHECK_OK(gripline_wheel_poll(wheel, controls, COUNT(controls)));
  CHECK_OK(gripline_wheel_finish_learning(wheel));
  CHECK_OK(gripline_wheel_calibration(wheel, json, sizeof json, NULL));
  CHECK_OK(gripline_wheel_free(wheel));

  wheel = new_wheel();
  CHECK_OK(gripline_wheel_calibrate(wheel, json));
  CHECK_FAILS(gripline_wheel_change(wheel, "{\"gain\": 9}"), GRIPLINE_INVALID_DATA, "gain is 9");
  set_mock("state", "0 255 0 0 0 0 32");
  CHECK_OK(gripline_wheel_poll(wheel, controls, COUNT(controls)));
  CHECK(controls[GRIPLINE_INPUT_BRAKE] == 1 && controls[GRIPLINE_INPUT_THROTTLE] == 1);
  CHECK(controls[GRIPLINE_INPUT_STEER] == -1 && controls[GRIPLINE_INPUT_SHIFT] == -1);
  CHECK_OK(gripline_wheel_axes(wheel, axes, COUNT(axes)));
  CHECK(axes[0] == 0 && axes[1] == 1 && all_are(axes + 2, 3, 0));
  CHECK_OK(gripline_wheel_button(wheel, 5, &is_down[0]));
  CHECK_OK(gripline_wheel_button(wheel, UINT32_MAX, &is_down[1]));
  CHECK(is_down[0] == 1 && is_down[1] == 0);
  CHECK_OK(gripline_wheel_describe(wheel, json, sizeof json, NULL));
  CHECK(strstr(json, "\"axis_count\":4,\"button_count\":24") != NULL);
  CHECK_OK(gripline_wheel_free(wheel));
}

static uint32_t buttons_down(uint64_t wheel, const char *state) {
  float controls[GRIPLINE_WHEEL_CONTROL_COUNT];
  uint32_t mask = 0;
  set_mock("state", state);
  CHECK_OK(gripline_wheel_poll(wheel, controls, COUNT(controls)));
  CHECK(controls[GRIPLINE_INPUT_THROTTLE] == 0);
  for (uint32_t button = 0; button < 32; button++) {
    int32_t is_down;
    CHECK_OK(gripline_wheel_button(wheel, button, &is_down));
    mask |= (uint32_t)is_down << button;
  }
  return mask;
}

static void a_silent_wheel_a_quick_press_and_the_hat_are_read(void) {
  uint64_t wheel = new_wheel();
  char json[1024];
  CHECK_OK(gripline_wheel_describe(wheel, json, sizeof json, NULL));
  CHECK(strstr(json, "\"vendor\":4617,\"product\":13,\"force_feedback\":true") != NULL);
  CHECK(buttons_down(wheel, "") == 0);
  set_mock("tap", "17");
  CHECK(buttons_down(wheel, "") == 1u << 17);
  CHECK(buttons_down(wheel, "0 255 255 255 0 -1") == 1u << 20);
  CHECK(buttons_down(wheel, "0 255 255 255 1 1") == (1u << 21 | 1u << 22));
  CHECK(buttons_down(wheel, "0 255 255 255 -1 -1") == (1u << 23 | 1u << 20));
  CHECK_OK(gripline_wheel_free(wheel));
}

static void unplugging_and_permission_have_statuses_of_their_own(void) {
  uint64_t wheel = new_wheel();
  float controls[GRIPLINE_WHEEL_CONTROL_COUNT];
  fill(controls, COUNT(controls), UNTOUCHED);
  set_mock("fault", "unplugged");
  CHECK_FAILS(gripline_wheel_poll(wheel, controls, COUNT(controls)), GRIPLINE_NO_DEVICE, "unplugged");
  CHECK(all_are(controls, COUNT(controls), 0));
  CHECK_OK(gripline_wheel_free(wheel));
  set_mock("fault", "forbidden");
  CHECK_FAILS(gripline_wheel_open("", &wheel), GRIPLINE_PERMISSION_DENIED, REMEDY);
  set_mock("fault", "read-only");
  CHECK_OK(gripline_wheel_open("Mock Wheel", &wheel));
  CHECK_OK(gripline_wheel_poll(wheel, controls, COUNT(controls)));
  CHECK_FAILS(gripline_wheel_send_torque(wheel, 1, DT), GRIPLINE_PERMISSION_DENIED, REMEDY);
  CHECK_OK(gripline_wheel_free(wheel));
}

void wheel_tests(void) {
  RUN(devices_are_listed_on_any_system);
  RUN(a_missing_wheel_or_a_wrong_handle_is_refused);
  if (!getenv("MOCK_WHEEL")) {
    puts("skip   the tests that need the mock wheel");
    return;
  }
  RUN(a_wheel_steers_a_car_whose_torque_centres_it);
  RUN(a_learnt_pedal_is_stored_and_read_with_the_raw_state);
  RUN(a_silent_wheel_a_quick_press_and_the_hat_are_read);
  RUN(unplugging_and_permission_have_statuses_of_their_own);
}
