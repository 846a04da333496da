use gripline::{Controls, Error, Match, PhysicsSim, Rig};

fn main() -> Result<(), Error> {
    let mut rig = Rig::new(PhysicsSim::new("coupe")?);
    for _ in 0..1200 {
        rig.step(&Controls { throttle: 1.0, ..Controls::default() })?;
    }
    // This is built with no optimiser, and Windows gives its main thread only twice this stack.
    let mut race = Match::new(r#"{"version": 1, "venue": "ridgeway", "seats": [{"driver": "bot", "count": 8}]}"#)?;
    let thread = std::thread::Builder::new().stack_size(512 * 1024);
    thread.spawn(move || race.advance(&[], 5.0)).expect("it starts").join().expect("it ends")?;
    println!("{:.1} m/s", rig.speed_mps());
    Ok(())
}
