//! The breadth-first search.
//!
//! Threads work out successors, but only one files them, and always in the same order. So a
//! search finds the same states and the same schedule on any number of threads.

use std::ops::Range;

use super::Effort;
use super::bounds::{Bounds, Limit, LimitsMet};
use super::expansion::{Access, Expansion, Expansions};
use super::fair_loop::Component;
use super::graph::Graph;
use super::model::{Applied, Chance, Choice, Model, MoveResult, State};
use super::origin::Origin;
use super::replay::{Found, Replay};
use super::visited::{Visited, pack};
use crate::lab::job::{Pace, in_parallel};
use crate::protocol::Id;

/// Loops are looked for after this many states, again at each fourfold growth, and at the end.
const FIRST_LOOP_CHECK: u32 = 20_000;
/// Memory is weighed between batches, so a search with little of it takes small ones.
const BATCH_PER_MEBIBYTE: u32 = 32;
const LARGEST_BATCH: u32 = 8_192;
/// Fewer states than this are not worth a thread.
const LEAST_FOR_A_THREAD: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Answered,
    Exhausted,
    OutOfMemory,
}

/// What is kept of a search when its states are dropped.
pub(super) struct Summary {
    pub ending: Ending,
    pub found: Found,
    pub states: u32,
    pub bounds: Bounds,
    pub limits_met: LimitsMet,
    pub chance: Chance,
    /// Some runs may come to rest with timers running, where the search sees no end.
    pub ticks: bool,
    pub interchangeable: Vec<Id>,
}

pub(super) struct Search<'a> {
    pub found: Found,
    pub model: Model,
    pub visited: Visited,
    origin: &'a Origin,
    effort: Effort,
    pace: &'a Pace,
    graph: Graph,
    limits_met: LimitsMet,
    /// How many of the visited states have had their successors filed.
    expanded: u32,
    next_loop_check: u32,
}

