//! A class's marks for a program, and the gradebook's file that they make.

use serde::{Deserialize, Serialize};

use crate::assignments::{CheckReport, CheckResult};
use crate::homework::marking::{Grade, GradeItem, Gradebook, GradebookFormat, Person, csv};
use crate::scenario::Result;
use crate::words::{Text, say};

/// What a table keeps of a report.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ProgramMarks {
    /// From 0 to 1.
    pub share: f64,
    pub passed: Vec<bool>,
    /// The first failure, and how far each search got.
    pub reason: String,
    /// The same for the student, who must learn nothing of a hidden check but that one failed.
    pub feedback: String,
}

impl ProgramMarks {
    pub fn of(report: &CheckReport) -> ProgramMarks {
        let all = report.checks.iter();
        let fails_hidden = all.clone().any(|it| it.hidden && !it.passed);
        let hidden = fails_hidden.then(|| say!(feedback_hidden_failed));
        let open = told(all.clone().filter(|it| !it.hidden));
        ProgramMarks {
            share: report.score,
            passed: all.clone().map(|it| it.passed).collect(),
            reason: Text::sentences(told(all)).to_string(),
            feedback: Text::sentences(open.chain(hidden)).to_string(),
        }
    }
}

fn told<'a>(checks: impl Iterator<Item = &'a CheckResult> + Clone) -> impl Iterator<Item = Text> {
    let failed = checks.clone().find(|it| !it.passed);
    let searches = checks.filter(|it| it.passed && it.states.is_some());
    failed.into_iter().chain(searches).map(|it| {
        say!(check_named_reason {
            name: it.name.clone(),
            reason: it.reason.clone()
        })
    })
}

/// One student's row.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Standing {
    pub name: String,
    /// Where their work is in the download or the sheet.
    pub origin: String,
    pub person: Person,
    pub marks: Option<ProgramMarks>,
    /// Why there are no marks, if there are none.
    pub problem: String,
}

/// `checks` are the names of the assignment's checks.
pub(crate) fn gradebook_of(
    item: &GradeItem,
    checks: &[Text],
    rows: &[Standing],
) -> Result<Gradebook> {
    let grade = |row: &Standing| Grade {
        person: row.person.clone(),
        origin: Text::verbatim(&row.origin),
        share: row.marks.as_ref().map(|it| it.share),
        feedback: Text::verbatim(row.marks.as_ref().map_or(&row.problem, |it| &it.feedback)),
    };
    match item.format {
        GradebookFormat::Plain => Ok(plain(item, checks, rows)),
        _ => item.for_platform(&Vec::from_iter(rows.iter().map(grade))),
    }
}

/// A submission that could not be marked has no score, so that nobody takes that for a zero.
fn plain(item: &GradeItem, checks: &[Text], rows: &[Standing]) -> Gradebook {
    let headings = ["name", "score", "passed"].map(String::from).into_iter();
    let headings = headings.chain(checks.iter().map(Text::to_string));
    let headings = headings.chain(["reason".into()]).collect();
    let cells = |row: &Standing| {
        let marks = row.marks.as_ref();
        let passed = marks.is_some_and(|it| it.passed.iter().all(|&it| it));
        let score = item.score(marks.map(|it| (1e3 * it.share).round() / 1e3));
        let mut cells = vec![row.name.clone(), score, passed.to_string()];
        cells.extend(marks.iter().flat_map(|it| &it.passed).map(bool::to_string));
        cells.resize(3 + checks.len(), String::new());
        cells.push(marks.map_or(&row.problem, |it| &it.reason).clone());
        cells
    };
    Gradebook {
        csv: csv([headings].into_iter().chain(rows.iter().map(cells))),
        scale: None,
        omissions: Vec::new(),
    }
}
