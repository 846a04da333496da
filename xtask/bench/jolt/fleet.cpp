// Jolt's cars, motorcycles or tanks with the cylinder tester, circling on a mesh as the other fleets do.
// It reads a plan, the starts and the mesh. Then for each number of ticks that it reads, it steps that many, and prints
// the microseconds that they took and the speed of each vehicle that is upright and turning.

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/Vehicle/MotorcycleController.h>
#include <Jolt/Physics/Vehicle/TrackedVehicleController.h>
#include <Jolt/RegisterTypes.h>

#include <chrono>
#include <iostream>
#include <string>

using namespace JPH;

namespace {

enum class Kind { CAR, MOTORCYCLE, TANK };

struct Plan {
  Kind kind;
  float tick_hz, speed_mps, steer_rad, mass_kg, width_m, height_m, length_m;
  int axles;
  float track_m, wheelbase_m, radius_m;
};

// Its best settings: bodies meet nothing, and wheels are cast on a layer that meets only the ground.
enum Layer : ObjectLayer { GROUND, BODIES, WHEELS, LAYERS };

VertexList read_points() {
  size_t count;
  std::cin >> count;
  VertexList points(count);
  for (Float3 &point : points) std::cin >> point.x >> point.y >> point.z;
  return points;
}

ShapeRefC read_mesh() {
  const VertexList vertices = read_points();
  size_t count;
  std::cin >> count;
  IndexedTriangleList triangles(count);
  for (IndexedTriangle &it : triangles) std::cin >> it.mIdx[0] >> it.mIdx[1] >> it.mIdx[2];
  return MeshShapeSettings(vertices, triangles).Create().Get();
}

WheelSettings *new_wheel(const Plan &plan, int axle) {
  if (plan.kind == Kind::TANK) return new WheelSettingsTV;
  auto *wheel = new WheelSettingsWV;
  wheel->mMaxSteerAngle = axle == 0 ? plan.steer_rad : 0;
  return wheel;
}

VehicleControllerSettings *new_drive(const Plan &plan) {
  if (plan.kind == Kind::TANK) {
    auto *drive = new TrackedVehicleControllerSettings;
    drive->mEngine.mMaxTorque = 0.125f * plan.mass_kg;
    for (uint side = 0; side < 2; side++) {
      for (uint wheel = side; wheel < 2u * plan.axles; wheel += 2) drive->mTracks[side].mWheels.push_back(wheel);
      drive->mTracks[side].mDrivenWheel = drive->mTracks[side].mWheels.back();
      drive->mTracks[side].mInertia = 0.0025f * plan.mass_kg;
    }
    return drive;
  }
  const bool is_car = plan.kind == Kind::CAR;
  auto *drive = is_car ? new WheeledVehicleControllerSettings : new MotorcycleControllerSettings;
  drive->mEngine.mMaxTorque = 0.35f * plan.mass_kg;
  drive->mDifferentials.resize(1);
  drive->mDifferentials[0].mLeftWheel = is_car ? 2 * plan.axles - 2 : -1;
  drive->mDifferentials[0].mRightWheel = is_car ? 2 * plan.axles - 1 : 1;
  return drive;
}

Ref<VehicleConstraint> add_vehicle(PhysicsSystem &world, const Plan &plan, const Float3 &start) {
  BodyCreationSettings shell(new BoxShape(Vec3(plan.width_m / 2, plan.height_m / 4, plan.length_m / 2)),
                             RVec3(start.x, start.y + plan.radius_m + 0.4f, start.z), Quat::sIdentity(),
                             EMotionType::Dynamic, BODIES);
  shell.mOverrideMassProperties = EOverrideMassProperties::CalculateInertia;
  shell.mMassPropertiesOverride.mMass = plan.mass_kg;
  shell.mAllowSleeping = false;
  Body &body = *world.GetBodyInterface().CreateBody(shell);
  world.GetBodyInterface().AddBody(body.GetID(), EActivation::Activate);

  VehicleConstraintSettings settings;
  const int sides = plan.kind == Kind::MOTORCYCLE ? 1 : 2;
  for (int index = 0; index < sides * plan.axles; index++) {
    WheelSettings *wheel = new_wheel(plan, index / sides);
    const float across_m = sides == 1 ? 0 : (0.5f - index % 2) * plan.track_m;
    wheel->mPosition = Vec3(across_m, 0, (0.5f - float(index / sides) / (plan.axles - 1)) * plan.wheelbase_m);
    wheel->mRadius = plan.radius_m;
    wheel->mSuspensionMinLength = 0.1f;
    wheel->mSuspensionMaxLength = 0.35f;
    settings.mWheels.push_back(wheel);
  }
  settings.mController = new_drive(plan);

  Ref<VehicleConstraint> vehicle = new VehicleConstraint(body, settings);
  vehicle->SetVehicleCollisionTester(new VehicleCollisionTesterCastCylinder(WHEELS));
  world.AddConstraint(vehicle);
  world.AddStepListener(vehicle);
  return vehicle;
}

void drive(VehicleConstraint &vehicle, const Plan &plan) {
  const float short_mps = plan.speed_mps + 0.5f - vehicle.GetVehicleBody()->GetLinearVelocity().Length();
  const float throttle = Clamp(0.3f * short_mps, 0.0f, 0.7f);
  if (plan.kind == Kind::TANK) {
    static_cast<TrackedVehicleController *>(vehicle.GetController())->SetDriverInput(throttle, 1, 0.75f, 0);
  } else {
    const float steer = plan.kind == Kind::CAR ? 1 : 0.5f;
    static_cast<WheeledVehicleController *>(vehicle.GetController())->SetDriverInput(throttle, steer, 0, 0);
  }
}

}  // namespace

