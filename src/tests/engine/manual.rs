//! The examples in the manual, run as written.

use super::scenario;
use crate::algorithms::ALGORITHMS;
use crate::scenario::catalogue;
use crate::sim::{Setup, Sim};

const FORMAT: &str = include_str!("../../../docs/scenarios.md");
const COMMANDS: &str = include_str!("../../../docs/command-line.md");
const README: &str = include_str!("../../../README.md");

#[test]
fn each_example_file_meets_its_expectation() {
    let blocks = FORMAT.split("```toml\n").skip(1);
    let examples: Vec<&str> = blocks.filter_map(|it| it.split("```").next()).collect();
    assert!(examples.len() >= 4);
    for text in examples {
        let example = scenario(text);
        assert!(!example.expect.is_empty(), "{text}");
        assert_eq!(
            example.expect.unmet(&Sim::finished(&example.run)),
            [],
            "{text}"
        );
    }
}

/// The reader lists what it knows when it meets a key that resembles none.
#[test]
fn every_key_and_action_is_described() {
    for stray in [
        "zzzzzz = 1",
        "events = [{ zzzzzz = 1 }]",
        "network.zzzzzz = 1",
        "expect.zzzzzz = 1",
    ] {
        let text = format!("algorithm = 'raft'\n{stray}");
        let refusal = crate::scenario::Scenario::from_toml(&text)
            .err()
            .unwrap()
            .message;
        for key in refusal.split_once("use one of: ").unwrap().1.split(", ") {
            let forms = [format!("`{key}`"), format!("`{key} = "), format!("[{key}]")];
            assert!(forms.iter().any(|form| FORMAT.contains(form)), "{key}");
        }
    }
}

#[test]
fn every_key_of_a_state_is_described() {
    let (_, section) = FORMAT.split_once("## A node's state").unwrap();
    let (section, _) = section.split_once("\n## ").unwrap();
    for algorithm in ALGORITHMS.iter() {
        for key in Sim::new(&Setup::new(algorithm)).cluster.state(0).keys() {
            let name = &algorithm.info.name;
            assert!(section.contains(&format!("`{key}`")), "{name}: {key}");
        }
    }
}

#[test]
fn each_scenario_that_a_command_names_is_built_in() {
    let text = format!("{README}{COMMANDS}");
    let commands = text.split("ringleader run ").skip(1);
    let names = commands.filter_map(|rest| rest.split([' ', '\n', '`']).next());
    let names: Vec<&str> = names
        .filter(|name| name.starts_with(char::is_lowercase))
        .collect();
    assert!(!names.is_empty());
    for name in names {
        assert!(catalogue::find(name).is_ok(), "{name}");
    }
}
