//! Judges each kind of [`Liveness`].
//!
//! No finite run can show that an open election will end, so the promise is undecided while one
//! is open. It is called broken when an election is stuck, or has gone on for too long, and no
//! [`Obstacle`] accounts for that.

use super::{Actor, Obstacle, Side, Sim, Status};
use crate::protocol::{Belief, Check, Id, Liveness, Millis};
use crate::words::Text;

/// An election that is still going this many timeouts after the last fault is reported as endless.
const TIMEOUTS_TO_BE_ENDLESS: u64 = 8;

/// Why it is not known, just now, that every election ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undecided {
    NoElectionYet,
    Running,
    NoLeader,
    RuledOut(Obstacle),
}

/// How a wait is known to be endless.
enum Endless {
    /// These nodes wait while nothing happens.
    Stuck(Text),
    Overdue(Millis),
    /// This sentence tells of steps that can repeat for ever.
    Loop(Text),
}

impl Sim {
    /// The running nodes that take part in an election and wait for its result.
    pub fn waiting_nodes(&self) -> Vec<Id> {
        let waiting = self.roster.ring().iter().filter(|&&it| self.is_waiting(it));
        waiting.map(|&actor| self.roster.id(actor)).collect()
    }

    fn is_waiting(&self, actor: Actor) -> bool {
        self.roster.status(actor) == Status::Up && self.belief(actor).electing
    }

    /// `None` if there has been an election, and all so far have ended.
    pub fn undecided(&self) -> Option<Undecided> {
        let leaderless = self.leaders().is_empty();
        let would_stand = |actor| leaderless || self.contends(actor);
        let is_held_up = |side: &&Side| leaderless || self.has_waiting(side);
        let sides = Side::all(self, &self.roster);
        let obstacles = sides.iter().filter(is_held_up);
        let obstacles: Option<Vec<Obstacle>> =
            (obstacles.map(|side| self.obstacle(side, &would_stand))).collect();
        match obstacles.as_deref() {
            Some(&[obstacle, ..]) => Some(Undecided::RuledOut(obstacle)),
            _ if self.elections.open_since.is_some() => Some(Undecided::Running),
            _ if self.elections.last_cost.is_none() => Some(Undecided::NoElectionYet),
            _ => leaderless.then_some(Undecided::NoLeader),
        }
    }

    /// `node` has just done something that keeps the run from settling.
    #[inline(always)]
    pub(super) fn judge_activity(&mut self, node: Actor) {
        let progress = &self.progress;
        let last_fault = progress.calm_from.max(progress.last_random_loss);
        let waited = progress.now.saturating_sub(last_fault);
        if waited > TIMEOUTS_TO_BE_ENDLESS * progress.timeout
            && !progress.judged_endless
            && self.actors[node].excused_at <= last_fault
        {
            self.judge_still_going(node, waited);
        }
    }

    #[cold]
    fn judge_still_going(&mut self, node: Actor, waited: Millis) {
        let roster = &self.roster;
        let mut sides = Side::all(self, roster).into_iter();
        let Some(side) = sides.find(|it| roster.side(it.nodes[0]) == roster.side(node)) else {
            return;
        };
        if self.obstacle(&side, &|it| self.contends(it)).is_none() {
            return self.blame(Endless::Overdue(waited));
        }
        // Nothing but a new fault can take the obstacle away.
        for actor in side.nodes {
            self.actors[actor].excused_at = self.now();
        }
    }

    /// A whole timeout has passed with nothing but heartbeats.
    pub(super) fn judge_lull(&mut self) {
        let sides = self.unhindered_sides();
        let nodes = sides.iter().flat_map(|side| &side.nodes);
        let stuck = nodes.filter(|&&it| self.is_waiting(it));
        let stuck: Vec<Id> = stuck.map(|&it| self.roster.id(it)).collect();
        if !stuck.is_empty() && !self.progress.judged_endless {
            self.blame(Endless::Stuck(Id::list(&stuck)));
        }
    }

    pub fn running_beliefs(&self) -> Vec<(Id, Belief)> {
        let ring = self.roster.ring().iter().copied();
        let running = ring.filter(|&it| self.roster.status(it) == Status::Up);
        running
            .map(|it| (self.roster.id(it), self.belief(it)))
            .collect()
    }

    /// The run has come to rest. Where no fault lasts, the nodes must by now have settled.
    pub(super) fn judge_rest(&mut self) {
        let has = |status| (self.roster.ring().iter()).any(|&it| self.roster.status(it) == status);
        let last_fault = self.progress.calm_from.max(self.progress.last_random_loss);
        let is_calm = self.now() >= last_fault + self.timeout() && self.roster.is_whole();
        if !is_calm || !has(Status::Up) || has(Status::Paused) {
            return;
        }
        for property in 0..self.info.properties.len() {
            if let Check::Eventually(Liveness::Settles { holds, breach }) =
                self.info.properties[property].check
                && !holds(&self.running_beliefs())
            {
                self.violate(property, breach());
            }
        }
    }

    /// A script has shown some steps that keep an election open and can repeat for ever.
    pub(super) fn judge_loop(&mut self, sentence: Text) {
        let nobody_waits = self.waiting_nodes().is_empty();
        let is_in_loop = |side: &Side| nobody_waits || self.has_waiting(side);
        if self.unhindered_sides().iter().any(is_in_loop) {
            self.blame(Endless::Loop(sentence));
        }
    }

    fn unhindered_sides(&self) -> Vec<Side<'_>> {
        let mut sides = Side::all(self, &self.roster);
        sides.retain(|side| self.obstacle(side, &|it| self.contends(it)).is_none());
        sides
    }

    fn has_waiting(&self, side: &Side) -> bool {
        side.nodes.iter().any(|&it| self.is_waiting(it))
    }

    /// It leads or stands, or has stood lately: rivals often take turns.
    fn contends(&self, actor: Actor) -> bool {
        let lately = |time| self.now() - time <= TIMEOUTS_TO_BE_ENDLESS * self.timeout();
        self.leads(actor)
            || self.is_waiting(actor)
            || self.actors[actor].stood_at.is_some_and(lately)
    }

    fn obstacle(&self, side: &Side, contend: &dyn Fn(Actor) -> bool) -> Option<Obstacle> {
        let total_loss = (self.network().loss == 1.0).then_some(Obstacle::Loss);
        total_loss.or_else(|| side.obstacle(contend))
    }

    fn blame(&mut self, endless: Endless) {
        self.progress.judged_endless = true;
        for property in 0..self.info.properties.len() {
            if let Check::Eventually(Liveness::WaitsEnd { stuck, overdue }) =
                self.info.properties[property].check
            {
                let sentence = match &endless {
                    Endless::Stuck(nodes) => stuck(nodes.clone()),
                    Endless::Overdue(time) => overdue(*time),
                    Endless::Loop(sentence) => sentence.clone(),
                };
                self.violate(property, sentence);
            }
        }
    }

    pub fn has_endless_wait(&self) -> bool {
        let mut properties = self.info.properties.iter();
        properties.any(|it| it.ends_waits() && self.has_violated(&it.name))
    }
}
