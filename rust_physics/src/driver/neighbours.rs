//! Where other cars are on the road, and what speed and room they leave.

use multiversion::multiversion;

use super::lookahead::Pace;
use super::lorries::is_long;
use super::road_map::{Lane, RoadKind};
use super::view::View;
use crate::math::{Bounded, Vec2};
use crate::road::GripLimits;
use crate::world::Footprint;

/// The most cars that it minds at once: the nearest.
pub(super) const MAX_MINDED: usize = 12;
/// It looks this far behind.
const BEHIND_M: f64 = 20.0;
/// A car there follows it if the cosine between their noses is over this.
const SAME_WAY: f64 = 0.9;
/// It minds a follower from this far before that would count as beside it.
const SPARE_M: f64 = 2.0;
/// It stops this far behind another, which leaves room to pull out.
const STANDING_M: f32 = 2.5;
/// A car this slow is an obstacle.
pub(super) const STOPPED_MPS: f32 = 2.0;
/// A car counts as beside it from this near, and this long before it would be.
const BESIDE_M: f32 = 1.5;
const BESIDE_S: f32 = 0.8;
/// A gap that is wrong is put right in about this time.
const CLOSING_S: f32 = 0.8;
/// What is this much further over or under the road than itself is on another.
pub(super) const LEVEL_M: f64 = 2.5;

/// Another body, along and across the road.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Other {
    pub key: usize,
    /// Between the middles.
    pub ahead_m: f32,
    /// Between the nearest ends. Negative when they are side by side.
    pub gap_m: f32,
    pub offset_m: f32,
    /// Side by side, they touch when their offsets are this close.
    pub touching_m: f32,
    pub speed_mps: f32,
    pub left_mps: f32,
    /// Whether the car would hit it by rolling on for a moment.
    pub is_dead_ahead: bool,
}

impl Other {
    pub fn is_stopped(&self) -> bool {
        self.speed_mps < STOPPED_MPS
    }
}

/// Fills `all` with the nearest bodies on its own road, and says how many there are.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn look_round(view: &View, grip: &GripLimits, all: &mut [Other; MAX_MINDED]) -> usize {
    let (me, speed_mps) = (view.senses.body, view.speed_mps);
    let sight_m =
        25.0 + view.personality.gap_s * speed_mps + 0.6 * speed_mps * speed_mps / grip.braking_mps2;
    let (sight_m, mut count) = (f64::from(sight_m.at_most(400.0)), 0);
    let near_m = 20.0 + f64::from(1.5 * view.personality.gap_s * speed_mps);
    let per_braking = 0.8 / f64::from(grip.braking_mps2);
    let (own_m, forward) = (f64::from(view.half_m[1]), view.frame.forward);
    for other in view.senses.others {
        let apart = other.in_world() - me.in_world();
        let (squared_m2, along_m) = (apart.dot(apart), apart.dot(forward));
        if (squared_m2 > sight_m * sight_m) | (along_m < -BEHIND_M) | (other.key == me.key) {
            continue;
        }
        // Far ahead, only what it is catching matters.
        let slower = f64::from(speed_mps * speed_mps) - other.velocity.dot(other.velocity);
        // It waits well back from something that it will go round, and a long one's middle is further still.
        let is_lorry = view.course.kind != RoadKind::Venue && is_long(other);
        let matters_m = near_m
            + slower.at_least(0.0) * per_braking
            + if is_lorry { other.outline.half_m[1] } else { 0.0 };
        // One that follows it matters only as it draws alongside.
        let is_following = || {
            let closing_mps = (other.velocity - me.velocity).length();
            let beside_m = f64::from(BESIDE_M) + f64::from(BESIDE_S) * closing_mps;
            other.nose.dot(me.nose) > SAME_WAY
                && -along_m > own_m + other.outline.reach_m() + beside_m + SPARE_M
        };
        if squared_m2 > matters_m * matters_m
            || me.is_hitched_to(other)
            || (along_m < 0.0 && is_following())
        {
            continue;
        }
        let Some(placed) = place(view, other, along_m) else { continue };
        if count < MAX_MINDED {
            all[count] = placed;
            count += 1;
        } else if let Some(furthest) = all.iter_mut().max_by(|a, b| a.gap_m.total_cmp(&b.gap_m))
            && placed.gap_m < furthest.gap_m
        {
            *furthest = placed;
        }
    }
    count
}

