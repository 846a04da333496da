//! The rows of the bench's table, which `cargo xtask bench` heads and draws.

/// One measurement, round by round.
#[derive(Default)]
pub struct Series(Vec<f64>);

impl Series {
    pub fn push(&mut self, value: f64) {
        self.0.push(value);
    }

    pub fn mean(&self) -> Self {
        Self(vec![self.0.iter().sum::<f64>() / self.0.len() as f64])
    }

    pub fn over(&self, count: f64) -> Self {
        Self(self.0.iter().map(|value| value / count).collect())
    }

    fn with(&self, other: &Self, combine: fn(f64, f64) -> f64) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(&a, &b)| combine(a, b)).collect())
    }

    /// The lower quartile, the median and the upper quartile.
    fn quartiles(&self) -> [f64; 3] {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        [1, 2, 3].map(|quarter| sorted[sorted.len() * quarter / 4])
    }
}

/// Times are in microseconds.
pub fn row(work: &str, ours: &Series, peer_name: &str, peer: &Series) {
    let [low, ratio, high] = ours.with(peer, |a, b| a / b).quartiles();
    let [ours, peer] = [ours, peer].map(|it| {
        let micros = it.quartiles()[1];
        format!("{micros:.*}", if micros < 10.0 { 2 } else { usize::from(micros < 100.0) })
    });
    let spread = if low == high { String::new() } else { format!("{low:.2} to {high:.2}") };
    println!(
        "| {work:<46} | {ours:>7} | {peer_name:<30} | {peer:>7} | {ratio:>5.2} | {spread:<12} |"
    );
}
