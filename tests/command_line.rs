//! The `ringleader` command, as a shell sees it.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

struct Output {
    status: i32,
    stdout: String,
    stderr: String,
}

fn ringleader(arguments: &[&str]) -> Output {
    let command = Command::new(env!("CARGO_BIN_EXE_ringleader"))
        .args(arguments)
        .output();
    let output = command.unwrap();
    Output {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn file(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn every_listed_scenario_runs() {
    let list = ringleader(&["list"]).stdout;
    assert!(list.contains("chang-roberts/free-play"));
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let is_recorded = name == "raft/real-etcd";
        let output = ringleader(&[if is_recorded { "view" } else { "run" }, name]);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""), "{name}");
    }
}

#[test]
fn the_transcript_names_each_rule_and_its_numbers() {
    let transcript = ringleader(&["run", "concurrent-starts"]).stdout;
    assert!(
        transcript.contains("20 ms  P4 gets ELECTION(3). 3 < 4 and P4 is already a participant")
    );
    assert!(transcript.contains("P4 leads, and every live node knows it. That took 10 messages."));
}

#[test]
fn exam_questions_are_answered_with_status_0() {
    let answer = |arguments: &[&str]| {
        let output = ringleader(&[arguments, &["--json"]].concat());
        assert_eq!(output.status, 0);
        serde_json::from_str::<Value>(&output.stdout).unwrap()
    };
    assert_eq!(answer(&["who-can-win", "raft/figure-7"])["safe"], 9);
    let yes = answer(&["can-happen", "raft/figure-7"]);
    assert!(yes["answer"] == "yes" && yes["scenario"].is_string());
    let falling = "algorithm = 'raft'\nexplore.reach = [{ node = 1, log = [1, 1, 2, 3, 2] }]";
    let no = answer(&["can-happen", &file("falling.toml", falling)]);
    assert!(no["answer"] == "no" && no["scenario"].is_null());
    let lone = file(
        "lone.toml",
        "algorithm = 'raft'\nstate = [{ node = 1, log = [1] }]",
    );
    assert_eq!(answer(&["can-happen", &lone])["answer"], "no");
    assert_eq!(answer(&["can-happen", &lone, "--logs"])["answer"], "yes");
    assert_eq!(ringleader(&["can-happen", "raft/free-play"]).status, 2);
}

#[test]
fn who_can_win_is_asked_at_the_start_or_at_a_given_time() {
    let winners = |flags: &[&str]| {
        let output = ringleader(&[&["who-can-win", "raft/figure-7", "--json"], flags].concat());
        serde_json::from_str::<Value>(&output.stdout).unwrap()["winners"].clone()
    };
    assert_eq!(winners(&[]), json!([1, 3, 4]));
    assert_eq!(winners(&["--at", "400"]), json!([1, 2, 3, 4, 5, 6]));
    let sentences = ringleader(&["who-can-win", "raft/figure-7"]).stdout;
    assert!(sentences.starts_with("P1, P3 and P4 can win.\n"));
    assert_eq!(ringleader(&["who-can-win", "bully/free-play"]).status, 2);
}

#[test]
fn the_report_has_its_documented_shape() {
    let report = |flags: &[&str]| -> Value {
        serde_json::from_str(&ringleader(&[&["run", "leader-dies"], flags].concat()).stdout)
            .unwrap()
    };
    let plain = report(&["--json"]);
    assert_eq!(plain.get("trace"), None);
    assert_eq!(
        (&plain["settled"], &plain["leaders"]),
        (&json!(true), &json!([4]))
    );
    assert_eq!(
        plain["nodes"][4],
        json!({ "id": 5, "status": "crashed", "leader": null, "epoch": null,
                "state": { "role": "idle", "leader": null, "participant": false } })
    );
    let kinds = json!({ "election": 7, "coordinator": 4 });
    assert_eq!(
        plain["messages"],
        json!({ "total": 11, "heartbeats": 0, "kinds": kinds })
    );

    let traced = report(&["--json", "--trace"]);
    let elected = json!({ "time": 70, "event": "elected", "node": 4, "epoch": null });
    assert!(traced["trace"].as_array().unwrap().contains(&elected));
}

