//! Players that a backend vouches for.

use std::time::Duration;

use gripline_server::protocol::{Notice, Request};
use gripline_server::{Player, Secret};
use tempfile::TempDir;

use crate::host::*;

const HOUR: Duration = Duration::from_secs(3600);
// These were made with Python's `hmac`.
/// `{"sub": "u17", "name": "Wren", "exp": 9999999999}`
const WREN: &str = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ1MTciLCJuYW1lIjoiV3JlbiIsImV4cCI6OTk5OTk5OTk5OX0.ZUsYkaUaIgvel5r2IYNB9IcYaOz5CLT_KNjv97h3FJg";
/// `{"sub": "u17"}`
const ENDLESS: &str =
    "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ1MTcifQ.6gO83pifyiZu0FN5Nq4l4GqhGuDX68WFsC6bwDtT7qA";
/// `{"sub": "u17", "exp": 9999999999, "nbf": 9999999998}`
const EARLY: &str = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ1MTciLCJleHAiOjk5OTk5OTk5OTksIm5iZiI6OTk5OTk5OTk5OH0.YoqpxKXJK2FHDqP8jnJBfbijVO3jpX5PCwhki3Ll2xI";
/// As `--mint` wrote them in release 0.1: `{"sub": "u17", "exp": 9999999999.0}`
const MINTED: &str = "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJ1MTciLCJleHAiOjk5OTk5OTk5OTkuMH0.T1EaVLh22KPXzVYkmLFWOtlLvEYp2pCIdiIt5WSw8U4";
/// `{"sub": "u17", "exp": 9999999999.5, "nbf": null, "aud": "game", "iss": 4}`, with `"kid": 7` in its header
const UNUSUAL: &str = "eyJhbGciOiJIUzI1NiIsImtpZCI6N30.eyJzdWIiOiJ1MTciLCJleHAiOjk5OTk5OTk5OTkuNSwibmJmIjpudWxsLCJhdWQiOiJnYW1lIiwiaXNzIjo0fQ.TUCzlzFX_WdH-Y7MKIqqbRfdzjAzKDv4IPqEdgnx4Pw";
/// Rightly signed, with `"alg": "none"` in its header.
const NO_ALG: &str = "eyJhbGciOiJub25lIn0.eyJzdWIiOiJ1MTciLCJleHAiOjk5OTk5OTk5OTl9.tf3dXmJFXYM9u_H5rBzI5Li34FVNnpHW1uC5CWnXN7w";

fn secret() -> Secret {
    Secret::new(b"a key for tests and for nothing else").unwrap()
}

#[test]
fn a_token_from_another_library_names_its_player() {
    let player = Player { id: "u17".into(), name: "Wren".into(), is_signed: true };
    assert_eq!(secret().check(WREN).unwrap(), player);
    assert!(Secret::new(&[7; 31]).is_err());
}

#[test]
fn a_tokens_other_claims_and_headers_are_ignored_and_its_times_may_be_fractions() {
    for token in [MINTED, UNUSUAL] {
        assert_eq!(secret().check(token).unwrap().id, "u17");
    }
}

#[test]
fn only_a_token_that_is_signed_and_in_date_is_admitted() {
    let host = Host::start(TempDir::new().unwrap(), Some(secret()));
    let (signed, _) = WREN.rsplit_once('.').unwrap();
    let (_, other_signature) = EARLY.rsplit_once('.').unwrap();
    for (token, words) in [
        ("Wren".to_owned(), "not a JSON Web Token"),
        (format!("{signed}."), "signature"),
        (format!("{signed}.{other_signature}"), "signature"),
        (Secret::new(&[7; 32]).unwrap().mint("u17", HOUR).unwrap(), "signature"),
        (secret().mint("u17", Duration::ZERO).unwrap(), "expired"),
        (ENDLESS.to_owned(), "missing field `exp`"),
        (EARLY.to_owned(), "not valid yet"),
        (NO_ALG.to_owned(), "must be HS256"),
    ] {
        let mut client = host.connect();
        client.say(&hello(&token)).unwrap();
        is_dismissed(&mut client, words);
    }
    let mut client = host.connect();
    client.say(&Request::Hello { protocol: 1, name: Some("Wren".into()), token: None }).unwrap();
    is_dismissed(&mut client, "needs a token");
}

#[test]
fn an_entry_carries_the_signed_id_which_an_open_name_cannot_stand_in_for() {
    let host = Host::start(TempDir::new().unwrap(), Some(secret()));
    let run = lap(10.0);
    assert!(matches!(submit(&mut host.hello(WREN), &run), Notice::Ranked(_)));
    let host = host.restart(None);
    let mut namesake = host.hello("u17");
    is_unranked(submit(&mut namesake, &run), "another player");
    submit(&mut namesake, &lap(11.0));
    let entries = board(&mut namesake, 0, 20).entries;
    let lines: Vec<_> = entries.iter().map(|it| (&*it.player, &*it.name, it.signed)).collect();
    assert_eq!(lines, [("u17", "u17", false), ("u17", "Wren", true)]);
}

#[test]
fn a_signed_player_who_calls_again_gets_their_seat_back() {
    let host = Host::start(TempDir::new().unwrap(), Some(secret()));
    let _first = host.join(&secret().mint("u1", HOUR).unwrap(), "pair");
    let [(mut old, before), (_new, after)] = [WREN; 2].map(|token| host.join(token, "pair"));
    assert_eq!((before.seat, after.seat), (Some(1), Some(1)));
    is_dismissed(&mut old, "another connection");
}
