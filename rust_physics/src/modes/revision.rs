//! Each mode's physics revision. A ghost or a leaderboard holds only within one.
//!
//! `tests/fixtures/revisions.json` ties each to a golden hash, so the physics cannot change while its number stays.

const RACE: u32 = 2;
const DERBY: u32 = 2;
const ATTACK: u32 = 2;
const FOOTBALL: u32 = 2;
const RALLY: u32 = 2;

pub(crate) fn of(mode: &str) -> Option<u32> {
    match mode {
        "race" | "none" => Some(RACE),
        "derby" => Some(DERBY),
        "attack" => Some(ATTACK),
        "football" => Some(FOOTBALL),
        "rally" => Some(RALLY),
        _ => None,
    }
}
