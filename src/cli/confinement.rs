//! The flags that say how someone else's program is confined.

use std::path::{Path, PathBuf};

use super::Failure;
use super::input::in_file;
use crate::programs::{Brief, Launcher, Program, PythonSource, Runtime, Sandbox};
use crate::scenario::Scenario;
use crate::words::{Text, say};

#[derive(clap::Args)]
pub(super) struct Confinement {
    /// Run other people's code with all your rights, where it cannot be confined
    #[arg(long)]
    pub unconfined: bool,
    /// Let confined programs read this too, such as a compiler's folder
    #[arg(long, value_name = "PATH", conflicts_with = "unconfined")]
    pub runtime: Vec<PathBuf>,
}

impl Confinement {
    /// Refuses if the program cannot be confined, or could still read one of `secrets`.
    pub fn launcher(&self, mut runtime: Runtime, secrets: &[&Path]) -> Result<Launcher, Failure> {
        if self.unconfined {
            return Ok(Launcher::unconfined(runtime));
        }
        for path in &self.runtime {
            runtime.show(path).map_err(|error| in_file(path, error))?;
        }
        for secret in secrets {
            if let Some(visible) = runtime.exposing(secret) {
                return Err(Failure::BadInput(say!(confine_exposed {
                    secret: Text::verbatim(secret.display()),
                    visible: Text::verbatim(visible.display())
                })));
            }
        }
        let refusal = |cause| Failure::BadInput(say!(confine_refused { cause }));
        let sandbox = Some(Sandbox::for_runtime(&runtime).map_err(refusal)?);
        Ok(Launcher { runtime, sandbox })
    }

    /// For the first Python that can be confined.
    pub fn python(&self, secrets: &[&Path]) -> Result<Launcher, Failure> {
        let mut first_failure = None;
        for runtime in Runtime::pythons() {
            match self.launcher(runtime, secrets) {
                Ok(launcher) => return Ok(launcher),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        Err(first_failure.unwrap_or(Failure::BadInput(say!(program_no_python))))
    }

    /// For the properties of `brief`, if it has any. They came in a file or a link, like any lesson.
    pub fn judge(&self, brief: &Brief) -> Result<Option<Launcher>, Failure> {
        let properties = brief.terms.properties.as_ref();
        properties.map(|_| self.python(&[])).transpose()
    }

    /// Starts Python that came in a lesson or a link, on the terms of `brief`.
    pub fn start(&self, source: String, brief: &Brief) -> Result<Program, Failure> {
        let process = self
            .python(&[])?
            .python(&PythonSource::alone(source.clone()));
        process
            .started(brief, Some(source), self.judge(brief)?.as_ref())
            .map_err(Failure::BadInput)
    }

    /// Gives a process to the Python that a lesson holds, if it holds any.
    pub fn host_lesson(&self, lesson: &mut Scenario) -> Result<(), Failure> {
        let brief = lesson.run.program().map(|it| Brief::clone(&it.brief));
        if let Some(brief) = brief
            && let Some(source) = brief.source.clone()
        {
            lesson.run.adopt(&self.start(source, &brief)?);
        }
        Ok(())
    }
}
