//! `ringleader grade`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::confinement::Confinement;
use super::gradebook::{self, read_sheet};
use super::input::{open_scenario, printable};
use super::{CommandResult, Failure, Verdict};
use crate::homework::ending::ending;
use crate::homework::marking::{Attempt, ColumnChoice, Marker, Sheet, Wanted};
use crate::words::{Text, say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Your challenge: a built-in name, a scenario file or a share link
    challenge: String,
    /// A CSV, .xlsx or .ods file with a column of names and a column of links
    submissions: PathBuf,
    /// The column of names; give it again for a name in several columns
    #[arg(long, value_name = "HEADING")]
    name_column: Vec<String>,
    /// The column of links
    #[arg(long, value_name = "HEADING")]
    link_column: Option<String>,
    /// Which attempt counts, when a student hands in more than one
    #[arg(long, value_enum, default_value_t)]
    attempt: Attempt,
    #[command(flatten)]
    gradebook: gradebook::Arguments,
    #[command(flatten)]
    confinement: Confinement,
}

pub(super) fn grade(arguments: &Arguments, out: &mut dyn Write) -> CommandResult {
    let lesson = open_scenario(&arguments.challenge)?.scenario;
    let names = arguments.name_column.iter().cloned().map(Wanted::Heading);
    let choice = ColumnChoice {
        names: (names.len() > 0).then(|| names.collect()),
        link: arguments.link_column.clone().map(Wanted::Heading),
    };
    let sheet = read_sheet(&arguments.submissions, &choice)?;
    let inputs = [Path::new(&arguments.challenge), &arguments.submissions];
    let mut marker = Marker::new(lesson, &sheet)?;
    let item = arguments.gradebook.grade_item(marker.title(), &inputs)?;

    eprintln!("{}", printable(&columns_taken(&sheet).to_string()));
    mark_rows(&mut marker, &arguments.confinement)?;
    let marks = marker.gradebook(&item, arguments.attempt)?;
    arguments.gradebook.deliver(&marks, &inputs, out)?;
    Ok(Verdict::Done)
}

/// A lesson's Python gets a process for each row, and must first get through the script alone.
fn mark_rows(marker: &mut Marker, confinement: &Confinement) -> Result<(), Failure> {
    let mut script = marker.script();
    if script.run.program().is_some() {
        confinement.host_lesson(&mut script)?;
        ending(&script.run)?;
    }
    loop {
        if let Some(replay) = marker.next_replay() {
            confinement.host_lesson(replay)?;
        }
        if marker.mark_next() == 0 {
            return Ok(());
        }
    }
}

fn columns_taken(sheet: &Sheet) -> Text {
    let layout = sheet.layout();
    let quoted = |&column: &usize| {
        say!(sheet_quoted {
            heading: layout.headings[column].clone()
        })
    };
    say!(sheet_columns_taken {
        names: Text::list(layout.names.iter().map(quoted)),
        link: Text::list(layout.link.iter().map(quoted)),
    })
}
