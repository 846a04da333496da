//! A range of values laid along some pixels, with ticks at round numbers.

/// Ticks are at least about this far apart.
const TICK_SPACING_PX: f64 = 32.0;
/// A long axis has at most about this many, which leaves room for labels side by side.
const MAX_TICKS: f64 = 10.0;
/// Data may pass a tick by this share of a step, which is rounding, without adding another.
const SLACK: f64 = 1e-3;

#[derive(Clone, Copy)]
pub struct Axis {
    low: f64,
    high: f64,
    length_px: f64,
    /// Its values are places, counted from the high end.
    is_ranking: bool,
}

pub struct Tick {
    pub px: f32,
    pub label: String,
    pub is_zero: bool,
}

impl Axis {
    /// An axis that holds all the values and ends on round numbers.
    pub fn fit(values: impl Iterator<Item = f32>, length_px: f32) -> Self {
        let range = values.map(|value| (f64::from(value), f64::from(value)));
        let (low, high) = range.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        // A flat line is given room above and below.
        let room = if low == high { low.abs().max(1.0) } else { 0.0 };
        let tight = Self {
            low: low - room,
            high: high + room,
            length_px: length_px.into(),
            is_ranking: false,
        };
        let step = tight.step();
        let low = (tight.low / step + SLACK).floor() * step;
        Self { low, high: (tight.high / step - SLACK).ceil() * step, ..tight }
    }

    /// An axis that ends where the values do.
    pub fn span(low: f64, high: f64, length_px: f32) -> Self {
        Self { low, high, length_px: length_px.into(), is_ranking: false }
    }

    /// An axis of places, with the first at its far end.
    pub fn ranking(count: usize, length_px: f32) -> Self {
        Self { is_ranking: true, ..Self::span(0.5, count as f64 + 0.5, length_px) }
    }

    pub fn units_per_px(&self) -> f64 {
        (self.high - self.low) / self.length_px
    }

    /// The same middle at another scale.
    pub fn with_units_per_px(self, units_per_px: f64) -> Self {
        let (middle, half) = (self.low.midpoint(self.high), units_per_px * self.length_px / 2.0);
        Self { low: middle - half, high: middle + half, ..self }
    }

    /// How far a value is from the low end.
    pub fn px(&self, value: f64) -> f32 {
        let from_end = if self.is_ranking { self.high - value } else { value - self.low };
        (from_end / self.units_per_px()) as f32
    }

    pub fn ticks(&self) -> impl Iterator<Item = Tick> {
        let step = self.step();
        let decimals = (-step.log10() - SLACK).ceil().max(0.0) as usize;
        let (first, last) = ((self.low / step - SLACK).ceil(), (self.high / step + SLACK).floor());
        (first as i64..=last as i64).map(move |count| {
            let value = count as f64 * step;
            let label = format!("{value:.decimals$}").replace('-', "\u{2212}");
            Tick { px: self.px(value), label, is_zero: count == 0 }
        })
    }

    /// The least of 1, 2 or 5 times a power of ten that keeps the ticks apart.
    fn step(&self) -> f64 {
        let least = self.units_per_px() * TICK_SPACING_PX.max(self.length_px / MAX_TICKS);
        let least = if self.is_ranking { least.max(1.0) } else { least };
        let power = 10_f64.powf(least.log10().floor());
        power * [1.0, 2.0, 5.0].into_iter().find(|size| size * power >= least).unwrap_or(10.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    fn labels(values: &[f32]) -> String {
        let axis = Axis::fit(values.iter().copied(), 200.0);
        axis.ticks().map(|tick| tick.label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_span_the_data() {
        assert_eq!(labels(&[3.0, 97.0]), "0 20 40 60 80 100");
        assert_eq!(labels(&[-0.6, 0.6]), "−0.6 −0.4 −0.2 0.0 0.2 0.4 0.6");
    }

    #[test]
    fn a_ranking_has_whole_places_and_the_first_on_top() {
        let ticks = Vec::from_iter(Axis::ranking(2, 200.0).ticks().map(|it| (it.label, it.px)));
        assert_eq!(ticks, [("1".to_owned(), 150.0), ("2".to_owned(), 50.0)]);
    }

    #[test]
    fn a_flat_line_or_none_still_has_an_axis() {
        assert_eq!(labels(&[0.0, 0.0]), "−1.0 −0.5 0.0 0.5 1.0");
        assert_eq!(labels(&[]), labels(&[0.0]));
    }
}
