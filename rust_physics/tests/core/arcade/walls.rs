//! Forgiving walls.

use gripline::contract::{contact_input, contact_input_index, event_kind, extra_input, output};
use gripline::math::{Vec2, Vec3};
use gripline::{Match, PhysicsSim, Rig};
use serde_json::json;

use super::{car, orientation};
use crate::game::{Play, of_kind, set_up};

/// Half a second after it hits, at 25 m/s, a wall that runs north: its speed, its heading in degrees, and its damage.
fn after_hit(name: &str, contact: &str, strength: f32, angle_deg: f64) -> (f64, f64, f32) {
    let seats = json!([{"car": car(name, json!({"body": {"forgiving_walls": strength}}))}]);
    let mut game: Match =
        set_up(json!({"rules": {"mode": "none", "contact": contact, "damage": 1}, "seats": seats}));
    game.order(json!({"command": "add_wall", "points": [[6, -50], [6, 500]], "height_m": 4}));
    game.order(json!({"command": "respawn", "seat": 0, "position": [0, 0], "heading_rad": -angle_deg.to_radians(), "speed_mps": 25}));
    let mut hits = Vec::new();
    while hits.is_empty() {
        hits = of_kind(&game.play(1.0 / 120.0, &[]), event_kind::IMPACT);
    }
    hits.extend(of_kind(&game.play(0.5, &[]), event_kind::IMPACT));
    let nose = Vec2::from_world(orientation(&mut game).rotate(Vec3::FORWARD));
    (
        game.velocity(0).length(),
        nose.heading_rad().to_degrees(),
        hits.iter().map(|it| it.damage[0]).sum(),
    )
}

#[test]
fn a_glancing_hit_turns_the_car_along_the_wall_and_keeps_most_of_its_speed() {
    for (name, contact) in
        [("kart", "flat"), ("coupe", "flat"), ("coupe", "solid"), ("van", "solid")]
    {
        for angle_deg in [10.0, 25.0, 38.0] {
            let (with, without) = (
                after_hit(name, contact, 1.0, angle_deg),
                after_hit(name, contact, 0.0, angle_deg),
            );
            println!("{name}, {contact}, {angle_deg}: {with:.2?} against {without:.2?}");
            assert!(
                with.0 > 0.75 * 25.0
                    && with.0 < 25.0
                    && (-1.0..8.0).contains(&with.1)
                    && with.2 == 0.0,
                "{name}, {contact}, {angle_deg}: {with:?}"
            );
            assert!(angle_deg < 30.0 || (without.0 < with.0 - 3.0 && without.2 > 0.0));
        }
        let (with, without) =
            (after_hit(name, contact, 1.0, 85.0), after_hit(name, contact, 0.0, 85.0));
        assert!(
            with.0 < 8.0 && with.2 > 0.9 * without.2,
            "a square hit is still a crash: {with:?}, {without:?}"
        );
    }
}

#[test]
fn a_host_s_contact_with_a_wall_does_the_same() {
    let mut rig = Rig::new(
        PhysicsSim::new(r#"{"version": 1, "base": "coupe", "assists": "kart_racer"}"#).unwrap(),
    );
    rig.dt = 1.0 / 60.0;
    rig.place(-0.5, 25.0).unwrap();
    rig.step(&Default::default()).unwrap();
    // The host's wall takes all the speed into it, and a fifth of that along it.
    let (mut inputs, closing_mps, sliding_mps) =
        (rig.inputs().to_vec(), rig.velocity.x, -rig.velocity.z);
    inputs.resize(contact_input_index(4, 1, 0), 0.0);
    inputs[rig.sim.input_count() + extra_input::CONTACT_COUNT] = 1.0;
    for (slot, value) in [
        (contact_input::POSITION_X, 1.8),
        (contact_input::POSITION_Y, 0.5),
        (contact_input::POSITION_Z, -1.5),
        (contact_input::NORMAL_X, -1.0),
        (contact_input::CLOSING_MPS, closing_mps),
        (contact_input::SLIDING_MPS, sliding_mps),
    ] {
        inputs[contact_input_index(4, 0, slot)] = value;
    }
    let mut outputs = vec![0.0; rig.sim.output_count()];
    rig.sim.step(&inputs, rig.dt, &mut outputs).unwrap();
    assert_eq!(outputs[output::GLANCING], 1.0);
    rig.velocity = Vec3::new(0.0, 0.0, -0.8 * sliding_mps);
    (0..30).for_each(|_| rig.step(&Default::default()).unwrap());
    assert!(
        rig.speed_mps() > 20.0 && rig.orientation.rotate(Vec3::FORWARD).x.abs() < 0.12,
        "{}",
        rig.speed_mps()
    );
}
