//! What a lesson's run comes to. Every verdict and every computed key is read from [`play_out`].
//!
//! The page's engine cannot run a program. There, [`Run::request`] goes to the worker that can, and
//! the steps that come back go to [`Run::learn`].

use serde::Serialize;

use super::challenge::MAX_JUDGED_STEPS;
use crate::protocol::Property;
use crate::scenario::{Error, Result, Scenario, link};
use crate::sim::{Position, Run, Sim};
use crate::words::{Text, say};

/// Plays `run` to its end, or to the first step after `most_steps`. `begin` makes a watcher of the
/// opening state, and `watch` shows it each step.
///
/// It refuses a run whose program cannot be run, because the state in which that stops is no result.
pub(crate) fn play_out<Watcher>(
    run: &Run,
    most_steps: u64,
    begin: impl Fn(&Sim) -> Watcher,
    watch: impl Fn(&mut Watcher, &Sim),
) -> Result<(Sim, Watcher)> {
    let (sim, watcher) = run.clone().until_known(|run| {
        let mut sim = Sim::new(&run.setup);
        let mut watcher = begin(&sim);
        let end_time = run.end_time();
        while sim.position().step <= most_steps && sim.step_towards_end(&run.events, end_time) {
            watch(&mut watcher, &sim);
        }
        (sim, watcher)
    });
    if sim.lacks_step() {
        return Err(Error::new(say!(ending_program_not_run)));
    }
    // A process that hangs or dies says nothing of what its program would have done.
    if run.program().is_some_and(|it| it.host_errors() > 0) {
        refuse_failure(&sim)?;
    }
    Ok((sim, watcher))
}

/// The state in which `run` ends. A program must get there without a step that fails.
pub(crate) fn ending(run: &Run) -> Result<Sim> {
    let limit = run.program().map_or(u64::MAX, |_| MAX_JUDGED_STEPS);
    let (sim, ()) = play_out(run, limit, |_| (), |(), _| {})?;
    refuse_failure(&sim)?;
    if sim.position().step > limit {
        return Err(Error::new(say!(ending_too_long { limit })));
    }
    Ok(sim)
}

fn refuse_failure(sim: &Sim) -> Result<()> {
    let mut violations = sim.violations.iter();
    match violations.find(|it| it.property == Property::FAILED_STEP) {
        Some(failure) => Err(Error::new(say!(ending_program_fails {
            cause: Text::verbatim(&failure.sentence)
        }))),
        None => Ok(()),
    }
}

/// A run for the page's worker to play out.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct RunRequest {
    /// The program, in Python.
    pub source: String,
    pub link: String,
}

impl Run {
    /// `None` if [`play_out`] lacks no step, or there is no Python that could supply one.
    pub fn request(&self) -> Result<Option<RunRequest>> {
        let Some(source) = self.program().and_then(|it| it.brief.source.clone()) else {
            return Ok(None);
        };
        if play_out(self, MAX_JUDGED_STEPS, |_| (), |(), _| {}).is_ok() {
            return Ok(None);
        }
        let end = Position {
            step: MAX_JUDGED_STEPS,
            time: 0,
        };
        let link = link::make(&Scenario::new(self.clone()), end)?;
        Ok(Some(RunRequest { source, link }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::homework::challenge::judge;
    use crate::homework::quiz::own_questions;
    use crate::programs::{Brief, Host, HostError, Program};

    const LESSON: &str = "algorithm = 'program'\nnodes = [1, 2]\nevents = [{ at = 0, start = 1 }]
        questions = [{ prompt = 'Cost?', answer = 'messages' }, { prompt = 'Who?', answer = 'leaders' }]
        challenge = { goal = { leaders = [] }, allow = ['start'], budget = 1 }
        program = { source = 'pass' }";
    const LEADS: &str = r#"{"leader":1,"send":[{"to":2,"kind":"hello"}]}"#;

    /// It does nothing until it is told to start, and then gives this reply, if it has one.
    struct OnStart(Option<&'static str>);

    impl Host for OnStart {
        fn ask(&mut self, request: &str) -> std::result::Result<String, HostError> {
            match (request.contains(r#""start""#), self.0) {
                (false, _) => Ok("{}".into()),
                (true, Some(reply)) => Ok(reply.into()),
                (true, None) => Err(HostError(Text::verbatim("It hangs."))),
            }
        }

        fn start_afresh(&mut self) {}
    }

    fn hosted(source: &str, reply: Option<&'static str>) -> Scenario {
        let mut lesson = Scenario::open(source).unwrap().scenario;
        let brief = Brief::clone(&lesson.run.program().unwrap().brief);
        let host = Box::new(OnStart(reply));
        lesson.run.adopt(&Program::new(brief, Some(host)));
        lesson
    }

    fn keys(lesson: &Scenario) -> Result<Vec<String>> {
        let asked = own_questions(lesson)?.into_iter();
        Ok(asked.map(|it| it.key_in_words().to_string()).collect())
    }

    fn is_solved(lesson: &Scenario) -> Result<bool> {
        Ok(judge(lesson.challenge.as_ref().unwrap(), &lesson.run)?.solved)
    }

    #[test]
    fn a_program_that_cannot_run_gives_no_key_and_no_verdict() {
        let unhosted = Scenario::from_toml(LESSON).unwrap();
        for (lesson, cause) in [(unhosted, "not been run"), (hosted(LESSON, None), "hangs")] {
            for error in [keys(&lesson).err(), is_solved(&lesson).err()] {
                assert!(error.unwrap().message.contains(cause));
            }
        }
        let raising = hosted(LESSON, Some(r#"{"error":"NameError"}"#));
        assert!(keys(&raising).unwrap_err().message.contains("NameError"));
    }

    #[test]
    fn a_request_brings_what_a_host_would_have_said() {
        assert_eq!(keys(&hosted(LESSON, Some(LEADS))).unwrap(), ["1", "P1"]);

        let mut lesson = Scenario::from_toml(LESSON).unwrap();
        let request = lesson.run.request().unwrap().unwrap();
        let worker = hosted(&request.link, Some(LEADS)).run;
        let steps = worker.steps_until(0, MAX_JUDGED_STEPS);
        lesson.run.learn(&steps).unwrap();
        assert!(lesson.run.request().unwrap().is_none());
        assert_eq!(keys(&lesson).unwrap(), ["1", "P1"]);
        assert!(!is_solved(&lesson).unwrap());

        lesson.run.forget_steps();
        assert!(keys(&lesson).is_err());
    }
}
