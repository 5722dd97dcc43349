//! The engine beside the Python interpreter, in a worker. Each call is given a session's request.

use wasm_bindgen::prelude::*;

use super::convert::{JsResult, to_js};
use super::language::LanguageTag;
use crate::assignments::Assignment;
use crate::lab::explore::{Effort, explore};
use crate::programs::{Brief, Host, HostError, Program};
use crate::scenario::{Error, Opened, link};

/// So many steps are worked out past the one that the page waits for.
const STEPS_AHEAD: u64 = 3_000;
const SEARCH_MEBIBYTES: u32 = 128;

#[wasm_bindgen(js_namespace = interpreter)]
extern "C" {
    fn reply(request: &str) -> String;
    fn reload();
    /// Asks the other interpreter, which holds the assignment's properties.
    fn verdict(request: &str) -> String;
    #[wasm_bindgen(js_name = keepAlive)]
    fn keep_alive();
    /// Says that the engine is still at work, and how many states or checks it has done.
    fn progress(done: usize);
    /// Hands over one check's result, while the rest still run.
    fn checked(result: JsValue);
}

struct Interpreter;

impl Host for Interpreter {
    fn ask(&mut self, request: &str) -> Result<String, HostError> {
        Ok(reply(request))
    }

    fn start_afresh(&mut self) {
        reload();
    }

    fn keep_alive(&self) {
        keep_alive();
    }
}

struct Judge;

impl Host for Judge {
    fn ask(&mut self, request: &str) -> Result<String, HostError> {
        Ok(verdict(request))
    }

    fn start_afresh(&mut self) {}
}

/// It remembers the replies of one source, and the verdicts of one text of properties.
#[wasm_bindgen]
pub struct Workshop(Program);

impl Workshop {
    fn open(&self, request: &str) -> JsResult<(Opened, Program)> {
        let mut opened = link::open(request)?;
        let run = &mut opened.scenario.run;
        let brief = run.program().map(|it| Brief::clone(&it.brief));
        let program = self.0.under(brief.unwrap_or_default());
        run.adopt(&program);
        Ok((opened, program))
    }
}

#[doc(hidden)]
#[wasm_bindgen]
impl Workshop {
    pub fn create() -> Workshop {
        let program = Program::new(Brief::default(), Some(Box::new(Interpreter)));
        Workshop(program.judged_by(Box::new(Judge)))
    }

    /// The Python of a request's properties, if it has any.
    pub fn properties(request: &str, language: &LanguageTag) -> JsResult<Option<String>> {
        language.scope(|| {
            let run = link::open(request)?.scenario.run;
            let properties = run
                .program()
                .and_then(|it| it.brief.terms.properties.clone());
            Ok(properties.map(|it| it.source.clone()))
        })
    }

    pub fn steps(&self, request: &str, language: &LanguageTag) -> JsResult<String> {
        language.scope(|| {
            let (opened, _) = self.open(request)?;
            let position = opened.position.unwrap_or_default();
            Ok((opened.scenario.run).steps_until(position.time, position.step + STEPS_AHEAD))
        })
    }

    #[wasm_bindgen(unchecked_return_type = "CheckReport")]
    pub fn check(&self, request: &str, language: &LanguageTag) -> JsResult {
        language.scope(|| {
            let (opened, program) = self.open(request)?;
            let assignment = Assignment::of(&opened.scenario)?;
            let mut told = 0;
            to_js(&assignment.mark(&program, &mut |results| {
                results[told..].iter().flat_map(to_js).for_each(checked);
                told = results.len();
                progress(told);
            })?)
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Finding")]
    pub fn search(&self, request: &str, language: &LanguageTag) -> JsResult {
        language.scope(|| {
            let (Opened { mut scenario, .. }, program) = self.open(request)?;
            let mut finding = scenario.run.until_known(|run| {
                let effort = Effort::on_one_thread(SEARCH_MEBIBYTES);
                let mut job = explore(run.clone(), None, scenario.explore.clone(), effort);
                loop {
                    match job.advance() {
                        Some(finding) => return finding,
                        None => progress(job.progress().done),
                    }
                }
            });
            if let Ok(finding) = &mut finding
                && program.brief.has_checks()
            {
                let states = finding.states as usize;
                Assignment::of(&scenario)?.spot_check(&program, finding, &mut || progress(states));
            }
            program.check_properties().map_err(Error::from)?;
            to_js(&finding?)
        })
    }
}
