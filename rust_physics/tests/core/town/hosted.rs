//! The same on a host's bodies, where a bot is told only of positions and velocities.

use gripline::contract::{driver_output, input, obstacle_input};
use gripline::math::{Vec2, Vec3};
use gripline::{Controls, Driver, PhysicsSim, Rig};
use serde_json::{Value, json};

use super::grid;

type Record = [f32; obstacle_input::STRIDE];

struct Commuter(Rig, Driver);

impl Commuter {
    fn new(setup: Value, point: Vec2, heading_rad: f32) -> Self {
        Self::of(PhysicsSim::new("hatchback").unwrap(), setup, point, heading_rad)
    }

    fn of(sim: PhysicsSim, setup: Value, point: Vec2, heading_rad: f32) -> Self {
        let mut rig = Rig::new(sim);
        let driver = Driver::new(&mut rig.sim, &setup.to_string()).unwrap();
        rig.dt = 1.0 / 60.0;
        rig.place(heading_rad, 0.0).unwrap();
        (rig.position.x, rig.position.z) = (point.x, -point.y);
        rig.step(&Controls::default()).unwrap();
        Self(rig, driver)
    }

    fn point(&self) -> Vec2 {
        Vec2::from_world(self.0.position)
    }

    fn nose(&self) -> Vec2 {
        Vec2::from_world(self.0.orientation.rotate(Vec3::FORWARD))
    }

    fn record(&self) -> Record {
        let mut record = Record::default();
        record[..6].copy_from_slice(
            &[&self.0.inputs()[input::POSITION_X..][..3], &self.0.velocity.to_array()].concat(),
        );
        record[obstacle_input::HEADING_RAD] = self.nose().heading_rad() as f32;
        record
    }

    /// The hatchback is under 1.8 m by 4.2.
    fn touches(&self, other: &Self) -> bool {
        let half_m = |it: &Self, axis: Vec2| {
            0.9 * it.nose().cross(axis).abs() + 2.1 * it.nose().dot(axis).abs()
        };
        let axes = [self.nose(), self.nose().left(), other.nose(), other.nose().left()];
        axes.iter().all(|&axis| {
            (self.point() - other.point()).dot(axis).abs()
                < half_m(self, axis) + half_m(other, axis)
        })
    }
}

/// Gives whether any two touched.
fn drive(cars: &mut [Commuter], extra: &[Record], seconds: u32) -> bool {
    let mut has_touched = false;
    for _ in 0..60 * seconds {
        let others = Vec::from_iter(cars.iter().map(Commuter::record).chain(extra.iter().copied()));
        for Commuter(rig, driver) in cars.iter_mut() {
            let mut inputs = rig.inputs().to_vec();
            driver.drive(&rig.sim, &mut inputs, others.as_flattened(), rig.dt).unwrap();
            let [throttle, brake, steer, handbrake] =
                [input::THROTTLE, input::BRAKE, input::STEER, input::HANDBRAKE]
                    .map(|it| inputs[it]);
            let buttons = u32::from(inputs[input::SHIFT] > 0.5) * Controls::SHIFT_UP
                + u32::from(inputs[input::SHIFT] < -0.5) * Controls::SHIFT_DOWN;
            rig.step(&Controls {
                throttle,
                brake,
                steer,
                handbrake,
                buttons,
                ..Controls::default()
            })
            .unwrap();
        }
        has_touched |=
            (1..cars.len()).any(|it| cars[..it].iter().any(|other| cars[it].touches(other)));
    }
    has_touched
}

#[test]
fn hosted_commuters_share_a_grid_of_streets() {
    let start = |it: u32| {
        Vec2::new(f64::from(it % 3) * 70.0 + 2.0, [20.0, 45.0, 90.0, 115.0][it as usize / 3])
    };
    let mut cars = Vec::from_iter((0..12).map(|it| {
        Commuter::new(
            json!({"streets": grid(3, 70.0), "personality": "commuter", "seed": it}),
            start(it),
            0.0,
        )
    }));
    assert!(!drive(&mut cars, &[], 180));
    let before = Vec::from_iter(cars.iter().map(Commuter::point));
    assert!(!drive(&mut cars, &[], 30));
    for (car, before) in cars.iter().zip(before) {
        assert!(
            (car.point() - before).length() > 5.0
                && car.1.state()[driver_output::WANTS_RESCUE] == 0.0
        );
    }
}

#[test]
fn a_hosted_bot_stops_at_a_line_among_its_others_and_chases_one_of_them() {
    let mut line = Record::default();
    (
        line[obstacle_input::POSITION_Z],
        line[obstacle_input::WIDTH_M],
        line[obstacle_input::STOP_LINE],
    ) = (-80.0, 8.0, 1.0);
    let mut cars = [
        Commuter::new(
            json!({"path": {"points": [[0, 0], [0, 900]]}, "personality": "commuter"}),
            Vec2::new(2.0, 0.0),
            0.0,
        ),
        Commuter::new(json!({"chase": 0, "speed_limit_mps": 0}), Vec2::new(90.0, 0.0), 2.0),
    ];
    drive(&mut cars, &[line], 25);
    // Its nose, 2 m ahead of its middle, is short of the line by under 3 m.
    assert!((75.0..78.0).contains(&cars[0].point().y), "{:?}", cars[0].point());
    cars[1].1.tune(r#"{"speed_limit_mps": null}"#).unwrap();
    assert!(!drive(&mut cars, &[], 40));
    assert!(cars[0].point().y > 400.0 && (cars[0].point() - cars[1].point()).length() < 12.0);
}

/// A body in the oncoming lane of a street that runs east from the origin.
fn westbound(east_m: f32, size_m: [f32; 2], speed_mps: f32) -> Record {
    let mut it = Record::default();
    (it[obstacle_input::POSITION_X], it[obstacle_input::POSITION_Z]) = (east_m, -2.0);
    it[obstacle_input::VELOCITY_X] = -speed_mps;
    it[obstacle_input::HEADING_RAD] = Vec2::new(-1.0, 0.0).heading_rad() as f32;
    [it[obstacle_input::WIDTH_M], it[obstacle_input::LENGTH_M]] = size_m;
    it
}

#[test]
fn hosted_cars_and_lorries_wait_for_each_other_at_the_outer_line() {
    let streets = json!([{"points": [[0, -150], [0, 0]]}, {"points": [[0, 0], [150, 0]]}]);
    let setup = json!({"streets": streets, "personality": "commuter"});
    let mut semi = PhysicsSim::new("semi").unwrap();
    semi.tow(&mut PhysicsSim::new("semi_trailer").unwrap(), 0.0).unwrap();
    let lorry = [westbound(15.0, [2.5, 6.0], 1.0), westbound(22.0, [2.5, 13.6], 1.0)];
    for (sim, others) in [
        (PhysicsSim::new("hatchback").unwrap(), &lorry[..]),
        (semi, &[westbound(10.0, [1.8, 4.2], 0.0)]),
    ] {
        let mut cars = [Commuter::of(sim, setup.clone(), Vec2::new(2.0, -70.0), 0.0)];
        drive(&mut cars, others, 30);
        // The outer line is 19.5 m from the centre, and either nose is 2 to 2.5 m long.
        assert!((cars[0].point().y + 22.0).abs() < 1.5, "{:?}", cars[0].point());
        drive(&mut cars, &[], 15);
        assert!(cars[0].point().x > 20.0, "{:?}", cars[0].point());
    }
}
