//! What happens next, and when a run is over.
//!
//! At one instant come events, then deliveries in the order sent, then timers, then clients'
//! retries, then the lull.

use super::random::mix;
use super::{Action, ActionKind, Event, Flight, Happening, Milestone, Position, Record, Run, Sim};
use crate::protocol::Millis;

/// No run is longer than this many events, deliveries and timers.
pub(crate) const MAX_STEPS: u64 = 10_000_000;
/// A run also stops when this many messages are in flight.
pub(crate) const MAX_IN_FLIGHT: usize = 1_000_000;
/// A run with no `until` that will not settle stops this many timeouts after its last event.
const TIMEOUTS_TO_GIVE_UP: u64 = 1_000;

/// Why a run goes no further, though it has not come to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CutShort {
    TooManySteps,
    TooManyInFlight,
    FailedStep,
    /// Only its program could take the next step, and that has no host here.
    UnknownStep,
}

#[derive(Clone, Default)]
pub(super) struct Progress {
    pub now: Millis,
    /// Deliveries and timers happen only when an event asks for them.
    pub manual: bool,
    /// Why a step could not be taken, if one could not.
    pub failure: Option<CutShort>,
    /// The step being taken does more than pass heartbeats, and so puts off the lull.
    pub active: bool,
    /// It deserves a caption, even if it is not active.
    pub newsworthy: bool,
    /// What the event being taken has yet to draw, last first.
    pub fixed_draws: Vec<u32>,
    /// The message that it delivered.
    pub delivered: Option<Flight>,
    /// It is part of a round, whose end will tell of it.
    within_round: bool,
    milestone: Option<Milestone>,

    steps: u64,
    steps_this_instant: u64,
    next_event: usize,
    interfered: bool,
    moments: u64,
    last_moment: Position,
    fingerprint: u64,

    pub timeout: Millis,
    /// When the latest fault ends: at its event, or when a message that it delayed arrives.
    pub calm_from: Millis,
    pub last_random_loss: Millis,
    last_activity: Millis,
    pub lulled: bool,
    /// It has lulled with no event left, and the properties about its end have been judged.
    pub is_over: bool,
    pub judged_endless: bool,
}

impl Progress {
    #[inline(always)]
    pub fn digest(&mut self, value: u64) {
        self.fingerprint = mix(self.fingerprint, value);
    }

    pub fn disturb_until(&mut self, time: Millis) {
        self.calm_from = self.calm_from.max(time);
    }

    pub fn reach(&mut self, milestone: Milestone) {
        self.milestone = self.milestone.max(Some(milestone));
    }

    #[inline(always)]
    fn move_clock(&mut self, time: Millis) {
        if time > self.now {
            self.now = time;
            self.steps_this_instant = 0;
        }
    }
}

#[derive(Clone, Copy)]
enum Due {
    Event,
    Delivery,
    Timer,
    Retry,
    Lull,
}

impl Sim {
    pub fn now(&self) -> Millis {
        self.progress.now
    }

    pub fn position(&self) -> Position {
        Position {
            step: self.progress.steps,
            time: self.progress.now,
        }
    }

    /// How many of this instant's deliveries and timers are done.
    pub fn steps_this_instant(&self) -> u64 {
        self.progress.steps_this_instant
    }

    /// How many of the run's events have applied.
    pub fn events_done(&self) -> usize {
        self.progress.next_event
    }

    /// Whether one of those was a student's.
    pub fn interfered(&self) -> bool {
        self.progress.interfered
    }

    /// How many steps so far were worth a caption.
    pub fn moments(&self) -> u64 {
        self.progress.moments
    }

    pub fn last_moment(&self) -> Position {
        self.progress.last_moment
    }

    /// Whether the latest step was worth a caption.
    #[inline(always)]
    pub fn was_notable(&self) -> bool {
        (self.progress.active && !self.progress.within_round) || self.progress.newsworthy
    }

    /// About the latest step.
    pub fn milestone(&self) -> Option<Milestone> {
        self.progress.milestone
    }

    /// The message that the latest step delivered.
    pub fn delivered(&self) -> Option<Flight> {
        self.progress.delivered
    }

    /// A hash of the trace so far. It ignores wording, so a better caption does not change it.
    pub fn fingerprint(&self) -> u64 {
        self.progress.fingerprint
    }

    pub fn timeout(&self) -> Millis {
        self.progress.timeout
    }

    pub fn is_manual(&self) -> bool {
        self.progress.manual
    }

    pub fn has_timers(&self) -> bool {
        self.timers.next().is_some() || self.clients.next_retry().is_some()
    }

    pub(super) fn update_timeout(&mut self) {
        let delay = self.roster.longest_delay().max(self.longest_delay());
        let members = self.roster.members().len().max(1);
        // It never shrinks: timers and messages from slower times may still be pending.
        let slowest = (self.actors.iter()).fold(1.0, |rate, it| it.clock_rate.min(rate));
        let timeout = super::timers::in_true_time(self.cluster.timeout(members, delay), slowest);
        self.progress.timeout = self.progress.timeout.max(timeout);
    }

