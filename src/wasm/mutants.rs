//! What a worker does to find the holes in an assignment's checks.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, to_js};
use super::language::LanguageTag;
use super::workshop::Workshop;
use crate::assignments::{Assignment, Mutant};
use crate::programs::Brief;
use crate::scenario::{Error, Scenario};

#[derive(Serialize, tsify::Tsify)]
struct ChangedProgram {
    line: u32,
    before: String,
    after: String,
    source: String,
}

#[doc(hidden)]
#[wasm_bindgen]
impl Workshop {
    /// `source` is the program that the interpreter holds.
    #[wasm_bindgen(unchecked_return_type = "ChangedProgram[]")]
    pub fn mutants(&self, source: &str, language: &LanguageTag) -> JsResult {
        language.scope(|| {
            let mutants = Mutant::all(&mut self.interpreter.clone()).map_err(Error::new)?;
            let changed = mutants.into_iter().map(|it| ChangedProgram {
                source: it.applied_to(source),
                line: it.line,
                before: it.before,
                after: it.after,
            });
            to_js(&Vec::from_iter(changed))
        })
    }

    /// Whether the program gets full marks by the instructor's own text of an assignment.
    pub fn passes(&self, assignment: &str, language: &LanguageTag) -> JsResult<bool> {
        language.scope(|| {
            let scenario = Scenario::open(assignment)?.scenario;
            let brief = scenario.run.program().map(|it| Brief::clone(&it.brief));
            let program = self.program.under(brief.unwrap_or_default());
            let tick = &mut || self.interpreter.progress(0);
            Ok(Assignment::of(&scenario)?.passes(&program, tick)?)
        })
    }
}
