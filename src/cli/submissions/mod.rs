//! `ringleader check --submissions`: a class's programs, marked on every core into one table.

mod journal;
mod marker;
mod table;

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::check::Task;
use super::input::{in_file, locate, printable};
use super::{CommandResult, Failure, Verdict, complain, interrupt, parallel};
use crate::homework::marking::GradebookFormat;
use crate::homework::submissions::{Download, ProgramMarks, Submission};
use crate::scenario::document::to_text;
use crate::words::{Text, say};
use journal::Journal;
pub(super) use marker::{Marker, Unmarked, words_for_each};
use table::{Row, Table};

pub(super) fn mark_class(task: &Task, handed_in: &Path, out: &mut dyn Write) -> CommandResult {
    let flags = task.arguments.gradebook.clone();
    let inputs = task.arguments.inputs();
    let paths: Vec<&Path> = inputs.iter().map(|it| it.as_path()).collect();
    let item = flags.grade_item(&task.scenario.title, &paths)?;
    let download = Download::of_class(handed_in).map_err(|cause| in_file(handed_in, cause))?;
    let marker = task.marker()?;
    let row = |it: &Submission| Row {
        name: it.name.clone(),
        origin: it.origin.clone(),
        person: it.person.clone(),
        result: OnceLock::new(),
    };
    let table = Arc::new(Table {
        flags,
        item,
        inputs,
        checks: task.assignment.names(),
        rows: download.submissions.iter().map(row).collect(),
    });
    // A class list that fits nobody is better refused now than after an hour's marking.
    table.try_class_list()?;
    let journal = journal_of(task, handed_in);
    if let count @ 1.. = journal.earlier.len() {
        eprintln!("{}", say!(submissions_resumed { count }));
    }
    let unfinished = Arc::clone(&table);
    interrupt::before_exit(move || {
        unfinished.deliver(&mut std::io::stdout()).ok();
        complain(&say!(submissions_interrupted));
    });

    parallel::map(table.rows.len(), |place| {
        let submission = &download.submissions[place];
        let mark = |files| match marker.mark(submission, files) {
            Ok(report) => Ok(ProgramMarks::of(&report)),
            Err(Unmarked::NoProgram(reason) | Unmarked::NotRun(reason)) => Err(reason),
        };
        let files = download.files_of(submission);
        let result = files.and_then(|files| journal.marks_of(files, mark));
        table.rows[place].result.set(result).ok();
        report_progress(&table, place);
    });

    let unmarked: Vec<&Row> = table
        .rows
        .iter()
        .filter(|it| it.marks().is_none())
        .collect();
    if let Some(mistake) = marker.mistake.get()
        && unmarked.len() == table.rows.len()
    {
        return Err(locate(mistake.clone().into(), &task.arguments.assignment));
    }
    if unmarked.len() == table.rows.len() && task.arguments.program.command.is_some() {
        let cause = unmarked[0].reason();
        return Err(Failure::BadInput(say!(submissions_command_fails { cause })));
    }
    table.deliver(out)?;
    journal.discard();
    // A gradebook's file has named everyone whom it leaves out.
    if !unmarked.is_empty() && table.item.format == GradebookFormat::Plain {
        let count = unmarked.len();
        complain(&say!(submissions_unmarked { count }));
    }
    Ok(Verdict::Done)
}

fn journal_of(task: &Task, handed_in: &Path) -> Journal {
    let place = handed_in.canonicalize().unwrap_or_default();
    let command = task.arguments.program.command.clone().unwrap_or_default();
    let checks = Text::series(task.assignment.names()).to_string();
    // A script that the command names may have been mended since.
    let named = task.arguments.program.inputs(&task.arguments.assignment);
    let named = named.iter().flat_map(std::fs::read).flatten();
    Journal::open(&[
        to_text(&task.scenario.instructors_keys()).as_bytes(),
        place.as_os_str().as_encoded_bytes(),
        command.as_bytes(),
        checks.as_bytes(),
        &Vec::from_iter(named),
    ])
}

fn report_progress(table: &Table, place: usize) {
    let row = &table.rows[place];
    let finished = table.rows.iter().filter(|it| it.result.get().is_some());
    let progress = say!(submissions_progress {
        done: finished.count(),
        count: table.rows.len(),
        name: Text::verbatim(&row.name),
        marked: row.marks().is_some(),
        reason: row.reason()
    });
    eprintln!("{}", printable(&progress.to_string()));
}
