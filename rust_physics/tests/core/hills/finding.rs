//! Finding the road on a mesh.

use gripline::contract::{gate_output, note_output, road_output};
use gripline::math::Vec2;

use super::*;

/// How far the found road's middle is from the circuit's, and how far out its width and its banking are, each at worst but
/// for a twentieth of the lap.
fn errors(game: &Match, circuit: &Circuit) -> [f64; 3] {
    let (road, own, mut along_m) = (game.road().unwrap(), circuit.centre(), 0.0);
    let error = |(index, [left_m, right_m]): (usize, [f32; 2])| {
        let (point, at_m) =
            (road.centre().points()[index], index as f64 * road.centre().spacing_m());
        let place = own.follow(point, along_m);
        along_m = place.distance_m;
        let width_m: f32 = circuit
            .road()
            .widths_m()
            .nth((along_m / own.spacing_m()) as usize)
            .unwrap_or_default()
            .iter()
            .sum();
        [
            place.offset_m,
            f64::from(left_m + right_m - width_m),
            road.centre().banking_rad(at_m) - own.banking_rad(along_m),
        ]
        .map(f64::abs)
    };
    let all: Vec<_> = road.widths_m().enumerate().map(error).collect();
    [0, 1, 2].map(|kind| {
        let mut each = Vec::from_iter(all.iter().map(|it| it[kind]));
        each.sort_by(f64::total_cmp);
        each[each.len() * 19 / 20]
    })
}

#[test]
fn the_road_is_found_by_its_material_by_its_walls_or_by_where_it_ends() {
    type Materials = fn(StripKind) -> Option<&'static str>;
    let styles: [(f64, Materials); 4] = [
        (8.0, with_grass),
        (8.0, |kind| (kind == StripKind::Road).then_some("Material")),
        (8.0, |kind| {
            with_grass(kind).map(|it| if it == "Asphalt" { "Material.001" } else { "Material.002" })
        }),
        (0.0, |kind| with_grass(kind).map(|_| "Material")),
    ];
    for name in ["ridgeway", "figure_eight", "parkland"] {
        let own_s = lap_s(json!({ "circuit": { "base": name, "kerbs": false } }));
        for (style, (run_off_m, material)) in styles.into_iter().enumerate() {
            let built = circuit(&json!({ "base": name, "run_off_m": run_off_m, "kerbs": false }));
            let mesh = modelled(&built, material);
            let game = race_on(mesh.clone(), 1, racers(1));
            let [middle_m, width_m, banking_rad] = errors(&game, &built);

            // With no run-off, the walls stand a quarter of a metre out.
            let beyond_m = if run_off_m == 0.0 { 0.5 } else { 0.0 };
            assert!(
                middle_m < 0.6 && width_m < beyond_m + 0.3 && banking_rad < 0.01,
                "{name}, style {style}: {middle_m} m, {width_m} m, {banking_rad} rad"
            );
            assert_eq!(described(&game)["course"]["unreached_gates"], json!([]));
            assert_near(lap_s(mesh) as f32, own_s as f32, 0.02, name);
        }
    }
}

fn in_segments(spec: &Value, segment_m: usize) -> Value {
    modelled_in_segments(&circuit(spec), segment_m, |kind| {
        with_grass(kind).filter(|_| kind != StripKind::Land)
    })
}

#[test]
fn a_mesh_of_6_m_segments_is_lapped_within_2_percent_of_its_circuit_and_one_of_12_m_within_5() {
    let spec = json!({ "base": "ridgeway", "kerbs": false });
    let smooth_s = lap_s(json!({ "circuit": spec })) as f32;
    // The facets of 12 m are real bumps, which cost a car grip.
    for (segment_m, share) in [(6, 0.02), (12, 0.05)] {
        assert_near(lap_s(in_segments(&spec, segment_m)) as f32, smooth_s, share, "the lap");
    }
}

#[test]
fn the_facets_of_a_coarse_mesh_are_not_planned_for_as_crests() {
    let car = spec("coupe", &[]);
    let performance = Performance::measure(&car, 0).unwrap();
    let mut rolling = crate::game::ring(150.0, 12.0);
    rolling["heights_m"] = (0..72).map(|it| 4.0 * (TAU * f64::from(it) / 24.0).sin()).collect();
    for spec in [json!({ "base": "ridgeway", "kerbs": false }), rolling] {
        let game = race_on(in_segments(&spec, 12), 1, racers(1));
        let line = game.road().unwrap().racing_line(car.body.size_m[0]).unwrap();
        let plan_s = SpeedPlan::new(&line, &performance).time_s as f32;
        assert_near(plan_s, planned_s(&circuit(&spec)) as f32, 0.02, "the plan");
    }
}

