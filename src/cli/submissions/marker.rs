//! Marks one student's files, confined, and says why not if they cannot be marked.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use crate::assignments::{Assignment, CheckReport};
use crate::cli::command_words::words_of;
use crate::cli::{Failure, program};
use crate::homework::submissions::{Submission, find_program};
use crate::programs::{Brief, File, Launcher, OwnFiles, PLACEHOLDER, PropertyError, Runtime};
use crate::words::{Text, say};

pub(in crate::cli) struct Marker<'a> {
    assignment: &'a Assignment,
    brief: &'a Brief,
    launcher: Launcher,
    judge: Option<Launcher>,
    /// The first that the assignment's properties have come to, with any student.
    pub mistake: OnceLock<PropertyError>,
    is_python: bool,
    limit: Duration,
}

pub(in crate::cli) enum Unmarked {
    /// What was handed in is not one program.
    NoProgram(Text),
    /// There is a program, but a mark for it could not be trusted.
    NotRun(Text),
}

impl<'a> Marker<'a> {
    /// No student's program may be able to read `secrets`.
    pub fn new(
        assignment: &'a Assignment,
        brief: &'a Brief,
        judge: Option<Launcher>,
        flags: &program::Arguments,
        limit: Duration,
        secrets: &[&Path],
    ) -> Result<Marker<'a>, Failure> {
        let launcher = match &flags.command {
            Some(line) => {
                let runtime = Runtime::of_command(&words_for_each(line)?);
                (flags.confinement).launcher(runtime.map_err(Failure::BadInput)?, secrets)?
            }
            None => flags.confinement.python(secrets)?,
        };
        Ok(Marker {
            assignment,
            brief,
            launcher,
            judge,
            mistake: OnceLock::new(),
            is_python: flags.command.is_none(),
            limit,
        })
    }

    pub fn mark(&self, submission: &Submission, files: Vec<File>) -> Result<CheckReport, Unmarked> {
        let (process, source) = if self.is_python {
            let starter = self.brief.source.as_deref().unwrap_or_default();
            let source = find_program(&files, starter).map_err(Unmarked::NoProgram)?;
            (self.launcher.python(&source), Some(source.main))
        } else {
            let entry = match &files[..] {
                [file] if !submission.is_folder => Some(file.path.clone()),
                _ => None,
            };
            (self.launcher.command(Some(OwnFiles { files, entry })), None)
        };
        let program =
            process
                .muted()
                .limited_to(self.limit)
                .started(self.brief, source, self.judge.as_ref());
        let program = program.map_err(Unmarked::NotRun)?;
        let report = self.assignment.mark(&program, &mut |_| {});
        if let Err(mistake) = program.check_properties() {
            self.mistake.get_or_init(|| mistake);
        }
        report.map_err(|error| Unmarked::NotRun(Text::verbatim(error)))
    }
}

/// The words of a command that is to be run on each submission.
pub(in crate::cli) fn words_for_each(command: &str) -> Result<Vec<String>, Failure> {
    match command.contains(PLACEHOLDER) {
        true => words_of(command),
        false => Err(Failure::BadInput(say!(submissions_no_placeholder))),
    }
}
