//! What is built from a spec, against figures worked by hand.

use std::f64::consts::{PI, TAU};

use gripline::contract::surface::{GRASS, GRAVEL, ICE, KERB, TARMAC};
use gripline::math::Vec2;
use gripline::{Circuit, CircuitSpec, StripKind};
use serde_json::json;

use super::{assert_near, build, circle, eight, soundness, stadium};

fn built_in(name: &str) -> Circuit {
    Circuit::new(&CircuitSpec::new(name).unwrap()).unwrap()
}

fn surface(circuit: &Circuit, x: f64, y: f64) -> usize {
    circuit.surface_at(Vec2::new(x, y)).into()
}

/// The area on the left of a ring.
fn area_m2(ring: &[Vec2]) -> f64 {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| 0.5 * a.cross(*b)).sum()
}

#[test]
fn a_ring_has_road_then_kerb_then_run_off_then_a_wall_each_side() {
    let circuit = build(&circle(80.0), json!({"width_m": 10, "run_off_m": 6}));
    let across = [0.0, 73.9, 74.1, 75.1, 84.9, 85.1, 86.1, 1e9].map(|x| surface(&circuit, x, 0.3));
    assert_eq!(across, [GRASS, GRASS, KERB, TARMAC, TARMAC, KERB, GRASS, GRASS]);
    let [outer, inner] = circuit.walls() else { panic!("not two walls") };
    assert_near((area_m2(outer) / PI).sqrt(), 91.0, 0.05);
    assert_near((-area_m2(inner) / PI).sqrt(), 69.0, 0.05);

    let strips = circuit.geometry();
    for (kind, want_m2) in
        [(StripKind::Road, 10.0), (StripKind::Kerb, 2.0), (StripKind::RunOff, 12.0)]
    {
        let of_kind = strips.iter().filter(|strip| strip.kind == kind);
        let got_m2: f64 = of_kind.map(|strip| area_m2(&strip.right) - area_m2(&strip.left)).sum();
        assert_near(got_m2 / (TAU * 80.0), want_m2, 0.01);
    }
    let bare = build(&circle(80.0), json!({"width_m": 10, "walls": false, "kerbs": false}));
    assert_eq!((bare.walls().len(), surface(&bare, 85.1, 0.3)), (0, GRASS));
}

#[test]
fn reversing_moves_nothing_on_the_map_and_mirroring_swaps_east_and_west() {
    let points = Vec::from_iter(circle(200.0).iter().map(|&[x, y]| [x, y, 3.0, 8.0]));
    for (reversed, mirrored) in [(false, false), (true, false), (false, true), (true, true)] {
        let spec = json!({"points": points, "reversed": reversed, "mirrored": mirrored,
            "sectors_m": [100], "stretches": [{"from_m": 300, "to_m": 330, "surface": "gravel"},
                {"from_m": 1250, "to_m": 40, "surface": "ICE"}]});
        let circuit = built_in(&spec.to_string());
        let east = if mirrored { -1.0 } else { 1.0 };
        let places = [(0.0, 196.0), (0.0, 207.0), (0.0, -207.0), (200.0, 30.0), (200.0, -30.0)];
        let found = places.map(|(x, y)| surface(&circuit, east * x, y));
        assert_eq!(found, [GRASS, GRAVEL, TARMAC, ICE, TARMAC]);
        assert_eq!(circuit.centre().points()[0], Vec2::new(east * 200.0, 0.0));
        assert_near(circuit.centre().directions()[0].y, if reversed { -1.0 } else { 1.0 }, 1e-6);
        assert_near(
            circuit.sectors_m()[0],
            if reversed { TAU * 200.0 - 100.0 } else { 100.0 },
            0.1,
        );
    }
}

