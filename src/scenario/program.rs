//! `[program]` and `[assignment]`, and runs whose algorithm is a student's program.
//!
//! No key names a command, and reading a source never runs it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::document::{MAX_BYTES, Value, must_be};
use super::error::{At, each, given};
use super::spelling::{choose, choose_variant};
use super::{Error, Result};
use crate::programs::{self, Brief, EXAMPLES, MAX_SOURCE_BYTES, Program, Promise, Terms};
use crate::protocol::Algorithm;
use crate::sim::{Action, Run, Sim};
use crate::words::say;

/// A saved run can be played on for this many timeouts past its end.
const TIMEOUTS_TO_SPARE: u64 = 4;
const MAX_SAVED_STEPS: u64 = 200_000;

/// The long texts are plain values, as they may pass the limit on prose.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct ProgramKeys {
    members: Option<bool>,
    one_way: Option<bool>,
    promises: Option<Vec<String>>,
    example: Option<String>,
    source: Option<Value>,
    steps: Option<Value>,
}

impl ProgramKeys {
    /// `terms` are those that `rubric` sets.
    pub fn check(self, rubric: Option<Value>, terms: Terms) -> Result<Program> {
        let example = given("example", self.example.as_deref(), |typed| {
            let problem = |typed| say!(unknown_example { typed });
            Ok(EXAMPLES[choose(typed, &EXAMPLES.map(|it| it.0), problem)?]
                .1
                .into())
        })?;
        let source = given("source", self.source.as_ref(), source_text)?;
        let brief = Brief {
            source: source.or(example),
            terms: Terms {
                withholds_members: self.members == Some(false),
                one_way: self.one_way == Some(true),
                promises: given("promises", self.promises.as_deref(), promises)?,
                ..terms
            },
            rubric,
        };
        let program = Program::new(brief, None);
        given("steps", self.steps.as_ref(), |steps| {
            let damaged = |line| Error::of_value(say!(program_steps_damaged { line }));
            program.learn(&text(steps, MAX_BYTES)?).map_err(damaged)
        })?;
        Ok(program)
    }

    /// A link holds the steps only if it has no source from which to work them out.
    pub fn of(run: &Run, is_link: bool) -> Option<ProgramKeys> {
        let Brief { source, terms, .. } = &*run.program()?.brief;
        let names = |promises: &Vec<Promise>| promises.iter().map(|it| it.name().into()).collect();
        let steps = (!is_link || source.is_none()).then(|| run.steps_until(0, MAX_SAVED_STEPS));
        Some(ProgramKeys {
            members: terms.withholds_members.then_some(false),
            one_way: terms.one_way.then_some(true),
            promises: terms.promises.as_ref().map(names),
            example: None,
            source: source.clone().map(Value::String),
            steps: steps.filter(|it| !it.is_empty()).map(Value::String),
        })
    }
}

pub(crate) fn source_text(value: &Value) -> Result<String> {
    text(value, MAX_SOURCE_BYTES)
}

fn text(value: &Value, max_bytes: usize) -> Result<String> {
    match value.as_str() {
        Some(text) if text.len() <= max_bytes => Ok(text.replace("\r\n", "\n")),
        _ => {
            let mebibytes = max_bytes >> 20;
            Err(Error::of_value(must_be(
                say!(wanted_long_text { mebibytes }),
                value,
            )))
        }
    }
}

fn promises(typed: &[String]) -> Result<Vec<Promise>> {
    let problem = |typed| say!(unknown_property { typed });
    let chosen: Vec<Promise> = each(typed, |typed| choose_variant(typed, problem))?;
    let all = Promise::VARIANTS.iter().copied();
    Ok(all.filter(|it| chosen.contains(it)).collect())
}

