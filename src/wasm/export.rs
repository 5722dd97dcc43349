use wasm_bindgen::prelude::*;

use super::convert::{JsResult, to_js};
use super::language::LanguageTag;
use crate::homework::export::{self, Bank, Extras};
use crate::scenario::{Result, Scenario};

/// `source` is a built-in name or TOML text.
#[wasm_bindgen(js_name = studentCopy)]
pub fn student_copy(source: &str, language: &LanguageTag) -> JsResult<String> {
    language.scope(|| Ok(export::student_copy(source)?))
}

/// Each of `sources` is a student's copy, and each of `steps` is what its quiz's request brought.
#[wasm_bindgen(js_name = questionBank, unchecked_return_type = "Bank")]
pub fn question_bank(
    title: &str,
    sources: Vec<String>,
    steps: Vec<String>,
    built_in: bool,
    elections: u32,
    seed: u32,
    language: &LanguageTag,
) -> JsResult {
    language.scope(|| {
        let open = |(source, steps): (&String, &String)| {
            let mut lesson = Scenario::open(source)?.scenario;
            lesson.run.forget_steps();
            lesson.run.learn(steps)?;
            Ok(lesson)
        };
        let lessons = sources
            .iter()
            .zip(&steps)
            .map(open)
            .collect::<Result<Vec<_>>>()?;
        let seeds = u64::from(seed)..u64::from(seed) + u64::from(elections);
        let extras = Extras { built_in, seeds };
        to_js(&Bank::new(title, &export::questions_of(&lessons, &extras)?))
    })
}

#[wasm_bindgen(js_name = scormPackage, unchecked_return_type = "PackedFile[]")]
pub fn scorm_package(title: &str, page: String) -> JsResult {
    to_js(&export::scorm_package(title, page))
}
