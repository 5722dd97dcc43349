//! The explorer: can a scenario ever go wrong, or ever come to a given state?
//!
//! `model` runs the simulator's own transition function, roster and monitors, with no clock.
//! `search` tries every schedule of it, breadth first, and `walks` tries random ones when those
//! are too many. Three things are bugs: a move that breaks a property, a state in which an
//! election is stuck, and a fair loop in which it stays open. `replay` plays each in the
//! simulator and writes it up as a scenario, and `finding` says what is known in the end.
//! `docs/explorer-design.md` follows one state through all this.

mod bounds;
mod expansion;
mod fair_loop;
mod finding;
mod graph;
mod model;
mod omissions;
mod origin;
mod replay;
mod search;
#[cfg(test)]
mod tests;
mod visited;
mod walks;

use super::Job;
use super::job::Pace;
use crate::scenario::{Budget, Result};
use crate::sim::{Position, Run};
pub(crate) use finding::Finding;
pub(crate) use origin::MAX_NODES;
use origin::Origin;
#[cfg(target_arch = "wasm32")]
pub(crate) use replay::Counterexample;
use search::{Ending, Search};
use walks::Walks;

/// What a search may spend. The number of threads changes how soon it ends, and nothing else.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub mebibytes: u32,
    pub threads: usize,
    /// Whether a search that is growing large also tries random walks.
    pub walks: bool,
}

impl Effort {
    pub fn on_one_thread(mebibytes: u32) -> Effort {
        Effort {
            mebibytes,
            threads: 1,
            walks: true,
        }
    }

    fn bytes(self) -> usize {
        (self.mebibytes as usize).saturating_mul(1 << 20)
    }
}

/// Searches on from `position`, or else from the run's last event.
pub(crate) fn explore(
    run: Run,
    position: Option<Position>,
    budget: Budget,
    effort: Effort,
) -> Job<Result<Finding>> {
    Job::new(async move |pace| {
        let origin = Origin::reach(run, position, budget, pace).await?;
        Ok(search_and_walk(&origin, effort, pace).await)
    })
}

/// The search pauses for walks as its memory fills, and they get what it frees at the end.
async fn search_and_walk(origin: &Origin, effort: Effort, pace: &Pace) -> Finding {
    let mut search = Search::new(origin, effort, pace);
    let mut walks = Walks::new(origin, effort, pace);
    // Whoever asks for a state wants the shortest way there, so that search goes further alone.
    let pauses: &[usize] = if origin.has_goal() {
        &[4, 2]
    } else {
        &[32, 8, 2]
    };
    for divisor in pauses {
        if search.run(effort.bytes() / divisor).await != Ending::OutOfMemory {
            break;
        }
        walks.run(&mut search.found).await;
    }
    let ending = search.run(effort.bytes()).await;
    let mut summary = search.finish(ending).await;
    if ending == Ending::OutOfMemory {
        walks.run(&mut summary.found).await;
    }
    Finding::new(origin, effort, summary, walks.count)
}
