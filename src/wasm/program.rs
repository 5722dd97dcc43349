//! Students' programs: what the page asks of a session, and what its worker does for one.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, to_js};
use super::language::LanguageTag;
use crate::session::Session;
use crate::views::AlgorithmView;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct ProgramView {
    /// None in a saved run of a command.
    source: Option<String>,
    has_checks: bool,
    /// It grows as the program shows more kinds of message.
    algorithm: AlgorithmView,
}

#[doc(hidden)]
#[wasm_bindgen]
impl Session {
    /// Null unless the algorithm is a student's program.
    #[wasm_bindgen(unchecked_return_type = "ProgramView | null")]
    pub fn program(&self, language: &LanguageTag) -> JsResult {
        language.scope(|| {
            let run = self.history().run();
            to_js(&run.program().map(|program| ProgramView {
                source: program.brief.source.clone(),
                has_checks: program.brief.has_checks(),
                algorithm: AlgorithmView::of(&run.setup.algorithm),
            }))
        })
    }

    #[wasm_bindgen(js_name = lacksStep)]
    pub fn lacks_step(&self) -> bool {
        self.history().sim().lacks_step()
    }

    #[wasm_bindgen(js_name = request)]
    pub fn js_request(&self, language: &LanguageTag) -> JsResult<String> {
        language.scope(|| Ok(self.request()?))
    }

    #[wasm_bindgen(js_name = learn)]
    pub fn js_learn(&mut self, steps: &str, language: &LanguageTag) -> JsResult<()> {
        language.scope(|| Ok(self.learn(steps)?))
    }

    #[wasm_bindgen(js_name = withSource)]
    pub fn js_with_source(&self, source: String) -> Session {
        self.with_source(source)
    }
}
