//! `ringleader check`: fair to every right program, and sharp with the wrong ones.

#[path = "programs/support.rs"]
mod support;

use std::fs::read_to_string;

use serde::Deserialize;
use support::{file, json_of, python, ringleader};

const CHANG_ROBERTS: &str = "python/examples/chang_roberts.py";

#[derive(Deserialize)]
struct Mistakes {
    reference: String,
    wrong: Vec<Wrong>,
}

#[derive(Deserialize)]
struct Wrong {
    mistake: String,
    check: String,
    /// Alternatives have a bar between them.
    reason: String,
    edits: Vec<(String, String)>,
}

fn is_fair_and_sharp(name: &str) {
    let assignment = format!("assignment/{name}");
    let mistakes = read_to_string(format!("tests/programs/wrong/{name}.toml")).unwrap();
    let Mistakes { reference, wrong } = toml::from_str(&mistakes).unwrap();
    let reference = format!("python/examples/{reference}");
    for right in [reference.clone(), format!("tests/programs/right/{name}.py")] {
        let output = ringleader(&["check", &assignment, "--program", &right]);
        assert_eq!(
            output.status, 0,
            "{right}: {}{}",
            output.stdout, output.stderr
        );
    }
    let starter = ringleader(&["check", &assignment, "--starter"]).stdout;
    let first_run = ringleader(&[
        "run",
        &assignment,
        "--program",
        &file("starter.py", &starter),
    ]);
    assert_eq!((first_run.status, first_run.stderr.as_str()), (0, ""));

    assert!(wrong.len() >= 8);
    for Wrong {
        mistake,
        check,
        reason,
        edits,
    } in wrong
    {
        let source =
            edits
                .iter()
                .fold(read_to_string(&reference).unwrap(), |source, (old, new)| {
                    assert!(source.contains(old), "{mistake}: {old}");
                    source.replacen(old, new, 1)
                });
        let program = file("wrong.py", &source);
        let result = &json_of(&[
            "check",
            &assignment,
            "--program",
            &program,
            "--only",
            &check,
            "--json",
        ])["checks"][0];
        let said = result["reason"].as_str().unwrap();
        assert!(
            result["passed"] == false && reason.split('|').any(|it| said.contains(it)),
            "{mistake}: {said}"
        );

        let replay = file("replay.toml", result["replay"].as_str().unwrap());
        let saved = json_of(&["run", &replay, "--json"]);
        assert_eq!(
            saved,
            json_of(&["run", &replay, "--program", &program, "--json"]),
            "{mistake}"
        );
        if said.contains("both won")
            || said.contains("was committed")
            || said.contains("each believe")
        {
            assert!(
                saved["violations"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|it| it["sentence"] == said),
                "{mistake}"
            );
        }
    }
}

macro_rules! assignments {
    ($($test:ident),*) => {$(
        #[test]
        fn $test() {
            is_fair_and_sharp(&stringify!($test).replace('_', "-"));
        }
    )*};
}
assignments!(ring, ring_n_log_n, flood, bully, raft_election, raft_log);

#[test]
fn a_replay_has_no_more_nodes_than_the_failure_needs() {
    let boastful = python("    def on_start(self): self.leader = self.id");
    let marks = json_of(&[
        "check",
        "assignment/ring",
        "--program",
        &boastful,
        "--only",
        "the largest rings",
        "--json",
    ]);
    let replay = file(
        "replay.toml",
        marks["checks"][0]["replay"].as_str().unwrap(),
    );
    assert_eq!(
        json_of(&["run", &replay, "--json"])["nodes"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_command_that_is_not_pure_fails_the_last_check() {
    for impure in ["count", "time.time()", "random.random()"] {
        let script = format!(
            "import random, sys, time\nfor count, _ in enumerate(sys.stdin): print('{{\"state\": %r}}' % {impure}, flush=True)"
        );
        let command = format!("python3 '{}'", file("impure.py", &script));
        let marks = json_of(&[
            "check",
            "assignment/ring",
            "--command",
            &command,
            "--only",
            "One node starts",
            "--json",
        ]);
        assert!(
            marks["checks"][1]["reason"]
                .as_str()
                .unwrap()
                .contains("not pure"),
            "{marks}"
        );
    }
}

fn manuals_assignment() -> &'static str {
    let blocks = include_str!("../docs/programs.md")
        .split("```toml\n")
        .skip(1);
    let mut blocks = blocks.filter_map(|it| it.split("```").next());
    blocks.find(|it| it.contains("[assignment]")).unwrap()
}

#[test]
fn the_manuals_assignment_passes_the_reference() {
    let assignment = file("week-3.toml", manuals_assignment());
    let output = ringleader(&["check", &assignment, "--program", CHANG_ROBERTS]);
    assert_eq!(output.status, 0, "{}{}", output.stdout, output.stderr);
}

#[test]
fn bad_input_of_ours_exits_with_2_and_its_line() {
    let misspelt = manuals_assignment().replace("starters = \"all\"", "starters = \"al\"");
    let line = 1 + misspelt
        .lines()
        .position(|it| it.contains("\"al\""))
        .unwrap();
    for (assignment, flag, program, cause) in [
        (
            file("typo.toml", &misspelt),
            "--program",
            CHANG_ROBERTS,
            format!("line {line}"),
        ),
        (
            "raft/partition".into(),
            "--program",
            CHANG_ROBERTS,
            "not an assignment".into(),
        ),
        (
            "assignment/ring".into(),
            "--program",
            "absent.py",
            "absent.py".into(),
        ),
        (
            "assignment/ring".into(),
            "--command",
            "./absent",
            "cannot run".into(),
        ),
    ] {
        let output = ringleader(&["check", &assignment, flag, program]);
        assert!(
            output.status == 2 && output.stderr.contains(&cause),
            "{}",
            output.stderr
        );
    }
}
