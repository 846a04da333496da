//! A hosted car, as its peers see it.

use gripline::contract::{
    FIRST_EVENT_OUTPUT, contact_input_index, event_kind, event_output, input, output, pose_output,
    wheel_input_index, wheel_output, wheel_output_index,
};
use gripline::net::{CarReceiver, CarSender};
use gripline::{Controls, ErrorKind};

use super::snapshots_room::*;
use crate::driving::{Drive, FLAT_OUT, FULL_BRAKE, rig};

fn events(outputs: &[f32]) -> impl Iterator<Item = [f32; 2]> {
    let records = outputs.get(FIRST_EVENT_OUTPUT..).unwrap_or(&[]).chunks(event_output::STRIDE);
    let count = outputs.get(output::EVENT_COUNT).map_or(0, |&it| it as usize);
    records.take(count).map(|it| [it[event_output::KIND], it[event_output::VALUE]])
}

#[test]
fn a_peer_draws_a_hosted_cars_path_gauges_events_and_dents() {
    let (mut rig, dt_s) = (rig("rally", &[]).at_hz(100.0), 0.01);
    let (mut owner, mut peer) = (CarSender::new(), CarReceiver::new());
    let (id, mut down, mut up) = (owner.join().unwrap(), Link::new(LOSSY, 1), Link::new(LOSSY, 2));
    let (mut path, mut errors_m) = (Vec::<Vec<f32>>::new(), Vec::new());
    let (mut real, mut seen, mut rotation_rad) = (Vec::new(), Vec::new(), 0.0);
    let stop = Controls { handbrake: 1.0, ..FULL_BRAKE };
    for step in 0..2000 {
        let now_s = f64::from(step) * dt_s;
        rig.step(&if step < 800 { Controls { steer: 0.03, ..FLAT_OUT } } else { stop }).unwrap();
        let (mut inputs, mut outputs) = (rig.inputs().to_vec(), rig.outputs().to_vec());
        if step == 900 {
            let [x, y, z] = [0, 1, 2].map(|axis| inputs[input::POSITION_X + axis]);
            inputs.resize(contact_input_index(4, 1, 0), 0.0);
            inputs[wheel_input_index(4, 0)] = 1.0;
            inputs[contact_input_index(4, 0, 0)..][..7].copy_from_slice(&[
                x,
                y,
                z - 2.0,
                0.0,
                0.0,
                1.0,
                15.0,
            ]);
            rig.sim.step(&inputs, dt_s as f32, &mut outputs).unwrap();
        } else if step == 1000 {
            rig.change(r#"{"engine": "v12"}"#).unwrap();
        }
        owner.record(&rig.sim, &inputs, &outputs, dt_s as f32).unwrap();
        path.push(inputs[input::POSITION_X..][..3].to_vec());
        real.extend(events(&outputs).filter(|_| step < 1900));

        while let Some(packet) = owner.packet(id) {
            down.send(now_s, packet);
        }
        peer.advance(dt_s).unwrap();
        down.arrivals(now_s).iter().for_each(|it| peer.receive(it).unwrap());
        peer.packet().into_iter().for_each(|it| up.send(now_s, it));
        up.arrivals(now_s).iter().for_each(|it| owner.receive(id, it).unwrap());
        seen.extend(events(peer.outputs()));
        if step >= 200 {
            // It is on the path, from 200 to 270 ms ago.
            let ago = (2000..2700).map(|it| f64::from(step) - f64::from(it) / 100.0);
            errors_m.push(ago.map(|it| apart_m(peer.pose(), &at(&path, it))).fold(9.0, f32::min));
            let [angle_rad, spin_radps] = [wheel_output::ROTATION_RAD, wheel_output::SPIN_RADPS]
                .map(|slot| peer.outputs()[wheel_output_index(0, slot)]);
            let turn_rad = angle_rad - std::mem::replace(&mut rotation_rad, angle_rad);
            assert!(!(201..800).contains(&step) || (turn_rad - spin_radps * 0.01).cos() > 0.999);
        }
    }
    println!("{} bytes a snapshot", down.bytes() / 600);
    assert!(percentile(&mut errors_m, 0.99) < 0.01);
    assert!(real.iter().any(|it| it[0] == event_kind::IMPACT as f32));
    assert_eq!(seen[..real.len()], real);
    assert_eq!(peer.outputs().len(), rig.outputs().len());
    let health = output::HEALTH_FRONT_LEFT..=output::HEALTH_SUSPENSION;
    assert_eq!(peer.outputs()[health.clone()], rig.outputs()[health]);
    assert!((peer.outputs()[output::RPM] - rig.outputs()[output::RPM]).abs() < 20.0);
    let dents = rig.sim.dents().concat();
    assert!(dents.iter().any(|it| it.abs() > 0.02) && dents.len() == peer.dents().len());
    assert!(dents.iter().zip(peer.dents()).all(|(real, seen)| (real - seen).abs() < 0.002));
    assert_eq!(peer.describe(), rig.sim.describe().to_json());
    assert_eq!(peer.pose()[pose_output::REVISION], 1.0);

    let short = owner.record(&rig.sim, rig.inputs(), &[0.0; 64], dt_s as f32);
    assert_eq!(short.unwrap_err().kind(), ErrorKind::ShortInput);
}