#[test]
fn a_circuit_and_a_course_have_a_road_record_for_each_metre() {
    let ring = crate::game::ring(80.0, 12.0);
    for venue in [modelled(&circuit(&ring), with_grass), json!({ "circuit": ring })] {
        let records = race_on(venue, 1, racers(1)).records(record_kind::ROAD).unwrap();
        assert_near(
            (records.len() / road_output::STRIDE) as f32,
            80.0 * TAU as f32,
            0.01,
            "metres",
        );
    }
}

#[test]
fn a_race_on_a_mesh_has_a_grid_laps_gaps_wrong_way_cuts_and_notes() {
    let game = race_on(ridgeway_mesh(), 2, racers(8));
    let grid = Vec::from_iter((0..8).map(|seat| game.standing(seat).distance_m));
    assert!(grid.windows(2).all(|it| it[1] < it[0] - 3.0) && grid[0] < 0.0, "{grid:?}");
    let turns = |mut game: Match| {
        let mut turns = Vec::from_iter(
            game.records(record_kind::NOTES)
                .unwrap()
                .chunks(note_output::STRIDE)
                .map(|it| it[note_output::DIRECTION])
                .filter(|it| *it != 0.0),
        );
        turns.dedup();
        turns
    };
    let own = turns(race_on(json!("ridgeway"), 1, racers(1)));
    assert!(own.len() == 6 && turns(game.clone()) == own);
    assert!(finish_unaided(game).iter().all(|it| it.laps == 2 && it.gap_s.is_some()));

    let mut game = race_on(
        modelled(&circuit(&json!({ "base": "oval", "walls": false, "run_off_m": 50 })), with_grass),
        1,
        json!([{}]),
    );
    let centre = game.road().unwrap().centre().clone();
    let mut send = |at_m: f64, way: Vec2, seconds: f64| {
        game.order(json!({ "command": "respawn", "seat": 0, "position": centre.point(at_m, 0.0), "heading_rad": way.heading_rad(), "speed_mps": 15 }));
        (game.play(seconds, &[]), game.standing(0)).1
    };
    assert!(send(50.0, -centre.direction(50.0), 1.5).wrong_way);
    assert!(
        send(50.0, centre.direction(50.0).left(), 2.0).off_course
            && !send(50.0, centre.direction(50.0), 1.5).off_course
    );
}

#[test]
fn the_stunt_courses_are_driven_from_their_bare_triangles_and_gates() {
    for name in ["stunt", "skyway", "velodrome"] {
        let mut blocks = set_up(json!({ "venue": name, "seats": [{ "driver": "bot" }] }));
        let triangles = blocks.records(record_kind::TRIANGLES).unwrap();
        let vertices = Vec::from_iter(triangles.chunks(12).flat_map(|it| &it[..9]).copied());
        let surfaces = Vec::from_iter(triangles.chunks(12).map(|it| it[9] as u8));
        let records = blocks.records(record_kind::GATES).unwrap();
        let gates = Vec::from_iter(
            records
                .chunks(gate_output::STRIDE)
                .map(|it| json!({ "position": it[..3], "forward": it[3..6], "radius_m": it[6] })),
        );
        let (closed, last) = (name == "velodrome", gates.len() - 1);
        let course = json!({ "closed": closed, "start": gates[0], "checkpoints": gates[1..last], "finish": (!closed).then(|| &gates[last]) });
        let setup =
            json!({ "version": 1, "venue": { "course": course }, "seats": [{ "driver": "bot" }] });
        let game = Match::on_mesh(&setup.to_string(), &vertices, &[], &surfaces).unwrap();
        assert_eq!(described(&game)["course"]["unreached_gates"], json!([]), "{name}");
        let [own_s, found_s] = [blocks, game].map(|it| finish_unaided(it)[0].finish_s.unwrap());
        assert_near(found_s as f32, own_s as f32, 0.1, name);
    }
}

fn terrain() -> Value {
    let heights_m = Vec::from_iter(
        (0..81 * 81)
            .map(|it| 3.0 * (f64::from(it % 81) / 10.0).sin() * (f64::from(it / 81) / 12.0).cos()),
    );
    json!([{ "origin": [-160, 0, -160], "spacing_m": 4, "columns": 81, "heights_m": heights_m }])
}

