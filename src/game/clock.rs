/// A gap longer than this between two readings means that the device slept or the page was frozen.
const LONGEST_GAP_MS: f64 = 2000.0;

/// Turns readings of an unreliable timer into play time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    last_reading: Option<f64>,
}

impl Clock {
    /// The milliseconds played since the last reading. `is_running` tells whether play goes on from here.
    pub fn read(&mut self, now_ms: f64, is_running: bool) -> u64 {
        let now_ms = now_ms.floor();
        let passed = self
            .last_reading
            .map_or(0.0, |last| (now_ms - last).clamp(0.0, LONGEST_GAP_MS));
        self.last_reading = is_running.then_some(now_ms);
        passed as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_only_while_running_and_never_backwards_or_through_sleep() {
        let mut clock = Clock::default();
        let readings = [
            (100.0, true),
            (350.9, true),
            (600.2, false),
            (9000.0, true),
            (8000.0, true),
            (3.6e6, true),
        ];
        assert_eq!(
            readings.map(|(now, running)| clock.read(now, running)),
            [0, 250, 250, 0, 0, 2000]
        );
    }
}
