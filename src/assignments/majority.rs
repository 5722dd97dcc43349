//! A node may lead only once it has heard, directly or through others, from a majority that knew
//! of its epoch. No program can pass this without something like votes, whatever it calls them.
//! Nor may a node take up a leader whose message comes from an earlier epoch than its own.

use crate::protocol::{Belief, Epoch, Id};
use crate::sim::Sim;
use crate::words::{Text, say};

/// For each actor, the latest epoch that it is known to have heard of.
type Knowledge = Vec<Option<Epoch>>;

#[derive(Clone)]
pub(super) struct Hearsay {
    /// For each actor, what it knew from each message number on.
    histories: Vec<Vec<(u32, Knowledge)>>,
    /// The number of the last message before this step.
    launched: u32,
    /// Each actor's, before this step.
    beliefs: Vec<Belief>,
}

impl Hearsay {
    /// A leader that a scenario begins with was elected before the run.
    pub fn new(sim: &Sim, begins_with_leader: bool) -> Hearsay {
        let actors = || 0..sim.roster.actor_count();
        let at_first = |actor| {
            let known = |other| {
                sim.belief(other)
                    .epoch
                    .filter(|_| begins_with_leader || other == actor)
            };
            vec![(0, actors().map(known).collect())]
        };
        Hearsay {
            histories: actors().map(at_first).collect(),
            launched: sim.launched(),
            beliefs: beliefs(sim),
        }
    }

    /// What an actor knew when message number `order` was sent.
    fn known_by(&self, actor: usize, order: u32) -> Knowledge {
        let history = self.histories.get(actor).map_or(&[][..], Vec::as_slice);
        let before = &history[..history.partition_point(|it| it.0 < order)];
        let mut knowledge = before.last().map(|it| it.1.clone()).unwrap_or_default();
        knowledge.resize(self.histories.len(), None);
        knowledge
    }

    fn follows_the_past(&self, sim: &Sim) -> Option<Text> {
        let message = sim.delivered()?;
        let before = self.beliefs.get(message.to)?;
        let leader = sim.roster.id(message.from);
        let takes_up =
            before.leader != Some(leader) && sim.belief(message.to).leader == Some(leader);
        let old = self.known_by(message.from, message.order)[message.from].filter(|_| takes_up)?;
        let epoch = before.epoch.filter(|&it| it > old)?;
        let node = sim.roster.id(message.to);
        Some(say!(flaw_follows_old_leader {
            node,
            leader,
            epoch,
            old
        }))
    }

    /// Takes in the latest step, and says how it broke either rule, if it did.
    pub fn follow(&mut self, sim: &Sim) -> Option<Text> {
        self.histories.resize(sim.roster.actor_count(), Vec::new());
        let before = std::mem::replace(&mut self.launched, sim.launched());
        let mut breach = self.follows_the_past(sim);
        self.beliefs = beliefs(sim);
        for actor in 0..self.histories.len() {
            let old = self.known_by(actor, u32::MAX);
            let mut new = old.clone();
            if let Some(message) = sim.delivered().filter(|it| it.to == actor) {
                let told = self.known_by(message.from, message.order);
                (new.iter_mut().zip(told)).for_each(|(mine, told)| *mine = told.max(*mine));
            }
            let epoch = sim.belief(actor).epoch;
            new[actor] = new.iter().copied().fold(epoch, Ord::max);
            if sim.leads(actor)
                && let Some(epoch) = epoch
            {
                breach = breach.or(too_few(sim, actor, epoch, &new));
            }
            if new != old {
                self.histories[actor].push((before, new));
            }
        }
        breach
    }
}

fn beliefs(sim: &Sim) -> Vec<Belief> {
    (0..sim.roster.actor_count())
        .map(|it| sim.belief(it))
        .collect()
}

fn too_few(sim: &Sim, leader: usize, epoch: Epoch, knowledge: &Knowledge) -> Option<Text> {
    let heard = (0..knowledge.len()).filter(|&it| knowledge[it] >= Some(epoch));
    let heard: Vec<Id> = heard.map(|it| sim.roster.id(it)).collect();
    let members = sim.roster.members().len();
    (heard.len() <= members / 2).then(|| {
        say!(flaw_no_majority {
            node: sim.roster.id(leader),
            epoch,
            count: heard.len(),
            members
        })
    })
}