#[test]
fn a_studios_own_path_is_taken_as_it_is_on_a_height_field() {
    let path = Vec::from_iter(
        (0..24)
            .map(|step| (TAU * f64::from(step) / 24.0).sin_cos())
            .map(|(z, x)| [120.0 * x, 4.0, 80.0 * z]),
    );
    let game = race_on(
        json!({ "course": { "closed": true, "height_fields": terrain(), "path": path, "width_m": 10 } }),
        2,
        racers(4),
    );
    let road = game.road().unwrap();
    assert!(road.widths_m().all(|it| it == [5.0; 2]));
    for (index, point) in road.centre().points().iter().enumerate() {
        let wanted_m = 3.0 * ((point.x + 160.0) / 40.0).sin() * ((160.0 - point.y) / 48.0).cos();
        assert!(
            ((point.x / 120.0).hypot(point.y / 80.0) - 1.0).abs() < 0.003
                && (road.centre().height_m(index as f64 * road.centre().spacing_m()) - wanted_m)
                    .abs()
                    < 0.03
        );
    }
    finish_unaided(game);
}

#[test]
fn on_open_ground_the_road_is_a_smooth_line_through_the_gates() {
    let gate =
        |x: f64, z: f64| json!({ "position": [x, 3.5, z], "radius_m": 6, "forward": [-z, 0, x] });
    let course = json!({ "closed": true, "height_fields": terrain(), "start": gate(100.0, 0.0), "checkpoints": [gate(0.0, 100.0), gate(-100.0, 0.0), gate(0.0, -100.0)] });
    let game = set_up(json!({ "venue": { "course": course }, "seats": [{ "driver": "bot" }] }));
    let tightest =
        game.road().unwrap().centre().curvatures().iter().fold(0.0, |most, it| it.abs().max(most));
    assert!(tightest < 1.0 / 25.0, "{tightest}");
    assert_eq!(finish_unaided(game)[0].recoveries, 0);
}

#[test]
fn a_gate_that_cannot_be_reached_is_named_and_a_path_that_misses_one_is_refused() {
    let island = |z: f64| [[-20.0, 0.0, z + 20.0], [20.0, 0.0, z + 20.0], [0.0, 0.0, z - 20.0]];
    let mut course = json!({ "vertices": ([island(0.0), island(-300.0)].concat()), "start": { "position": [0, 0, 0] }, "finish": { "position": [0, 0, -300] } });
    let setup = |course: &Value| {
        Match::new(
            &json!({ "version": 1, "venue": { "course": course }, "seats": [{}] }).to_string(),
        )
    };
    assert_eq!(described(&setup(&course).unwrap())["course"]["unreached_gates"], json!([1]));
    let race =
        json!({ "version": 1, "venue": { "course": course }, "rules": "race", "seats": [{}] });
    assert!(
        Match::new(&race.to_string())
            .unwrap_err()
            .to_string()
            .contains("no road was found to gate 1")
    );
    course["path"] = json!([[0, 0, 0], [0, 0, -100], [90, 0, -200]]);
    assert!(setup(&course).unwrap_err().to_string().contains("path does not pass through finish"));
}

#[test]
fn a_gap_is_a_jump_only_if_a_car_could_clear_it_and_a_detour_is_named() {
    let slab = |[from, to]: [f32; 2], [left, right]: [f32; 2], y: f32| {
        [
            [left, y, -from],
            [right, y, -from],
            [right, y, -to],
            [left, y, -from],
            [right, y, -to],
            [left, y, -to],
        ]
    };
    let course = |drop_m: f32, has_grass: bool| {
        let slabs = [
            slab([-30.0, 100.0], [-6.0, 6.0], 0.0),
            slab([120.0, 230.0], [-6.0, 6.0], -drop_m),
            slab([60.0, 160.0], [6.0, 20.0], 0.0),
        ];
        let (count, numbers) = (2 + usize::from(has_grass), [0, 0, 0, 0, 1, 1]);
        let course = json!({ "vertices": slabs[..count].as_flattened().as_flattened(), "surfaces": ["tarmac", "grass"], "triangle_surfaces": &numbers[..2 * count], "start": { "position": [0, 0, 0] }, "finish": { "position": [0, -drop_m, -200] } });
        let mut found = described(&set_up(json!({ "venue": { "course": course }, "seats": [{}] })))
            ["course"]
            .take();
        ["unreached_gates", "off_road_gates", "jumps_m"]
            .map(|it| found[it].take().as_array().unwrap().len())
    };
    // At 30 m/s a car falls 2.2 m in 20 m.
    assert_eq!(course(0.0, false), [1, 0, 0]);
    assert_eq!(course(4.0, false), [0, 1, 1]);
    assert_eq!(course(0.0, true), [0, 1, 0]);
}
