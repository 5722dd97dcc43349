//! The flags that name a student's program. Nothing else makes the command line run one.

use std::path::{Path, PathBuf};

use super::Failure;
use super::input::{open_scenario, read_text};
use crate::programs::{Brief, MAX_SOURCE_BYTES, Process, Program};
use crate::scenario::Opened;
use crate::words::{Text, say};

#[derive(clap::Args)]
#[group(id = "a-program", multiple = false)]
pub(super) struct Arguments {
    /// Run this Python file as the algorithm
    #[arg(long, value_name = "FILE.py")]
    program: Option<PathBuf>,
    /// Run this command as the algorithm: one line of JSON in, and one out, for each step
    #[arg(long)]
    pub command: Option<String>,
    /// Run the Python in the scenario or link. It can do whatever you can
    #[arg(long)]
    trust_program: bool,
}

/// `brief` with this source, and a process that runs it.
pub(super) fn python(source: String, brief: &Brief) -> (Brief, Process) {
    let (process, source) = (Process::python(&source), Some(source));
    let brief = brief.clone();
    (Brief { source, ..brief }, process)
}

pub(super) fn read_source(path: &Path) -> Result<String, Failure> {
    read_text(path, MAX_SOURCE_BYTES)
}

/// Splits it as a shell would, but expands nothing.
pub(super) fn words_of(command: &str) -> Result<Vec<String>, Failure> {
    shlex::split(command).ok_or_else(|| Failure::BadInput(say!(program_command_unclosed)))
}

/// `brief` with no source, and a process that runs this command.
pub(super) fn command(words: Vec<String>, brief: &Brief) -> (Brief, Process) {
    let (source, brief) = (None, brief.clone());
    (Brief { source, ..brief }, Process::command(words))
}

impl Arguments {
    /// Starts the program that the flags name, if they name one, on the terms of `brief`.
    pub fn start(&self, brief: &Brief) -> Result<Option<Program>, Failure> {
        let (brief, process) = match (&self.program, &self.command, &brief.source) {
            (Some(path), ..) => python(read_source(path)?, brief),
            (_, Some(line), _) => command(words_of(line)?, brief),
            (.., Some(source)) if self.trust_program => python(source.clone(), brief),
            _ => return Ok(None),
        };
        let host = process.started().map_err(Failure::BadInput)?;
        Ok(Some(Program::new(brief, Some(host))))
    }

    /// The files that are read, given the scenario's argument.
    pub fn inputs<'a>(&'a self, scenario: &'a str) -> Vec<&'a Path> {
        let program = self.program.as_deref();
        [Path::new(scenario)].into_iter().chain(program).collect()
    }

    /// Opens a scenario, and gives its nodes, network and faults to the program if there is one.
    pub fn open(&self, scenario: &str) -> Result<Opened, Failure> {
        let mut opened = open_scenario(scenario)?;
        let scenario = &mut opened.scenario;
        let own = scenario.run.program().cloned();
        let brief = own.as_ref().map(|it| it.brief.clone()).unwrap_or_default();
        match (self.start(&brief)?, own) {
            (Some(program), own) => {
                // Another algorithm's lesson has words and answers that need not be true now.
                if own.is_none() {
                    *scenario = scenario.rebuilt(&[])?;
                }
                scenario.run.adopt(&program);
            }
            (None, Some(own)) if own.is_blank() => return Err(missing(&brief)),
            (None, _) => {}
        }
        Ok(opened)
    }
}

/// Why there is no program to run.
fn missing(brief: &Brief) -> Failure {
    Failure::BadInput(match brief.source {
        Some(_) => say!(program_not_trusted),
        None => say!(program_not_given),
    })
}
