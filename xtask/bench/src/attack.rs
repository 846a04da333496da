//! Verifying a run on a mesh, and what the mesh's size costs.

use gripline::{Controls, Match};
use serde_json::json;

use crate::Outcome;
use crate::replay::{Run, timed};
use crate::report::{self, Series};

const ROUNDS: usize = 81;

/// A car on a square of gentle hills, with so many cells of a metre to a side. It gives the time that took to load too.
pub fn hills(cells: u32) -> Result<(f64, Match), gripline::Error> {
    let point = |index: u32| {
        let [x, z] =
            [index % (cells + 1), index / (cells + 1)].map(|it| it as f32 - (cells / 2) as f32);
        [x, 0.3 * (0.2 * x).sin() * (0.15 * z).sin(), z]
    };
    let vertices: Vec<f32> = (0..(cells + 1) * (cells + 1)).flat_map(point).collect();
    let quad = |cell: u32| {
        [0, 1, cells + 2, 0, cells + 2, cells + 1].map(|corner| cell + cell / cells + corner)
    };
    let triangles: Vec<u32> = (0..cells * cells).flat_map(quad).collect();
    let setup = json!({ "version": 1, "venue": { "course": { "start": { "position": [0, 0, 0] } } }, "rules": "none", "seats": [{}] });
    let (micros, game) = timed(|| Match::on_mesh(&setup.to_string(), &vertices, &triangles, &[]));
    Ok((micros / 1e6, game?))
}

pub fn run() -> Outcome {
    let lone = Match::new(r#"{"version": 1, "venue": "stunt", "seats": [{"driver": "bot"}]}"#)?;
    Run::new(lone)?.beside_driving("Verifying a minute of time attack")?;
    let ((load_s, mut large), (_, mut small)) = (hills(708)?, hills(70)?);
    let mut ticks = <[Series; 2]>::default();
    for _ in 0..ROUNDS {
        for (game, series) in [&mut large, &mut small].into_iter().zip(&mut ticks) {
            let (micros, stepped) = timed(|| {
                game.advance(&[Controls { throttle: 0.25, steer: 0.6, ..Controls::default() }], 1.0)
            });
            series.push(micros / f64::from(stepped?));
        }
    }
    assert_eq!(small.standing(0).recoveries, 0, "the car stays on the small mesh");
    report::row("A tick on 1,002,528 triangles", &ticks[0], "On 9,800", &ticks[1]);
    println!("A mesh of 1,002,528 triangles loads in {load_s:.1} s.");
    Ok(())
}
