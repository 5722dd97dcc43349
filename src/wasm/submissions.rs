//! A class's programs, for the course page: whose each is, and the file that their marks make.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, to_js};
use super::instructor::ClassSheet;
use super::language::LanguageTag;
use crate::assignments::Assignment;
use crate::homework::marking::{GradeItem, Person, last_links};
use crate::homework::submissions::{
    Download, Standing, alike, find_program, gradebook_of, program_in_link,
};
use crate::programs::PythonSource;
use crate::scenario::{Error, Scenario};
use crate::words::{Text, say};

/// What one student handed in.
#[derive(Serialize, tsify::Tsify)]
struct HandIn {
    name: String,
    origin: String,
    person: Person,
    program: Option<PythonSource>,
    /// Why there is no program, if there is none.
    problem: Text,
}

impl HandIn {
    fn new(
        name: String,
        origin: String,
        person: Person,
        found: Result<PythonSource, Text>,
    ) -> HandIn {
        HandIn {
            name,
            origin,
            person,
            problem: found.as_ref().err().cloned().unwrap_or_default(),
            program: found.ok(),
        }
    }
}

#[derive(Serialize, tsify::Tsify)]
struct AssignmentView {
    title: Text,
    starter: String,
    /// The names of the results that marking gives.
    checks: Vec<Text>,
}

/// Null if the lesson sets no assignment. It throws if it sets one that cannot be read.
#[wasm_bindgen(js_name = assignmentToMark, unchecked_return_type = "AssignmentView | null")]
pub fn assignment_to_mark(source: &str, language: &LanguageTag) -> JsResult {
    language.scope(|| {
        let scenario = Scenario::open(source)?.scenario;
        let program = scenario.run.program();
        let Some(program) = program.filter(|it| it.brief.rubric.is_some()) else {
            return Ok(JsValue::NULL);
        };
        to_js(&AssignmentView {
            title: Text::prose(&scenario.title),
            starter: program.brief.source.clone().unwrap_or_default(),
            checks: Assignment::of(&scenario)?.names(),
        })
    })
}

/// A zip or a folder, which is read one student at a time.
#[wasm_bindgen]
pub struct ClassDownload(Download);

#[wasm_bindgen]
impl ClassDownload {
    #[wasm_bindgen(js_name = ofZip)]
    pub fn of_zip(bytes: Vec<u8>, language: &LanguageTag) -> JsResult<ClassDownload> {
        language.scope(|| Ok(ClassDownload(Download::of_zip(bytes).map_err(Error::new)?)))
    }

    /// `paths` are those of a folder's files, from within it.
    #[wasm_bindgen(js_name = ofPaths)]
    pub fn of_paths(paths: Vec<String>, language: &LanguageTag) -> JsResult<ClassDownload> {
        language.scope(|| {
            Ok(ClassDownload(
                Download::of_paths(&paths).map_err(Error::new)?,
            ))
        })
    }

    #[wasm_bindgen(getter)]
    pub fn students(&self) -> usize {
        self.0.submissions.len()
    }

    /// Which of a folder's paths are one student's. A zip has none.
    #[wasm_bindgen(js_name = pathsOf)]
    pub fn paths_of(&self, student: usize) -> Vec<usize> {
        self.0.paths_of(&self.0.submissions[student])
    }

    /// `files` are the bytes at those paths.
    #[wasm_bindgen(js_name = handIn, unchecked_return_type = "HandIn")]
    pub fn hand_in(
        &self,
        student: usize,
        files: Vec<Uint8Array>,
        starter: &str,
        language: &LanguageTag,
    ) -> JsResult {
        language.scope(|| {
            let submission = &self.0.submissions[student];
            let given: Vec<Vec<u8>> = files.iter().map(Uint8Array::to_vec).collect();
            let files = self.0.files_given(submission, &given);
            to_js(&HandIn::new(
                submission.name.clone(),
                submission.origin.clone(),
                submission.person.clone(),
                files.and_then(|it| find_program(&it, starter)),
            ))
        })
    }
}

/// The program in each student's last link.
#[wasm_bindgen(js_name = handInsOfSheet, unchecked_return_type = "HandIn[]")]
pub fn hand_ins_of_sheet(sheet: &ClassSheet, language: &LanguageTag) -> JsResult {
    language.scope(|| {
        let hand_in = |(line, person, link): (u64, Person, String)| {
            let origin = say!(gradebook_line { line }).to_string();
            HandIn::new(person.name.clone(), origin, person, program_in_link(&link))
        };
        to_js(&Vec::from_iter(
            last_links(&sheet.0)?.into_iter().map(hand_in),
        ))
    })
}

/// Groups of those that are the same but for names, spacing and comments.
#[wasm_bindgen(js_name = alikePrograms, unchecked_return_type = "number[][]")]
pub fn alike_programs(programs: Vec<String>, starter: &str) -> JsResult {
    let programs: Vec<&str> = programs.iter().map(String::as_str).collect();
    to_js(&alike(&programs, starter))
}

/// Frees `roster`.
#[wasm_bindgen(js_name = programGradebook, unchecked_return_type = "Gradebook")]
pub fn program_gradebook(
    assignment: &str,
    #[wasm_bindgen(unchecked_param_type = "Standing[]")] rows: JsValue,
    #[wasm_bindgen(unchecked_param_type = "GradebookFormat")] format: JsValue,
    roster: Option<ClassSheet>,
    points: Option<f64>,
    language: &LanguageTag,
) -> JsResult {
    language.scope(|| {
        let scenario = Scenario::open(assignment)?.scenario;
        let roster = roster.as_ref().map(|it| &it.0);
        let item = GradeItem::new(from_value(format)?, &scenario.title, roster, points)?;
        let rows: Vec<Standing> = from_value(rows)?;
        to_js(&gradebook_of(
            &item,
            &Assignment::of(&scenario)?.names(),
            &rows,
        )?)
    })
}