#[test]
fn an_unmet_expectation_exits_with_1_and_still_reports() {
    let path = file(
        "unmet.toml",
        "algorithm = 'chang-roberts'\nexpect = { leaders = [5], messages = 0 }",
    );
    let output = ringleader(&["run", &path, "--json"]);
    assert_eq!(output.status, 1);
    assert_eq!(
        output.stderr,
        "ringleader: expected leaders = [5], but the run gave []\n"
    );
    assert!(serde_json::from_str::<Value>(&output.stdout).is_ok());
}

#[test]
fn a_scenario_runs_alike_in_every_encoding_that_windows_saves() {
    let text = "\u{feff}algorithm = 'bully'\r\nnodes = [1, 2]\r\nnames = ['Á', '乙']\r\nevents = [{ at = 0, start = 1 }]";
    let run = |bytes: Vec<u8>| ringleader(&["run", &file("encoded.toml", bytes)]).stdout;
    let expected = run(text.into());
    assert!(expected.contains('乙'), "{expected}");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            run(text.encode_utf16().flat_map(to_bytes).collect()),
            expected
        );
    }
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (argument, cause) in [
        (
            file("misspelt.toml", "algorithm = 'bully'\nleeder = 5"),
            "misspelt.toml: line 2: unknown scenario key",
        ),
        (
            file("latin.toml", b"algorithm = 'bully'\ntitle = '\xe9'"),
            "line 2: this is not UTF-8",
        ),
        (file("huge.toml", " ".repeat(5 << 20)), "limit of 4 MiB"),
        ("missing.toml".into(), "missing.toml: "),
        ("leader-die".into(), "did you mean `leader-dies`?"),
        (
            "https://example.org/embed.html#run=1.AAAA".into(),
            "the link is damaged",
        ),
    ] {
        let output = ringleader(&["run", &argument]);
        assert_eq!(
            (output.status, output.stdout.as_str()),
            (2, ""),
            "{argument}"
        );
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
    assert_eq!(ringleader(&["run"]).status, 2);
}

#[test]
fn an_authors_text_cannot_steer_the_terminal() {
    let path = file(
        "escape.toml",
        "algorithm = 'chang-roberts'\ntitle = \"a\\u001b[2Jb\"",
    );
    assert!(
        ringleader(&["run", &path])
            .stdout
            .starts_with("Chang–Roberts: a [2Jb\n")
    );
}

#[test]
#[cfg(feature = "instructor")]
fn grade_prints_a_row_for_each_student_whoever_passes() {
    let class = file("class.csv", "Name;Link\r\nStudent 1;none\r\n");
    let output = ringleader(&["grade", "challenge-worst-case", &class]);
    assert_eq!(output.status, 0);
    let start = "name,verdict,actions,reasons,flags,score\nStudent 1,unreadable,,";
    assert!(output.stdout.starts_with(start), "{}", output.stdout);

    let output = ringleader(&["grade", "leader-dies", &class]);
    assert_eq!((output.status, output.stdout.as_str()), (2, ""));
    assert!(output.stderr.contains("no `[challenge]`"));
}

#[test]
#[cfg(feature = "instructor")]
fn grade_loses_no_file_and_never_writes_an_empty_gradebook() {
    let table = "Name,Link\nStudent 1,none\n";
    let class = file("graded.csv", table);
    let roster = file("enrolled.csv", "Name,Email\nStudent 2,b@example.org\n");
    let marks = file("earlier-marks.csv", "earlier");
    let grade = |more: &[&str]| {
        let start = ["grade", "challenge-worst-case", &class, "--format=canvas"];
        ringleader(&[&start, more].concat())
    };
    let read = |path: &str| std::fs::read_to_string(path).unwrap();

    assert_eq!(grade(&["--output", &class]).status, 2);
    assert_eq!(read(&class), table);
    let refused = grade(&["--roster", &roster, "--output", &marks]);
    assert!(refused.status == 2 && refused.stderr.contains("every student"));
    assert_eq!(read(&marks), "earlier");

    let written = grade(&["--points", "10", "--output", &marks]);
    assert_eq!((written.status, written.stdout.as_str()), (0, ""));
    assert!(read(&marks).ends_with("Points Possible,,,,,10\nStudent 1,,,,,0\n"));
}

