//! What one input to one actor does to a run.

use super::network::{Flight, Post};
use super::timers::in_true_time;
use super::{Actor, CutShort, Happening, Milestone, Sim, Violation};
use crate::protocol::{Belief, Effect, Failure, Id, Input, Observation, Property, Tone, Turn};
use crate::words::Text;

/// A run keeps this many violations, and after that only the first of each property.
const VIOLATIONS_KEPT: usize = 100;

impl Sim {
    /// Runs the algorithm's transition function, and carries out its effects.
    pub(super) fn transition(&mut self, actor: Actor, input: Input) {
        debug_assert!(
            self.effects.is_empty(),
            "a step begins after the last has ended"
        );
        let id = self.roster.id(actor);
        let mut remarks = Vec::new();
        let random = &mut self.actors[actor].random;
        let turn = Turn {
            world: &self.roster.seen_by(actor),
            draw: &mut |sides| {
                // A loop that depends on how a draw falls is not bound to repeat.
                self.open_loop.take_if(|_| sides > 1);
                let fixed = self.progress.fixed_draws.pop().map(|it| it % sides);
                fixed.unwrap_or_else(|| random.between(1, sides.into()) as u32 - 1)
            },
            effects: &mut self.effects,
            remarks: self.recording.then_some(&mut remarks),
        };
        match self.cluster.apply(actor, input, turn) {
            Ok(tone) => {
                let is_striking = matches!(tone, Tone::Replace | Tone::Lost);
                self.progress.newsworthy |= is_striking;
                self.progress.active |=
                    is_striking || (matches!(input, Input::Expire(_)) && tone != Tone::Quiet);
            }
            Err(failure) => return self.fail(failure),
        }
        if self.recording {
            self.happenings
                .extend(remarks.into_iter().map(Happening::Fired));
        }

        let before = self.belief(actor);
        let after = self.cluster.election().belief(actor);
        let mut reign = None;
        if before != after {
            self.change_belief(actor, &before, after);
            reign = before.change_of_reign(&after, id);
        }
        self.carry_out_effects(actor, matches!(reign, Some(Observation::Elected(_))));
        if let Some(observation) = reign {
            self.observe(id, observation);
        }
        while let Some(node) = self.dismissed.pop() {
            self.dismiss(node);
        }
    }

    /// Even a heartbeat deserves a caption if it changes somebody's mind.
    #[inline]
    fn change_belief(&mut self, actor: Actor, before: &Belief, after: Belief) {
        self.progress.newsworthy = true;
        self.progress.active |= !before.same_election(&after);
        (self.elections).follow(self.roster.id(actor), before, &after, self.counts.total);
        let step = self.position().step;
        let record = &mut self.actors[actor];
        if after.leader != before.leader {
            record.follows_since = step;
            if before.leader == Some(self.roster.id(actor)) {
                record.deposed_at = step;
            }
        }
        record.belief = after;
        if after.electing {
            record.stood_at = Some(self.progress.now);
        }
    }

    #[inline(always)]
    fn carry_out_effects(&mut self, actor: Actor, won: bool) {
        for index in 0..self.effects.len() {
            match self.effects[index] {
                Effect::Send {
                    to,
                    payload,
                    kind,
                    heartbeat,
                    routine,
                } => {
                    debug_assert!(heartbeat || !routine, "only a heartbeat can be routine");
                    self.progress.newsworthy |= !routine;
                    // A winner's caption tells of its first heartbeat.
                    let unannounced = routine && !won;
                    self.send(Post {
                        from: actor,
                        to,
                        payload,
                        kind,
                        heartbeat,
                        unannounced,
                    });
                }
                Effect::SetTimer {
                    slot,
                    shortest,
                    longest,
                } => {
                    // A program's timeout is known only from the timers that it sets.
                    if longest + self.roster.longest_delay() > self.timeout() {
                        self.update_timeout();
                    }
                    let now = self.now();
                    let duration = self.actors[actor].random.between(shortest, longest);
                    let due = now + in_true_time(duration, self.actors[actor].clock_rate);
                    self.wait_for_timer(due);
                    self.timers.set(actor, slot, now, due, shortest != longest);
                }
                Effect::CancelTimer(slot) => self.timers.cancel(actor, slot),
                Effect::Observe(ref it) => self.observe(self.roster.id(actor), it.clone()),
            }
        }
        self.effects.clear();
    }