impl<'a> Search<'a> {
    pub fn new(origin: &'a Origin, effort: Effort, pace: &'a Pace) -> Search<'a> {
        let mut model = Model::new(origin);
        let mut visited = Visited::new();
        let mut bytes = Vec::new();
        // No renaming changes the first state, so it is its own representative.
        let hash = pack(&model.first, &mut bytes);
        visited.insert(&bytes, hash, 0);
        Search {
            found: Found::at(origin, &mut model),
            model,
            visited,
            origin,
            effort,
            pace,
            graph: Graph::default(),
            limits_met: LimitsMet::default(),
            expanded: 0,
            next_loop_check: FIRST_LOOP_CHECK,
        }
    }

    /// Goes on until it holds `memory` bytes. It can then be run again with more.
    pub async fn run(&mut self, memory: usize) -> Ending {
        let batch = (self.effort.mebibytes.saturating_mul(BATCH_PER_MEBIBYTE)).min(LARGEST_BATCH);
        loop {
            let bytes = self.visited.bytes() + self.graph.bytes() + self.model.bytes();
            let share = bytes as f64 / self.effort.bytes() as f64;
            self.pace
                .report(self.visited.len() as usize, share.min(1.0));
            if self.found.answers(self.origin) {
                return Ending::Answered;
            } else if self.expanded == self.visited.len() || self.origin.sim.is_cut_short() {
                return Ending::Exhausted;
            } else if bytes >= memory {
                return Ending::OutOfMemory;
            }
            let end = (self.expanded + batch).min(self.next_loop_check);
            self.expand(self.expanded..end.min(self.visited.len()))
                .await;
            if self.expanded == self.next_loop_check {
                self.next_loop_check = self.next_loop_check.saturating_mul(4);
                self.find_loop().await;
            }
        }
    }

    pub async fn finish(mut self, ending: Ending) -> Summary {
        self.find_loop().await;
        let nodes = self.model.symmetry.nodes.iter();
        Summary {
            ending,
            found: self.found,
            states: self.visited.len(),
            bounds: self.model.bounds,
            limits_met: self.limits_met,
            chance: self.model.parts.chance,
            ticks: self.model.parts.ticks,
            interchangeable: nodes.map(|&it| self.origin.sim.roster.id(it)).collect(),
        }
    }

    async fn expand(&mut self, batch: Range<u32>) {
        let shares = self.share_out(batch.clone());
        let mut ready = (shares.iter())
            .flat_map(|(buffers, done)| done.iter().map(move |it| Some((buffers, it.clone()?))));
        let mut own = Expansions::default();
        for index in batch {
            let (buffers, expansion) = match ready.next().flatten() {
                Some(ready) => ready,
                None => {
                    own.clear();
                    let expansion = own.add(Access::Sole(&mut self.model), &self.visited, index);
                    (&own, expansion.expect("its owner can teach the model"))
                }
            };
            self.file(index, buffers, &expansion);
            if self.found.answers(self.origin) {
                return;
            }
            self.pace.tick(1 + expansion.successors.len()).await;
        }
    }

    /// What each thread could work out of its part of the batch. It is nothing if there is one thread.
    fn share_out(&self, batch: Range<u32>) -> Vec<(Expansions, Vec<Option<Expansion>>)> {
        let threads = self.effort.threads.min(batch.len() / LEAST_FOR_A_THREAD);
        if threads < 2 {
            return Vec::new();
        }
        let model = &self.model;
        let visited = &self.visited;
        let each = batch.len().div_ceil(threads);
        in_parallel(threads, |thread| {
            let mut buffers = Expansions::default();
            let share = batch.clone().skip(thread * each).take(each);
            let done = share.map(|index| buffers.add(Access::Shared(model), visited, index));
            let done = done.collect();
            (buffers, done)
        })
    }

    /// Stores a state's successors, up to one that answers the question.
    fn file(&mut self, index: u32, buffers: &Expansions, expansion: &Expansion) {
        if expansion.met_backlog {
            self.limits_met.add(Limit::Backlog);
        }
        for successor in &buffers.successors[expansion.successors.clone()] {
            if let MoveResult::OutOfBounds(limit) = successor.result {
                self.limits_met.add(limit);
            } else if successor.result.is_bug() && self.found.counterexample.is_none() {
                let mut schedule = self.schedule_to(index);
                self.extend(&mut schedule, |_, applied, _| applied.result.is_bug());
                self.found
                    .add_bug(self.origin, &mut self.model, &schedule.choices);
            }
            if successor.result.leads_on() && !self.found.answers(self.origin) {
                let packed = &buffers.bytes[successor.packed.clone()];
                let (target, is_new) = self.visited.insert(packed, successor.hash, index);
                if is_new && successor.is_stuck && self.found.counterexample.is_none() {
                    let choices = self.schedule_to(target).choices;
                    self.found.add_bug(self.origin, &mut self.model, &choices);
                }
                if is_new && successor.is_goal {
                    let choices = self.schedule_to(target).choices;
                    self.found.add_goal(self.origin, &mut self.model, &choices);
                }
                if successor.can_recur {
                    self.graph.add_edge(target);
                }
            }
        }
        self.graph.end_state();
        self.expanded += 1;
    }

    /// Looks for the endless loop, among the states expanded so far, that is the quickest to enter.
    async fn find_loop(&mut self) {
        if self.found.counterexample.is_some() || self.found.reached.is_some() {
            return;
        }
        for states in self.graph.components(self.pace).await {
            let stem = self.schedule_to(states[0]);
            let mut component = Component {
                model: &mut self.model,
                visited: &self.visited,
                states: &states,
                pace: self.pace,
            };
            let Some(cycle) = component.fair_cycle(&stem.state).await else {
                continue;
            };
            self.pace.tick(1_000).await;
            let replay = Replay::new(self.origin, &mut self.model);
            self.found.counterexample = replay.go_round(&stem.choices, &cycle);
            if self.found.counterexample.is_some() {
                return;
            }
            self.found.has_unproved_loop = true;
        }
    }

    /// The shortest schedule to a visited state, or to one that it represents.
    fn schedule_to(&mut self, index: u32) -> Schedule {
        let parent = |&index: &u32| (index > 0).then(|| self.visited.parent(index));
        let lineage: Vec<u32> = std::iter::successors(Some(index), parent).collect();
        let mut schedule = Schedule {
            choices: Vec::new(),
            state: self.model.first.clone(),
        };
        let mut target = State::new();
        for &index in lineage.iter().rev().skip(1) {
            self.visited.read(index, &mut target);
            self.extend(&mut schedule, |model, applied, next| {
                applied.result.leads_on() && model.representative(next) == target
            });
        }
        schedule
    }

    fn extend(
        &mut self,
        schedule: &mut Schedule,
        is_wanted: impl Fn(&mut Model, &Applied, &State) -> bool,
    ) {
        let mut successors = self.model.successors(&schedule.state).into_iter();
        let found = successors.find(|(_, applied, next)| is_wanted(&mut self.model, applied, next));
        let (choice, _, next) = found.expect("the search has made this move before");
        schedule.choices.push(choice);
        schedule.state = next;
    }
}

/// Some choices, and the state that they lead to.
struct Schedule {
    choices: Vec<Choice>,
    state: State,
}