#[test]
fn a_hairpin_tighter_than_its_half_width_is_narrowed_on_the_inside_only() {
    // A teardrop. Its western tip has a radius of 4 m, and its road reaches 7 m each side.
    let teardrop = super::curve(400, |angle| {
        [200.0 * angle.cos(), angle.sin() * (800_f64.sqrt() + 40.0 * (1.0 + angle.cos()))]
    });
    let circuit = build(&teardrop, json!({"width_m": 14}));
    let tip = circuit.widths_m().len() / 2;
    let [inside_m, outside_m] = circuit.widths_m()[tip];
    assert!((3.0..4.0).contains(&inside_m), "{inside_m}");
    assert_eq!((outside_m, circuit.widths_m()[0]), (7.0, [7.0; 2]));
    let [[from_m, to_m]] = circuit.narrowed_m() else { panic!("{:?}", circuit.narrowed_m()) };
    assert!((from_m..to_m).contains(&&(tip as f64)) && to_m - from_m < 50.0);
    soundness::assert_sound(&circuit);
}

#[test]
fn stretches_that_run_side_by_side_share_the_ground_between_them() {
    let circuit = build(&stadium(8.0), json!({}));
    assert_eq!(circuit.widths_m()[0], [6.0; 2]);
    assert_eq!(circuit.limits_m()[0], [7.75, 14.0]);
    let squeezed = build(&stadium(4.0), json!({"narrow_to_fit": true}));
    // Half of the 8 m, less the verge and half the gap between the walls. Points lie a metre apart.
    assert_near(squeezed.widths_m()[0][0], 3.5, 0.02);
    [circuit, squeezed].iter().for_each(soundness::assert_sound);
}

#[test]
fn a_level_crossing_is_found_and_left_open() {
    for angle_deg in [46.0, 70.0, 90.0] {
        let circuit = build(&eight(angle_deg), json!({}));
        let [[first_m, second_m]] = *circuit.crossings_m() else { panic!("not one crossing") };
        assert_near(first_m, 0.25 * circuit.centre().length_m(), 0.05);
        assert_near(second_m, 0.75 * circuit.centre().length_m(), 0.05);
        assert_eq!((circuit.walls().len(), circuit.narrowed_m().len()), (3, 0));
        soundness::assert_sound(&circuit);
    }
}

#[test]
fn the_grid_is_staggered_behind_the_line_and_closes_up_on_a_short_lap() {
    let circuit = built_in("oval");
    let places =
        [0, 1, 2].map(|slot| circuit.grid(slot, 4.0)).map(|it| (it.distance_m, it.offset_m));
    assert_eq!(places, [(-4.0, 2.5), (-10.0, -2.5), (-16.0, 2.5)]);
    let short = build(&circle(45.0), json!({}));
    assert_eq!(short.grid_slots(5.0), 64);
    soundness::assert_sound(&short);
    // 283 m holds 14 pairs of these, at a pitch of 20 m.
    assert!((24..=28).contains(&short.grid_slots(18.0)), "{}", short.grid_slots(18.0));
}

#[test]
fn the_built_in_circuits_are_as_described_and_hold_a_full_grid_either_way() {
    for (name, length_m, crossings) in [
        ("test_loop", 1200.0, 0),
        ("figure_eight", 1000.0, 1),
        ("oval", 1500.0, 0),
        ("parkland", 3000.0, 0),
    ] {
        for changes in [json!({"base": name}), json!({"base": name, "reversed": true})] {
            let circuit = built_in(&changes.to_string());
            assert_near(circuit.centre().length_m(), length_m, 1.0);
            assert_eq!((circuit.name(), circuit.crossings_m().len()), (name, crossings));
            assert_eq!((circuit.grid_slots(8.0), circuit.narrowed_m().len()), (64, 0));
            soundness::assert_sound(&circuit);
        }
    }
}

#[test]
fn a_circuit_on_a_utm_grid_is_the_same_circuit() {
    let shift = Vec2::new(-654_321.0, 9_876_543.0);
    let far = Vec::from_iter(eight(80.0).iter().map(|[x, y]| [x + shift.x, y + shift.y]));
    let [near, far] = [eight(80.0), far].map(|points| build(&points, json!({})));
    soundness::assert_sound(&far);
    let [near, far] = [near, far].map(|circuit| circuit.racing_line(1.5).unwrap());
    for (&a, &b) in near.points().iter().zip(far.points()) {
        assert_near((b - shift - a).length(), 0.0, 0.01);
    }
}
