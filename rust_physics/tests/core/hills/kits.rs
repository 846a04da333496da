//! Roads as a kit of tiles makes them: square corners, side roads, sharp brows and tight hairpins.

use gripline::math::Vec2;

use super::*;

const TILE_M: f64 = 10.0;

/// Tiles round a rectangle, whose middle runs east from the origin to `far`, and turns left. `extra` are more tiles, and
/// `height_m` goes by how far east a corner is. There is nothing beside the road.
fn block(far: [i32; 2], extra: &[[i32; 2]], height_m: impl Fn(f64) -> f64) -> Value {
    let world = |x: f64, y: f64| [TILE_M * x, height_m(TILE_M * x), -TILE_M * y];
    let ring = (0..=far[0])
        .flat_map(|x| (0..=far[1]).map(move |y| [x, y]))
        .filter(|[x, y]| x % far[0] == 0 || y % far[1] == 0);
    let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
    let tile =
        |[x, y]: [i32; 2]| corners.map(|it| world(f64::from(x) + it[0], f64::from(y) + it[1]));
    let vertices = Vec::from_iter(ring.chain(extra.iter().copied()).flat_map(tile));
    let [x, y] = far.map(f64::from);
    let gate = |x, y, forward: [i32; 3]| json!({ "position": world(x, y), "forward": forward });
    let checkpoints =
        [gate(x, 0.5 * y, [0, 0, -1]), gate(0.5 * x, y, [-1, 0, 0]), gate(0.0, 0.5 * y, [0, 0, 1])];
    json!({ "course": { "closed": true, "vertices": vertices, "start": gate(6.0, 0.0, [1, 0, 0]), "checkpoints": checkpoints } })
}

/// Two straights joined by half circles, with a wall at each edge. It starts 60 m along the first, which runs east from the origin.
fn stadium(straight_m: f64, radius_m: f64, width_m: f64) -> Value {
    let rung = |step: u8| {
        let (end, turn) = (step / 13 % 2, step % 13);
        let (sine, cosine) = (TAU * f64::from(12 * end + turn) / 24.0).sin_cos();
        let point = |out_m: f64, y: f64| {
            let x = straight_m * f64::from(1 - end) + (radius_m + out_m) * sine;
            [x, y, (radius_m + out_m) * cosine - radius_m]
        };
        [(-0.5, 1.5), (-0.5, 0.0), (0.5, 0.0), (0.5, 1.5)].map(|(side, y)| point(side * width_m, y))
    };
    let quads = |[a, b]: [[[f64; 3]; 4]; 2]| {
        [0, 1, 2].map(|it| [a[it], a[it + 1], b[it], a[it + 1], b[it + 1], b[it]])
    };
    let vertices = Vec::from_iter((0..26).flat_map(|it| quads([rung(it), rung(it + 1)])).flatten());
    let gate = |x: f64, z: f64, east: i8| json!({ "position": [x, 0, z], "forward": [east, 0, 0] });
    let checkpoints = [0.9, 0.1].map(|it| gate(it * straight_m, -2.0 * radius_m, -1));
    json!({ "course": { "closed": true, "vertices": vertices, "start": gate(60.0, 0.0, 1), "checkpoints": checkpoints } })
}

#[test]
fn the_road_runs_straight_past_side_roads_and_lay_bys() {
    let side_roads =
        [[9, 1], [9, 2], [12, -1], [12, -2], [14, 1], [17, -1], [18, -1], [21, 1], [21, -1]];
    let game = race_on(block([30, 8], &side_roads, |_| 0.0), 1, racers(1));
    let centre = game.road().unwrap().centre();
    let (mut widest_m, mut tightest, mut count) = (0.0_f64, 0.0_f32, 0);
    for (point, curvature) in centre.points().iter().zip(centre.curvatures()) {
        if (70.0..250.0).contains(&point.x) && point.y < 40.0 {
            (widest_m, tightest) = (widest_m.max(point.y.abs()), tightest.max(curvature.abs()));
            count += 1;
        }
    }
    // Within a tenth of its width, and with no bend that takes 1 g at 45 m/s.
    assert!(
        widest_m < 0.1 * TILE_M && tightest < G / (45.0 * 45.0),
        "{widest_m} m, {tightest} per m"
    );
    assert_near(count as f32, 180.0, 0.01, "the straight's length");
}

