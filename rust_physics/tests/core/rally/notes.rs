//! Pace notes, against the road's own points.

use gripline::route::{Direction, PaceNote, Path, pace_notes};

use super::*;

/// The published bounds of a hairpin and of grades 1 to 6.
const RADII_M: [f64; 8] = [0.0, 16.0, 25.0, 40.0, 60.0, 90.0, 140.0, 250.0];

/// One over the radius of the circle through points 4 m to each side. It is positive to the left.
fn bend_at(points: &[Vec2], index: usize) -> f64 {
    let [a, b, c] = [index - 4, index, index + 4].map(|it| points[it]);
    2.0 * (b - a).cross(c - b) / ((b - a).length() * (c - b).length() * (c - a).length())
}

fn assert_true(stage: &Stage) {
    let (points, heights_m, notes, seed) =
        (stage.centre().points(), stage.heights_m(), stage.notes(), stage.spec().seed);
    let covers = |at: usize, kinds: &[NoteKind]| {
        notes.iter().find(|it| {
            kinds.contains(&it.kind) && (it.start_m - 2.0..it.end_m + 2.0).contains(&(at as f64))
        })
    };
    // A car leaves the road at the root of g over this.
    let fall_at = |at: usize| (2.0 * heights_m[at] - heights_m[at - 2] - heights_m[at + 2]) / 4.0;
    for at in 4..stage.length_m() as usize {
        assert!(
            bend_at(points, at).abs() < 1.0 / 90.0 || covers(at, &[NoteKind::Bend]).is_some(),
            "{seed}: a bend at {at} m"
        );
        assert!(
            fall_at(at) < 9.81 / (42.0 * 42.0)
                || covers(at, &[NoteKind::Crest, NoteKind::Jump]).is_some(),
            "{seed}: a brow at {at} m"
        );
        assert!(
            stage.surface_at(points[at]) != 16 || covers(at, &[NoteKind::Ford]).is_some(),
            "{seed}: a ford at {at} m"
        );
    }
    for note in notes {
        let span = note.start_m as usize..note.end_m as usize;
        let lift_mps = (9.81 / span.clone().map(fall_at).fold(1e-9, f64::max)).sqrt();
        match note.kind {
            NoteKind::Bend => assert_bend(stage, note),
            NoteKind::Jump => assert!(lift_mps < 20.0, "{seed}: {note:?}"),
            // The manual gives 20 and 45 m/s. Measuring by the metre may miss the brow's very top.
            NoteKind::Crest => assert!((20.0..46.0).contains(&lift_mps), "{seed}: {note:?}"),
            NoteKind::Ford => assert_eq!(stage.surface_at(points[span.start + 1]), 16),
            NoteKind::Finish => assert_eq!(note.start_m, stage.length_m()),
            _ => assert_ne!(
                stage.surface_at(points[span.start + 1]),
                stage.surface_at(points[span.start - 2])
            ),
        }
    }
    assert!(
        notes.is_sorted_by(|a, b| a.start_m <= b.start_m)
            && notes.last().unwrap().kind == NoteKind::Finish
    );
}

fn assert_bend(stage: &Stage, note: &PaceNote) {
    let (points, span, grade) = (
        stage.centre().points(),
        note.start_m as usize..note.end_m as usize,
        usize::from(note.grade.unwrap()),
    );
    let (side, what) = (
        if note.direction == Some(Direction::Left) { 1.0 } else { -1.0 },
        (stage.spec().seed, note),
    );
    assert!(span.clone().all(|at| side * bend_at(points, at) > 0.0), "{what:?}");
    // Two ways of measuring may differ by a little at a grade's edge.
    let radius_m = 1.0 / span.clone().map(|at| side * bend_at(points, at)).fold(0.0, f64::max);
    assert!(
        (0.98 * RADII_M[grade]..1.02 * RADII_M[grade + 1]).contains(&radius_m),
        "{radius_m}: {what:?}"
    );

    let inside = |at: usize, out_m: f64| {
        stage.centre().point(at as f64, side * (stage.half_width_m() + out_m))
    };
    let solids = || {
        stage
            .fixtures()
            .iter()
            .filter(|it| it.kind.is_solid() && (it.position - points[span.start]).length() < 400.0)
    };
    let is_blocked =
        span.clone().any(|at| stage.edges(at as f64)[usize::from(side < 0.0)] == EdgeKind::Wall)
            || solids().any(|it| {
                span.clone().any(|at| (it.position - inside(at, 0.0)).length() - it.radius_m < 2.1)
            });
    assert!(is_blocked || !note.dont_cut, "{what:?}");
    let has_drop = span.clone().any(|at| {
        stage.height_at(inside(at, -2.0 * stage.half_width_m() - 8.0)) < stage.heights_m()[at] - 5.0
    });
    assert!(note.caution || !has_drop, "{what:?}");
}

#[test]
fn the_notes_are_true_on_every_official_stage_and_200_others() {
    specs(200).iter().for_each(|spec| assert_true(&Stage::new(spec).unwrap()));
}

#[test]
fn notes_are_read_off_any_path() {
    // 200 m north, a left of 50 m that tightens to 20, 10 m, a right of 120 m, and 300 m.
    let (mut points, mut heading_rad) = (vec![Vec2::ZERO], 0.0);
    for (length_m, bend) in
        [(200, 0.0), (50, 1.0 / 50.0), (30, 1.0 / 20.0), (10, 0.0), (60, -1.0 / 120.0), (300, 0.0)]
    {
        for _ in 0..length_m {
            heading_rad += bend;
            points.push(points[points.len() - 1] + Vec2::from_heading(heading_rad));
        }
    }
    let notes = pace_notes(&Path::along(&points, false, 1.0).unwrap());
    let texts: Vec<_> = notes.iter().map(|it| it.text.as_str()).collect();
    assert_eq!(texts, ["caution, left 1 long tightens, into", "right 5, 300", "finish"]);

    let mut circuit = crate::game::race(crate::game::ring(70.0, 10.0), 1, json!([{}]));
    let ring = circuit.records(record_kind::NOTES).unwrap();
    assert_eq!((ring.len(), ring[3], ring[4]), (16, -1.0, 4.0));
}

#[test]
fn each_note_is_called_once_in_order_and_earlier_the_faster_the_car() {
    let leads_m = [12.0, 300.0].map(|limit_mps| {
        let mut game = start(
            json!({ "seed": 4, "length_m": 1200 }),
            json!({ "driver": "bot", "speed_limit_mps": limit_mps }),
        );
        game.finish();
        let calls = of_kind(&game.play(0.0, &[]), event_kind::NOTE);
        assert!(
            calls.iter().map(|it| it.number as usize).eq(0..game.stage().unwrap().notes().len())
        );
        assert!(calls.iter().all(|it| it.value > 25.0));
        calls.iter().map(|it| it.value).sum::<f32>() / calls.len() as f32
    });
    assert!((30.0..37.0).contains(&leads_m[0]) && leads_m[1] > 60.0, "{leads_m:?}");
}
