//! The readers of files, each with its seeds.

use gripline::contract::record_kind;
use gripline::{
    CarSpec, CircuitSpec, Controls, CourseSpec, Error, Ghost, Match, PhysicsSim, Rig, Shelf, Tyre,
    Verifier, text,
};
use serde_json::{Value, json};

macro_rules! fixtures {
    ($($name:literal),*) => { vec![$(include_bytes!(concat!("../../tests/fixtures/", $name)).to_vec()),*] };
}

const MODES: [&str; 6] = ["test_loop", "bowl", "rampyard", "stadium", "pinewood-1", "stunt"];

pub(crate) fn driving(tick: u32) -> Controls {
    let buttons = if tick == 20 { Controls::RECOVER | Controls::DODGE } else { 0 };
    Controls { throttle: 1.0, steer: 0.3, buttons, ..Controls::default() }
}

fn shelf(shelf: Shelf, count: usize) -> Vec<Vec<u8>> {
    shelf.names().take(count).filter_map(|name| Some(shelf.find(name).ok()?.into())).collect()
}

pub(crate) fn drive(sim: PhysicsSim) -> Result<(), Error> {
    let mut rig = Rig::new(sim);
    for tick in 0..120 {
        rig.step(&driving(tick))?;
        assert!(rig.outputs().iter().all(|it| it.is_finite()), "an output is not finite");
    }
    Ok(())
}

