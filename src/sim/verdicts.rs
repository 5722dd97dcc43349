//! Judges the properties that speak of all the live nodes at once, as an assignment's own do.

use super::{Action, Event, Sim};
use crate::protocol::{Breach, Failure, When};

/// A node may count many ticks of a timer before it goes on. So before a run at rest is blamed
/// for how it ends, a copy of it is watched for this many timeouts or steps.
const TIMEOUTS_TO_WAIT: u64 = 200;
const STEPS_TO_WAIT: usize = 5_000;

impl Sim {
    fn breaches(&self, when: When) -> Result<Vec<Breach>, Failure> {
        let live = Vec::from_iter(self.roster.live());
        self.cluster.inspection().breaches(when, &live)
    }

    /// With no verdict to be had, the run goes no further.
    pub fn judge(&mut self, when: When) -> Vec<Breach> {
        if self.is_cut_short() {
            return Vec::new();
        }
        self.breaches(when).unwrap_or_else(|failure| {
            self.fail(failure);
            Vec::new()
        })
    }

    fn record(&mut self, breaches: Vec<Breach>) {
        for Breach { property, sentence } in breaches {
            if !self.has_violated(&property) {
                self.violate_named(&property, sentence);
            }
        }
    }

    #[cold]
    pub(super) fn judge_step(&mut self) {
        let breaches = self.judge(When::Always);
        self.record(breaches);
    }

    /// The run has come to rest, which is its end unless an event or a timer will stir it again.
    pub(super) fn judge_end(&mut self, events: &[Event]) {
        let mut to_come = events.iter().skip(self.events_done());
        if !self.info.judges(When::InTheEnd) || to_come.any(|it| it.action != Action::Note) {
            return;
        }
        self.progress.is_over = true;
        let mut breaches = self.judge(When::InTheEnd);
        let mut ahead = self.clone();
        let horizon = self.now() + TIMEOUTS_TO_WAIT * self.timeout();
        for _ in 0..STEPS_TO_WAIT {
            if breaches.is_empty() || !ahead.step(&[], horizon) {
                break;
            }
            let later = ahead.judge(When::InTheEnd);
            let lasts = |it: &Breach| later.iter().any(|later| later.property == it.property);
            breaches.retain(|it| ahead.is_lulled() && lasts(it));
        }
        if ahead.lacks_step() {
            self.fail(Failure::UnknownStep);
        }
        self.record(breaches);
    }

    /// What was taken for the end was none. A replay, which knows of the action that stirred the
    /// run, never took it for one, and the two must agree.
    #[cold]
    pub(super) fn reopen(&mut self) {
        self.progress.is_over = false;
        let info = &self.info;
        (self.violations).retain(|it| !info.is_about_the_end(&it.property));
    }

    /// Whether the run is over, and is known to have ended as this property asks.
    pub fn ends_with(&self, property: &str) -> bool {
        let holds = |breaches: Vec<Breach>| breaches.iter().all(|it| it.property != property);
        self.progress.is_over
            && !self.is_cut_short()
            && self.breaches(When::InTheEnd).is_ok_and(holds)
    }
}
