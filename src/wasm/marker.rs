//! Marks one program against the instructor's own text of an assignment, in a worker.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, to_js};
use super::language::LanguageTag;
use super::workshop::Workshop;
use crate::assignments::{Assignment, CheckResult};
use crate::homework::submissions::ProgramMarks;
use crate::programs::Brief;
use crate::scenario::{Scenario, link};
use crate::words::Text;

#[derive(Serialize, tsify::Tsify)]
struct ProgramReport {
    passed: bool,
    /// The share of the weight that passed, from 0 to 1.
    score: f64,
    checks: Vec<CheckOutcome>,
    marks: ProgramMarks,
}

#[derive(Serialize, tsify::Tsify)]
struct CheckOutcome {
    name: Text,
    passed: bool,
    reason: Text,
    hidden: bool,
    /// A share link's fragment for the run that failed, unless that is too long for one.
    link: Option<String>,
    /// How many nodes that run has.
    nodes: Option<usize>,
}

impl CheckOutcome {
    fn of(result: CheckResult) -> CheckOutcome {
        CheckOutcome {
            link: result.replay.and_then(|it| link::with_steps(&it).ok()),
            nodes: result.counts.map(|it| it.nodes),
            name: result.name,
            passed: result.passed,
            reason: result.reason,
            hidden: result.hidden,
        }
    }
}

#[doc(hidden)]
#[wasm_bindgen]
impl Workshop {
    /// `assignment` is a built-in name or a scenario's text, and `source` the program's main file.
    #[wasm_bindgen(unchecked_return_type = "ProgramReport")]
    pub fn mark(&self, assignment: &str, source: String, language: &LanguageTag) -> JsResult {
        language.scope(|| {
            let scenario = Scenario::open(assignment)?.scenario;
            let assignment = Assignment::of(&scenario)?;
            let brief = scenario.run.program().map(|it| Brief::clone(&it.brief));
            let program = self.program.under(Brief {
                source: Some(source),
                ..brief.unwrap_or_default()
            });
            let watcher = &mut |results: &[CheckResult]| self.interpreter.progress(results.len());
            let report = assignment.mark_openly(&program, watcher)?;
            to_js(&ProgramReport {
                passed: report.passed,
                score: report.score,
                marks: ProgramMarks::of(&report),
                checks: report.checks.into_iter().map(CheckOutcome::of).collect(),
            })
        })
    }
}
