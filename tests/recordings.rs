//! `ringleader view`, as a shell sees it.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

const FIRST: &str =
    r#"{"time": 5, "node": "a\u001b[2J", "event": "state", "role": "leader", "term": 1}"#;
const SECOND: &str = r#"{"time": 1.5, "node": 2, "event": "state", "role": "leader", "term": 1}"#;

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let lesson = format!("algorithm = 'raft'\nrecording = '''\n{SECOND}\n'''");
    for (name, text) in [
        ("a.jsonl", FIRST),
        ("b.jsonl", SECOND),
        ("c.txt", "PASS"),
        ("d.toml", &lesson),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn ringleader(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringleader"));
    command.current_dir(folder).env("RINGLEADER_SITE", "site");
    let Output {
        status,
        stdout,
        stderr,
    } = command.args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status.code().unwrap(), text(stdout), text(stderr))
}

#[test]
fn the_exit_status_tells_a_sound_recording_from_a_broken_one_and_from_none() {
    let folder = folder();
    let view = |files: &str| ringleader(folder.path(), &format!("view {files}"));
    for sound in ["b.jsonl", "d.toml"] {
        let (status, json, _) = view(&format!("{sound} --json"));
        let elections = &serde_json::from_str::<Value>(&json).unwrap()["elections"];
        assert_eq!(
            (status, elections),
            (0, &json!([{ "node": 2, "term": 1, "time": 1.5 }]))
        );
    }
    let (status, report, _) = view("a.jsonl b.jsonl c.txt");
    assert_eq!(status, 1);
    assert!(
        report.contains("both won term 1.\n  b.jsonl:1  {"),
        "{report}"
    );
    assert!(
        report.contains("1 line was not understood") && !report.contains('\u{1b}'),
        "{report}"
    );
    for (files, complaint) in [
        ("c.txt", "no event was found in c.txt"),
        ("e.jsonl", "e.jsonl: "),
        ("gone", "gone: "),
    ] {
        let (status, _, error) = view(files);
        assert!(status == 2 && error.contains(complaint), "{error}");
    }
    assert!(
        ringleader(folder.path(), "run d.toml")
            .2
            .contains("`ringleader view`")
    );
}

#[test]
fn a_folder_stands_for_its_files() {
    let folder = folder();
    let folder = folder.path();
    fs::create_dir(folder.join("runs")).unwrap();
    assert!(ringleader(folder, "view runs").2.contains("has no files"));
    for (from, to) in [("a.jsonl", "a"), ("b.jsonl", "b"), ("c.txt", ".hidden")] {
        fs::copy(folder.join(from), folder.join("runs").join(to)).unwrap();
    }
    let report = ringleader(folder, "view runs");
    assert_eq!(report, ringleader(folder, "view runs/a runs/b"));
    assert_eq!(report.0, 1);
}

#[test]
fn files_that_are_too_large_together_are_refused_unread() {
    let folder = folder();
    for name in ["a.jsonl", "b.jsonl"] {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_len(300 << 20).unwrap();
    }
    let (status, _, error) = ringleader(folder.path(), "view a.jsonl b.jsonl");
    assert!(status == 2 && error.contains("at most 512 MiB"), "{error}");
}

#[test]
fn a_page_needs_the_site_and_never_replaces_a_recording() {
    let folder = folder();
    let folder = folder.path();
    let (status, _, error) = ringleader(folder, "view b.jsonl --html out.html");
    assert!(
        status == 2 && error.contains("`make dist`") && error.contains("RINGLEADER_SITE"),
        "{error}"
    );

    fs::create_dir(folder.join("site")).unwrap();
    for name in ["embed.html", "lab.js", "recordings.js"] {
        fs::write(
            folder.join("site").join(name),
            "<!doctype html><leader-election></leader-election>",
        )
        .unwrap();
    }
    for arguments in ["view b.jsonl --html b.jsonl", "view --html b.jsonl a.jsonl"] {
        assert_eq!(ringleader(folder, arguments).0, 2);
        assert_eq!(fs::read_to_string(folder.join("b.jsonl")).unwrap(), SECOND);
    }
    assert_eq!(ringleader(folder, "view a.jsonl --html out.html").0, 0);
    assert_eq!(ringleader(folder, "view ./b.jsonl --html out.html").0, 0);
    assert!(
        fs::read_to_string(folder.join("out.html"))
            .unwrap()
            .contains(r#""name":"b.jsonl""#)
    );
}