#[inline(always)]
fn place(view: &View, other: &Footprint, along_m: f64) -> Option<Other> {
    let (me, path, middle) =
        (&view.body, &view.course.middle, other.middle().at_height(other.height_m));
    let (place, between, frame) = path.track_framed(middle, view.distance_m + along_m);
    let (offset_m, [left_m, right_m]) =
        (place.offset_m as f32, view.course.stations[between.indices[0]].limits_m);
    let is_on_its_level =
        !view.course.road.has_heights || (place.height_m - me.height_m).abs() < LEVEL_M;
    if offset_m > left_m + 1.0 || offset_m < -right_m - 1.0 || !is_on_its_level {
        return None;
    }
    let is_dead_ahead = other.velocity.dot(other.velocity) < 1.0
        && is_dead_ahead(me, &other.seen_from(&view.frame));
    let (other, way) = (other.seen_from(&frame), Vec2::NORTH);
    let stretch =
        (1.0 - view.station.curvature * 0.5 * (offset_m + view.offset_m)).within(0.5, 1.0);
    let ahead_m =
        (path.ahead_m(view.distance_m, place.distance_m) - me.outline.ahead_m) as f32 * stretch;
    // Beyond the end of a path, all places on it are the same, and two would each take the other to be ahead.
    let is_beyond = |at_m: f64| !path.is_closed() && (at_m <= 0.0 || at_m >= path.length_m());
    let ahead_m = if is_beyond(view.distance_m) && is_beyond(place.distance_m) {
        along_m as f32
    } else {
        ahead_m
    };
    Some(Other {
        key: other.key,
        ahead_m,
        gap_m: ahead_m.abs() - other.half_along(way) as f32 - view.half_m[1],
        offset_m,
        touching_m: other.half_along(way.left()) as f32 + view.half_m[0],
        speed_mps: other.velocity.dot(way) as f32,
        left_mps: way.cross(other.velocity) as f32,
        is_dead_ahead,
    })
}

fn is_dead_ahead(me: &Footprint, other: &Footprint) -> bool {
    const SLOW_MPS: f64 = 5.0;
    let rolled_m = 0.5 + 0.5 * me.velocity.dot(me.nose).at_least(0.0);
    let next = Footprint { position: me.position + me.nose * rolled_m, ..*me };
    me.velocity.dot(me.velocity) < SLOW_MPS * SLOW_MPS
        && next.gap_m(other) < 0.05.at_most(me.gap_m(other) - 0.1)
}

/// Whether a car ahead lies in a lane, or is about to.
pub(super) fn blocks(view: &View, lane: &Lane, other: &Other) -> bool {
    let closing_mps = (view.speed_mps - other.speed_mps).at_least(0.1);
    let meeting_s = (other.gap_m / closing_mps).within(0.0, 0.6);
    let planned_m = lane.offset_at(view.station_ahead(other.ahead_m), view.half_m[0]);
    // The car has yet to make up what it is out of its lane by.
    let astray_m = view.offset_m - lane.offset_at(view.station, view.half_m[0]);
    let mine_m =
        planned_m + astray_m * (1.0 - other.gap_m / (1.5 * closing_mps + 3.0)).within(0.0, 1.0);
    // Pulling out round something that has stopped, it is not clear until its whole side is.
    let margin_m = match other.gap_m > 0.0 || other.is_stopped() {
        true => (0.4 * view.personality.clearance_m).at_most(0.3),
        false => -0.4,
    };
    let apart_m = [0.0, meeting_s].map(|time_s| other.offset_m + other.left_mps * time_s - mine_m);
    other.is_dead_ahead
        || apart_m[0] * apart_m[1] < 0.0
        || apart_m.iter().any(|it| it.abs() < other.touching_m + margin_m)
}

/// The pace that keeps a share of its gap to a car ahead which is accelerating at `leader_mps2`.
pub(super) fn behind(
    view: &View,
    leader: &Other,
    gap_share: f32,
    leader_mps2: f32,
    grip: &GripLimits,
) -> Pace {
    let speed_mps = leader.speed_mps.at_least(0.0);
    let spare_m =
        leader.gap_m - (gap_share * view.personality.gap_s * speed_mps).at_least(STANDING_M);
    let braking_mps2 = 0.75 * grip.braking_mps2;
    let (gently_mps, braked_mps) =
        (spare_m / CLOSING_S, (2.0 * braking_mps2 * spare_m.at_least(0.0)).sqrt());
    let closing_mps = gently_mps.at_most(braked_mps).at_least(-0.2 * speed_mps - 1.0);
    // A leader that brakes is taken to go on braking.
    let stopping_m = speed_mps * speed_mps / (2.0 * (-leader_mps2).at_least(0.01));
    let safe_mps = (2.0 * grip.braking_mps2 * (leader.gap_m + stopping_m).at_least(0.0)).sqrt();
    let nearness = (1.0 - spare_m / (speed_mps + 5.0)).within(0.0, 1.0);
    let change_mps2 = leader_mps2.at_most(2.0) * nearness
        - if braked_mps < gently_mps { braking_mps2 } else { 0.0 };
    Pace { speed_mps: (speed_mps + closing_mps).within(0.0, safe_mps), change_mps2 }
}

/// The offsets between which it is clear of the cars beside it.
pub(super) fn room(view: &View, others: &[Other]) -> [f32; 2] {
    let [mut low_m, mut high_m] = [f32::MIN, f32::MAX];
    for other in others {
        let closing_mps = (view.speed_mps - other.speed_mps) * other.ahead_m.signum();
        let apart_m = other.offset_m - view.offset_m;
        let is_beside = apart_m.abs() > 0.7 * other.touching_m;
        if is_beside && other.gap_m < BESIDE_M + BESIDE_S * closing_mps.at_least(0.0) {
            let clear_m = other.touching_m + view.personality.clearance_m;
            match apart_m > 0.0 {
                true => high_m = high_m.at_most(other.offset_m - clear_m),
                false => low_m = low_m.at_least(other.offset_m + clear_m),
            }
        }
    }
    [low_m, high_m]
}
