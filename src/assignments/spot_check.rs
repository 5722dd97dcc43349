//! Holds a program to its handout for Find a bug, as the explorer knows only the monitors.
//!
//! The runs are the checks' own. The run on show may have faults that the handout excuses.

use super::{Assignment, cases, play, replay};
use crate::lab::explore::{Counterexample, Finding};
use crate::programs::Program;
use crate::words::{Text, say};

/// Few enough to leave the search quick. Check plays them all.
const RUNS_OF_A_CHECK: usize = 3;

impl Assignment {
    /// Gives a search that found no bug the first breach of the handout, if a few runs show one.
    pub fn spot_check(&self, program: &Program, finding: &mut Finding, tick: &mut dyn FnMut()) {
        if finding.has_goal || finding.counterexample.is_some() {
            return;
        }
        if let Some(breach) = self.first_breach(program, tick) {
            let check = breach.claim.clone();
            finding.verdict = say!(verdict_handout_broken { check });
            finding.counterexample = Some(breach);
            finding.complete = false;
            finding.stopped = None;
            finding.not_looked_for.clear();
        }
    }

    fn first_breach(&self, program: &Program, tick: &mut dyn FnMut()) -> Option<Counterexample> {
        for check in self.checks.iter().filter(|it| !it.hidden) {
            // A lone node is both the highest and the lowest.
            let runs = cases::of(check, program).filter(|it| it.setup.nodes.len() > 1);
            for (index, mut run) in runs.take(RUNS_OF_A_CHECK).enumerate() {
                tick();
                let verdict = run.until_known(|run| play(self.judge(), check, run, index == 0));
                if let Err(flaw) = verdict
                    && let Some(scenario) = replay(check, &flaw)
                {
                    return Some(Counterexample {
                        property: check.name.clone(),
                        claim: Text::prose(&check.name),
                        sentence: flaw.reason,
                        steps: 0,
                        by_walk: false,
                        scenario,
                    });
                }
            }
        }
        None
    }
}
