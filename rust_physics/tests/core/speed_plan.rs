//! Speed plans, against kinematics worked by hand.

use gripline::RoadTest;
use gripline::math::Vec2;
use gripline::route::{Path, Performance, SpeedPlan};

use crate::driving::*;

fn simple() -> Performance {
    let mut car = Performance::measure(&spec("kart", &[]), 0).unwrap();
    (car.cornering_mps2, car.braking_mps2, car.top_speed_mps) = (9.0, 8.0, 100.0);
    (car.downforce_s2_per_m2, car.drag_per_m, car.acceleration_mps2) = (0.0, 0.0, vec![2.0; 50]);
    (car.slip_angle_rad, car.load_gain) = (0.0, 1.0);
    car
}

fn arc(centre: Vec2, radius_m: f64, degrees: std::ops::Range<i32>) -> impl Iterator<Item = Vec2> {
    degrees.map(move |it| centre + Vec2::from_heading(f64::from(it).to_radians()) * radius_m)
}

#[test]
fn a_circle_is_taken_at_its_grip_and_downforce_adds_to_that() {
    let (circle, mut car) = (
        Path::through(&arc(Vec2::ZERO, 100.0, 0..360).collect::<Vec<_>>(), true, 1.0).unwrap(),
        simple(),
    );
    let plan = SpeedPlan::new(&circle, &car);
    assert_near(plan.time_s as f32, std::f32::consts::TAU * 100.0 / 30.0, 1e-3, "the lap");
    assert!(plan.braking_points.is_empty());
    // v²/100 = 9 (1 + v²/1800)
    car.downforce_s2_per_m2 = 1.0 / 1800.0;
    assert_near(
        SpeedPlan::new(&circle, &car).speeds_mps[7],
        1800.0_f32.sqrt(),
        2e-3,
        "with downforce",
    );
}

#[test]
fn a_straight_is_driven_from_rest_to_rest() {
    // 400 m at 2 m/s² and 100 m at 8 both span 40 m/s.
    let plan = SpeedPlan::new(
        &Path::along(&[Vec2::ZERO, Vec2::new(500.0, 0.0)], false, 1.0).unwrap(),
        &simple(),
    );
    let [point] = plan.braking_points[..] else { panic!("{:?}", plan.braking_points) };
    assert_eq!(
        (point.distance_m, point.length_m, point.from_mps, point.to_mps),
        (400.0, 100.0, 40.0, 0.0)
    );
    assert_near(plan.time_s as f32, 20.0 + 5.0, 1e-4, "the time");
}

#[test]
fn a_stadium_has_a_braking_point_on_each_straight() {
    let ends = arc(Vec2::ZERO, 25.0, 0..181).chain(arc(Vec2::new(500.0, 0.0), 25.0, 180..361));
    let plan =
        SpeedPlan::new(&Path::along(&ends.collect::<Vec<_>>(), true, 1.0).unwrap(), &simple());
    assert_eq!(plan.braking_points.len(), 2);
    for point in plan.braking_points {
        assert_near(point.to_mps, 15.0, 0.02, "the corner");
        assert_near(point.from_mps, (225.0_f32 + 1600.0).sqrt(), 0.01, "the end of the straight");
    }
}

#[test]
fn a_measured_car_accelerates_in_its_plan_as_on_the_road() {
    for car in ["hatchback", "electric"] {
        let (spec, road) = (
            spec(car, &[]),
            Path::along(&[Vec2::ZERO, Vec2::new(2000.0, 0.0)], false, 0.1).unwrap(),
        );
        let speeds_mps = SpeedPlan::new(&road, &Performance::measure(&spec, 0).unwrap()).speeds_mps;
        let time_s: f32 = speeds_mps
            .windows(2)
            .take_while(|it| it[1] < 100.0 / 3.6)
            .map(|it| 0.2 / (it[0] + it[1]))
            .sum();
        assert_near(time_s, RoadTest::run(&spec, 0).unwrap().zero_to_100_s.unwrap(), 0.03, car);
    }
}

#[test]
fn on_a_circle_a_weak_engine_is_held_to_where_the_tyres_drag_takes_all_of_it() {
    let circle =
        Path::through(&arc(Vec2::ZERO, 1000.0, 0..360).collect::<Vec<_>>(), true, 1.0).unwrap();
    let mut car = simple();
    // At half of the grip, the drag is 4.5 x 0.2 x (0.5 + 0.125) / 2.
    (car.slip_angle_rad, car.acceleration_mps2) = (0.2, vec![0.28125; 50]);
    assert_near(SpeedPlan::new(&circle, &car).speeds_mps[0], 4500.0_f32.sqrt(), 0.01, "the speed");
}
