//! An assignment's own properties, and what a student's copy leaves out, on the command line.

mod mistakes;
mod monitors;
mod secrets;
#[allow(dead_code)]
#[path = "../programs/support.rs"]
mod support;
mod tasks;

use serde_json::Value;
use support::{file, json_of};

const MANUAL: &str = include_str!("../../docs/properties.md");
const ONE_INSIDE: &str = "This does not hold: “At most one node is inside.”";
const ALL_SERVED: &str = "In the end this does not hold: “Every node has had its turn.”";

/// The manual's first block of this language.
fn block(language: &str) -> &'static str {
    let (_, rest) = MANUAL.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replace(old, new)
}

fn never_defers() -> String {
    changed(block("python"), "self.stamp < stamp", "False")
}

fn never_answers() -> String {
    changed(block("python"), "self.deferred.append(sender)", "pass")
}

/// What `command --json` prints, given the texts of an assignment and a program.
fn report(command: &str, assignment: &str, program: &str) -> Value {
    let (assignment, program) = (file("task.toml", assignment), file("mine.py", program));
    json_of(&[command, &assignment, "--program", &program, "--json"])
}

fn failures(report: &Value) -> Vec<&Value> {
    let checks = report["checks"].as_array().unwrap().iter();
    checks.filter(|it| it["passed"] == false).collect()
}

#[track_caller]
fn assert_passes(assignment: &str, program: &str) {
    let report = report("check", assignment, program);
    let reasons = Vec::from_iter(failures(&report).into_iter().map(|it| &it["reason"]));
    assert_eq!(report["score"], 1.0, "{reasons:?}");
}

#[track_caller]
fn assert_fails(assignment: &str, program: &str, reason: &str) -> Value {
    let report = report("check", assignment, program);
    let first = failures(&report).first().map(|it| it["reason"].to_string());
    assert!(
        first.as_ref().is_some_and(|it| it.contains(reason)),
        "{first:?}\n{program}"
    );
    report
}

/// The names of the properties that a run's report has as broken.
fn violated(report: &Value) -> Vec<&str> {
    let violations = report["violations"].as_array().unwrap().iter();
    violations.flat_map(|it| it["property"].as_str()).collect()
}

/// The path of a folder with a file for each student.
fn class_of(programs: &[(&str, &str)]) -> String {
    let first = file(programs[0].0, programs[0].1);
    let folder = std::path::Path::new(&first).parent().unwrap();
    for (name, text) in programs {
        std::fs::write(folder.join(name), text).unwrap();
    }
    folder.display().to_string()
}

#[test]
fn a_run_that_is_to_elect_nobody_does_not_speak_of_leaders() {
    let lesson = support::file("mutex.toml", block("toml"));
    let program = support::file("mutex.py", block("python"));
    let told = support::ringleader(&["run", &lesson, "--program", &program]).stdout;
    assert!(told.contains("The run has taken"), "{told}");
    assert!(
        !told.contains("lead") && !told.contains("election"),
        "{told}"
    );
}
