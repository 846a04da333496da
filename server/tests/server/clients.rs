//! Clients that break the protocol, and the limits on them.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use gripline_server::protocol::{Notice, Request};
use gripline_server::{Heard, limits};

use crate::host::*;

#[test]
fn a_bad_hello_is_dismissed_with_the_reason() {
    let host = Host::open();
    let long = format!(r#"{{"type": "hello", "protocol": 1, "name": "{}"}}"#, "x".repeat(9000));
    for (text, words) in [
        (r#"{"type": "rooms"}"#, "hello first"),
        (r#"{"type": "hello", "protocol": 2, "name": "Wren"}"#, "speaks protocol 1"),
        (r#"{"type": "hello", "protocol": 1}"#, "needs a name"),
        (r#"{"type": "hello", "protocol": 1, "name": "a\nb"}"#, "control character"),
        (r#"{"type": "hello", "protocol": 1, "nmae": "Wren"}"#, "unknown field `nmae`"),
        ("{", "not a request"),
        (&long, "too long"),
    ] {
        let mut client = host.connect();
        client.send_text(text).unwrap();
        is_dismissed(&mut client, words);
    }
}

#[test]
fn callers_that_say_nothing_or_speak_no_websocket_hold_no_one_up() {
    let host = Host::open();
    let [_silent, mut halfway, mut wrong] =
        [(); 3].map(|()| TcpStream::connect(host.address()).unwrap());
    halfway.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    wrong.write_all(&[0xFF; 100]).unwrap();
    assert_eq!(wrong.read(&mut [0]).unwrap_or(0), 0);
    let since = Instant::now();
    host.hello("Wren");
    assert!(since.elapsed() < limits::HELLO_WITHIN / 2);
}

#[test]
fn a_message_over_the_limit_ends_the_connection() {
    let host = Host::open();
    let mut client = host.hello("Wren");
    client.send(&vec![0; limits::MESSAGE_BYTES + 1]).unwrap();
    is_dismissed(&mut client, "too long");
}

#[test]
fn a_burst_is_read_at_the_stated_rate_and_none_of_it_is_lost() {
    let host = Host::open();
    let (mut client, since) = (host.hello("Wren"), Instant::now());
    let count = 2 * limits::MESSAGES_PER_S as usize;
    (0..count).for_each(|_| client.say(&Request::Rooms).unwrap());
    for _ in 0..count {
        assert!(matches!(client.wait().unwrap(), Heard::Notice(Notice::Rooms { .. })));
    }
    // One second's worth may come at once, and the rest takes another.
    assert!(since.elapsed().as_secs_f64() > 0.9);
}

#[test]
fn a_refused_request_leaves_the_client_free_to_try_another() {
    let host = Host::open();
    let join = |room: &str| Request::Join { room: room.into(), spectate: false };
    let [(mut wren, _), (_kite, _)] = ["Wren", "Kite"].map(|name| host.join(name, "trial"));
    let mut late = host.hello("Swift");
    is_refused(&mut late, &join("attic"), "no room named");
    is_refused(&mut late, &join("trial"), "full");
    is_refused(&mut late, &Request::Finish { time_s: 1.0 }, "join a room first");
    is_refused(&mut wren, &join("pair"), "leave this room first");

    assert_eq!(wren.ask(&Request::Leave).unwrap(), Notice::Left);
    assert!(matches!(late.ask(&join("trial")).unwrap(), Notice::Joined(it) if it.seat == Some(0)));
    assert!(matches!(wren.ask(&join("pair")).unwrap(), Notice::Joined(_)));
    is_refused(&mut wren, &Request::Finish { time_s: 1.0 }, "not a relay room");
}

#[test]
fn a_client_that_stops_reading_for_a_while_then_gets_every_answer_in_order() {
    let host = Host::open();
    let mut client = host.hello("Wren");
    let mut ghost: serde_json::Value =
        serde_json::from_str(&lap(10.0).ghost().unwrap().to_json()).unwrap();
    // A set-up's `$schema` is ignored, and makes the ghost half a megabyte.
    ghost["setup"]["$schema"] = "x".repeat(1 << 19).into();
    let Notice::Ranked(ranked) = client.ask(&Request::Submit { ghost: ghost.to_string() }).unwrap()
    else {
        panic!()
    };
    for _ in 0..50 {
        client.say(&Request::Ghost { entry: ranked.entry }).unwrap();
        client.say(&Request::Ghost { entry: 0 }).unwrap();
    }
    // In this time the server could answer them all, which would be 25 MiB.
    std::thread::sleep(std::time::Duration::from_secs(3));
    for _ in 0..50 {
        assert!(matches!(client.wait().unwrap(), Heard::Notice(Notice::Ghost { .. })));
        assert!(matches!(client.wait().unwrap(), Heard::Notice(Notice::Refused { .. })));
    }
}