    /// Where timers grow, a lull must outlast whatever a timer that is due then may bring to light.
    #[inline(always)]
    pub(super) fn wait_for_timer(&mut self, due: Millis) {
        let to_notice = self.info.timers_to_notice * (due - self.now());
        self.progress.timeout = self.progress.timeout.max(to_notice);
    }

    #[inline(always)]
    fn next_automatic(&self) -> Option<(Millis, Due)> {
        let progress = &self.progress;
        if progress.manual {
            return None;
        }
        let mut next = None;
        // Later offers win ties. Whatever was held up is overdue, and happens now.
        let mut offer = |time: Millis, due: Due| {
            let time = time.max(progress.now);
            if next.is_none_or(|(earliest, _)| time <= earliest) {
                next = Some((time, due));
            }
        };
        if self.wires.only_heartbeats() && !progress.lulled {
            offer(progress.last_activity + progress.timeout, Due::Lull);
        }
        if let Some(time) = self.clients.next_retry() {
            offer(time, Due::Retry);
        }
        if let Some((time, ..)) = self.timers.next() {
            offer(time, Due::Timer);
        }
        if let Some(time) = self.wires.next_due() {
            offer(time, Due::Delivery);
        }
        next
    }

    #[inline(always)]
    fn next(&self, events: &[Event]) -> Option<(Millis, Due)> {
        let automatic = self.next_automatic();
        let Some(event) = events.get(self.progress.next_event) else {
            return automatic;
        };
        let event_is_first = automatic.is_none_or(|(time, _)| {
            let done = if time == self.now() {
                self.steps_this_instant()
            } else {
                0
            };
            (event.at, event.step) <= (time, done)
        });
        if event_is_first {
            Some((event.at, Due::Event))
        } else {
            automatic
        }
    }

    /// Takes the next step, if one is due by `horizon`.
    #[inline]
    pub fn step(&mut self, events: &[Event], horizon: Millis) -> bool {
        let Some((time, due)) = self.next(events).filter(|&(time, _)| time <= horizon) else {
            return false;
        };
        let progress = &mut self.progress;
        debug_assert!(
            time >= progress.now,
            "events are in order, and time never runs back"
        );
        progress.move_clock(time);
        progress.steps += 1;
        (progress.active, progress.newsworthy, progress.within_round) = (false, false, false);
        progress.milestone = None;
        progress.delivered = None;
        match due {
            Due::Event => self.take_event(events),
            Due::Lull => self.take_lull(events),
            Due::Retry => {
                self.progress.steps_this_instant += 1;
                self.progress.digest(time);
                self.stir(self.counts.total);
                self.take_retry();
            }
            Due::Delivery | Due::Timer => self.take_automatic(due),
        }
        if self.judges_steps {
            self.judge_step();
        }
        if self.elections.is_decided() && self.wires.only_heartbeats() {
            self.elections.end(self.counts.total);
        }
        if self.was_notable() {
            if !matches!(due, Due::Event) {
                self.attach_note(events);
            }
            self.progress.moments += 1;
            self.progress.last_moment = self.position();
        }
        true
    }

    /// A note that comes straight after a captioned step is about that step, and is part of it.
    #[inline(always)]
    fn attach_note(&mut self, events: &[Event]) {
        let index = self.progress.next_event;
        if let Some(event) = events.get(index)
            && (event.at, event.step) == (self.now(), self.steps_this_instant())
            && matches!(event.action, Action::Note)
        {
            self.progress.next_event += 1;
            self.note(|_| Happening::Event(index));
        }
    }

    /// As [`Sim::step`], and tells what happened.
    pub fn recorded_step(&mut self, events: &[Event], horizon: Millis) -> Option<Record> {
        self.recorded(|sim| sim.step(events, horizon))
    }

    /// Tells what happened in the one step that `step` takes, if it takes one.
    pub fn recorded(&mut self, step: impl FnOnce(&mut Sim) -> bool) -> Option<Record> {
        self.recording = true;
        let stepped = step(self);
        self.recording = false;
        stepped.then(|| Record {
            position: self.position(),
            notable: self.was_notable(),
            happenings: std::mem::take(&mut self.happenings),
            actions: std::mem::take(&mut self.meant),
        })
    }

    /// The event that is a student's taking this action now. It must be the next to apply.
    pub fn students_event(&mut self, events: &[Event], action: Action) -> Event {
        // No clock runs by itself here, and a message that took no time could not be drawn.
        if self.is_manual() && action.kind() == ActionKind::Deliver {
            self.idle_until(events, self.now() + self.network().delay.1.max(1));
        }
        Event {
            step: self.steps_this_instant(),
            by_student: true,
            ..Event::new(self.now(), action)
        }
    }

    /// Moves the clock towards `time`, but not past the next step.
    pub fn idle_until(&mut self, events: &[Event], time: Millis) {
        let next = self.next(events).map_or(time, |(due, _)| due.min(time));
        self.progress.move_clock(next);
    }

