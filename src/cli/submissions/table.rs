//! A class's marks as far as they are known, and the file that they make.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::cli::{Failure, gradebook};
use crate::homework::marking::{GradeItem, Gradebook, Person};
use crate::homework::submissions::{ProgramMarks, Standing, gradebook_of};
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
    pub result: OnceLock<Result<ProgramMarks, Text>>,
}

impl Row {
    pub fn marks(&self) -> Option<&ProgramMarks> {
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
        let gradebook = self.gradebook(|row| row.marks().cloned())?;
        self.flags.deliver(&gradebook, &inputs, out)
    }

    pub fn try_class_list(&self) -> Result<(), Failure> {
        self.gradebook(|_| Some(ProgramMarks::default())).map(drop)
    }

    fn gradebook(&self, marks: fn(&Row) -> Option<ProgramMarks>) -> Result<Gradebook, Failure> {
        let standing = |row: &Row| Standing {
            name: row.name.clone(),
            origin: row.origin.clone(),
            person: row.person.clone(),
            marks: marks(row),
            problem: row.reason().to_string(),
        };
        let rows: Vec<Standing> = self.rows.iter().map(standing).collect();
        Ok(gradebook_of(&self.item, &self.checks, &rows)?)
    }
}
