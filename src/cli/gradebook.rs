//! What `grade` and `check` share: which gradebook the marks are for, and where they go.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::input::{in_file, printable, read_bytes, read_text};
use super::{Failure, output};
use crate::homework::marking::{
    ColumnChoice, GradeItem, Gradebook, GradebookFormat, MAX_SHEET_BYTES, Sheet, SheetFile,
};

#[derive(Clone, clap::Args)]
#[group(id = "gradebook")]
pub(super) struct Arguments {
    /// The columns and rows to write
    #[arg(long, value_enum, default_value_t)]
    pub format: GradebookFormat,
    /// With --format moodle or canvas, the class list: the gradebook's own export, or Moodle's grading worksheet
    #[arg(long, value_name = "FILE", requires = "format")]
    pub roster: Option<PathBuf>,
    /// What full marks are worth [default: as the class list says, or else 100]
    #[arg(long, value_name = "N")]
    pub points: Option<f64>,
    /// Write the marks to this file instead of printing them
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl Arguments {
    /// Refuses a bad option before any marking is done. `inputs` are the command's other files.
    pub fn grade_item(&self, title: &str, inputs: &[&Path]) -> Result<GradeItem, Failure> {
        if let Some(path) = &self.output {
            output::refuse_inputs(path, &self.with_roster(inputs))?;
        }
        let read = |path| read_sheet(path, &ColumnChoice::default());
        let roster = self.roster.as_deref().map(read).transpose()?;
        Ok(GradeItem::new(
            self.format,
            title,
            roster.as_ref(),
            self.points,
        )?)
    }

    /// Writes the marks, and says on standard error what they are out of and who is left out.
    pub fn deliver(
        &self,
        gradebook: &Gradebook,
        inputs: &[&Path],
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        for remark in gradebook.scale.iter().chain(&gradebook.omissions) {
            eprintln!("{}", printable(&remark.to_string()));
        }
        let bytes = gradebook.csv.as_bytes();
        match &self.output {
            Some(path) => output::write(path, bytes, &self.with_roster(inputs)),
            None => Ok(out.write_all(bytes)?),
        }
    }

    fn with_roster<'a>(&'a self, inputs: &[&'a Path]) -> Vec<&'a Path> {
        let inputs = inputs.iter().copied();
        inputs.chain(self.roster.as_deref()).collect()
    }
}

pub(super) fn read_sheet(path: &Path, choice: &ColumnChoice) -> Result<Sheet, Failure> {
    let is = |ending| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(ending))
    };
    let sheet = match is("xlsx") || is("ods") {
        true => Sheet::read(
            &SheetFile::Workbook(&read_bytes(path, MAX_SHEET_BYTES)?),
            choice,
        ),
        false => Sheet::read(&SheetFile::Text(&read_text(path, MAX_SHEET_BYTES)?), choice),
    };
    sheet.map_err(|error| in_file(path, error))
}
