//! Things that happen in an instant, kept until the host reads them.

/// The most events that one tick reports.
pub(crate) const MAX_EVENTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Shift { gear: i8 },
    Limiter { rpm: f32 },
    Stall,
    Landing { speed_mps: f32, harsh_mps: f32 },
    Drift { steer: f32 },
    DriftStage { stage: f32 },
    DriftEnd { stage: f32 },
    Boost { burst_s: f32 },
    Hop { speed_mps: f32 },
    Righting,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CarEvents {
    list: [Event; MAX_EVENTS],
    count: usize,
}

impl Default for CarEvents {
    fn default() -> Self {
        Self::NONE
    }
}

impl CarEvents {
    pub const NONE: Self = Self { list: [Event::Stall; MAX_EVENTS], count: 0 };

    pub fn push(&mut self, event: Event) {
        if let Some(slot) = self.list.get_mut(self.count) {
            *slot = event;
            self.count += 1;
        }
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Of a landing among them, the speed into the ground of a square one that would be as harsh.
    #[inline(always)]
    pub fn landing_mps(&self) -> Option<f32> {
        self.as_slice().iter().find_map(|event| match *event {
            Event::Landing { harsh_mps, .. } => Some(harsh_mps),
            _ => None,
        })
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.list[..self.count]
    }
}