int main(int count, char **arguments) {
  if (count != 2) return 2;
  const std::string kind = arguments[1];
  Plan plan{};
  plan.kind = kind == "tank" ? Kind::TANK : kind == "motorcycle" ? Kind::MOTORCYCLE : Kind::CAR;
  std::ios::sync_with_stdio(false);
  std::cin >> plan.tick_hz >> plan.speed_mps >> plan.steer_rad >> plan.mass_kg >> plan.width_m >> plan.height_m >>
      plan.length_m >> plan.axles >> plan.track_m >> plan.wheelbase_m >> plan.radius_m;
  RegisterDefaultAllocator();
  Factory::sInstance = new Factory;
  RegisterTypes();

  ObjectLayerPairFilterTable pairs(LAYERS);
  pairs.EnableCollision(WHEELS, GROUND);
  BroadPhaseLayerInterfaceTable trees(LAYERS, LAYERS);
  for (ObjectLayer layer : {GROUND, BODIES, WHEELS}) trees.MapObjectToBroadPhaseLayer(layer, BroadPhaseLayer(uint8(layer)));
  ObjectVsBroadPhaseLayerFilterTable searched(trees, LAYERS, pairs, LAYERS);
  PhysicsSystem world;
  world.Init(256, 0, 1024, 1024, trees, searched, pairs);
  // Its default of ten is for stacks of bodies. Friction needs two.
  PhysicsSettings solver;
  solver.mNumVelocitySteps = 2;
  solver.mNumPositionSteps = 1;
  world.SetPhysicsSettings(solver);

  const VertexList starts = read_points();
  BodyCreationSettings ground(read_mesh(), RVec3::sZero(), Quat::sIdentity(), EMotionType::Static, GROUND);
  ground.mFriction = 1;
  world.GetBodyInterface().CreateAndAddBody(ground, EActivation::DontActivate);
  Array<Ref<VehicleConstraint>> vehicles;
  for (const Float3 &start : starts) vehicles.push_back(add_vehicle(world, plan, start));
  world.OptimizeBroadPhase();

  TempAllocatorImpl scratch(16 << 20);
  JobSystemSingleThreaded jobs(cMaxPhysicsJobs);
  for (int ticks; std::cin >> ticks;) {
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < ticks; tick++) {
      for (auto &vehicle : vehicles) drive(*vehicle, plan);
      world.Update(1 / plan.tick_hz, 1, &scratch, &jobs);
    }
    std::cout << std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    for (auto &vehicle : vehicles) {
      const Body &body = *vehicle->GetVehicleBody();
      if (std::abs(body.GetAngularVelocity().GetY()) > 0.05f && body.GetRotation().RotateAxisY().GetY() > 0.6f) {
        std::cout << ' ' << body.GetLinearVelocity().Length();
      }
    }
    std::cout << std::endl;
  }
}
