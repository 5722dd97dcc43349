//! The recorder, in the threaded Raft of `lab/`. Its tester has a witness inside every node, which
//! says what really happened.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use super::manual::with_recorder;
use super::{files_in, output_of, rules, scratch, view};

/// The runs mostly sleep, so several go at once.
const AT_ONCE: usize = 10;

static TESTER: LazyLock<PathBuf> = LazyLock::new(|| {
    let (source, lab) = (Path::new("tests/real_runs/lab"), scratch("lab"));
    for package in ["labrpc", "raft"] {
        fs::create_dir(lab.join(package)).unwrap();
        for file in files_in(source.join(package)) {
            fs::copy(&file, lab.join(file.strip_prefix(source).unwrap())).unwrap();
        }
    }
    fs::copy(source.join("go.mod"), lab.join("go.mod")).unwrap();
    fs::copy(
        "starters/recorder/recorder.go",
        lab.join("raft/recorder.go"),
    )
    .unwrap();
    let raft = fs::read_to_string(source.join("raft/raft.go")).unwrap();
    fs::write(lab.join("raft/raft.go"), with_recorder(&raft)).unwrap();
    let build = ["test", "-c", "-o", "tester", "./raft"];
    output_of(Command::new("go").args(build).current_dir(&lab));
    lab.join("tester")
});

fn tester(test: &str) -> Command {
    let mut command = Command::new(&*TESTER);
    command.args(["-test.timeout=5m", "-test.run", test]);
    command
}

struct Run {
    folder: PathBuf,
    /// What the witness said.
    truth: String,
    report: Value,
}

fn runs(count: usize, test: &str, quirk: &str, rule: &str) -> Vec<Run> {
    let run = |number: usize| {
        let folder = scratch(&format!("{test}-{quirk}-{number}"));
        let mut command = tester(test);
        command.envs([("QUIRK", quirk), ("RULE", rule)]);
        Run {
            truth: output_of(command.env("RINGLEADER_RECORD", &folder)),
            report: view(&files_in(&folder)),
            folder,
        }
    };
    std::thread::scope(|scope| {
        let share = |first| move || Vec::from_iter((first..count).step_by(AT_ONCE).map(run));
        let threads = Vec::from_iter((0..AT_ONCE).map(|first| scope.spawn(share(first))));
        let shares = threads.into_iter().map(|it| it.join().unwrap());
        shares.flatten().collect()
    })
}

fn assert_no_alarm(count: usize, habit: &str) {
    for Run {
        folder,
        truth,
        report,
    } in runs(count, "TestFaults", habit, "")
    {
        let wins = report["elections"].as_array().unwrap().len();
        assert_eq!(truth, format!("wins: {wins}\nPASS\n"), "{folder:?}");
        assert_eq!(report["violations"], Value::Array(vec![]), "{folder:?}");
        assert_eq!(report["unknown_lines"], 0, "{folder:?}");
        // Silence would be worth nothing if the rules had not been judged.
        let unjudged = rules(&report["unjudged"]);
        let always = [
            "two-leaders-in-term",
            "two-votes-in-term",
            "term-falls",
            "committed-entry-lost",
        ];
        assert!(!always.iter().any(|it| unjudged.contains(it)), "{folder:?}");
    }
}

#[test]
fn a_right_raft_raises_no_alarm_in_100_runs() {
    assert_no_alarm(100, "");
}

#[test]
fn harmless_habits_raise_no_alarm() {
    assert_no_alarm(10, "keeps-leader-as-vote");
    assert_no_alarm(10, "counts-from-zero");
    assert_no_alarm(10, "stale-placeholder");
}

fn assert_named(test: &str, bug: &str, rule: &str) {
    for Run {
        folder,
        truth,
        report,
    } in runs(3, test, bug, rule)
    {
        assert!(truth.contains(&format!("broken: {rule}\n")), "{truth}");
        let named = rules(&report["violations"]);
        assert!(named.contains(&rule), "{folder:?} has only {named:?}");
    }
}

macro_rules! planted_bugs {
    ($($name:ident: $test:literal, $bug:literal, $rule:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_named($test, $bug, $rule);
        }
    )*};
}

planted_bugs! {
    a_second_vote_is_named: "TestUntilBroken", "votes-again", "two-votes-in-term";
    a_term_that_is_not_saved_is_named: "TestUntilBroken", "forgets-term", "term-falls";
    a_vote_that_ignores_logs_is_named: "TestUntilBroken", "ignores-logs", "vote-for-stale-log";
    a_refusal_that_is_counted_is_named: "TestUntilBroken", "counts-refusals", "leader-without-majority";
    a_commit_of_an_old_term_is_named: "TestUntilBroken", "commits-old-terms", "commit-too-early";
    a_match_index_that_runs_ahead_is_named: "TestUntilBroken", "matches-whole-log", "commit-too-early";
    a_vote_that_is_never_cleared_is_named: "TestUntilLeaderless", "keeps-old-vote", "endless-election";
}

#[test]
fn each_cluster_of_one_go_test_has_its_own_file() {
    let folder = scratch("clusters");
    let mut command = tester("TestReElection");
    output_of(
        command
            .arg("-test.count=3")
            .env("RINGLEADER_RECORD", &folder),
    );
    let files = files_in(&folder);
    let report = view(&files);
    let clusters = report["clusters"].as_array().unwrap();
    assert_eq!((files.len(), clusters.len()), (3, 3));
    for cluster in clusters {
        assert!(
            cluster["name"]
                .as_str()
                .unwrap()
                .starts_with("TestReElection-")
        );
        assert_eq!(cluster["broken"], Value::Array(vec![]));
    }
}

#[test]
fn so_has_each_on_a_network_of_another_make() {
    let mut command = tester("TestOtherNetworks");
    let command = command.arg("-test.count=3");
    output_of(command.env("RINGLEADER_RECORD", scratch("networks")));
}

#[test]
fn the_processes_of_one_test_share_a_file() {
    let folder = scratch("processes");
    for (socket, node) in [("one", "0"), ("one", "1"), ("one", "2"), ("two", "0")] {
        let mut command = Command::new(&*TESTER);
        command.args(["0", node, "3", socket, "a", "b", "c"]);
        output_of(command.env("RINGLEADER_RECORD", &folder));
    }
    let boots = |file| {
        fs::read_to_string(file)
            .unwrap()
            .matches("\"boot\"")
            .count()
    };
    let mut boots = Vec::from_iter(files_in(&folder).iter().map(boots));
    boots.sort_unstable();
    assert_eq!(boots, [1, 3]);
}

#[test]
fn nothing_is_recorded_unless_it_is_asked_for() {
    let folder = scratch("unasked");
    let mut command = tester("TestReElection");
    output_of(command.env_remove("RINGLEADER_RECORD").current_dir(&folder));
    assert!(files_in(&folder).is_empty());
}
