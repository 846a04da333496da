//! Contacts that a host reports.

use gripline::Part::*;
use gripline::contract::{
    contact_input, contact_input_index, event_output, event_output_index, wheel_input_index,
};
use gripline::{Error, PhysicsSim};

use super::*;

type Contact = [f32; contact_input::STRIDE];

/// The rally car at rest at the origin.
struct Host {
    sim: PhysicsSim,
    inputs: Vec<f32>,
    outputs: Vec<f32>,
}

impl Host {
    fn new() -> Self {
        let mut rig = rig("rally", &[]);
        rig.hold(0.1, COAST);
        Self { inputs: rig.inputs().to_vec(), outputs: rig.outputs().to_vec(), sim: rig.sim }
    }

    fn step(
        &mut self,
        contacts: &[Contact],
    ) -> Result<Vec<[f32; gripline::contract::event_output::STRIDE]>, Error> {
        let mut inputs = self.inputs.clone();
        inputs.resize(contact_input_index(4, 0, 0), 0.0);
        inputs[wheel_input_index(4, 0)] = contacts.len() as f32;
        inputs.extend(contacts.as_flattened());
        self.sim.step(&inputs, 1.0 / 60.0, &mut self.outputs)?;
        let events = self.outputs[event_output_index(0, 0)..].as_chunks().0;
        Ok(events[..self.outputs[output::EVENT_COUNT] as usize].to_vec())
    }

    fn absorbed_j(&self) -> f32 {
        self.outputs[output::ABSORBED_J]
    }
}

/// On the nose, level with the centre of mass.
fn on_nose(right_m: f32, closing_mps: f32, other: f32, other_kg: f32) -> Contact {
    let mut contact = [0.0; contact_input::STRIDE];
    contact[..10].copy_from_slice(&[
        right_m,
        0.5,
        -1.96,
        0.0,
        0.0,
        1.0,
        closing_mps,
        other,
        other_kg,
        0.2,
    ]);
    contact
}

#[test]
fn a_hit_has_the_energy_of_the_pairs_effective_mass() {
    let inertia_kgm2 = Host::new().sim.describe().inertia_kgm2[1];
    for (right_m, other_kg) in [(0.0, 0.0), (0.8, 0.0), (0.0, 700.0), (0.8, 2800.0)] {
        let mut host = Host::new();
        let events = host.step(&[on_nose(right_m, 10.0, 7.0, other_kg)]).unwrap();
        let own = 1.0 / 1400.0 + right_m * right_m / inertia_kgm2;
        let both = own + if other_kg > 0.0 { 1.0 / other_kg } else { 0.0 };
        assert_near(
            host.absorbed_j(),
            0.5 / both * 100.0 * 0.96 * own / both,
            0.002,
            "the car's share",
        );
        assert_eq!(events[0][..3], [event_kind::IMPACT as f32, 10.0, 7.0]);
        assert_near(events[0][event_output::ENERGY_J], host.absorbed_j(), 1e-4, "the event's");
    }
}

#[test]
fn the_same_hit_does_the_same_damage_and_dents_as_in_a_match() {
    let mut game = yard(&[json!("rally")]);
    let closing_mps = hit_wall(&mut game, NORTH, SIXTY_MPS)[0].value;
    let mut host = Host::new();
    host.step(&[on_nose(-0.8, closing_mps, 1.0, 0.0), on_nose(0.8, closing_mps, 1.0, 0.0)])
        .unwrap();
    for part in [FrontLeft, FrontRight, Engine] {
        assert_near(
            1.0 - host.sim.health(part),
            1.0 - game.health(0, part).unwrap(),
            0.1,
            part.name(),
        );
    }
    assert_near(
        host.sim.dents()[7][2],
        game.records(record_kind::DENTS).unwrap()[3 * 7 + 2],
        0.05,
        "the nose",
    );
}

#[test]
fn a_hit_counts_once_however_many_points_and_ticks_report_it() {
    let mut once = Host::new();
    once.step(&[on_nose(0.0, 10.0, 1.0, 0.0)]).unwrap();

    let (mut often, mut impacts) = (Host::new(), 0);
    let mut outwards = on_nose(0.8, 10.0, 1.0, 0.0);
    outwards[contact_input::NORMAL_Z] = -3.0;
    for _ in 0..3 {
        impacts += often.step(&[on_nose(-0.8, 10.0, 1.0, 0.0), outwards]).unwrap().len();
    }
    assert_eq!((often.absorbed_j(), impacts), (once.absorbed_j(), 1));

    often.step(&[]).unwrap();
    often.step(&[on_nose(-0.8, 10.0, 1.0, 0.0), on_nose(0.8, 10.0, 2.0, 0.0)]).unwrap();
    assert_near(often.absorbed_j(), 2.0 * once.absorbed_j(), 1e-4, "again, at a seam in the wall");

    often.step(&[]).unwrap();
    [-0.8, 0.8]
        .into_iter()
        .for_each(|right_m| _ = often.step(&[on_nose(right_m, 10.0, 1.0, 0.0)]).unwrap());
    assert_near(often.absorbed_j(), 3.0 * once.absorbed_j(), 1e-4, "again, a corner at a time");
}

