//! Lessons as their authors write them, with one word or number changed. That reaches what a whole
//! line cannot: one name, one entry of a log, and `[level]`, which is never written out again.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Monkey, SPLINTERS, cases, refused_or_used, step_through};
use crate::decider::{self, Possibility};
use crate::scenario::{Scenario, catalogue};
use crate::tests::engine::{json, scenario};
use crate::views::level::LevelView;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "0", "1", "2", "3", "4", "7", "1000", "4294967295", "'A'", "'X'", "'a'", "'P2'", "'2'", "'leader'",
    "'all'", "'none'", "'?'", "'*'", "' '", "'<b>{ $me }'", "'選挙'", "[1, 1]", "[2, 1]",
];

const QUESTIONS: &[&str] = &[
    r#"algorithm = "raft"
names = ["A", "B", "X"]
explore.reach = [
  { node = "A", log = [1, "?", 3], term = 3, role = "leader", commit = 1 },
  { node = "B", log = [1, 2, "*"], voted_for = "A" },
  { node = 3, log = [1], values = ["a"], leader = 1 },
]"#,
    r#"algorithm = "raft"
nodes = [1, 2, 3]
state = [{ node = 1, log = [1, 1], term = 2 }, { node = 2, log = [1, 2], term = 2, commit = 1 }]"#,
    r#"algorithm = "paxos"
nodes = [1, 2, 3]
explore.reach = [
  { node = 1, promised = [2, 1], accepted = [{ ballot = [1, 2], value = "a" }] },
  { node = 2, accepted = [{ value = "b" }] },
]"#,
    r#"algorithm = "synod"
names = ["A", "B", "X"]
explore.reach = [
  { node = "A", promised = 3, accepted = { ballot = 2, value = "a" } },
  { node = "X", accepted = { ballot = 1, value = "b" }, decided = "a" },
]"#,
];

/// Changes one of the numbers and short texts that follow `heading`.
fn with_one_change(text: &str, heading: &str, monkey: &mut Monkey) -> String {
    static VALUE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"("[^"\n]{0,9}"|\d+|true|false)|"[^"\n]*""#).unwrap());
    let (before, after) = text.split_at(text.find(heading).unwrap());
    let values = VALUE.captures_iter(after).filter_map(|it| it.get(1));
    let places: Vec<Range<usize>> = values.map(|it| it.range()).collect();
    let mut after = after.to_owned();
    let words = monkey.pick(&[WORDS, WORDS, &SPLINTERS[..22]]);
    after.replace_range(
        places[monkey.below(places.len())].clone(),
        monkey.pick(words),
    );
    format!("{before}{after}")
}

/// Gives `corpus` to `use_up`, with a change to each text.
fn fuzz(
    in_ci: u64,
    corpus: &[&str],
    heading: &str,
    mut use_up: impl FnMut(Scenario) -> crate::scenario::Result<()>,
) {
    refused_or_used(cases(in_ci), |monkey| {
        let text = with_one_change(monkey.pick(corpus), heading, monkey);
        let outcome = Scenario::from_toml(&text).and_then(&mut use_up);
        (text, outcome)
    });
}

fn files_with(folders: &[&str], keys: &[&str]) -> Vec<&'static str> {
    let texts = (folders.iter().flat_map(|it| catalogue::files(it))).map(|(_, text)| text);
    Vec::from_iter(texts.filter(|text| keys.iter().any(|it| text.contains(it))))
}

#[test]
fn changed_names_proposals_and_requests_are_refused_or_run() {
    let corpus = files_with(&["synod", "raft"], &["names = ", "client = "]);
    fuzz(300, &corpus, "algorithm", |lesson| {
        step_through(lesson.into(), 40);
        Ok(())
    });
}

#[test]
fn changed_levels_are_refused_or_play_their_solutions() {
    let corpus = files_with(&["path"], &["\nactions = "]);
    fuzz(200, &corpus, "[level]", |mut lesson| {
        json(&LevelView::of(&lesson));
        lesson.run = lesson
            .run
            .with_actions(&lesson.level.take().unwrap().actions);
        step_through(lesson.into(), 20);
        Ok(())
    });
}

#[test]
fn changed_questions_are_refused_or_decided() {
    let mut answers = Vec::new();
    fuzz(300, QUESTIONS, "{", |lesson| {
        let decision = decider::decide_lesson(&lesson)?;
        assert!(!decision.reason.to_string().is_empty());
        let history = decision.scenario.as_deref().map(scenario);
        assert_eq!(history.is_some(), decision.answer == Possibility::Yes);
        answers.push(decision.answer);
        Ok(())
    });
    assert!(answers.contains(&Possibility::Yes) && answers.contains(&Possibility::No));
}
