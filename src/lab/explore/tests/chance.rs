//! An algorithm made at run time, whose steps draw random numbers and can fail.

use super::*;
use crate::protocol::Id;
use crate::sim::{Event, NodeVerb, Setup};
use crate::tests::table_machine::table_machine;

/// No file can name such an algorithm, so a counterexample's text is read without being opened.
fn search_table(table: &str, starts: u8) -> Finding {
    let mut budget = Budget::default();
    budget.counts.insert(ActionKind::Start, starts);
    let job = explore(run_of(table, Vec::new()), None, budget, without_walks(16));
    job.finish().unwrap()
}

fn run_of(table: &str, events: Vec<Event>) -> Run {
    let setup = Setup {
        nodes: vec![Id(1), Id(2)],
        ..Setup::new(&table_machine(table))
    };
    let until = None;
    Run {
        setup,
        events,
        until,
    }
}

#[test]
fn every_draw_is_tried_and_a_counterexample_fixes_those_it_needs() {
    const DIE: &str = "idle on start -> a/b/leader/c";
    let one_start = search_table(DIE, 1);
    assert!(one_start.complete && one_start.counterexample.is_none());
    // Whichever side of the die makes a leader, two starts find it.
    for table in ["leader/a/b/c", "a/leader/b/c", "a/b/c/leader"] {
        let finding = search_table(&format!("idle on start -> {table}"), 2);
        assert!(finding.counterexample.is_some(), "{table}");
    }

    let found = search_table(DIE, 2).counterexample.unwrap();
    assert_eq!((found.property.as_str(), found.steps), ("two-leaders", 2));
    assert_eq!(found.scenario.matches("draws = [2]").count(), 2);
}

#[test]
fn an_event_that_fixes_its_draws_goes_one_way_whatever_the_seed() {
    let start = |node, draw| Event {
        draws: vec![draw],
        ..Event::new(0, Action::Node(NodeVerb::Start, Id(node)))
    };
    for seed in 0..20 {
        let mut run = run_of(
            "idle on start -> a/leader/b",
            vec![start(1, 0), start(2, 1)],
        );
        run.setup.seed = seed;
        assert_eq!(Sim::finished(&run).leaders(), [Id(2)]);
    }
    let saved = scenario("bully", "events = [{ at = 0, start = 1, draws = [2, 0] }]").to_toml();
    assert_eq!(
        Scenario::from_toml(&saved).unwrap().run.events[0].draws,
        [2, 0]
    );
}

#[test]
fn a_loop_is_a_bug_only_if_it_needs_no_particular_draw() {
    let rally =
        |next| format!("idle on start -> idle: send ball\nidle on ball -> {next}: send ball");
    let found = search_table(&rally("idle"), 1).counterexample.unwrap();
    assert_eq!(found.property, "endless-election");

    let finding = search_table(&rally("idle/tired"), 1);
    assert!(finding.complete && finding.counterexample.is_none());
    assert_eq!(finding.undecided, ["endless-election"]);
}

#[test]
fn a_failed_step_is_a_counterexample() {
    let fragile =
        "idle on start -> a/ready\nready on start -> idle: send news\nidle on news -> idle: fail";
    let found = search_table(fragile, 2).counterexample.unwrap();
    assert_eq!((found.property.as_str(), found.steps), ("failed-step", 3));
    assert_eq!(found.sentence.to_string(), "P2 gives up.");
}

#[test]
fn a_draw_with_too_many_sides_leaves_the_search_incomplete() {
    let sides = vec!["idle"; super::super::bounds::BRANCHES].join("/");
    let finding = search_table(&format!("idle on start -> {sides}/leader"), 2);
    assert!(!finding.complete && finding.counterexample.is_none());
    assert_eq!(finding.stopped.unwrap().key(), Some("stopped-at-draws"));
}
