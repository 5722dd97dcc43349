//! The code in docs/raft-labs.md, which the tests take from the page itself.

use std::fs;
use std::process::Command;

use super::{output_of, rules, scratch, view};

fn block(language: &str) -> &'static str {
    let page = include_str!("../../docs/raft-labs.md");
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

/// The lines of each hunk that begin with one of `marks`, without it.
fn hunks(marks: &'static [char]) -> impl Iterator<Item = String> {
    block("diff").split("@@").skip(1).map(move |hunk| {
        let lines = hunk.split_inclusive('\n').skip(1);
        lines.filter_map(|it| it.strip_prefix(marks)).collect()
    })
}

pub fn with_recorder(raft: &str) -> String {
    let changes = hunks(&[' ', '-']).zip(hunks(&[' ', '+']));
    changes.fold(raft.into(), |raft, (old, new)| {
        assert_eq!(raft.matches(&old).count(), 1, "{old}");
        raft.replace(&old, &new)
    })
}

#[test]
fn ten_lines_change_and_the_recorder_lists_them_too() {
    let changed = |(old, new): (String, String)| old.lines().count().max(new.lines().count());
    let count: usize = hunks(&['-']).zip(hunks(&['+'])).map(changed).sum();
    assert!((1..=10).contains(&count), "{count}");
    let recorder = include_str!("../../starters/recorder/recorder.go");
    for line in hunks(&['+']).collect::<String>().lines() {
        assert!(recorder.contains(&format!("//{line}\n")), "{line}");
    }
}

/// In each program three threads write 100 terms at once. Node 0 leads them all, and node 1 the last.
fn check_ten_lines(language: &str, file: &str, program: &str, run: &str) {
    assert!(block(language).lines().count() <= 10);
    let folder = scratch(language);
    fs::write(
        folder.join(file),
        program.replace("RECORDER", block(language)),
    )
    .unwrap();
    output_of(Command::new(run).arg(file).current_dir(&folder));
    let report = view(&[folder.join("run.jsonl")]);
    assert_eq!(report["events"], 3 * 102);
    assert_eq!(report["unknown_lines"], 0);
    assert_eq!(report["elections"].as_array().unwrap().len(), 101);
    let mut broken = rules(&report["violations"]);
    broken.sort_unstable();
    assert_eq!(broken, ["leader-without-majority", "two-leaders-in-term"]);
}

#[test]
fn the_ten_lines_of_python_record_a_run() {
    let program = r#"RECORDER
import enum, threading
Role = enum.Enum("Role", "FOLLOWER LEADER")
def run(me):
    boot(me, [0, 1, 2])
    state(me, "follower", 0, None, [], 0)
    for term in range(1, 101):
        leads = me == 0 or (me, term) == (1, 100)
        state(me, Role.LEADER if leads else Role.FOLLOWER, term, me if leads else 0, [1] * (term > 1), 0)
for me in range(3):
    threading.Thread(target=run, args=[me]).start()
"#;
    check_ten_lines("python", "main.py", program, "python3");
}

#[test]
fn the_ten_lines_of_java_record_a_run() {
    let program = r#"import java.util.List;
public class Main {
  enum Role { FOLLOWER, LEADER }
  public static void main(String[] args) {
    for (int me : List.of(0, 1, 2)) new Thread(() -> {
      Recorder.boot(me, List.of(0, 1, 2));
      Recorder.state(me, Role.FOLLOWER, 0, null, List.of(), 0);
      for (int term = 1; term <= 100; term++) {
        boolean leads = me == 0 || me == 1 && term == 100;
        Recorder.state(me, leads ? Role.LEADER : Role.FOLLOWER, term, leads ? me : 0, term > 1 ? List.of(1) : List.of(), 0);
      }
    }).start();
  }
}
RECORDER"#;
    check_ten_lines("java", "Main.java", program, "java");
}