fn play(mut game: Match) -> Result<(), Error> {
    for tick in 0..40 {
        game.tick(&[driving(tick)][..game.seat_count().min(1)])?;
    }
    for kind in 0..32 {
        let is_finite = game.records(kind).unwrap_or_default().iter().all(|it| it.is_finite());
        assert!(is_finite || kind != record_kind::POSES, "a pose is not finite");
    }
    _ = (game.describe(), game.results().to_json(), game.hash());
    _ = game.command(r#"{"command": "rematch"}"#);
    game.tick(&[])
}

fn play_on(venue: Value) -> Result<(), Error> {
    let seats = json!([{}, { "driver": "bot" }]);
    let setup =
        json!({ "version": 1, "venue": venue, "rules": { "countdown_s": 0 }, "seats": seats });
    play(Match::new(&setup.to_string())?)
}

/// A person and a bot, a second into a match of each mode.
pub(crate) fn under_way(venue: &str) -> Match {
    let seats = json!([{ "advice": !MODES[..3].contains(&venue) }, { "driver": "bot" }]);
    let setup = json!({ "version": 1, "venue": venue, "seats": seats });
    let mut game = Match::new(&setup.to_string()).expect("the venue is built in");
    (0..4 * Match::TICK_HZ).for_each(|tick| _ = game.tick(&[driving(tick + 21)]));
    game
}

pub fn tyres() -> Vec<Vec<u8>> {
    fixtures!["made_up.tir"]
}

pub fn tyre(bytes: &[u8]) -> Result<(), Error> {
    let text = text::decode(bytes);
    Tyre::from_tir(&text)?.on_car()?;
    drive(PhysicsSim::new(
        &json!({ "version": 1, "base": "coupe", "tyres": { "tir": text } }).to_string(),
    )?)
}

pub fn cars() -> Vec<Vec<u8>> {
    let whole = ["electric", "boxtruck", "rally", "brawler"].map(|name| {
        serde_json::to_vec(&CarSpec::new(name).expect("it is built in")).unwrap_or_default()
    });
    [fixtures!["car-v1.json"], shelf(Shelf::Cars, 4), whole.into()].concat()
}

pub fn car(bytes: &[u8]) -> Result<(), Error> {
    drive(PhysicsSim::new(&text::decode(bytes))?)
}

pub fn setups() -> Vec<Vec<u8>> {
    let own = [("arena", Shelf::Arenas), ("pitch", Shelf::Pitches), ("rally", Shelf::Rallies)];
    let mut venues: Vec<Value> = own
        .map(|(kind, from)| json!({ kind: serde_json::from_slice::<Value>(&shelf(from, 1)[0]).ok() }))
        .into();
    let stage = gripline::StageSpec::official().swap_remove(0);
    venues.push(json!({ "stage": stage }));
    let whole = venues.into_iter().map(|venue| {
        let seats = json!([{ "driver": "bot", "skill": 0.5, "count": 2, "tyre_wear": 0.1, "health": { "engine": 0.5 } }]);
        json!({ "version": 1, "seed": 1, "venue": venue, "rules": { "countdown_s": 0 }, "seats": seats })
    });
    let mut seeds = fixtures![
        "match-v1.json",
        "derby-v1.json",
        "football-v1.json",
        "rally-v1.json",
        "attack-v1.json",
        "hills-v1.json",
        "ramps-v1.json",
        "mesh-v1.json",
        "vehicles-v1.json"
    ];
    seeds.extend(whole.map(|it| it.to_string().into_bytes()));
    seeds
}

pub fn game(bytes: &[u8]) -> Result<(), Error> {
    play(Match::new(&text::decode(bytes))?)
}

pub fn tracks() -> Vec<Vec<u8>> {
    let sheet = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,5,5\n90,0,5,5\n120,60,4,6\n60,110,5,5\n-30,70,5,5\n";
    let ring = [[0.0, 50.0], [0.002, 50.0], [0.002, 50.001], [0.0, 50.001], [0.0, 50.0]];
    let map =
        json!({ "type": "Feature", "geometry": { "type": "LineString", "coordinates": ring } });
    let hill = "x,y,height_m,banking_deg\n0,0,0,0\n90,0,4,8\n120,60,,12\n60,110,7,\n-30,70,2,-3\n";
    let edges = "left_x,left_y,left_z,right_x,right_y,right_z\n40,0,0,50,0,2\n0,40,3,0,50,4\n-40,0,1,-50,0,1\n0,-40,0,0,-50,1\n";
    let points = ring.map(|[east, north]| {
        format!(r#"<trkpt lat="{north}" lon="{east}"><ele>{}</ele></trkpt>"#, 900.0 * east)
    });
    let gpx =
        format!("<gpx><trk><name>A &amp; B</name><trkseg>{}</trkseg></trk></gpx>", points.concat());
    let texts = [sheet, hill, edges, &gpx, &map.to_string()].map(Vec::from);
    [fixtures!["circuit-v1.json"], texts.into()].concat()
}

pub fn track(bytes: &[u8]) -> Result<(), Error> {
    play_on(json!({ "circuit": CircuitSpec::new(&text::decode(bytes))? }))
}

pub fn courses() -> Vec<Vec<u8>> {
    let gate = |z: f32| json!({ "position": [0, 0, z], "forward": [0, 0, -1], "radius_m": 5 });
    let vertices = [[-20, 0, 20], [20, 0, 20], [0, 0, -90], [0, 3, -5]];
    let arrays = json!({ "vertices": vertices, "triangles": [0, 1, 2, 1, 2, 3], "triangle_surfaces": [0, 1],
        "surfaces": ["tarmac", "ice"], "start": gate(9.0), "checkpoints": [gate(0.0)], "finish": gate(-30.0) });
    let field = json!({ "origin": [-30, 0, -30], "spacing_m": 30, "columns": 3, "heights_m": [0, 1, 0, 2, 0, 1, 0, 0, 3] });
    let terrain = json!({ "height_fields": [field], "path": [[0, 0, 20], [3, 0, 0], [0, 1, -20]], "surfaces": ["M_Grass"], "materials": {} });
    [
        fixtures!["course.glb", "course.gltf"],
        shelf(Shelf::Courses, 2),
        vec![arrays.to_string().into(), terrain.to_string().into()],
    ]
    .concat()
}

pub fn course(bytes: &[u8]) -> Result<(), Error> {
    play_on(json!({ "course": CourseSpec::from_bytes(bytes, |_| Ok(vec![0; 64]))? }))
}

/// A short run, since each input is driven again.
pub fn ghosts() -> Vec<Vec<u8>> {
    let course = json!({ "blocks": [{ "length_m": 4, "checkpoint": true }, { "length_m": 4 }] });
    let setup = json!({ "version": 1, "venue": { "course": course }, "rules": { "countdown_s": 0 }, "seats": [{ "driver": "bot" }] });
    let run = || {
        let mut game = Match::new(&setup.to_string())?;
        game.command(r#"{"command": "record"}"#)?;
        game.advance(&[], 4.0)?;
        Ok::<_, Error>(game.ghost()?.to_json().into_bytes())
    };
    [fixtures!["ghost-v1.json"], vec![run().expect("the bot finishes")]].concat()
}

pub fn ghost(bytes: &[u8]) -> Result<(), Error> {
    let ghost = Ghost::new(&text::decode(bytes))?;
    for time_s in [0.0, 0.5 * ghost.time_s(), 1e9] {
        let records = [ghost.at(time_s), ghost.against(time_s, 5.0)];
        assert!(records.as_flattened().iter().all(|it| it.is_finite()), "a pose is not finite");
    }
    _ = (ghost.describe(), ghost.run_id(), Verifier::default().verify(&ghost));
    Ok(())
}

pub fn saves() -> Vec<Vec<u8>> {
    let mut seeds = fixtures!["car-save-v1.json", "match-save-v1.json", "replay-v1.json"];
    seeds.extend(MODES.map(|venue| under_way(venue).save().into_bytes()));
    seeds
}

pub fn save(bytes: &[u8]) -> Result<(), Error> {
    let text = text::decode(bytes);
    if !text.contains("car_save") {
        return play(Match::new(&text)?);
    }
    let mut sim = PhysicsSim::new("kart")?;
    sim.load_save(&text)?;
    _ = (sim.dents(), sim.describe(), sim.hash());
    drive(sim)
}
