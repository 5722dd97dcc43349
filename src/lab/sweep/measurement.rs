//! Runs the elections of a sweep.

use super::arrangement::Arrangement;
use super::curve::Theory;
use super::{Point, Series, Spread, SweepPlan, seed};
use crate::lab::explore::MAX_NODES as MOST_NODES_DRAWN;
use crate::lab::job::Pace;
use crate::protocol::{
    Algorithm, Measures, Millis, OptionSpec, OptionValue, Order, Property, Trial,
};
use crate::scenario::{Error, Result, Scenario};
use crate::sim::{Run, Sim};
use crate::words::say;

/// The best and worst arrangements are picked by trying each on this many nodes.
const TRIAL_SIZE: u32 = 64;
const TIMEOUTS_TO_GIVE_UP: Millis = 100;

pub(super) struct Measurement<'a> {
    pub plan: &'a SweepPlan,
    pub pace: &'a Pace,
    /// In points.
    pub planned: usize,
    pub done: usize,
}

/// What the points of one series share.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub algorithm: &'a Algorithm,
    /// A switch to turn on.
    pub variant: Option<OptionSpec>,
    pub order: Order,
}

impl Subject<'_> {
    fn run(self, arrangement: Arrangement, nodes: u32, seed: u64) -> Run {
        let mut run = arrangement.run(self.algorithm, nodes, seed);
        if let Some(switch) = self.variant {
            run.setup.settings.set(switch.name, OptionValue::Flag(true));
        }
        run
    }
}

impl Measurement<'_> {
    pub async fn series(&mut self, subject: Subject<'_>, sizes: &[u32]) -> Result<Series> {
        let algorithm = subject.algorithm;
        let order = subject.order;
        let arrangement = self.choose_arrangement(subject).await?;
        let trial = Trial {
            starters: self.plan.starters,
            order,
            variant: subject.variant.is_some(),
        };
        let theories = Theory::of(algorithm, trial);
        let mut points = Vec::new();
        for &nodes in sizes {
            let mut point = self.point(subject, arrangement, nodes).await?;
            point.textbook = theories.map(|theory| Some(theory?.at(nodes)));
            points.push(point);
            self.done += 1;
            self.pace
                .report(self.done, self.done as f64 / self.planned as f64);
        }
        let name = &algorithm.info.name;
        let title = algorithm.info.title.clone();
        let words = arrangement.in_words(algorithm);
        let runs = self.runs(arrangement);
        Ok(Series {
            algorithm: match subject.variant {
                Some(switch) => format!("{name}+{}", switch.name),
                None => name.clone(),
            },
            title: match subject.variant.map(|it| it.label()) {
                Some(option) => say!(sweep_variant { title, option }),
                None => title,
            },
            order,
            arrangement: match order {
                Order::Best if runs > 1 => say!(sweep_cheapest { words, runs }),
                Order::Worst if runs > 1 => say!(sweep_dearest { words, runs }),
                _ => words,
            },
            has_rounds: algorithm.info.rounds.is_some(),
            points,
            textbook: theories.map(|theory| Some(theory?.curve(sizes))),
        })
    }

    async fn choose_arrangement(&self, subject: Subject<'_>) -> Result<Arrangement> {
        let size = TRIAL_SIZE.min(subject.algorithm.info.max_nodes as u32);
        let mut trials = Vec::new();
        let only_shuffled = subject.algorithm.costs.only_shuffled;
        let starters = self.plan.starters;
        let order = if only_shuffled {
            Order::Random
        } else {
            subject.order
        };
        for arrangement in Arrangement::candidates(order, starters) {
            if order == Order::Random {
                return Ok(arrangement);
            }
            let (_, cost) = self.sample(subject, arrangement, size).await?[0];
            trials.push((arrangement, cost));
        }
        Ok(extreme(trials, subject.order).0)
    }

    /// The seed and the cost of each run that counts towards a point.
    async fn sample(
        &self,
        subject: Subject<'_>,
        arrangement: Arrangement,
        nodes: u32,
    ) -> Result<Vec<(u64, Measures<u64>)>> {
        let mut costs = Vec::new();
        for index in 0..self.runs(arrangement) {
            let seed = seed(self.plan.seed, index);
            let run = subject.run(arrangement, nodes, seed);
            costs.push((seed, measure(&run, self.pace).await?));
        }
        Ok(match subject.order {
            Order::Random => costs,
            Order::Best | Order::Worst => vec![extreme(costs, subject.order)],
        })
    }

    fn runs(&self, arrangement: Arrangement) -> u32 {
        if arrangement.is_random() {
            self.plan.runs
        } else {
            1
        }
    }

    async fn point(
        &self,
        subject: Subject<'_>,
        arrangement: Arrangement,
        nodes: u32,
    ) -> Result<Point> {
        let costs = self.sample(subject, arrangement, nodes).await?;
        let measured = Measures {
            messages: Spread::of(costs.iter().map(|(_, cost)| cost.messages)),
            time: Spread::of(costs.iter().map(|(_, cost)| cost.time)),
            rounds: Spread::of(costs.iter().map(|(_, cost)| cost.rounds)),
        };
        let mean = measured.messages.mean.round() as u64;
        let typical = costs
            .iter()
            .min_by_key(|(_, cost)| cost.messages.abs_diff(mean));
        let words = || arrangement.in_words(subject.algorithm);
        let scenario = |&(seed, _): &(u64, _)| Scenario {
            title: say!(sweep_run_title { nodes }).to_string(),
            description: say!(sweep_run_description { words: words() }).to_string(),
            ..Scenario::new(subject.run(arrangement, nodes, seed))
        };
        let drawable = typical.filter(|_| nodes as usize <= MOST_NODES_DRAWN);
        Ok(Point {
            nodes,
            runs: self.runs(arrangement),
            measured,
            textbook: Measures::NONE,
            scenario: drawable.map(|run| scenario(run).to_toml()),
        })
    }
}

/// The first of the cheapest, or of the dearest.
fn extreme<T>(trials: Vec<(T, Measures<u64>)>, order: Order) -> (T, Measures<u64>) {
    let rank = |(_, cost): &(T, Measures<u64>)| match order {
        Order::Worst => u64::MAX - cost.messages,
        Order::Best | Order::Random => cost.messages,
    };
    trials
        .into_iter()
        .min_by_key(rank)
        .expect("there is at least one trial")
}

/// Runs until settled. A scenario's bound on steps would cut a large ring's worst case short.
async fn measure(run: &Run, pace: &Pace) -> Result<Measures<u64>> {
    let mut sim = Sim::new(&run.setup);
    pace.tick(run.setup.nodes.len()).await;
    let horizon = TIMEOUTS_TO_GIVE_UP * sim.timeout();
    let mut time = 0;
    let mut heartbeats = 0;
    while !sim.has_violated(Property::FAILED_STEP) && sim.step(&run.events, horizon) {
        if sim.is_settled(&run.events) {
            return Ok(Measures {
                messages: sim.counts.total + heartbeats,
                time,
                rounds: sim.rounds().unwrap_or(0).into(),
            });
        }
        if sim.was_notable() {
            time = sim.now();
            if run.setup.algorithm.costs.heartbeats {
                heartbeats = sim.counts.heartbeats;
            }
        }
        pace.tick(1).await;
    }
    Err(Error::new(match sim.violations.last() {
        Some(last) if last.property == Property::FAILED_STEP => last.sentence.clone(),
        _ => say!(sweep_unsettled {
            title: sim.info.title.clone(),
            nodes: run.setup.nodes.len(),
            time: horizon
        }),
    }))
}
