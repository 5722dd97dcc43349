//! The complexity lab: many fault-free elections, measured.

mod arrangement;
mod curve;
mod measurement;
mod table;
#[cfg(test)]
mod tests;
mod timeouts;

use serde::{Deserialize, Serialize};

use super::Job;
use crate::protocol::{Algorithm, Measures};
pub(crate) use crate::protocol::{Order, Starters};
use crate::scenario::{Error, Result, find_algorithm};
use crate::words::{Text, say};
use curve::Curve;
use measurement::{Measurement, Subject};
pub(crate) use timeouts::{TimeoutPlan, time_to_elect};

const MAX_RUNS: u32 = 10_000;

/// What to measure. Each algorithm in each order makes one series.
#[derive(Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct SweepPlan {
    pub algorithms: Vec<String>,
    pub sizes: Vec<u32>,
    pub orders: Vec<Order>,
    pub starters: Starters,
    /// For each point on a shuffled ring.
    pub runs: u32,
    pub seed: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Sweep {
    pub series: Vec<Series>,
    /// A sentence for each algorithm whose limit left out a size.
    pub skipped: Vec<Text>,
    pub csv: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Series {
    /// Its name, and after a plus sign any switch that is on.
    pub algorithm: String,
    pub title: Text,
    pub order: Order,
    /// How the IDs lie and who starts, in words.
    pub arrangement: Text,
    pub has_rounds: bool,
    pub points: Vec<Point>,
    pub textbook: Measures<Option<Curve>>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Point {
    pub nodes: u32,
    pub runs: u32,
    pub measured: Measures<Spread>,
    pub textbook: Measures<Option<f64>>,
    /// If the page can draw it: the run whose cost is nearest the mean, as a scenario file.
    pub scenario: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Spread {
    pub mean: f64,
    pub least: u64,
    pub most: u64,
}

impl Spread {
    fn of(values: impl ExactSizeIterator<Item = u64> + Clone) -> Spread {
        Spread {
            mean: values.clone().sum::<u64>() as f64 / values.len() as f64,
            least: values.clone().min().unwrap_or_default(),
            most: values.max().unwrap_or_default(),
        }
    }
}

fn check_runs(runs: u32) -> Result<()> {
    match runs {
        1..=MAX_RUNS => Ok(()),
        _ => Err(Error::new(say!(sweep_bad_runs {
            runs,
            most: MAX_RUNS
        }))),
    }
}

impl SweepPlan {
    fn check(&self, algorithms: &[Algorithm]) -> Result<()> {
        check_runs(self.runs)?;
        let roomiest = algorithms.iter().max_by_key(|it| it.info.max_nodes);
        let roomiest = roomiest.ok_or_else(|| Error::new(say!(sweep_no_algorithm)))?;
        if self.orders.is_empty() || self.sizes.is_empty() {
            return Err(Error::new(say!(sweep_no_order)));
        }
        let limit = roomiest.info.max_nodes;
        let mut sizes = self.sizes.iter().copied();
        match sizes.find(|&size| size < 2 || size as usize > limit) {
            Some(size) => Err(Error::new(say!(sweep_bad_size {
                size,
                limit,
                algorithm: Text::verbatim(&roomiest.info.name)
            }))),
            None => Ok(()),
        }
    }

    /// The sizes within an algorithm's limit.
    fn sizes_for(&self, algorithm: &Algorithm) -> &[u32] {
        let fits = |&size: &u32| size as usize <= algorithm.info.max_nodes;
        &self.sizes[..self.sizes.partition_point(fits)]
    }

    fn subjects<'a>(&'a self, algorithm: &'a Algorithm) -> impl Iterator<Item = Subject<'a>> {
        let variants = [None].into_iter().chain(algorithm.costs.variant.map(Some));
        variants.flat_map(move |variant| {
            self.orders.iter().map(move |&order| Subject {
                algorithm,
                variant,
                order,
            })
        })
    }
}

pub(crate) fn sweep(plan: SweepPlan) -> Result<Job<Result<Sweep>>> {
    let named = |name: &String| find_algorithm(name).cloned();
    let algorithms = plan.algorithms.iter().map(named).collect::<Result<_>>()?;
    sweep_of(plan, algorithms)
}

/// Measures `algorithms`, in place of those that the plan names.
pub(crate) fn sweep_of(
    mut plan: SweepPlan,
    algorithms: Vec<Algorithm>,
) -> Result<Job<Result<Sweep>>> {
    plan.check(&algorithms)?;
    plan.sizes.sort_unstable();
    plan.sizes.dedup();
    Ok(Job::new(async move |pace| {
        let subjects = algorithms.iter().flat_map(|it| plan.subjects(it));
        let sized = subjects.map(|subject| (subject, plan.sizes_for(subject.algorithm)));
        let work: Vec<_> = sized.filter(|(_, sizes)| !sizes.is_empty()).collect();
        let mut measurement = Measurement {
            plan: &plan,
            pace,
            planned: work.iter().map(|(_, sizes)| sizes.len()).sum(),
            done: 0,
        };
        let mut series = Vec::new();
        for (subject, sizes) in work {
            series.push(measurement.series(subject, sizes).await?);
        }
        let limited = (algorithms.iter()).filter(|it| plan.sizes_for(it).len() < plan.sizes.len());
        let skipped = limited.map(|Algorithm { info, .. }| {
            say!(sweep_limited {
                title: info.title.clone(),
                limit: info.max_nodes
            })
        });
        Ok(Sweep {
            csv: table::csv(&series, plan.starters),
            series,
            skipped: skipped.collect(),
        })
    }))
}

/// No two sweeps with different seeds share a run.
fn seed(sweep: u32, run: u32) -> u64 {
    u64::from(sweep) * u64::from(MAX_RUNS) + u64::from(run)
}