    #[inline(always)]
    fn send(&mut self, post: Post) {
        if post.heartbeat {
            self.counts.heartbeats += 1;
        } else {
            if !self.roster.id(post.from).is_node() {
                self.elections.foreshadow(self.counts.total);
            }
            self.counts.total += 1;
            self.counts.kinds[usize::from(post.kind)] += 1;
            self.progress.active = true;
        }
        let (flight, doubled) = self.wires.send(&self.roster, self.progress.now, post);
        self.note(|sim| Happening::Sent(sim.view(&flight), sim.counts.total));
        // Copies of forwarded copies would otherwise grow exponentially on a ring.
        if doubled && self.wires.in_flight() < 256 + 4 * self.roster.actor_count() {
            self.duplicate(flight);
        }
    }

    /// The copy travels as a new message, but is nobody's send and is not counted.
    #[cold]
    pub(super) fn duplicate(&mut self, original: Flight) {
        let post = Post {
            from: original.from,
            to: self.roster.id(original.to),
            payload: self.cluster.copy(original.payload),
            kind: original.kind,
            heartbeat: original.heartbeat,
            unannounced: original.unannounced,
        };
        let (copy, _) = self.wires.send(&self.roster, self.progress.now, post);
        self.note(|sim| Happening::Copied(sim.view(&copy)));
    }

    #[cold]
    pub(super) fn observe(&mut self, id: Id, observation: Observation) {
        if observation.concerns_clients() && !self.tell_clients(id, &observation) {
            return;
        }
        if let Observation::Dismissed(node) = observation {
            self.dismissed.push(node);
        }
        if let Observation::Stands = observation {
            self.elections.foreshadow(self.counts.total);
        }
        if let Observation::Elected(_) = observation {
            self.progress.digest(id.into());
            self.progress.reach(Milestone::Elected(id));
        }
        let chosen_before = self.monitors.chosen().map_or(0, <[_]>::len);
        let breaches = self.monitors.observe(id, &observation);
        self.note(|_| Happening::Observed(id, observation));
        if let Some(&value) = self.monitors.chosen().and_then(|it| it.get(chosen_before)) {
            self.progress.reach(Milestone::Chosen(value));
            self.note(|_| Happening::Chosen(value));
        }
        for (property, sentence) in breaches {
            self.violate(property, sentence);
        }
    }

    #[cold]
    pub(super) fn fail(&mut self, failure: Failure) {
        self.effects.clear();
        match failure {
            Failure::UnknownStep => {
                self.progress.failure.get_or_insert(CutShort::UnknownStep);
            }
            Failure::Error(cause) => {
                self.progress.failure = Some(CutShort::FailedStep);
                self.violate_named(Property::FAILED_STEP, *cause);
            }
        }
    }

    /// Whether the run has stopped at a step that only its program could take.
    pub fn lacks_step(&self) -> bool {
        self.progress.failure == Some(CutShort::UnknownStep)
    }

    /// An algorithm that makes no such promise cannot break it.
    pub(super) fn violate_named(&mut self, name: &str, sentence: Text) {
        if let Some(property) = self.info.properties.iter().position(|it| it.name == name) {
            self.violate(property, sentence);
        }
    }

    pub(super) fn violate(&mut self, property: usize, sentence: Text) {
        let violation = Violation {
            property: self.info.properties[property].name.clone(),
            time: self.now(),
            sentence,
        };
        self.note(|_| Happening::Violated(violation.clone()));
        self.progress.active = true;
        self.progress.reach(Milestone::Violation(property));
        if self.violations.len() < VIOLATIONS_KEPT || !self.has_violated(&violation.property) {
            self.violations.push(violation);
        }
    }
}
