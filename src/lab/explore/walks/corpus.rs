//! The places from which walks set out, kept as a coverage-guided fuzzer keeps its corpus.
//!
//! A schedule's coverage is the set of things that the monitors have been told, with the nodes'
//! names left out. Each such set gets its share of walks, however seldom a blind walk would find it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::super::model::{Applied, Choice, Memo, Model, State};
use crate::protocol::{Content, Entry, Id, Observation};
use crate::sim::Stream;

const STARTS_IN_A_GROUP: u64 = 4;
const GROUPS_DRAWN: usize = 8;

#[derive(Clone)]
pub(super) struct Start {
    pub state: State,
    /// The moves that lead here from the origin.
    pub schedule: Vec<Choice>,
    /// The hashes of the observations so far, in ascending order.
    coverage: Vec<u64>,
    /// How far each actor is from the goal.
    keys_from_goal: Vec<usize>,
}

#[derive(Default)]
struct Group {
    starts: Vec<Start>,
    walks: u32,
}

pub(super) struct Corpus {
    groups: Memo<(Vec<u64>, Vec<usize>), Group>,
    /// The hashes of each transition's observations.
    told: Memo<u32, Vec<u64>>,
    bytes: usize,
}

impl Start {
    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.state[..]) + size_of_val(&self.schedule[..]);
        size_of::<Start>() + lists + 2 * size_of_val(&self.coverage[..])
    }
}

impl Corpus {
    pub fn new(model: &Model) -> Corpus {
        let first = Start {
            state: model.first.clone(),
            schedule: Vec::new(),
            coverage: Vec::new(),
            keys_from_goal: Vec::new(),
        };
        let group = Group {
            starts: vec![first],
            walks: 0,
        };
        Corpus {
            groups: Memo::from_iter([(Default::default(), group)]),
            told: Memo::default(),
            bytes: 0,
        }
    }

    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    pub fn bytes(&self) -> usize {
        self.bytes + 100 * self.told.len()
    }

    /// Draws a few groups at random, and takes the one most owed a walk. One with little coverage is owed more, as
    /// more of the budget is left to it.
    pub fn pick(&mut self, random: &mut Stream) -> Start {
        let last = self.groups.len() as u64 - 1;
        let drawn = (0..GROUPS_DRAWN).map(|_| random.between(0, last) as usize);
        let least_tried = drawn.min_by_key(|&index| {
            let Group { starts, walks } = &self.groups[index];
            u64::from(walks + 1) * (starts[0].coverage.len() as u64 + 1).pow(2)
        });
        let group = &mut self.groups[least_tried.unwrap_or(0)];
        group.walks += 1;
        group.starts[random.between(1, group.starts.len() as u64) as usize - 1].clone()
    }

    /// Brings a walk's coverage up to date after a move, and keeps the place if that changed it.
    pub fn consider(
        &mut self,
        model: &Model,
        here: &mut Start,
        applied: &Applied,
        random: &mut Stream,
    ) {
        let mut has_changed = false;
        for &hash in self.told_by(model, applied) {
            if let Err(place) = here.coverage.binary_search(&hash) {
                here.coverage.insert(place, hash);
                has_changed = true;
            }
        }
        let keys_from_goal = || model.actors(&here.state).map(|it| it.keys_from_goal);
        if !keys_from_goal().eq(here.keys_from_goal.iter().copied()) {
            here.keys_from_goal = keys_from_goal().collect();
            has_changed = true;
        }
        if has_changed {
            self.keep(here, random);
        }
    }

    fn told_by(&mut self, model: &Model, applied: &Applied) -> &[u64] {
        let observations = |number| &model.parts.transition(number).observations;
        let Some(number) = applied
            .transition
            .filter(|&it| !observations(it).is_empty())
        else {
            return &[];
        };
        self.told.entry(number).or_insert_with(|| {
            let hash = |it: &Observation| FxBuildHasher.hash_one(anonymous(it.clone()));
            observations(number).iter().map(hash).collect()
        })
    }

    /// A shorter way to the same coverage has spent less of the budget, and told fewer nodes.
    fn keep(&mut self, here: &Start, random: &mut Stream) {
        let key = (here.coverage.clone(), here.keys_from_goal.clone());
        let starts = &mut self.groups.entry(key).or_default().starts;
        let place = random.between(0, STARTS_IN_A_GROUP - 1) as usize;
        match starts.get_mut(place) {
            None => starts.push(here.clone()),
            Some(rival) if here.schedule.len() <= rival.schedule.len() => {
                self.bytes -= std::mem::replace(rival, here.clone()).bytes();
            }
            Some(_) => return,
        }
        self.bytes += here.bytes();
    }
}

/// The observation as it would be if all nodes had one name.
fn anonymous(mut observation: Observation) -> Observation {
    let forget = |id: &mut Id| *id = Id(0);
    let forget_in = |entry: &mut Entry| {
        entry.writer.iter_mut().for_each(forget);
        if let Content::Add(id) | Content::Remove(id) = &mut entry.content {
            forget(id);
        }
    };
    match &mut observation {
        Observation::Elected(Some(epoch)) | Observation::Entered(epoch) => {
            epoch.proposer.iter_mut().for_each(forget);
        }
        Observation::Wrote { writer: id, .. } | Observation::Dismissed(id) => forget(id),
        Observation::Inherited { log, .. } => log.iter_mut().for_each(forget_in),
        Observation::Stored {
            entries, voters, ..
        } => {
            entries.iter_mut().for_each(forget_in);
            voters.iter_mut().for_each(forget);
        }
        Observation::Accepted { ballot, value, .. } => {
            ballot.proposer.iter_mut().for_each(forget);
            forget_in(value);
        }
        Observation::Committed { entry, .. } | Observation::Learnt { value: entry, .. } => {
            forget_in(entry);
        }
        _ => {}
    }
    observation
}
