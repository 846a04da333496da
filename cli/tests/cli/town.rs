//! `gripline town`.

use crate::desk::Desk;

#[test]
fn traffic_flows_and_a_chaser_catches_the_first_car() {
    let desk = Desk::new();
    let town = desk.json("town --streets 3 --cars 8 --seconds 60 --record town.json");
    assert_eq!([&town["cars"], &town["collisions"], &town["rescues"]], [8, 0, 0]);
    // Commuters cruise at 15 m/s, and junctions take less than two thirds of that.
    assert!(
        (2.4..7.2).contains(&town["distance_km"].as_f64().unwrap()) && town["caught_s"].is_null(),
        "{town}"
    );
    assert_eq!(desk.run("replay town.json").0, Some(0));
    assert!(
        desk.text("town --streets 3 --cars 4 --seconds 60 --chase follow").contains("Caught after")
    );
}

#[test]
fn a_set_up_with_bad_streets_is_refused_by_file_and_field() {
    let desk = Desk::new();
    desk.write("town.json", r#"{"version": 1, "venue": {"streets": [{"points": [[0, 0]]}]}}"#);
    desk.refuses("town --setup town.json", "town.json: venue: streets[0]");
}

#[test]
fn a_parked_player_is_not_waiting() {
    let desk = Desk::new();
    desk.write(
        "town.json",
        r#"{"version": 1, "rules": "none", "venue": {"streets": [{"points": [[0, 0], [0, 900]]}]},
            "seats": [{"driver": "commuter"}, {"position": [50, 0]}]}"#,
    );
    // The bot stands only as it sets off.
    let town = desk.json("town --setup town.json --seconds 20");
    assert!(town["longest_wait_s"].as_f64().unwrap() < 2.0, "{town}");
    assert!(desk.text("town --setup town.json --seconds 20").contains("Cars: 2, for 20 s"));
}
