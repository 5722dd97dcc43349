//! Checks a script's claim that some of its steps can repeat for ever.
//!
//! The claim holds if those steps are only deliveries and timers, draw nothing, keep an election
//! open, pass over no message, and end in the state they began in. If they pass over a timer, it
//! holds only if the election would not end when left to the clock either.

use std::hash::{Hash, Hasher};

use itertools::Itertools;

use super::{Action, Flight, MessageVerb, Refusal, Sim};
use crate::protocol::{Millis, Signature};
use crate::words::{Text, say};

/// This is longer than the simulator waits before it calls an election endless.
const TIMEOUTS_TO_WATCH: u64 = 12;
const STEPS_TO_WATCH: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LoopMark {
    Begin,
    End,
}

impl LoopMark {
    pub const ALL: [LoopMark; 2] = [LoopMark::Begin, LoopMark::End];

    pub fn name(self) -> &'static str {
        match self {
            LoopMark::Begin => "begin",
            LoopMark::End => "end",
        }
    }
}

/// How things stood when a loop began.
#[derive(Clone)]
pub(super) struct OpenLoop {
    state: Signature,
    time: Millis,
    last_sent: u32,
}

impl Sim {
    pub(super) fn mark_loop(&mut self, mark: LoopMark) -> Result<(), Refusal> {
        let begun = self.open_loop.take();
        match (mark, begun) {
            (LoopMark::Begin, _) if self.is_manual() && self.election_is_open() => {
                self.open_loop = Some(OpenLoop {
                    state: self.timeless_state(),
                    time: self.now(),
                    last_sent: self.flights().last().map_or(0, |(it, _)| it.order),
                });
            }
            (LoopMark::End, Some(begun)) if self.closes(&begun) => {
                let sentence = self.why_it_never_ends(&begun).ok_or(Refusal::NoLoop)?;
                self.judge_loop(sentence);
            }
            _ => return Err(Refusal::NoLoop),
        }
        Ok(())
    }

    /// Gives up on the open loop if `action` has spoilt it.
    pub(super) fn follow_loop(&mut self, action: &Action) {
        let repeatable = matches!(
            action,
            Action::Message(MessageVerb::Deliver, _) | Action::Fire { .. }
        );
        if self.open_loop.is_some() && !(repeatable && self.election_is_open()) {
            self.open_loop = None;
        }
    }

    fn election_is_open(&self) -> bool {
        !self.wires.only_heartbeats() || !self.waiting_nodes().is_empty()
    }

    fn closes(&self, begun: &OpenLoop) -> bool {
        self.flights().all(|(it, _)| it.order > begun.last_sent)
            && self.timeless_state() == begun.state
    }

    fn why_it_never_ends(&self, begun: &OpenLoop) -> Option<Text> {
        let mut timers = (0..self.roster.actor_count()).flat_map(|actor| self.timers_of(actor));
        if timers.all(|timer| timer.set_at > begun.time) {
            return Some(say!(breach_loop));
        }
        self.flights().next()?;
        let mut ahead = self.clone();
        ahead.progress.manual = false;
        ahead.progress.judged_endless = false;
        ahead.recording = false;
        ahead.violations.clear();
        ahead.progress.disturb_until(self.now());
        ahead.watch_for_a_violation();
        let time = ahead.now() - self.now();
        let goes_on = ahead.has_endless_wait() && !ahead.wires.only_heartbeats();
        goes_on.then(|| say!(breach_loop_outlasts_timers { time }))
    }

    /// Lets a run with no events left go on, until a promise breaks or long after one would have.
    pub fn watch_for_a_violation(&mut self) {
        let horizon = self.now() + TIMEOUTS_TO_WATCH * self.timeout();
        for _ in 0..STEPS_TO_WATCH {
            if !self.violations.is_empty() || !self.step(&[], horizon) {
                break;
            }
        }
    }

    /// All that decides what can happen next, when timers may fire in any order.
    fn timeless_state(&self) -> Signature {
        let mut state = Signature::default();
        for actor in 0..self.roster.actor_count() {
            self.cluster.sign_actor(actor, &mut state);
            let running: u64 = self.timers_of(actor).map(|timer| 1 << timer.slot).sum();
            running.hash(&mut state);
        }
        let sign = |flight: &Flight, signature: &mut Signature| {
            (flight.from, flight.to, flight.loss.is_some()).hash(signature);
            self.cluster.sign_message(flight.payload, signature);
        };
        // The order of sending counts only within a FIFO link.
        let place = |flight: &Flight| match self.network().fifo {
            true => (flight.from as u64, flight.to as u64),
            false => (Signature::of(|it| sign(flight, it)).finish(), 0),
        };
        for (flight, _) in self.flights().sorted_by_cached_key(|it| place(it.0)) {
            sign(flight, &mut state);
        }
        state
    }
}
