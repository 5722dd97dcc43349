//! The stages in which the path builds Raft. Its challenges are tested beside their judge.

#[allow(dead_code, reason = "other tests use the rest")]
#[path = "programs/support.rs"]
mod support;

use std::fs::{read_dir, read_to_string};

use itertools::Itertools;
use support::{file, json_of, ringleader};

/// Each stage's name and solution, in order.
fn stages() -> Vec<(String, String)> {
    let paths = read_dir("scenarios/path").unwrap();
    let stage = |path: std::path::PathBuf| {
        let keys: toml::Table = read_to_string(&path).unwrap().parse().unwrap();
        let (_, name) = path.file_stem()?.to_str()?.split_once('-')?;
        let solution = keys["level"].get("program")?.as_str()?;
        Some((format!("path/{name}"), solution.to_string()))
    };
    let paths = paths.map(|it| it.unwrap().path()).sorted();
    paths.filter_map(stage).collect()
}

/// The reason for each check that the program fails.
fn failures(stage: &str, source: &str) -> Vec<String> {
    let program = file("mine.py", source);
    let report = json_of(&["check", stage, "--program", &program, "--json"]);
    let checks = report["checks"].as_array().unwrap().iter();
    let failed = checks.filter(|it| it["passed"] == false);
    failed
        .map(|it| format!("{}: {}", it["name"], it["reason"]))
        .collect()
}

#[test]
fn each_solution_passes_its_stage_and_is_the_starter_that_fails_the_next() {
    let stages = stages();
    assert_eq!(stages.len(), 9);
    let mut before = String::new();
    for (stage, solution) in stages {
        let starter = ringleader(&["check", &stage, "--starter"]).stdout;
        assert!(starter.contains(&before), "{stage}");
        assert_ne!(failures(&stage, &starter), [""; 0], "{stage}");
        assert_eq!(failures(&stage, &solution), [""; 0], "{stage}");
        let run = json_of(&[
            "run",
            &stage,
            "--program",
            &file("mine.py", &solution),
            "--json",
        ]);
        assert_eq!(run["violations"], serde_json::json!([]), "{stage}");
        before = solution;
    }
}

#[test]
fn no_stage_fails_a_student_who_has_run_ahead() {
    let whole = read_to_string("python/examples/raft.py").unwrap();
    let stages = stages();
    for (stage, _) in &stages {
        for program in [&whole, &stages[stages.len() - 1].1] {
            assert_eq!(failures(stage, program), [""; 0], "{stage}");
        }
    }
}

/// The path's ending leads there. Its searches and its thousand reigns take many seconds, and are left out.
#[test]
fn the_last_solution_passes_the_assignment_on_the_log() {
    let text = read_to_string("scenarios/assignment/6-raft-log.toml").unwrap();
    let mut keys: toml::Table = text.parse().unwrap();
    let checks = keys["assignment"]["checks"].as_array_mut().unwrap();
    checks.retain(|it| it.get("explore").is_none() && it.get("runs") != Some(&200.into()));
    let assignment = file("log.toml", &keys.to_string());
    let (_, solution) = stages().pop().unwrap();
    assert_eq!(failures(&assignment, &solution), [""; 0]);
}

#[test]
fn each_stage_catches_the_usual_slips_in_what_it_asks() {
    let stages = stages();
    for (name, right, wrong) in [
        ("time-out", r#"("term",)"#, "()"),
        ("stand", "if term > self.term", "if True"),
        ("stand", "self.voted_for = self.id", "pass"),
        ("vote", r#"("term", "voted_for")"#, r#"("term",)"#),
        ("vote", " and self.voted_for in (None, sender)", ""),
        (
            "vote",
            r#""candidate" and term == self.term"#,
            r#""candidate""#,
        ),
        (
            "vote",
            "self.votes = {self.id}",
            "self.votes = self.votes | {self.id}",
        ),
        ("win", "> len(self.members)", ">= len(self.members)"),
        ("win", "150, 300", "150"),
        ("step-down", r#"self.cancel_timer("heartbeat")"#, "pass"),
        (
            "step-down",
            r#"self.send(sender, "reply""#,
            r#"dict(kind="reply""#,
        ),
        ("append", " and previous == self.mark(len(self.log))", ""),
        ("append", r#", "log")"#, ")"),
        ("append", "ok = term == self.term and ", "ok = "),
        (
            "commit",
            "    self.commit = max(self.commit, min(commit, index))",
            "self.commit = max(self.commit, min(commit, len(self.log)))",
        ),
        ("repair", " and self.log[index - 1][0] == self.term", ""),
        ("commit", "copies > len", "copies >= len"),
        (
            "guard",
            "last >= self.mark(len(self.log))",
            "last[1] >= len(self.log)",
        ),
        (
            "guard",
            "last >= self.mark(len(self.log))",
            "last > self.mark(len(self.log))",
        ),
        (
            "repair",
            "self.log[index - 1 :] = [entry]",
            "self.log.append(entry)",
        ),
    ] {
        let (stage, solution) = stages.iter().find(|it| it.0.ends_with(name)).unwrap();
        assert!(solution.contains(right), "{stage}: {right}");
        let failed = failures(stage, &solution.replace(right, wrong));
        assert_ne!(failed, [""; 0], "{stage}: {wrong}");
    }
}
