//! Runs whose inputs are mostly another player's.

use gripline_server::protocol::Notice;
use rusqlite::Connection;
use serde_json::Value;

use crate::drivers::{DEVICES, DISGUISES, Device, Driver, Run};
use crate::host::*;

fn ring() -> Value {
    serde_json::from_str::<Value>(CONFIG).unwrap()["boards"][0]["match"].take()
}

fn with_another_end(run: &Run, device: Device) -> Run {
    Driver::new(device, 1000).drive_after(&ring(), &run.controls[..run.controls.len() * 4 / 5])
}

#[test]
fn a_disguised_copy_is_unranked_and_its_owner_may_send_the_same() {
    let host = Host::open();
    let [mut wren, mut cuckoo] = ["Wren", "Cuckoo"].map(|name| host.hello(name));
    for device in DEVICES {
        let run = Driver::new(device, 1).drive(&ring());
        assert!(matches!(submit(&mut wren, &run.game), Notice::Ranked(_)));
        let copies = DISGUISES.map(|disguise| {
            let mut controls = run.controls.clone();
            (disguise.apply)(&mut controls);
            let copy = Driver::new(device, 2).drive_after(&ring(), &controls).game;
            let verdict = submit(&mut cuckoo, &copy);
            let is_refused = matches!(&verdict, Notice::Unranked { reason } if reason.contains("another player"));
            assert!(is_refused, "{device:?}, with {}: {verdict:?}", disguise.name);
            copy
        });
        assert!(copies.iter().all(|it| matches!(submit(&mut wren, it), Notice::Ranked(_))));
    }
    assert_eq!(board(&mut wren, 0, 20).total, 1);
}

#[test]
fn a_hundred_honest_runs_on_each_device_all_rank_and_a_copy_of_the_last_does_not() {
    let host = Host::open();
    for device in DEVICES {
        for seed in 0..100 {
            let run = Driver::new(device, seed).drive(&ring());
            let verdict = submit(&mut host.hello(&format!("{device:?} {seed}")), &run.game);
            assert!(matches!(verdict, Notice::Ranked(_)), "{device:?} {seed}: {verdict:?}");
            if seed == 99 {
                let copy = with_another_end(&run, device);
                is_unranked(submit(&mut host.hello("Cuckoo"), &copy.game), "another player");
            }
        }
    }
    assert_eq!(board(&mut host.hello("Owl"), 0, 1).total, 300);
}

#[test]
fn a_copy_that_was_once_ranked_does_not_keep_the_owner_from_improving() {
    let host = Host::open();
    let run = Driver::new(Device::Keys, 1).drive(&ring());
    submit(&mut host.hello("Wren"), &run.game);
    let copy = "INSERT INTO fingerprints SELECT 2, 'Cuckoo', 0, fingerprint FROM fingerprints;
                INSERT INTO fingerprint_keys SELECT key, 2 FROM fingerprint_keys";
    Connection::open(host.database()).unwrap().execute_batch(copy).unwrap();
    let improved = with_another_end(&run, Device::Keys).game;
    is_unranked(submit(&mut host.hello("Cuckoo"), &improved), "another player");
    assert!(matches!(submit(&mut host.hello("Wren"), &improved), Notice::Ranked(_)));
}

#[test]
fn a_run_is_compared_only_with_those_that_share_its_keys() {
    let host = Host::open();
    // These are no fingerprints, so a run that was compared with one could not be stored.
    let crowd = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
                 INSERT INTO fingerprints SELECT i, 'crowd', 0, x'' FROM n;
                 INSERT INTO fingerprint_keys SELECT id, id FROM fingerprints";
    Connection::open(host.database()).unwrap().execute_batch(crowd).unwrap();
    let run = Driver::new(Device::Pad, 1).drive(&ring());
    assert!(matches!(submit(&mut host.hello("Wren"), &run.game), Notice::Ranked(_)));
    let copy = with_another_end(&run, Device::Pad);
    is_unranked(submit(&mut host.hello("Cuckoo"), &copy.game), "another player");
}
