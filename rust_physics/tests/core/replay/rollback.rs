//! Rollback: our own session, and ggrs's.

use ggrs::{GgrsRequest, SessionBuilder};
use gripline::net::Rollback;
use gripline::{Checkpoint, MatchEvent};

use super::*;

/// What is left once those that were cancelled are taken out, up to a tick, and how many were.
fn standing(told: &[MatchEvent], tick: u64) -> (Vec<String>, usize) {
    let cancelled: Vec<u64> =
        of_kind(told, event_kind::CANCELLED).iter().map(|it| it.number.into()).collect();
    let kept = told.iter().filter(|it| {
        it.kind != event_kind::CANCELLED && !cancelled.contains(&it.sequence) && it.tick <= tick
    });
    let mut kept: Vec<_> =
        kept.map(|it| format!("{:?}", (it.tick, it.kind, it.number, it.body, it.other))).collect();
    kept.sort();
    (kept, cancelled.len())
}

struct TwoPeople;

impl ggrs::Config for TwoPeople {
    type Input = Controls;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Checkpoint;
    type Address = usize;
}

/// Two people fidget while ggrs rolls back in every tick. The match must go as one that is left alone, and tell each event once.
pub fn sync_test(start: impl Fn() -> Match, ticks: u64) -> Vec<MatchEvent> {
    let builder = SessionBuilder::<TwoPeople>::new().with_num_players(2).unwrap();
    let mut session = builder.with_check_distance(5).start_synctest_session().unwrap();
    let (mut game, mut plain) = (start(), start());
    for tick in game.ticks()..game.ticks() + ticks {
        (0..2).for_each(|seat| session.add_local_input(seat, fidget(seat, tick)).unwrap());
        for request in session.advance_frame().unwrap() {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(game.checkpoint()), Some(game.hash().bits().into()))
                }
                GgrsRequest::LoadGameState { cell, .. } => game.roll_back(&cell.load().unwrap()),
                GgrsRequest::AdvanceFrame { inputs } => {
                    game.tick(&[inputs[0].0, inputs[1].0]).unwrap()
                }
            }
        }
    }
    drive(&mut plain, ticks);
    let [told, once] = [&mut game, &mut plain].map(|game| game.events().collect::<Vec<_>>());
    assert!(game.hash() == plain.hash() && told == once);
    told
}

#[test]
fn a_derby_passes_the_sync_test_of_ggrs_and_tells_each_event_once() {
    assert!(of_kind(&sync_test(|| brawl(2), 900), event_kind::IMPACT).len() > 3);
}

#[test]
fn three_peers_on_a_slow_lossy_network_end_with_the_match_that_their_inputs_give() {
    const TICKS: u64 = 1000;
    let mut peers =
        [0, 1, 2].map(|seat| (Rollback::new(brawl(3), seat, 0, 20).unwrap(), Vec::new()));
    let (mut random, mut in_flight) = (Random::new(9), Vec::<(u32, usize, Vec<u8>)>::new());
    for frame in 0..1400 {
        for (_, to, packet) in in_flight.extract_if(.., |it| it.0 <= frame) {
            peers[to].0.receive(&packet).unwrap();
        }
        for (seat, (peer, told)) in peers.iter_mut().enumerate() {
            let tick = peer.game().ticks();
            // Short frames, so that each holds one tick at most.
            let has_waited = tick - peer.confirmed_ticks() >= 19;
            peer.advance(
                &fidget(seat, tick),
                if tick < TICKS && !has_waited { 1.0 / 120.0 } else { 0.0 },
            )
            .unwrap();
            told.extend(peer.events());
            for to in (0..3).filter(|&to| to != seat) {
                if !random.chance(0.1) {
                    in_flight.push((
                        frame + random.between(6.0, 14.0) as u32,
                        to,
                        peer.packet().to_vec(),
                    ));
                }
            }
        }
    }
    let mut plain = brawl(3);
    drive(&mut plain, TICKS);
    let (truth, _) = standing(&plain.events().collect::<Vec<_>>(), TICKS);
    for (peer, told) in &peers {
        assert_eq!(
            (peer.confirmed_ticks(), peer.game().hash(), peer.desync_tick()),
            (TICKS, plain.hash(), None)
        );
        let (kept, cancelled) = standing(told, TICKS);
        assert!(kept == truth && cancelled > 0, "{cancelled} cancelled");
    }
}

#[test]
fn a_session_is_over_only_once_the_last_tick_is_certain() {
    let setup = r#"{"version": 1, "rules": {"mode": "derby", "countdown_s": 0, "time_limit_s": 1}, "seats": [{"count": 2}]}"#;
    let [mut early, mut late] =
        [0, 1].map(|seat| Rollback::new(Match::new(setup).unwrap(), seat, 0, 60).unwrap());
    for _ in 0..11 {
        early.advance(&Controls::default(), 0.075).unwrap();
        late.advance(&Controls::default(), 0.075).unwrap();
        early.receive(late.packet()).unwrap();
        late.receive(early.packet()).unwrap();
    }
    // Each guesses past the time limit, and the guess of the other's pedal is wrong.
    for peer in [&mut early, &mut late] {
        peer.advance(&Controls { throttle: 1.0, ..Controls::default() }, 0.3).unwrap();
        assert!(peer.game().phase() == gripline::Phase::Over && !peer.is_over());
    }
    early.receive(late.packet()).unwrap();
    early.advance(&Controls::default(), 0.0).unwrap();
    assert!(early.is_over() && !late.is_over());
}

#[test]
fn a_peer_waits_for_a_silent_one_notices_another_set_up_and_survives_rubbish() {
    let mut other = brawl(2);
    other.order(json!({ "command": "set_health", "seat": 2, "part": "brakes", "health": 0.5 }));
    let (mut first, mut second) =
        (Rollback::new(brawl(2), 0, 2, 12).unwrap(), Rollback::new(other, 1, 2, 12).unwrap());
    assert_eq!(first.advance(&FLAT_OUT, 1.0).unwrap(), 12);
    let mut random = Random::new(1);
    for _ in 0..60 {
        second.receive(first.packet()).unwrap();
        first.receive(second.packet()).unwrap();
        [&mut first, &mut second]
            .into_iter()
            .for_each(|peer| _ = peer.advance(&FLAT_OUT, 1.0 / 60.0).unwrap());
    }
    assert_eq!((first.desync_tick(), second.desync_tick()), (Some(1), Some(1)));

    let good = second.packet().to_vec();
    let refused = (0..2000).filter(|_| {
        let mut packet = good[..good.len() - random.bits() as usize % 2].to_vec();
        let place = random.bits() as usize % packet.len();
        packet[place] = random.bits() as u8;
        let is_refused = first.receive(&packet).is_err();
        first.advance(&COAST, 0.001).unwrap();
        is_refused
    });
    assert!(refused.count() > 500);
}
