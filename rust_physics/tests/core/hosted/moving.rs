//! Ground that moves, and what the wheels do to it.

use gripline::PiecePlacement;
use gripline::math::Quat;

use super::*;

#[test]
fn a_parked_car_moves_under_5_cm_in_a_minute_on_a_turntable_and_on_a_truck_that_circles() {
    const RADIUS_M: f32 = 20.0;
    // 0.18 g.
    const SPIN_RADPS: f32 = 0.3;
    let axis = Vec3::new(-RADIUS_M, 0.0, 0.0);
    for (rate_hz, own_centre) in
        [(60.0, axis), (60.0, Vec3::ZERO), (240.0, axis), (30.0, Vec3::ZERO)]
    {
        let ground = SharedGround::new();
        let piece = add(&ground, json!({ "shape": "box", "size_m": [8, 0, 8] }));
        let (mut rig, mut angle_rad) = (on(&ground, "hatchback").at_hz(rate_hz), 0.0);
        let at = |angle_rad: f32, point: Vec3| {
            axis + Quat::from_axis_angle(Vec3::UP, angle_rad).rotate(point - axis)
        };
        for tick in 0..(65.0 * rate_hz) as u32 {
            let spin_radps = SPIN_RADPS * (tick as f32 / rate_hz / 5.0).min(1.0);
            let (before_rad, turn) =
                (angle_rad - spin_radps / rate_hz, Quat::from_axis_angle(Vec3::UP, angle_rad));
            let axes = [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, -Vec3::FORWARD]
                .map(|it| turn.rotate(it).to_array());
            let mut placement = PiecePlacement::at(at(angle_rad, Vec3::ZERO).to_array(), axes);
            // An engine gives the velocity that brought the body here. This is that chord, without the rounding of its ends.
            let arm = Quat::from_axis_angle(Vec3::UP, 0.5 * (angle_rad + before_rad))
                .rotate(own_centre - axis);
            placement.centre = at(angle_rad, own_centre).to_array();
            (placement.velocity, placement.angular_velocity) =
                ((Vec3::UP * spin_radps).cross(arm).to_array(), [0.0, spin_radps, 0.0]);
            ground.place(piece, &placement).unwrap();
            rig.step(&FULL_BRAKE).unwrap();
            angle_rad = (angle_rad
                + SPIN_RADPS * ((tick + 1) as f32 / rate_hz / 5.0).min(1.0) / rate_hz)
                % std::f32::consts::TAU;
        }
        let on_deck = at(-angle_rad, rig.position.map(|it| it as f32));
        assert!(
            Vec3 { y: 0.0, ..on_deck }.length() < 0.05,
            "{rate_hz} Hz about {own_centre:?}: {on_deck:?}"
        );
    }
}

#[test]
fn the_wheels_push_a_heavy_body_with_the_opposite_of_their_force_and_a_light_one_gently() {
    let mut rig = on(
        &ground_of(json!([{ "shape": "box", "size_m": [90, 0, 90], "kind": "loose" }])),
        "coupe",
    );
    rig.change(r#"{"aero.air_density_kg_per_m3": 0}"#).unwrap();
    rig.hold(2.0, Controls { throttle: 0.4, steer: 0.1, ..COAST });
    let push = |wheel, mass_kg| Vec3::from(rig.sim.push_on_ground(wheel, mass_kg).unwrap().force_n);
    let (total, force) =
        ((0..4).fold(Vec3::ZERO, |sum, it| sum + push(it, 1e5)), rig.vector(output::FORCE_X));
    assert!(
        (total + force).length() < 0.01 * force.length() && force.z.abs() > 1000.0,
        "{total:?} {force:?}"
    );
    // 0.5 m/s in a tick.
    assert_near(push(0, 2.0).y, -2.0 * 0.5 * 60.0, 0.01, "the load on 2 kg");
    assert!(rig.sim.push_on_ground(0, 1e5).unwrap().position[1].abs() < 0.01);
    assert!(
        rig.sim.push_on_ground(4, 1.0).is_err() && rig.sim.push_on_ground(0, f32::NAN).is_err()
    );
}

#[test]
fn a_car_stays_on_its_deck_among_more_loose_things_than_it_can_meet() {
    for deck_at in [0, 20, 40] {
        let ground = SharedGround::new();
        for index in 0..=40 {
            let (size_m, x) = if index == deck_at {
                ([8.0, 0.0, 8.0], 0.0)
            } else {
                ([0.02; 3], 0.01 * index as f32 - 0.2)
            };
            let piece = add(&ground, json!({ "shape": "box", "size_m": size_m, "kind": "loose" }));
            let axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
            let mut placement = PiecePlacement::at([x, 0.0, 0.0], axes);
            placement.velocity = [0.0, 0.0, 1e-3];
            ground.place(piece, &placement).unwrap();
        }
        let mut rig = on(&ground, "hatchback");
        (0..240).for_each(|_| rig.step(&FULL_BRAKE).unwrap());
        let height_m = rig.description().centre_of_mass_height_m;
        assert!((rig.position.y as f32 - height_m).abs() < 0.01, "{deck_at}: {:?}", rig.position);
    }
}
