//! The flags that name a student's program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Failure;
use super::command_words::words_of;
use super::confinement::Confinement;
use super::input::{locate, open_scenario, read_bytes};
use crate::programs::{Brief, Launcher, MAX_SOURCE_BYTES, Program, PythonSource, Runtime, decode};
use crate::scenario::Opened;
use crate::sim::Run;
use crate::words::say;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// Run this Python file as the algorithm
    #[arg(long, value_name = "FILE.py", group = "a-program")]
    pub program: Option<PathBuf>,
    /// Run this command as the algorithm: one line of JSON in, and one out, for each step
    #[arg(long, group = "a-program")]
    pub command: Option<String>,
    /// Run the Python in the scenario or link, confined
    #[arg(long, group = "a-program")]
    pub trust_program: bool,
    #[command(flatten)]
    pub confinement: Confinement,
}

/// With the modules beside it that it imports.
pub(super) fn read_source(path: &Path) -> Result<PythonSource, Failure> {
    let main = decode(&read_bytes(path, MAX_SOURCE_BYTES)?);
    let folder = path.parent().unwrap_or(Path::new(""));
    Ok(PythonSource::with_helpers(main, |helper| {
        let helper = Some(folder.join(helper)).filter(|it| it != path && !it.is_symlink())?;
        Some(decode(&read_bytes(&helper, MAX_SOURCE_BYTES).ok()?))
    }))
}

impl Arguments {
    /// People must be able to run their own Python on any system, so it is confined only where it can be.
    pub fn own_python(&self) -> Result<Launcher, Failure> {
        let anyhow = |_| {
            Runtime::python()
                .map(Launcher::unconfined)
                .map_err(Failure::BadInput)
        };
        self.confinement.python(&[]).or_else(anyhow)
    }

    /// Starts the program that the flags name, if they name one, as the user's own.
    pub fn start(&self, brief: &Brief) -> Result<Option<Program>, Failure> {
        let own_command = |words: &[String]| {
            Runtime::as_typed(words)
                .map(Launcher::unconfined)
                .map_err(Failure::BadInput)
        };
        self.start_with(brief, Duration::MAX, || self.own_python(), own_command)
    }

    /// The same, as someone else's.
    pub fn start_confined(
        &self,
        brief: &Brief,
        secrets: &[&Path],
        limit: Duration,
    ) -> Result<Option<Program>, Failure> {
        self.start_with(
            brief,
            limit,
            || self.confinement.python(secrets),
            |words| {
                let runtime = Runtime::of_command(words).map_err(Failure::BadInput)?;
                self.confinement.launcher(runtime, secrets)
            },
        )
    }

    fn start_with(
        &self,
        brief: &Brief,
        limit: Duration,
        for_python: impl FnOnce() -> Result<Launcher, Failure>,
        for_command: impl FnOnce(&[String]) -> Result<Launcher, Failure>,
    ) -> Result<Option<Program>, Failure> {
        let python = |launcher: Launcher, source: PythonSource| {
            (launcher.python(&source), Some(source.main))
        };
        let (process, source) = match (&self.program, &self.command, &brief.source) {
            (Some(path), ..) => python(for_python()?, read_source(path)?),
            (_, Some(line), _) => (for_command(&words_of(line)?)?.command(None), None),
            (.., Some(source)) if self.trust_program => python(
                self.confinement.python(&[])?,
                PythonSource::alone(source.clone()),
            ),
            _ => return Ok(None),
        };
        let judge = self.confinement.judge(brief)?;
        let program = (process.limited_to(limit)).started(brief, source, judge.as_ref());
        program.map(Some).map_err(Failure::BadInput)
    }

    /// The files that are read, given the scenario's argument.
    pub fn inputs(&self, scenario: &str) -> Vec<PathBuf> {
        let words = self.command.as_deref().and_then(|it| words_of(it).ok());
        let named = words.into_iter().flatten().chain([scenario.into()]);
        let named = named.map(PathBuf::from).chain(self.program.clone());
        named.filter(|it| it.is_file()).collect()
    }

    /// Opens a scenario, and gives its nodes, network and faults to the program if there is one.
    pub fn open(&self, argument: &str) -> Result<Opened, Failure> {
        let mut opened = open_scenario(argument)?;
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
                check_properties(&scenario.run, argument)?;
            }
            (None, Some(own)) if own.is_blank() => return Err(missing(&brief)),
            (None, _) => {}
        }
        Ok(opened)
    }
}

/// Fails, with the line in the scenario that `argument` names, if its properties have gone wrong.
pub(super) fn check_properties(run: &Run, argument: &str) -> Result<(), Failure> {
    let checked = run.program().map_or(Ok(()), Program::check_properties);
    checked.map_err(|mistake| locate(mistake.into(), argument))
}

/// Why there is no program to run.
fn missing(brief: &Brief) -> Failure {
    Failure::BadInput(match brief.source {
        Some(_) => say!(program_not_trusted),
        None => say!(program_not_given),
    })
}
