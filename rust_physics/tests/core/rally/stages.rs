//! What the generator makes.

use gripline::contract::{
    fixture_kind, fixture_output, road_output, rung_output, strip_kind, strip_output,
};

use super::*;

#[test]
fn no_stage_nears_itself_bends_too_tightly_or_has_anything_on_its_road() {
    let extremes = (0..12).map(|seed| {
        let theme = json!({ "twist": seed % 2, "width_m": 10, "hills": 0.12, "cliffs": 1, "walls": 1, "rocks_per_km": 1000 });
        StageSpec::new(&json!({ "seed": u64::MAX - seed, "theme": theme, "length_m": 500 + 300 * seed }).to_string()).unwrap()
    });
    for spec in specs(30).into_iter().chain(extremes) {
        let stage = Stage::new(&spec).unwrap();
        let (points, seed) = (stage.centre().points(), spec.seed);
        for (index, three) in points.windows(3).enumerate() {
            let turn_rad = (three[1] - three[0]).cross(three[2] - three[1]).abs();
            assert!(
                turn_rad < 1.0 / 12.0 && ((three[1] - three[0]).length() - 1.0).abs() < 1e-9,
                "{seed} at {index} m"
            );
            let mut later =
                points.iter().skip(index + 40).step_by(3).take_while(|it| it.y < three[0].y + 30.0);
            assert!(
                later.all(|&it| (it - three[0]).length() > 24.0),
                "{seed} nears itself at {index} m"
            );
        }
        assert!(
            stage.heights_m().windows(2).all(|two| (two[1] - two[0]).abs() < 0.25),
            "{seed} is too steep"
        );
        for fixture in stage.fixtures() {
            let nearest_m = points
                .iter()
                .filter(|it| (it.y - fixture.position.y).abs() < 15.0)
                .map(|&it| (it - fixture.position).length())
                .fold(99.0, f64::min);
            assert!(
                nearest_m - fixture.radius_m > stage.half_width_m() + 0.7,
                "{seed}: {fixture:?}"
            );
        }
    }
}

#[test]
fn the_ground_has_no_step_anywhere_near_the_road() {
    for id in ["corniche-3", "dunes-1", "highland-2"] {
        let stage = Stage::new(&StageSpec::new(id).unwrap()).unwrap();
        for along_m in (0..stage.length_m() as u32).step_by(7).map(f64::from) {
            let heights_m: Vec<_> = (-450..450)
                .map(|step| stage.height_at(stage.centre().point(along_m, 0.1 * f64::from(step))))
                .collect();
            // A cliff's face falls by 2.6 in 1.
            assert!(
                heights_m.windows(2).all(|two| (two[1] - two[0]).abs() < 0.3),
                "{id} at {along_m} m"
            );
        }
    }
}

#[test]
fn the_championship_has_every_surface_edge_fixture_and_feature() {
    let stages: Vec<_> = specs(0).iter().map(|spec| Stage::new(spec).unwrap()).collect();
    assert_eq!(stages.len(), 18);
    let car = spec("rally", &[]);
    for name in ["tarmac", "gravel", "sand", "mud", "snow", "ice", "water"] {
        assert!(
            stages.iter().any(|it| it.road_surfaces().contains(&car.surface_id(name).unwrap())),
            "{name}"
        );
    }
    for edge in [EdgeKind::Cliff, EdgeKind::Snowbank, EdgeKind::Wall] {
        assert!(
            stages.iter().any(|it| (0..2000).any(|at| it.edges(at.into()).contains(&edge))),
            "{edge:?}"
        );
    }
    use FixtureKind::*;
    for kind in [Tree, Rock, Post, Bale, Scenery, Spectators] {
        assert!(stages.iter().flat_map(Stage::fixtures).any(|it| it.kind == kind), "{kind:?}");
    }
    for word in [
        "hairpin",
        "left 1",
        "right 6",
        "long",
        "tightens",
        "opens",
        "into",
        "don't cut",
        "caution",
        "crest",
        "jump",
        "ford",
        "onto ice",
    ] {
        assert!(stages.iter().flat_map(Stage::notes).any(|it| it.text.contains(word)), "{word}");
    }
}

#[test]
fn a_stage_is_official_only_as_the_catalogue_has_it() {
    let mut spec = StageSpec::new(" Dunes-2 ").unwrap();
    assert!(spec.is_official() && StageSpec::new(&json!(spec).to_string()).unwrap().is_official());
    spec.theme.rocks_per_km = 0.0;
    assert!(!spec.is_official() && !StageSpec::new(r#"{"id": "dunes-2"}"#).unwrap().is_official());
}

#[test]
fn a_host_reads_the_road_its_fixtures_and_the_terrain_as_arrays() {
    let mut game = start(json!("glacier-1"), json!({}));
    let stage = game.stage().unwrap().clone();
    let height_of = |at: &[f32]| stage.height_at(Vec2::new(at[0].into(), (-at[2]).into())) as f32;
    let road = game.records(record_kind::ROAD).unwrap();
    assert_eq!(road.len(), 2700 * road_output::STRIDE);
    assert!(
        road.chunks(road_output::STRIDE)
            .all(|it| (it[1] - height_of(it)).abs() < 0.01 && it[road_output::WIDTH_M] == 7.0)
    );
    let fixtures = game.records(record_kind::FIXTURES).unwrap();
    let count = |code: usize| {
        fixtures
            .chunks(fixture_output::STRIDE)
            .filter(|it| it[fixture_output::KIND] == code as f32)
            .count()
    };
    assert_eq!(
        count(fixture_kind::TREE),
        stage.fixtures().iter().filter(|it| it.kind == FixtureKind::Tree).count()
    );
    assert_eq!(count(fixture_kind::BALE), game.records(record_kind::PROPS).unwrap().len() / 16);

    let rungs = game.records(record_kind::RUNGS).unwrap();
    for strip in game.records(record_kind::STRIPS).unwrap().chunks(strip_output::STRIDE) {
        let own = rungs
            .chunks(rung_output::STRIDE)
            .skip(strip[strip_output::FIRST_RUNG] as usize)
            .take(strip[strip_output::RUNG_COUNT] as usize);
        let above_m = match strip[strip_output::KIND] as usize {
            strip_kind::LAND => -2.0..0.01,
            strip_kind::BANK => -0.02..0.92,
            _ => -0.02..0.02,
        };
        assert!(
            own.flat_map(|it| it.chunks(3)).all(|it| above_m.contains(&(it[1] - height_of(it)))),
            "{strip:?}"
        );
    }
}

#[test]
fn a_bad_stage_is_refused_by_its_field() {
    for (stage, words) in [
        (json!("dunes-4"), "not an official stage"),
        (json!({ "length_m": 100 }), "length_m is 100"),
        (json!({ "theme": "moon" }), "theme: \"moon\""),
        (json!({ "theme": { "width_m": 3 } }), "theme.width_m is 3"),
        (json!({ "theme": { "road": { "lava": 1 } } }), "theme.road: \"lava\""),
        (json!({ "theme": { "road": {} } }), "theme.road must"),
        (json!({ "version": 2 }), "version is 2"),
    ] {
        let error = Match::new(
            &json!({ "version": 1, "venue": { "stage": stage }, "seats": [{}] }).to_string(),
        )
        .unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