#[test]
fn resting_costs_nothing_and_sliding_is_a_scrape_four_times_a_second() {
    let (mut host, mut contact) = (Host::new(), on_nose(0.0, 0.4, 3.0, 0.0));
    assert_eq!((0..3600).map(|_| host.step(&[contact]).unwrap().len()).sum::<usize>(), 0);
    contact[contact_input::SLIDING_MPS] = 9.0;
    let events: Vec<_> = (0..120).flat_map(|_| host.step(&[contact]).unwrap()).collect();
    assert!(
        events.len() == 8
            && events.iter().all(|it| it[..3] == [event_kind::SCRAPE as f32, 9.0, 3.0])
    );
    assert_eq!((host.absorbed_j(), host.outputs[output::DENT_REVISION]), (0.0, 0.0));
}

#[test]
fn no_mishap_is_lost_when_more_happen_than_a_tick_can_tell() {
    let mut host = Host::new();
    host.step(&[on_nose(0.0, 3.0, 42.0, 0.0)]).unwrap();
    Part::ALL.iter().for_each(|&part| host.sim.set_health(part, 0.0).unwrap());
    let events: Vec<_> = (0..5).flat_map(|_| host.step(&[]).unwrap()).collect();
    let count = |kind: usize| events.iter().filter(|it| it[0] == kind as f32).count();
    assert_eq!(
        [event_kind::PUNCTURE, event_kind::PART_OFF, event_kind::SMOKE, event_kind::WRECKED]
            .map(count),
        [4, 10, 1, 1]
    );
    assert_eq!(events.last().unwrap()[event_output::NUMBER], 42.0);
}

#[test]
fn a_bad_contact_refuses_the_step_and_hurts_nothing() {
    let good = on_nose(0.0, 20.0, 1.0, 0.0);
    for (slot, value, message) in [
        (contact_input::CLOSING_MPS, f32::NAN, "contacts[1].closing_mps is NaN"),
        (contact_input::NORMAL_Z, 0.0, "contacts[1].normal is zero"),
        (contact_input::OTHER_ID, 0.5, "contacts[1].other_id is 0.5"),
        (contact_input::OTHER_MASS_KG, -1.0, "contacts[1].other_mass_kg is -1"),
    ] {
        let (mut host, mut bad) = (Host::new(), good);
        bad[slot] = value;
        let error = host.step(&[good, bad]).unwrap_err().to_string();
        assert!(error.contains(message) && host.sim.health(Engine) == 1.0, "{error}");
    }
    let mut host = Host::new();
    assert!(host.step(&[good; 17]).unwrap_err().to_string().contains("from 0 to 16"));
    host.inputs.push(1.0);
    assert!(
        host.sim
            .step(&host.inputs, 0.01, &mut [])
            .unwrap_err()
            .to_string()
            .contains("1 contacts need 24")
    );
    assert!(host.sim.set_health(Engine, f32::NAN).is_err());
}

#[test]
fn of_more_bodies_than_a_tick_can_tell_of_all_do_harm_and_the_hardest_are_told() {
    let hits = |speeds: std::ops::Range<u8>| {
        let hit = |it: u8| on_nose(0.0, 0.25 * f32::from(it), it.into(), 50.0);
        let mut host = Host::new();
        let events = host.step(&Vec::from_iter(speeds.map(hit))).unwrap();
        let mut told = Vec::from_iter(events.iter().map(|it| it[event_output::NUMBER] as u8));
        told.sort_unstable();
        (told, host.outputs[gripline::contract::output::ABSORBED_J])
    };
    let [(told, all_j), (_, soft_j), (_, hard_j)] = [20..32, 20..24, 24..32].map(hits);
    assert_eq!(told, Vec::from_iter(24..32));
    assert!(soft_j > 0.0);
    assert_near(all_j, soft_j + hard_j, 1e-3, "the energy");
}
