//! Assignments: scenarios that can check a student's program.
//!
//! `rubric` reads `[assignment]`. For each check, `cases` makes the runs and `faults` adds faults
//! to them, and then `judge` or the explorer looks for a flaw. `shrink` makes its replay short.

mod cases;
mod faults;
mod judge;
mod rubric;
mod shrink;

use serde::Serialize;

use crate::lab::explore::{Effort, explore};
use crate::programs::Program;
use crate::protocol::Property;
use crate::scenario::document::MAX_BYTES;
use crate::scenario::{Budget, Error, Result, Scenario};
use crate::sim::Run;
use crate::words::{Text, say};
use judge::{Flaw, Kind};
pub(crate) use rubric::Assignment;
use rubric::Check;

/// As `ringleader check --json` prints them.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct CheckReport {
    pub passed: bool,
    /// The share of the weight that passed, from 0 to 1.
    pub score: f64,
    pub checks: Vec<CheckResult>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct CheckResult {
    pub name: Text,
    pub passed: bool,
    pub reason: Text,
    /// The text of a scenario that shows the failure, and plays without the program.
    pub replay: Option<String>,
    #[serde(skip)]
    pub weight: u32,
}

impl CheckReport {
    /// For a hand-in that holds no program to check.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_nothing(reason: Text) -> CheckReport {
        let check = CheckResult {
            name: say!(check_one_program),
            passed: false,
            reason,
            replay: None,
            weight: 1,
        };
        CheckReport {
            passed: false,
            score: 0.0,
            checks: vec![check],
        }
    }
}

/// Told now and then, while the work goes on, what is known so far.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(&[CheckResult]);

impl Assignment {
    /// The names of the results that [`Assignment::mark`] gives.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn names(&self) -> Vec<Text> {
        let own = self.checks.iter().map(|it| Text::prose(&it.name));
        own.chain([say!(check_pure_name)]).collect()
    }

    /// `program` must be on this assignment's terms. It gets no mark at all if a failure may be
    /// the fault of the machine that runs it.
    pub fn mark(&self, program: &Program, watcher: Watcher) -> Result<CheckReport> {
        let (mut checks, mut failed_step) = (Vec::new(), None);
        for check in &self.checks {
            let outcome = self.attempt(check, program, &mut || watcher(&checks))?;
            let result = CheckResult {
                name: Text::prose(&check.name),
                passed: outcome.is_ok(),
                reason: outcome.as_ref().unwrap_or_else(|flaw| &flaw.reason).clone(),
                replay: outcome.as_ref().err().and_then(|flaw| replay(check, flaw)),
                weight: check.weight,
            };
            if outcome.is_err_and(|it| it.kind == Kind::Breach(Property::FAILED_STEP.into())) {
                failed_step.get_or_insert_with(|| result.clone());
            }
            checks.push(result);
        }
        watcher(&checks);
        checks.push(purity(program, failed_step));
        let passed = checks.iter().all(|it| it.passed);
        if let Some(cause) = program.doubt().filter(|_| !passed) {
            return Err(Error::new(say!(check_no_mark { cause })));
        }
        let weight = |passed_only: bool| -> u32 {
            let counted = checks.iter().filter(|it| it.passed || !passed_only);
            counted.map(|it| it.weight).sum()
        };
        Ok(CheckReport {
            passed,
            score: f64::from(weight(true)) / f64::from(weight(false)),
            checks,
        })
    }

    /// A sentence on what passed, or else the first flaw.
    fn attempt(
        &self,
        check: &Check,
        program: &Program,
        tick: &mut dyn FnMut(),
    ) -> Result<std::result::Result<Text, Flaw>> {
        let (mut runs, mut states, mut complete) = (0_u32, 0_u32, true);
        for mut run in cases::of(check) {
            tick();
            runs += 1;
            run.adopt(program);
            let silences = program.silences();
            if let Some(budget) = &check.search {
                match run.until_known(|run| search(run, budget, tick))? {
                    Ok(searched) => {
                        (states, complete) = (states + searched.0, complete && searched.1)
                    }
                    Err(flaw) => return Ok(Err(flaw)),
                }
            } else if let Some(flaw) =
                run.until_known(|run| self.judge(faults::added_to(run, &check.faults)))
            {
                // Each crash or hang costs a new process, so those are left as they came.
                return Ok(Err(match program.silences() == silences {
                    true => shrink::shortest(self, flaw, tick),
                    false => flaw,
                }));
            }
        }
        Ok(Ok(match (&check.search, complete) {
            (None, _) => say!(check_runs_passed { runs }),
            (Some(_), true) => say!(check_search_complete { states }),
            (Some(_), false) => say!(check_search_partial { states }),
        }))
    }
}

/// It bounds the time too, and unlike a clock it gives the same marks on every machine.
const SEARCH_MEBIBYTES: u32 = 4;

/// How many states it visited and whether those were all, or else what it found.
fn search(
    run: &Run,
    budget: &Budget,
    tick: &mut dyn FnMut(),
) -> Result<std::result::Result<(u32, bool), Flaw>> {
    let effort = Effort {
        walks: false,
        ..Effort::on_one_thread(SEARCH_MEBIBYTES)
    };
    let mut job = explore(run.clone(), None, budget.clone(), effort);
    let finding = loop {
        match job.advance() {
            Some(finding) => break finding?,
            None => tick(),
        }
    };
    let Some(found) = finding.counterexample else {
        return Ok(Ok((finding.states, finding.complete)));
    };
    Ok(Err(Flaw {
        kind: Kind::Breach(found.property),
        reason: found.sentence,
        run: Scenario::from_toml(&found.scenario)?.run,
    }))
}

fn purity(program: &Program, failed_step: Option<CheckResult>) -> CheckResult {
    let (reason, replay) = match failed_step {
        Some(failed) => (Some(failed.reason), failed.replay),
        None => (program.impurity(), None),
    };
    CheckResult {
        name: say!(check_pure_name),
        passed: reason.is_none(),
        reason: reason.unwrap_or(say!(check_pure_passed)),
        replay,
        weight: 1,
    }
}

/// `None` if it is too long for a scenario file.
fn replay(check: &Check, flaw: &Flaw) -> Option<String> {
    let scenario = Scenario {
        title: check.name.clone(),
        description: flaw.reason.to_string(),
        ..Scenario::new(flaw.run.clone())
    };
    Some(scenario.to_toml()).filter(|text| text.len() <= MAX_BYTES)
}