#[test]
fn a_car_that_took_a_shortcut_earns_again_once_it_comes_round_and_has_lost_that_lap() {
    const RADIUS_M: f64 = 80.0;
    let ring = circuit(&crate::game::ring(RADIUS_M, 12.0));
    let mut mesh = modelled(&ring, |kind| (kind == StripKind::Road).then_some("Road"));
    mesh["course"]["height_fields"] = json!([{ "origin": [-200, -0.02, -200], "spacing_m": 400, "columns": 2, "heights_m": [0, 0, 0, 0], "cell_surfaces": [1] }]);
    mesh["course"]["surfaces"] = json!(["Road", "Grass"]);
    let mut game = race_on(mesh, 3, json!([{}]));
    // Gives its standing when it is 8 m short of the point that is so many degrees round.
    let mut drive_to = |degrees: i32| {
        let target = ring.centre().point(RADIUS_M * f64::from(degrees % 360).to_radians(), 0.0);
        while (target - game.point(0)).length() > 8.0 {
            let (way, velocity) = ((target - game.point(0)).normalised(), game.velocity(0));
            let steer =
                if velocity.length() > 1.0 { way.cross(velocity.normalised()) } else { 0.0 };
            let throttle = (0.15 * (10.0 - velocity.length())).clamp(0.0, 0.4);
            game.tick(&[Controls { throttle: throttle as f32, steer: steer as f32, ..COAST }])
                .unwrap();
            assert!(game.ticks() < 120 * 200, "it never got to {degrees} degrees");
        }
        game.standing(0)
    };
    assert!(![10, 20, 30].map(&mut drive_to)[2].off_course);
    // The chord of 150 degrees is 55 m shorter than the arc.
    let cut = drive_to(180);
    for degrees in (190..=390).step_by(10) {
        let now = drive_to(degrees);
        assert!(now.off_course && now.distance_m == cut.distance_m, "{degrees}: {now:?}");
    }
    let back = (400..=480).step_by(10).map(drive_to).last().unwrap();
    let wanted_m = RADIUS_M * 120.0_f64.to_radians() - 8.0;
    assert!(
        !back.off_course && back.laps == 0 && (back.distance_m - wanted_m).abs() < 2.0,
        "{back:?}"
    );
}

#[test]
fn eight_bots_file_through_walled_hairpins_and_none_is_held_up() {
    for (radius_m, width_m) in [(7.0, 9.0), (9.0, 12.0)] {
        let mut game = race_on(stadium(120.0, radius_m, width_m), 3, racers(8));
        game.play(3.0, &[]);
        let (mut slow_s, mut longest_s) = ([0.0; 8], 0.0_f64);
        let standings = game.watch(|game| {
            for (seat, slow_s) in slow_s.iter_mut().enumerate() {
                let is_slow =
                    game.velocity(seat).length() < 2.0 && game.standing(seat).finish_s.is_none();
                *slow_s = if is_slow { *slow_s + 0.1 } else { 0.0 };
                longest_s = longest_s.max(*slow_s);
            }
        });
        // A bot takes itself to be stuck after 2 s.
        assert!(longest_s < 2.0, "radius {radius_m} m: one crawled for {longest_s} s");
        assert!(standings.iter().all(|it| it.finish_s.is_some() && it.rescues == 0));
    }
}

#[test]
fn bots_at_full_speed_miss_a_wall_that_is_added_across_half_a_mesh_road() {
    for (side, x) in [(-1.0, 200.0), (1.0, 200.0), (-1.0, 300.0), (1.0, 300.0)] {
        let mut game = race_on(stadium(400.0, 50.0, 12.0), 2, racers(6));
        let points = [Vec2::new(x, 0.0), Vec2::new(x, 6.0 * side)];
        game.order(json!({ "command": "add_wall", "points": points }));
        let mut hits = Vec::new();
        let standings = game.watch(|game| {
            hits.extend(
                game.events().filter(|it| it.kind == event_kind::IMPACT && it.other.is_none()),
            )
        });
        assert!(hits.is_empty(), "side {side}, {x} m: {hits:?}");
        assert!(standings.iter().all(|it| it.finish_s.is_some() && it.rescues == 0));
    }
}

#[test]
fn bots_stay_on_the_road_over_a_sharp_brow_just_before_a_junction() {
    // A ramp of 3 in 10 ends a tile before the corner, from which a side road goes straight on.
    let height_m = |x: f64| 0.3 * (x - 165.0).clamp(0.0, 2.0 * TILE_M);
    let game = race_on(block([20, 8], &[[21, 0], [20, -1]], height_m), 2, racers(4));
    assert!(finish_unaided(game).iter().all(|it| it.recoveries == 0));
}
