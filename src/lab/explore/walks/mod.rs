//! Seeded random walks, for a space too large to search. They can find a bug, but never clear one.
//!
//! A deep bug needs several rare things to happen in a row, which a blind walk hardly ever does.
//! So a walk does not begin at the origin, but where an earlier one had just done something new.

mod corpus;
mod shorten;
mod swarm;

use super::Effort;
use super::model::{Applied, Choice, Model, State, Symmetry};
use super::origin::Origin;
use super::replay::Found;
use crate::lab::job::{Pace, in_parallel};
use crate::sim::Stream;
use corpus::Corpus;
use swarm::Swarm;

const FIRST_ROUNDS: u64 = 4;
/// A round ends when it has used this much, or an eighth of the search's memory if that is less.
const BYTES_FOR_A_ROUND: usize = 64 << 20;
/// More memory asks for a more thorough search, so up to a point it buys longer rounds too.
const WALKS_PER_MEBIBYTE: usize = 128;
const MOST_WALKS: usize = 32_768;
/// A round in which little can happen ends sooner.
const WALKS_PER_GROUP: usize = 256;
/// Most walks need only reach the next thing that the monitors hear of. A few go much further.
const SHORT_WALK: usize = 40;
const LONG_WALK: usize = 320;
const CHANCE_OF_LONG_WALK: f64 = 1.0 / 32.0;

fn memory_for_a_round(effort: Effort) -> usize {
    BYTES_FOR_A_ROUND.min(effort.bytes() / 8)
}

pub(super) struct Walks<'a> {
    origin: &'a Origin,
    effort: Effort,
    pace: &'a Pace,
    rounds: u64,
    pub count: usize,
}

impl<'a> Walks<'a> {
    pub fn new(origin: &'a Origin, effort: Effort, pace: &'a Pace) -> Walks<'a> {
        Walks {
            origin,
            effort,
            pace,
            rounds: 0,
            count: 0,
        }
    }

    /// Doubles the rounds taken so far. Each has its own seed and shares nothing, and the first to
    /// answer counts, so the result is the same on any number of threads.
    pub async fn run(&mut self, found: &mut Found) {
        let origin = self.origin;
        let effort = self.effort;
        let end = FIRST_ROUNDS.max(2 * self.rounds);
        // The search holds up to half of the memory.
        let at_once = (effort.threads).min(effort.bytes() / 2 / memory_for_a_round(effort));
        while effort.walks && self.rounds < end && !found.answers(origin) {
            let first = self.rounds;
            let threads = at_once.min((end - self.rounds) as usize);
            let round = |thread: usize| Round::new(origin, first + thread as u64);
            let results = match threads {
                1 => vec![round(0).run(effort, self.pace).await],
                _ => in_parallel(threads, |thread| {
                    Pace::unwatched(async |pace| round(thread).run(effort, pace).await)
                }),
            };
            self.rounds += threads as u64;
            for (walks, answer) in results {
                self.count += walks;
                self.pace.report_walks(self.count);
                if answer.answers(origin) {
                    return found.take_from_walk(answer);
                }
            }
        }
    }
}

impl Found {
    fn take_from_walk(&mut self, walked: Found) {
        if let Some(mut reached) = walked.reached {
            reached.by_walk = true;
            self.reached = Some(reached);
        } else if let Some(mut counterexample) = walked.counterexample {
            counterexample.by_walk = true;
            self.counterexample = Some(counterexample);
        }
    }
}

/// Whether a move, and the state that it led to, are what is being looked for.
fn is_answer(origin: &Origin, model: &Model, applied: &Applied, state: &State) -> bool {
    let leads_on = applied.result.leads_on();
    match origin.has_goal() {
        true => leads_on && model.is_goal(state),
        false => applied.result.is_bug() || leads_on && model.is_stuck(state),
    }
}

struct Round<'a> {
    origin: &'a Origin,
    model: Model,
    random: Stream,
    corpus: Corpus,
}

impl<'a> Round<'a> {
    fn new(origin: &'a Origin, seed: u64) -> Round<'a> {
        let mut model = Model::new(origin);
        // Both only keep an exhaustive search small.
        model.bounds.backlog = usize::MAX;
        model.symmetry = Symmetry::default();
        Round {
            origin,
            corpus: Corpus::new(&model),
            model,
            random: Stream::new(seed ^ origin.run.setup.seed.rotate_left(32)),
        }
    }

    /// Returns how many walks it took, and what they found.
    async fn run(mut self, effort: Effort, pace: &Pace) -> (usize, Found) {
        let mut walks = 0;
        let mut found = Found::default();
        while walks == 0 || self.can_go_on(walks, effort) {
            walks += 1;
            pace.count_walk();
            pace.tick(2 * SHORT_WALK).await;
            if let Some(schedule) = self.walk() {
                let origin = self.origin;
                let model = &mut self.model;
                let schedule = shorten::shorten(origin, model, schedule, pace).await;
                match origin.has_goal() {
                    true => found.add_goal(origin, model, &schedule),
                    false => found.add_bug(origin, model, &schedule),
                }
                break;
            }
        }
        (walks, found)
    }

    fn can_go_on(&self, walks: usize, effort: Effort) -> bool {
        walks < MOST_WALKS.min(WALKS_PER_MEBIBYTE * effort.mebibytes as usize)
            && walks < WALKS_PER_GROUP * self.corpus.group_count()
            && self.model.bytes() + self.corpus.bytes() < memory_for_a_round(effort)
    }

    /// Returns the whole schedule from the origin, if it ends in an answer.
    fn walk(&mut self) -> Option<Vec<Choice>> {
        let mut here = self.corpus.pick(&mut self.random);
        let swarm = Swarm::pick(&self.model, &mut self.random);
        let mut moves = Vec::new();
        let mut next = State::new();
        let is_long = self.random.chance(CHANCE_OF_LONG_WALK);
        for _ in 0..if is_long { LONG_WALK } else { SHORT_WALK } {
            self.model.moves(&here.state, &mut moves);
            let step = swarm.choose(&self.model, &moves, &mut self.random)?;
            let mut apply = |choice| {
                self.model
                    .learning(|it| it.apply(&here.state, choice, &mut next))
            };
            let mut choice = Choice::from(step);
            let mut applied = apply(choice);
            if applied.branches > 1 {
                choice.branch = self.random.between(1, applied.branches.into()) as u32 - 1;
                applied = apply(choice);
            }
            here.schedule.push(choice);
            if is_answer(self.origin, &self.model, &applied, &next) {
                return Some(here.schedule);
            } else if !applied.result.leads_on() {
                return None;
            }
            std::mem::swap(&mut here.state, &mut next);
            self.corpus
                .consider(&self.model, &mut here, &applied, &mut self.random);
        }
        None
    }
}