#[test]
#[cfg(feature = "instructor")]
fn grade_runs_the_lessons_python_and_never_a_links() {
    // They start P1 and P4, and each holds the program `raise SystemExit`.
    let links = [
        "run=1.rVcpDsAgEPS8oqlZ2z6iL6isQhUEgRBI4PcMBMdlyLp1M9md4zryjClG-v8tV11yYSeCm1JasoKdW9id4Gr8b9UL7lW8Z1_FByja2_IHRARHQ_R5I-5WPUE6rFgC9W5JIQ",
        "run=1.rVc5CsAgEOx9RUizbQL5Ql6QMpWVWogiCvp7R7FTsZHttpthd47rKDOnGOlfOK6H5MJOJLe1tBQFO7ewO8X19P636gX3Kt6zv-EDFBNc_QMigqMh-nwJd6vfqDxWLAPxEGZB",
    ];
    let class = file("python.csv", format!("A,#{}\nB,#{}", links[0], links[1]));
    let grade = |program: &str| {
        let lesson = format!(
            "algorithm = 'program'\nnodes = [1, 2, 3, 4]\nprogram = {{ {program} }}
            challenge = {{ goal = {{ messages = 11 }}, allow = ['start'], budget = 1 }}"
        );
        ringleader(&["grade", &file("python.toml", lesson), &class])
    };
    let marks = grade("example = 'chang-roberts'").stdout;
    assert!(marks.contains("A,pass,1,The run cost 11"), "{marks}");
    assert!(marks.contains("B,fail,1,\"The run cost 8"), "{marks}");
    for program in ["source = 'class ('", ""] {
        let refused = grade(program);
        assert_eq!((refused.status, refused.stdout.as_str()), (2, ""));
    }
}

#[cfg(feature = "lab")]
mod lab {
    use super::*;

    const HANG: &str = "algorithm = 'bully'\n[options]\nwatchdog = false\n[explore]\ncrashes = 1";

    fn explore(arguments: &[&str]) -> (i32, Value) {
        let output = ringleader(&[&["explore", "--json"], arguments].concat());
        (output.status, serde_json::from_str(&output.stdout).unwrap())
    }

    #[test]
    fn a_counterexample_is_status_1_and_replays() {
        let (status, report) = explore(&[&file("hang.toml", HANG)]);
        let found = &report["counterexample"];
        assert_eq!(
            (status, &found["property"]),
            (1, &json!("endless-election"))
        );
        let replay = file("replay.toml", found["scenario"].as_str().unwrap());
        let replay: Value =
            serde_json::from_str(&ringleader(&["run", "--json", &replay]).stdout).unwrap();
        assert_eq!(replay["violations"][0]["property"], found["property"]);
        let words = ringleader(&["explore", &file("hang-in-words.toml", HANG)]).stdout;
        assert!(words.contains("crashes.") && words.contains("Found endless-election"));
    }

    #[test]
    fn a_complete_search_and_one_stopped_early_read_differently() {
        let (status, report) = explore(&["leader-dies"]);
        assert_eq!(
            (status, &report["complete"], &report["counterexample"]),
            (0, &json!(true), &Value::Null)
        );
        assert!(
            ringleader(&["explore", "leader-dies"])
                .stdout
                .starts_with("No bug exists")
        );

        let large = file("large.toml", "algorithm = 'raft'");
        let (status, report) = explore(&[&large, "--memory", "1"]);
        assert_eq!(
            (status, &report["complete"], &report["counterexample"]),
            (0, &json!(false), &Value::Null)
        );
        assert!(
            ringleader(&["explore", &large, "--memory", "1"])
                .stdout
                .starts_with("Stopped early")
        );
    }

    #[test]
    fn a_sweep_needs_no_arguments() {
        let output = ringleader(&["sweep"]);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
        assert!(
            output
                .stdout
                .contains("\nchang-roberts,worst,all,16,1,152,152,152,152,")
        );
        assert!(
            output
                .stdout
                .lines()
                .all(|row| row.split(',').count() == 17)
        );
        let timings = ringleader(&["sweep", "--timeouts", "150-200,150-300", "--runs", "5"]);
        assert_eq!(timings.stdout.lines().count(), 11);
    }

    #[test]
    fn a_bad_sweep_is_status_2() {
        for (flag, value, named) in [
            ("--sizes", "10001", "10000"),
            ("--algorithms", "rafft", "raft"),
            ("--orders", "sideways", "sideways"),
            ("--timeouts", "300-150", "300-150"),
        ] {
            let output = ringleader(&["sweep", flag, value]);
            assert_eq!((output.status, output.stdout.as_str()), (2, ""));
            assert!(output.stderr.contains(named), "{}", output.stderr);
        }
    }
}
