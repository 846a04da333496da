//! Each kind of vehicle beside its peers, all circling on the same hills.

use gripline::CarSpec;

use crate::bodies::Bodies;
use crate::fleet::{Fleet, measure};
use crate::hills::{CARS, Hills, SPEED_MPS, STEER_RAD};
use crate::hosted::Hosted;
use crate::jolt::Jolt;
use crate::own::Own;
use crate::peer::Peer;
use crate::{Outcome, report};

const RAPIER: &str = "rapier3d's vehicle";

pub fn cars(spec: &CarSpec) -> Outcome {
    let hills = Hills::new();
    let peer = |tick_hz| Peer::new(spec, STEER_RAD, |car| Bodies::on_hills(&hills, tick_hz, car));
    let mut own = Own::new(&hills, spec, SPEED_MPS, -STEER_RAD / spec.steering.lock_rad)?;
    let (mut slow, mut fast) = (Hosted::new(&hills, spec, 60)?, Hosted::new(&hills, spec, 240)?);
    let (mut slow_peer, mut fast_peer) = (peer(60)?, peer(240)?);
    let mut jolt = Jolt::start(&hills, spec, SPEED_MPS)?;
    let mut fleets: Vec<&mut dyn Fleet> =
        vec![&mut own, &mut slow, &mut slow_peer, &mut fast, &mut fast_peer];
    fleets.extend(jolt.as_mut().map(|it| it as &mut dyn Fleet));

    let times = measure(&mut fleets, CARS, SPEED_MPS);
    report::row("A car in a Match, for 1/60 s", &times[0], RAPIER, &times[2]);
    if let Some(jolt) = times.get(5) {
        report::row("A car in a Match, for 1/60 s", &times[0], "Jolt's vehicle", jolt);
    }
    report::row("A car hosted by rapier3d, at 60 Hz", &times[1], RAPIER, &times[2]);
    report::row("The same, for four ticks at 240 Hz", &times[3], RAPIER, &times[4]);
    Ok(())
}

/// Without Jolt, each is beside our own car.
pub fn others(car: &CarSpec) -> Outcome {
    let hills = Hills::new();
    for (name, title, speed_mps, steer) in
        [("motorbike", "motorcycle", SPEED_MPS, -0.6), ("tank", "tank", 6.0, -0.4)]
    {
        let spec = CarSpec::new(name)?;
        let (mut peer, peer_title): (Box<dyn Fleet>, _) =
            match Jolt::start(&hills, &spec, speed_mps)? {
                Some(jolt) => (Box::new(jolt), format!("Jolt's {title}")),
                None => {
                    let steer = -STEER_RAD / car.steering.lock_rad;
                    (Box::new(Own::new(&hills, car, speed_mps, steer)?), "A car".to_owned())
                }
            };
        let mut own = Own::new(&hills, &spec, speed_mps, steer)?;
        let times = measure(&mut [&mut own, &mut *peer], CARS, speed_mps);
        let work = format!("A {title} in a Match, for 1/60 s");
        report::row(&work, &times[0], &peer_title, &times[1]);
    }
    Ok(())
}
