//! How long Raft takes to replace a dead leader, for different ranges of election timeout.

mod paper;
#[cfg(test)]
mod tests;
mod trial;

use serde::{Deserialize, Serialize};

use super::{check_runs, seed};
use crate::lab::Job;
use crate::protocol::Millis;
use crate::scenario::spelling::quote;
use crate::scenario::{Error, Result};
use crate::words::{Text, say};
use paper::Published;
use trial::{Conditions, MAX_SPAN, read_range};

const MAX_RANGES: usize = 12;
/// A run with no leader after this many of the longest timeout of any range counts as a failure.
const TIMEOUTS_TO_GIVE_UP: Millis = 100;

/// The texts are as people write them.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TimeoutPlan {
    /// Each such as "150-300 ms".
    pub timeouts: Vec<String>,
    /// Of one message.
    pub delay: String,
    /// A time, or a share of the shortest timeout such as "1/3".
    pub heartbeat: String,
    /// The lengths of the followers' logs. Blank for equal ones.
    pub logs: String,
    /// The leader sends a heartbeat, and dies at a random point before its next.
    pub random_crash: bool,
    pub runs: u32,
    pub seed: u32,
}

impl Default for TimeoutPlan {
    fn default() -> TimeoutPlan {
        TimeoutPlan {
            timeouts: ["150-152", "150-155", "150-175", "150-300"]
                .map(String::from)
                .into(),
            delay: "5-10".into(),
            heartbeat: "1/3".into(),
            logs: String::new(),
            random_crash: false,
            runs: 1_000,
            seed: 0,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Timings {
    /// The experiment, in a few sentences.
    pub method: Text,
    pub runs: u32,
    pub distributions: Vec<Distribution>,
    /// The indices of the distributions that belong in each plot.
    pub plots: Vec<Vec<usize>>,
    pub csv: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Distribution {
    pub timeout: (u32, u32),
    /// Ascending, without the runs that elected nobody.
    pub times: Vec<Millis>,
    /// The median, the 95th percentile and the slowest; `None` if that run elected nobody.
    pub landmarks: [Option<Millis>; 3],
    /// `None` unless every run elected somebody.
    pub mean: Option<Millis>,
    /// What the Raft paper measured, if the leader dies as it did there.
    pub published: Option<Published>,
}

impl Distribution {
    fn of(timeout: (u32, u32), mut times: Vec<Millis>, plan: &TimeoutPlan) -> Distribution {
        times.sort_unstable();
        let percentile = |rank: u32| times.get((plan.runs * rank).div_ceil(100) as usize - 1);
        let runs = u64::from(plan.runs);
        let total = times.iter().sum::<Millis>();
        Distribution {
            timeout,
            landmarks: [50, 95, 100].map(|rank| percentile(rank).copied()),
            mean: (times.len() as u64 == runs).then(|| (total + runs / 2) / runs),
            published: Published::of(timeout).filter(|_| plan.random_crash),
            times,
        }
    }
}

fn read_timeouts(typed: &[String]) -> Result<Vec<(u32, u32)>> {
    let refuse = |complaint| Error::of_value(complaint).at("timeouts");
    if !(1..=MAX_RANGES).contains(&typed.len()) {
        return Err(refuse(say!(timing_range_count { most: MAX_RANGES })));
    }
    let read = |text: &String| {
        let most = MAX_SPAN;
        let found = quote(text.trim());
        read_range(text, 1).ok_or_else(|| refuse(say!(timing_bad_timeout { most, found })))
    };
    typed.iter().map(read).collect()
}

pub(crate) fn time_to_elect(plan: TimeoutPlan) -> Result<Job<Result<Timings>>> {
    check_runs(plan.runs)?;
    let ranges = read_timeouts(&plan.timeouts)?;
    let conditions = Conditions::read(&plan)?;
    let longest = ranges.iter().map(|&(_, high)| high).max().unwrap_or(0);
    let patience = TIMEOUTS_TO_GIVE_UP * Millis::from(longest);
    Ok(Job::new(async move |pace| {
        let mut csv = String::from("timeout_min_ms,timeout_max_ms,run,time_to_elect_ms\n");
        let mut distributions = Vec::new();
        let planned = ranges.len() * plan.runs as usize;
        for &(low, high) in &ranges {
            let mut times = Vec::new();
            for index in 0..plan.runs {
                let run = conditions.trial((low, high), seed(plan.seed, index));
                let time = trial::time_without_leader(&run, patience, pace).await;
                times.extend(time);
                let time = time.map(|time| time.to_string()).unwrap_or_default();
                csv += &format!("{low},{high},{},{time}\n", index + 1);
                let done = distributions.len() * plan.runs as usize + index as usize + 1;
                pace.report(done, done as f64 / planned as f64);
            }
            distributions.push(Distribution::of((low, high), times, &plan));
        }
        Ok(Timings {
            method: conditions.in_words(patience),
            runs: plan.runs,
            distributions,
            plots: paper::plots(&ranges),
            csv,
        })
    }))
}
