//! What an artist means by a material's name.

use std::collections::BTreeMap;

/// Each built-in surface, and the words that suggest it. The first that fits counts, so `DirtRoad` is dirt.
const WORDS: &[(&str, &[&str])] = &[
    ("kerb", &["kerb", "curb", "rumble", "rumblestrip"]),
    ("astroturf", &["astroturf", "astro"]),
    ("ice", &["ice", "icy", "frozen"]),
    ("snow", &["snow", "snowy"]),
    ("water", &["water", "puddle"]),
    ("mud", &["mud", "muddy"]),
    ("gravel_trap", &["graveltrap", "trap"]),
    ("gravel", &["gravel", "pebble", "shingle"]),
    ("sand", &["sand", "sandy", "beach", "dune"]),
    ("dirt", &["dirt", "soil", "earth", "clay"]),
    ("grass", &["grass", "grassy", "lawn", "turf", "meadow"]),
    ("cobbles", &["cobble", "cobblestone", "sett", "brick", "paving"]),
    ("wet_tarmac", &["wet"]),
    (
        "concrete",
        &["concrete", "cement", "wall", "barrier", "guardrail", "rock", "stone", "sidewalk"],
    ),
    (
        "tarmac",
        &[
            "tarmac", "asphalt", "blacktop", "bitumen", "road", "track", "street", "line",
            "marking", "paint",
        ],
    ),
    // These are as often a place as a surface, as in `Road_Lake_Side`.
    ("water", &["river", "lake"]),
    ("grass", &["terrain", "landscape"]),
];

/// Things that are only for show.
const DECOR: &[&str] = &[
    "sky", "skybox", "skydome", "cloud", "foliage", "leaf", "leaves", "decal", "shadow", "crowd",
    "flag", "banner",
];

/// A name that suggests one of these too is solid, as `Road_Leaves` is. To lose a road is worse than to gain a banner.
const ROADS: [&str; 8] = ["kerb", "cobbles", "concrete", "tarmac", "gravel", "dirt", "mud", "sand"];

/// What a material turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Surface(u8),
    /// It is not solid.
    Decor,
    /// Its name says nothing.
    Unknown,
}

/// A name in lower case, with `_` for a space or a dash, less the `.001` that Blender gives a copy.
pub(crate) fn plain_name(name: &str) -> String {
    let stem = name
        .rsplit_once('.')
        .filter(|(_, copy)| copy.bytes().all(|it| it.is_ascii_digit()))
        .map_or(name, |it| it.0);
    stem.trim().to_ascii_lowercase().replace([' ', '-'], "_")
}

/// In lower case, with `_` before, between and after them. `M_WetTarmac02` is `_m_wet_tarmac_`.
pub(crate) fn words(name: &str) -> String {
    let mut words = String::from("_");
    for (before, letter) in std::iter::once(' ').chain(name.chars()).zip(name.chars().chain([' ']))
    {
        if (!letter.is_alphabetic() || (letter.is_uppercase() && before.is_lowercase()))
            && !words.ends_with('_')
        {
            words.push('_');
        }
        words.extend(letter.is_alphabetic().then(|| letter.to_ascii_lowercase()));
    }
    words
}

/// Whether a material is for show because its name begins with `decor`.
pub(crate) fn is_decor(material: &str) -> bool {
    plain_name(material).starts_with("decor")
}

/// `ids` has every surface by name, a game's own included.
pub(crate) fn meaning(material: &str, ids: &BTreeMap<String, u8>) -> Meaning {
    let own = words(material);
    let has =
        |word: &&str| own.contains(&format!("_{word}_")) || own.contains(&format!("_{word}s_"));
    if let Some(&id) = ids.get(&plain_name(material)) {
        return Meaning::Surface(id);
    } else if is_decor(material)
        || (DECOR.iter().any(has)
            && !WORDS.iter().any(|(name, words)| ROADS.contains(name) && words.iter().any(has)))
    {
        return Meaning::Decor;
    }
    // A name of several words, or a game's own, says more than any in the table.
    let is_particular = |name: &str, id: u8| name.contains('_') || id >= super::FIRST_USER_SURFACE;
    let named = ids.iter().filter(|&(name, &id)| {
        is_particular(name, id) && words(name) != "_" && own.contains(&words(name))
    });
    let suggested = || ids.get(WORDS.iter().find(|(_, words)| words.iter().any(has))?.0);
    named
        .max_by_key(|it| it.0.len())
        .map(|it| it.1)
        .or_else(suggested)
        .map_or(Meaning::Unknown, |&id| Meaning::Surface(id))
}