    #[inline(always)]
    fn take_automatic(&mut self, due: Due) {
        self.progress.steps_this_instant += 1;
        self.progress.digest(self.progress.now);
        let sent = self.counts.total;
        let node = if let Due::Timer = due {
            let (_, actor, slot) = self.timers.next().expect("a timer is due");
            self.expire(actor, slot);
            if self.info.is_synchronous() {
                self.end_round();
            }
            actor
        } else {
            let flight = self.wires.pop().expect("a message is due");
            self.land(flight);
            self.progress.within_round = self.info.is_synchronous();
            if self.roster.id(flight.from).is_node() {
                flight.from
            } else {
                flight.to
            }
        };
        if self.progress.active {
            self.stir(sent);
            self.judge_activity(node);
        }
    }

    /// The step puts off the lull. `sent` is the message counter as it stood before.
    #[inline(always)]
    fn stir(&mut self, sent: u64) {
        self.progress.last_activity = self.progress.now;
        if std::mem::take(&mut self.progress.lulled) {
            self.elections.wake(sent);
            self.reopen();
        }
    }

    #[inline(never)]
    fn take_event(&mut self, events: &[Event]) {
        let index = self.progress.next_event;
        let event = &events[index];
        let progress = &mut self.progress;
        progress.next_event += 1;
        // An event that asked for more steps than the instant had has still had its turn.
        progress.steps_this_instant = progress.steps_this_instant.max(event.step);
        progress.interfered |= event.by_student;
        progress.newsworthy = true;
        self.note(|_| Happening::Event(index));
        if event.action == Action::Note {
            // It has only the script's words to offer, which may no longer be true.
            self.progress.newsworthy = !self.progress.interfered;
            return;
        }
        let sent = self.counts.total;
        self.progress.fixed_draws.extend(event.draws.iter().rev());
        let performed = self.perform_as_meant(&event.action);
        self.progress.fixed_draws.clear();
        if let Err(refusal) = performed {
            return self.note(|_| Happening::Refused(refusal));
        }
        self.update_timeout();
        let progress = &mut self.progress;
        progress.digest(progress.now);
        progress.reach(Milestone::Event(index));
        progress.disturb_until(progress.now);
        progress.judged_endless = false;
        self.stir(sent);
    }

    /// The lull depends on no future event, so a live run and its replay both take it.
    #[cold]
    fn take_lull(&mut self, events: &[Event]) {
        self.progress.steps_this_instant += 1;
        self.progress.lulled = true;
        self.progress.newsworthy = true;
        self.note(|_| Happening::Lull);
        self.judge_rest();
        self.judge_end(events);
        if self.waiting_nodes().is_empty() {
            self.elections.end(self.counts.total);
        } else {
            self.judge_lull();
        }
    }

    /// A whole timeout has passed with nothing but heartbeats.
    pub fn is_lulled(&self) -> bool {
        self.progress.lulled
    }

    /// It is at rest, and has no event left. A run that was cut short is not known to be.
    pub fn is_settled(&self, events: &[Event]) -> bool {
        self.progress.lulled && self.progress.next_event == events.len() && !self.is_cut_short()
    }

    #[inline(always)]
    pub fn cut_short(&self) -> Option<CutShort> {
        if self.progress.failure.is_some() {
            self.progress.failure
        } else if self.progress.steps >= MAX_STEPS {
            Some(CutShort::TooManySteps)
        } else {
            (self.wires.in_flight() >= MAX_IN_FLIGHT).then_some(CutShort::TooManyInFlight)
        }
    }

    #[inline(always)]
    pub fn is_cut_short(&self) -> bool {
        self.cut_short().is_some()
    }

    /// The latest time at which the scenario still has a step, or `None` if it is over.
    #[inline]
    fn horizon(&self, events: &[Event], end_time: Option<Millis>) -> Option<Millis> {
        let progress = &self.progress;
        if self.is_cut_short() {
            None
        } else if end_time.is_some() {
            end_time
        } else if progress.next_event < events.len() {
            Some(Millis::MAX)
        } else {
            let give_up = progress.calm_from + TIMEOUTS_TO_GIVE_UP * progress.timeout;
            (!progress.lulled).then_some(give_up)
        }
    }

    pub fn is_finished(&self, run: &Run) -> bool {
        let end_time = run.end_time();
        self.horizon(&run.events, end_time).is_none_or(|horizon| {
            let no_step_left = self.next(&run.events).is_none_or(|(at, _)| at > horizon);
            no_step_left && end_time.is_none_or(|end| self.now() >= end)
        })
    }

    /// Takes one step towards the scenario's end, which [`Run::end_time`] gives. With none left,
    /// it moves the clock there and returns false.
    #[inline]
    pub fn step_towards_end(&mut self, events: &[Event], end_time: Option<Millis>) -> bool {
        let Some(horizon) = self.horizon(events, end_time) else {
            return false;
        };
        let stepped = self.step(events, horizon);
        if !stepped && end_time.is_some() {
            self.idle_until(events, horizon);
        }
        stepped
    }

    /// Runs a whole scenario with no history.
    pub fn finished(run: &Run) -> Sim {
        let mut sim = Sim::new(&run.setup);
        let end_time = run.end_time();
        while sim.step_towards_end(&run.events, end_time) {}
        sim
    }
}
