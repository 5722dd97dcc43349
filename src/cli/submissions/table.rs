//! A class's marks as far as they are known, and the file that they make.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::marker::Marks;
use crate::cli::{Failure, gradebook};
use crate::homework::marking::{Grade, GradeItem, Gradebook, GradebookFormat, Person, csv};
use crate::words::{Text, say};

pub(super) struct Table {
    pub flags: gradebook::Arguments,
    pub item: GradeItem,
    pub inputs: Vec<PathBuf>,
    pub checks: Vec<Text>,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub name: String,
    pub origin: String,
    pub person: Person,
    /// The marks, or why there are none.
    pub result: OnceLock<Result<Marks, Text>>,
}

impl Row {
    pub fn marks(&self) -> Option<&Marks> {
        self.result.get()?.as_ref().ok()
    }

    pub fn reason(&self) -> Text {
        match self.result.get() {
            Some(Ok(marks)) => Text::verbatim(&marks.reason),
            Some(Err(reason)) => reason.clone(),
            None => say!(submission_not_reached),
        }
    }
}

impl Table {
    pub fn deliver(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let inputs: Vec<&Path> = self.inputs.iter().map(PathBuf::as_path).collect();
        let gradebook = self.gradebook(|row| Some(row.marks()?.share))?;
        self.flags.deliver(&gradebook, &inputs, out)
    }

    pub fn gradebook(&self, share: fn(&Row) -> Option<f64>) -> Result<Gradebook, Failure> {
        let grade = |row: &Row| Grade {
            person: row.person.clone(),
            origin: Text::verbatim(&row.origin),
            share: share(row),
            feedback: row.reason(),
        };
        Ok(match self.item.format {
            GradebookFormat::Plain => self.plain(),
            _ => (self.item).for_platform(&Vec::from_iter(self.rows.iter().map(grade)))?,
        })
    }

    /// A submission that could not be marked has no score, so that nobody takes that for a zero.
    fn plain(&self) -> Gradebook {
        let headings = ["name", "score", "passed"].map(String::from).into_iter();
        let headings = headings.chain(self.checks.iter().map(Text::to_string));
        let headings = headings.chain(["reason".into()]).collect();
        let cells = |row: &Row| {
            let marks = row.marks();
            let passed = marks.is_some_and(|it| it.passed.iter().all(|&it| it));
            let score = self
                .item
                .score(marks.map(|it| (1e3 * it.share).round() / 1e3));
            let mut cells = vec![row.name.clone(), score, passed.to_string()];
            cells.extend(marks.iter().flat_map(|it| &it.passed).map(bool::to_string));
            cells.resize(3 + self.checks.len(), String::new());
            cells.push(row.reason().to_string());
            cells
        };
        Gradebook {
            csv: csv([headings].into_iter().chain(self.rows.iter().map(cells))),
            scale: None,
            omissions: Vec::new(),
        }
    }
}
