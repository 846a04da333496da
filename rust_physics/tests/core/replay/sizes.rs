//! Whatever is written can be read, up to every limit.

use gripline::CourseSpec;

use super::*;

#[derive(Clone, Copy, Debug, Default)]
struct Size {
    triangles: usize,
    people: usize,
    ticks: u64,
    /// How many walls, patches and triggers, and the points of each.
    things: usize,
    points: usize,
    props: usize,
    /// Of each seat's own path.
    path_points: usize,
}

const LIMITS: Size = Size {
    triangles: CourseSpec::MAX_TRIANGLES,
    people: 64,
    ticks: 2 * 3600 * 120,
    things: 1024,
    points: 10_000,
    props: 1024,
    path_points: 50_000,
};

/// A plain, or a mesh of separate triangles, which is the most that so many can take.
fn venue(size: Size, random: &mut Random) -> Match {
    let mut setup = json!({ "version": 1, "rules": "none", "seats": [{ "car": "kart", "count": size.people.max(1) }] });
    if size.triangles == 0 {
        return Match::new(&setup.to_string()).unwrap();
    }
    let mut vertices = vec![-900.0, 0.0, 900.0, 900.0, 0.0, 900.0, 0.0, 0.0, -900.0];
    for _ in 1..size.triangles {
        let [x, z] = [(); 2].map(|()| random.between(2000.0, 9000.0));
        vertices.extend([x, 0.0, z, x + 1.0, 0.0, z, x, 0.0, z + 1.0]);
    }
    setup["venue"] = json!({ "course": { "start": { "position": [0, 0, 0] } } });
    let corners = Vec::from_iter(0..3 * size.triangles as u32);
    Match::on_mesh(&setup.to_string(), &vertices, &corners, &vec![0; size.triangles]).unwrap()
}

fn furnish(game: &mut Match, size: Size, random: &mut Random) {
    let mut arc = |count: usize, step_m: f64| {
        let north_m = f64::from(random.between(20_000.0, 90_000.0));
        Value::from_iter(
            (0..count).map(|it| json!([it as f64 * step_m, north_m + (it as f64 * 0.01).sin()])),
        )
    };
    for _ in 0..size.things {
        let points = arc(size.points, 1.0);
        game.order(json!({ "command": "add_wall", "points": points }));
        game.order(json!({ "command": "add_patch", "surface": "ice", "points": points }));
        game.order(json!({ "command": "add_trigger", "points": points }));
    }
    for prop in 0..size.props {
        game.order(json!({ "command": "add_prop", "position": [3 * prop, -15_000], "radius_m": 1, "mass_kg": 5 }));
    }
    for seat in 0..if size.path_points > 0 { size.people } else { 0 } {
        let points = Value::from_iter((0..size.path_points).map(|it| json!([it, seat])));
        game.order(json!({ "command": "follow", "seat": seat, "path": { "points": points } }));
    }
}

fn assert_read_back(size: Size, seed: u64) {
    let random = &mut Random::new(seed);
    let mut game = venue(size, random);
    furnish(&mut game, size, random);
    game.order(json!({ "command": "record" }));
    for _ in 0..size.ticks {
        // Every analogue control moves in every tick, and the brakes keep the cars about where they are.
        let controls = Vec::from_iter((0..size.people).map(|_| {
            let [throttle, clutch, boost, steer] = [(); 4].map(|()| random.between(0.0, 1.0));
            Controls {
                throttle,
                clutch,
                boost,
                steer,
                brake: random.between(0.5, 1.0),
                handbrake: random.between(0.5, 1.0),
                ..COAST
            }
        }));
        game.tick(&controls).unwrap();
        game.events().for_each(drop);
    }
    assert_eq!(Match::new(&game.save()).unwrap().hash(), game.hash(), "{size:?}");
    let mut replay = Match::new(&game.recording().unwrap()).unwrap();
    assert_eq!(state(&mut replay, state_output::LAST_TICK), size.ticks as f32, "{size:?}");
    replay.advance(&[], 5.0).unwrap();
    assert_eq!(state(&mut replay, state_output::STRAYED_TICK), -1.0, "{size:?}");
}

#[test]
fn a_match_on_the_largest_mesh_is_read_back() {
    assert_read_back(
        Size { triangles: LIMITS.triangles, people: 1, ticks: 10, ..Size::default() },
        0,
    );
}

#[test]
fn thirty_two_people_on_analogue_controls_for_35_minutes_are_read_back() {
    assert_read_back(Size { people: 32, ticks: 35 * 60 * 120, ..Size::default() }, 0);
}

#[test]
fn two_hundred_walls_of_2000_points_are_read_back() {
    assert_read_back(
        Size { things: 200, points: 2000, people: 1, ticks: 10, ..Size::default() },
        0,
    );
}

#[test]
fn a_match_of_any_size_is_read_back() {
    for seed in 0..8 {
        let mut random = Random::new(seed);
        // One count is at its limit, and the others are spread over their orders of magnitude.
        let mut draw = |which: u64, least: usize, most: usize| match seed % 4 == which {
            true => most,
            false => least.max((most as f32).powf(random.between(0.0, 0.6)) as usize),
        };
        let size = Size {
            people: draw(0, 1, LIMITS.people),
            things: draw(1, 1, LIMITS.things),
            points: draw(2, 3, LIMITS.points),
            props: draw(3, 0, LIMITS.props),
            path_points: draw(seed % 2 * 9 + 2, 2, LIMITS.path_points),
            ticks: 700,
            triangles: 0,
        };
        assert_read_back(size, seed);
    }
}

#[test]
#[ignore = "it takes ten minutes and 8 GB"]
fn a_match_at_every_limit_at_once_is_read_back() {
    assert_read_back(Size { triangles: 0, ticks: 10, ..LIMITS }, 0);
    assert_read_back(Size { people: LIMITS.people, ticks: LIMITS.ticks, ..Size::default() }, 0);
}