/// Tells a program the kinds and timers that a scenario names, as it may not have used them yet.
pub(super) fn declare_names(program: &Program, scenario: &Value) -> Result<()> {
    let events = || {
        scenario
            .get("events")
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
    };
    let actions = events()
        .filter_map(Value::as_table)
        .flat_map(|it| it.values());
    let picked = actions.filter_map(|it| it.get("kind")?.as_str());
    let expected = scenario
        .get("expect")
        .and_then(|it| it.get("kinds")?.as_table());
    let expected = expected
        .into_iter()
        .flat_map(|it| it.keys().map(String::as_str));
    let timers = events().filter_map(|it| it.get("timer")?.as_str());
    let kinds: Vec<&str> = picked
        .chain(expected)
        .filter(|it| programs::is_name(it))
        .collect();
    let timers: Vec<&str> = timers.filter(|it| programs::is_name(it)).collect();
    (program.expect_names(&kinds, &timers).map_err(Error::new)).at("events")
}

impl Run {
    pub fn program(&self) -> Option<&Program> {
        Program::of(&self.setup.algorithm)
    }

    /// Gives the same nodes, network and faults to `program`, as far as its names are known.
    pub fn adopt(&mut self, program: &Program) {
        if self.program().is_none() {
            self.switch_to(&program.algorithm());
        }
        let old = self.setup.algorithm.info.clone();
        let timers: Vec<&str> = old.timers.iter().map(|it| it.name.as_str()).collect();
        // With no room for these, the program's own steps will fail and say so.
        program
            .expect_names(&Vec::from_iter(old.all_kinds()), &timers)
            .ok();
        self.rename_for(program.algorithm());
    }

    /// Changes to an algorithm that numbers the same kinds and timers in another way.
    pub fn rename_for(&mut self, algorithm: Algorithm) {
        let old = std::mem::replace(&mut self.setup.algorithm, algorithm).info;
        let new = &self.setup.algorithm.info;
        let kind = |kind| new.all_kinds().position(|it| it == old.kind_name(kind));
        let slot = |slot| (new.timers.iter()).position(|it| it.name == old.timer(slot).name);
        for event in &mut self.events {
            match &mut event.action {
                Action::Message(_, pick) => pick.kind = pick.kind.and_then(kind).map(|it| it as u8),
                Action::Fire { timer, .. } => *timer = timer.and_then(slot).map(|it| it as u8),
                _ => {}
            }
        }
    }

    /// Takes in the steps that were worked out elsewhere. Every clone of the run then knows them.
    pub fn learn(&self, steps: &str) -> Result<()> {
        let damaged = |line| Error::new(say!(program_steps_damaged { line }));
        self.program()
            .map_or(Ok(()), |it| it.learn(steps).map_err(damaged))
    }

    /// Forgets the saved steps of a program that has a source, which may have been edited since.
    pub fn forget_steps(&mut self) {
        let brief = self.program().map(|it| Brief::clone(&it.brief));
        if let Some(brief) = brief.filter(|it| it.source.is_some()) {
            self.adopt(&Program::new(brief, None));
        }
    }

    /// Does `work` on this run: just once, unless a program shows a new name meanwhile.
    pub fn until_known<T>(&mut self, mut work: impl FnMut(&Run) -> T) -> T {
        let Some(program) = self.program().cloned() else {
            return work(self);
        };
        program.until_known(|| {
            self.adopt(&program);
            work(self)
        })
    }

    /// What it takes to replay a program's run without it, to a little past its end and `time`.
    pub fn steps_until(&self, time: u64, last_step: u64) -> String {
        let Some(program) = self.program() else {
            return String::new();
        };
        let play = |run: &Run| {
            let mut sim = Sim::new(&run.setup);
            let has_room = |sim: &Sim| sim.position().step < last_step && !sim.is_cut_short();
            while has_room(&sim) && sim.step_towards_end(&run.events, run.end_time()) {}
            let horizon = sim.now().max(time) + TIMEOUTS_TO_SPARE * sim.timeout();
            while has_room(&sim) && sim.step(&run.events, horizon) {}
        };
        self.clone()
            .until_known(|run| program.steps_of(|| play(run)))
    }
}
