//! An arena on a map, and the hits in it.

use std::fmt::{self, Formatter};

use gripline::ArenaSpec;
use gripline::math::Vec2;

use super::map::{Trail, colour};
use super::view::View;

/// The radius of a hit that takes one whole part's worth, in pixels.
const HIT_RADIUS: f32 = 14.0;

pub struct Arena<'a> {
    /// A derby on any other venue has none.
    pub spec: Option<&'a ArenaSpec>,
    /// The ids of the floor's surface, and then of each patch's.
    pub surfaces: &'a [u8],
    pub hits: &'a [Hit],
}

pub struct Hit {
    pub point: Vec2,
    /// In whole parts' worth.
    pub damage: f32,
}

impl Arena<'_> {
    pub(super) fn view(&self, trails: &[Trail]) -> View {
        match self.spec.map(|it| Vec2::new(it.radius_m, it.radius_m)) {
            Some(corner) => View::fit([-corner, corner].iter()),
            None => View::fit(trails.iter().flat_map(|it| &it.points)),
        }
    }

    /// The tyre stacks are where they start.
    pub(super) fn draw_ground(&self, f: &mut Formatter, view: &View) -> fmt::Result {
        let Some(ArenaSpec { radius_m, patches, pillars, tyre_stacks, ramps, .. }) = self.spec
        else {
            return Ok(());
        };
        let disc = |f: &mut Formatter, paint: &str, (middle, radius_m): (Vec2, f64)| {
            circle(f, paint, view.place(middle), (radius_m * view.px_per_m) as f32)
        };
        let floor = (Vec2::ZERO, *radius_m);
        // A patch may reach under the wall.
        writeln!(f, r#"<clipPath id="floor">"#)?;
        disc(f, "", floor)?;
        writeln!(f, "</clipPath>\n<g clip-path=\"url(#floor)\" opacity=\"0.45\">")?;
        let ground = [floor].into_iter().chain(patches.iter().map(|it| (it.position, it.radius_m)));
        for (place, &surface) in ground.zip(self.surfaces) {
            disc(f, &format!(r#"fill="{}""#, colour(surface)), place)?;
        }
        writeln!(f, "</g>")?;
        disc(f, r#"class="wall""#, floor)?;
        for ramp in ramps {
            let (way, [back_m, front_m]) = (
                Vec2::from_heading(ramp.heading_rad),
                [-0.5 * ramp.deck_m - ramp.up_m, 0.5 * ramp.deck_m + ramp.down_m],
            );
            let corners = [(back_m, 0.5), (front_m, 0.5), (front_m, -0.5), (back_m, -0.5)].map(
                |(ahead_m, side)| {
                    ramp.position + way * ahead_m + way.left() * (side * ramp.width_m)
                },
            );
            writeln!(f, r#"<polygon class="wall" points="{}"/>"#, view.points(&corners))?;
        }
        pillars
            .iter()
            .try_for_each(|it| disc(f, r#"class="pillar""#, (it.position, it.radius_m)))?;
        tyre_stacks.iter().try_for_each(|it| disc(f, r#"class="wall""#, (it.position, it.radius_m)))
    }

    pub(super) fn draw_hits(&self, f: &mut Formatter, view: &View) -> fmt::Result {
        self.hits.iter().try_for_each(|hit| {
            circle(f, r#"class="hit""#, view.place(hit.point), HIT_RADIUS * hit.damage.sqrt())
        })
    }
}

fn circle(f: &mut Formatter, paint: &str, [x, y]: [f32; 2], radius: f32) -> fmt::Result {
    writeln!(f, r#"<circle {paint} cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#)
}
