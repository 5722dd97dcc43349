//! The stages in which the path builds Raft. Its challenges are tested beside their judge.

#[allow(dead_code, reason = "other tests use the rest")]
#[path = "programs/support.rs"]
mod support;

use std::fs::{read_dir, read_to_string};

use itertools::Itertools;
use serde::Deserialize;
use support::{file, json_of, ringleader};

const LAST: &str = "path/raft-learn";

#[derive(Deserialize)]
struct Mistakes {
    wrong: Vec<Wrong>,
}

#[derive(Deserialize)]
struct Wrong {
    stage: String,
    check: String,
    reason: String,
    edits: Vec<(String, String)>,
}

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

/// The reason for each check that the program fails, of all or `only` one.
fn failures(stage: &str, source: &str, only: Option<&str>) -> Vec<String> {
    let program = file("mine.py", source);
    let mut arguments = vec!["check", stage, "--program", &program, "--json"];
    arguments.extend(only.into_iter().flat_map(|name| ["--only", name]));
    let report = json_of(&arguments);
    let checks = report["checks"].as_array().unwrap().iter();
    let failed = checks.filter(|it| it["passed"] == false);
    failed
        .map(|it| format!("{}: {}", it["name"], it["reason"]))
        .collect()
}

#[test]
fn each_solution_passes_its_stage_and_is_the_starter_that_fails_the_next() {
    let stages = stages();
    assert_eq!(stages.len(), 11);
    let mut before = String::new();
    for (stage, solution) in stages {
        let starter = ringleader(&["check", &stage, "--starter"]).stdout;
        assert!(starter.contains(&before), "{stage}");
        let only = (stage == LAST).then_some("Every node learns what is committed");
        assert_ne!(failures(&stage, &starter, only), [""; 0], "{stage}");
        assert_eq!(failures(&stage, &solution, None), [""; 0], "{stage}");
        let program = file("mine.py", &solution);
        let run = json_of(&["run", &stage, "--program", &program, "--json"]);
        assert_eq!(run["violations"], serde_json::json!([]), "{stage}");
        before = solution;
    }
}

/// So a program that passes the last stage passes that assignment too.
#[test]
fn the_last_stage_has_the_terms_and_every_check_of_rafts_log() {
    let read = |path| -> toml::Table { read_to_string(path).unwrap().parse().unwrap() };
    let stage = read("scenarios/path/21-raft-learn.toml");
    let whole = read("scenarios/assignment/6-raft-log.toml");
    for key in ["shape", "network", "seed"] {
        assert_eq!(stage.get(key), whole.get(key), "{key}");
    }
    assert_eq!(stage["program"]["promises"], whole["program"]["promises"]);
    let [mut terms, mut wanted] =
        [stage, whole].map(|it| it["assignment"].as_table().unwrap().clone());
    let checks = |it: &mut toml::Table| it.remove("checks").unwrap().as_array().unwrap().clone();
    assert!(checks(&mut terms).ends_with(&checks(&mut wanted)));
    assert_eq!(terms, wanted);
}

#[test]
fn no_stage_fails_a_student_who_has_run_ahead() {
    let whole = read_to_string("python/examples/raft.py").unwrap();
    let mut stages = stages();
    let (_, last) = stages.pop().unwrap();
    for (stage, _) in &stages {
        for program in [&whole, &last] {
            assert_eq!(failures(stage, program, None), [""; 0], "{stage}");
        }
    }
}

#[test]
fn each_stage_catches_the_slips_in_what_it_asks_and_says_why() {
    let stages = stages();
    let text = read_to_string("tests/programs/stage-mistakes.toml").unwrap();
    for wrong in toml::from_str::<Mistakes>(&text).unwrap().wrong {
        let (stage, solution) = stages.iter().find(|it| it.0 == wrong.stage).unwrap();
        let mut source = solution.clone();
        for (old, new) in &wrong.edits {
            assert_eq!(source.matches(old).count(), 1, "{stage}: {old}");
            source = source.replace(old, new);
        }
        let failed = failures(stage, &source, Some(&wrong.check));
        let says_why = failed.iter().any(|it| it.contains(&wrong.reason));
        assert!(says_why, "{stage}: {:?}: {failed:?}", wrong.edits);
    }
}
