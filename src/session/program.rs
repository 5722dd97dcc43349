//! A session whose algorithm is a program that runs elsewhere, as it does in the page.
//!
//! The session stops at a step that its table lacks. Its [`Session::request`] goes to whoever has
//! the program, and the steps that come back go to [`Session::learn`].

use super::Session;
use crate::programs::{Brief, Program};
use crate::scenario::{Result, Scenario, link};
use crate::sim::History;

impl Session {
    /// A link to this run, at the step that it is waiting to reach.
    pub(crate) fn request(&self) -> Result<String> {
        let position = self.awaited.unwrap_or(self.history.sim().position());
        link::make(&self.scenario(), position)
    }

    /// Plays the run again with these steps known, up to where it had stopped.
    pub(crate) fn learn(&mut self, steps: &str) -> Result<()> {
        let mut run = self.history.run().clone();
        let Some(program) = run.program().cloned() else {
            return Ok(());
        };
        run.learn(steps)?;
        run.adopt(&program);
        let position = self.awaited.take().unwrap_or(self.history.sim().position());
        (self.history, self.words) = (History::new(run), None);
        self.history.seek(position);
        Ok(())
    }

    /// The same lesson from its start, with another source and none of the old one's steps.
    pub(crate) fn with_source(&self, source: String) -> Session {
        let mut scenario = self.scenario();
        let brief = scenario.run.program().map(|it| Brief::clone(&it.brief));
        let brief = brief.unwrap_or_default();
        let source = Some(source);
        // A built-in's name stands for its source too.
        let name = scenario.name.take().filter(|_| brief.source == source);
        scenario
            .run
            .adopt(&Program::new(Brief { source, ..brief }, None));
        Session::open(Scenario { name, ..scenario }.into())
    }
}
