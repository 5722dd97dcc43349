//! Other runs that are made from the one on show, and how the rules in force pass to them.

use super::Session;
use crate::scenario::document::{Document, Value};
use crate::scenario::{Opened, Result, read_action};
use crate::sim::{Action, Position, Run, Sim};

type Changes = [(String, Option<Value>)];

impl Session {
    /// The same run from its start, with some top-level keys replaced or removed. A run with other
    /// events begins under the rules now in force, even those that an event has set.
    pub(crate) fn rebuilt(&self, changes: &Changes) -> Result<Session> {
        let mut scenario = self.scenario();
        if changes.iter().any(|(key, _)| key == "events") {
            scenario.run.setup.settings = self.history.sim().settings.clone();
        }
        Ok(Session::open(scenario.rebuilt(changes)?.into()))
    }

    /// The same story at the same instant, as if an `options` action had held throughout.
    pub(crate) fn retold(&self, action: &Document, changes: &Changes) -> Result<Session> {
        let mut scenario = self.scenario();
        let Run { setup, events, .. } = &mut scenario.run;
        if let Action::Options(rules) = read_action(action, &self.history)? {
            for event in events.iter_mut() {
                if let Action::Options(others) = &mut event.action {
                    others.retain(|(name, _)| rules.iter().all(|rule| rule.0 != *name));
                    if others.is_empty() {
                        event.action = Action::Note;
                    }
                }
            }
            for (name, value) in rules {
                setup.settings.set(name, value);
            }
        }
        let sim = self.history.sim();
        // A run that is rebuilt has no notes.
        let past = events[..sim.events_done()].iter();
        let actions = past.filter(|it| it.action != Action::Note).count();
        let scenario = scenario.rebuilt(changes)?;
        Ok(Session::open(Opened {
            position: Some(level_with(sim, actions, &scenario.run)),
            ..scenario.into()
        }))
    }
}

/// Where `run` is at the time of `other`, as far into that millisecond, and past so many events.
fn level_with(other: &Sim, events: usize, run: &Run) -> Position {
    let time = other.now();
    let mut sim = Sim::new(&run.setup);
    while time > 0 && !sim.is_cut_short() && sim.step(&run.events, time - 1) {}
    sim.idle_until(&run.events, time);
    let is_behind = |sim: &Sim| {
        sim.steps_this_instant() < other.steps_this_instant() || sim.events_done() < events
    };
    while is_behind(&sim) && !sim.is_cut_short() && sim.step(&run.events, time) {}
    Position {
        step: sim.position().step,
        time,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::OptionValue;

    fn retold(session: &Session, rule: &str) -> Session {
        let text = format!("options = {{ {rule} }}");
        let action = Document::parse(&text).unwrap();
        session.retold(&action, &[]).unwrap()
    }

    fn rule(session: &Session, name: &str) -> Option<OptionValue> {
        session.history.sim().settings.get(name)
    }

    #[test]
    fn a_rule_that_an_action_set_outlasts_the_events() {
        let mut session = Session::new("raft/free-play").unwrap();
        session.act("options = { noop = true }").unwrap();
        let fresh = session.rebuilt(&[("events".into(), None)]).unwrap();
        assert_eq!(rule(&fresh, "noop"), Some(OptionValue::Flag(true)));
        let same = session.rebuilt(&[]).unwrap();
        assert_eq!(rule(&same, "noop"), Some(OptionValue::Flag(false)));
    }

    #[test]
    fn retelling_overrules_an_action_and_leaves_its_other_rules() {
        let mut session = Session::new("raft/free-play").unwrap();
        session.step();
        session
            .act("options = { noop = true, sticky = true }")
            .unwrap();
        let retold = retold(&session, "noop = false");
        assert_eq!(rule(&retold, "noop"), Some(OptionValue::Flag(false)));
        assert_eq!(rule(&retold, "sticky"), Some(OptionValue::Flag(true)));
    }

    #[test]
    fn a_rule_that_changes_nothing_keeps_every_instant() {
        let instant = |it: &Session| {
            let sim = it.history.sim();
            let messages = sim.counts.total + sim.counts.heartbeats;
            (sim.now(), sim.steps_this_instant(), messages, it.leaders())
        };
        for lesson in ["raft/figure-8", "raft/figure-7", "raft/leader-dies"] {
            let mut session = Session::new(lesson).unwrap();
            for step in 0..60 {
                let retold = retold(&session, "commit_old_terms = false");
                assert_eq!(instant(&retold), instant(&session), "{lesson}, {step}");
                session.step();
            }
        }
    }
}
