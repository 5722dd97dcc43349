//! etcd's logs, in each form in which they are kept.
//!
//! In `text-*.log` (etcd 3.4.23) and `json.log` (3.4.16, with pre-votes), the first leader is killed and
//! restarted, the second is paused, and the third is shut down. Lines on other matters were removed.
//! `trace.ndjson` is from three nodes of etcd-io/raft, of which the first restarts with a log that is behind.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::{broken, read, report};
use crate::recordings::event::{Exit, What};
use crate::recordings::{File, Recordings, Report};

pub(super) const TEXT: [&str; 3] = [
    include_str!("text-a.log"),
    include_str!("text-b.log"),
    include_str!("text-c.log"),
];
pub(super) const JSON: &str = include_str!("json.log");
pub(super) const TRACE: &str = include_str!("trace.ndjson");

/// The winners from term 2 on, as etcd's API reported them.
const TEXT_WINNERS: [&str; 4] = [
    "67026f8abe4d9f22",
    "c26fb3c7a2ef8eb4",
    "27d45a408ef0d8ac",
    "c26fb3c7a2ef8eb4",
];
const JSON_WINNERS: [&str; 4] = [
    "4afd7c55e6d9eca5",
    "18faa5cec8ed696a",
    "59ee6fcb86e7a486",
    "18faa5cec8ed696a",
];

fn elections(all: &Recordings, key: &str) -> Vec<Json> {
    let report = json!(Report::of(all, 0));
    report["elections"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it[key].clone())
        .collect()
}

fn assert_sound(all: &Recordings, winners: [&str; 4]) {
    assert_eq!(elections(all, "node"), winners, "{}", report(all));
    assert_eq!(elections(all, "term"), [2, 3, 4, 5]);
    assert_eq!(
        (broken(all), all.unknown.count),
        (vec![], 0),
        "{}",
        report(all)
    );
}

fn rewritten(text: &str, rewrite: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| rewrite(line) + "\n").collect()
}

/// The clock time and the sentence of a line of JSON.
fn parts(line: &str) -> (String, String) {
    let line: Json = serde_json::from_str(line).unwrap();
    (
        line["ts"].as_str().unwrap()[11..23].into(),
        line["msg"].as_str().unwrap().into(),
    )
}

#[test]
fn text_in_whole_seconds_is_ordered_by_cause() {
    for files in TEXT.iter().permutations(3) {
        let together = files.iter().join("");
        for all in [read(&files), read(&[together])] {
            assert_sound(&all, TEXT_WINNERS);
            let run = &all.clusters[0].run;
            assert_eq!(run.skew, 0.0);
            for (index, line) in run.lines.iter().enumerate() {
                let is_receive = matches!(line.event.what, What::Receive(_));
                assert!(!is_receive || run.partner(index) < Some(index));
            }
        }
    }
}

#[test]
fn every_logger_and_wrapping_gives_the_same_elections_at_the_same_times() {
    let forms: &[fn(&str, &str, &str) -> String] = &[
        |_, time, text| format!("2026-12-31 {time}000 I | raft: {text}"),
        |_, time, text| {
            format!("2026-12-31T{time}Z\tinfo\traft\tetcdserver/zap_raft.go:77\t{text}")
        },
        |_, time, text| format!("2026-12-31T22{}+0100 host etcd[7]: {text}", &time[2..]),
        |line, time, _| format!("Dec 31 {} host etcd[7]: {line}", &time[..8]),
        |line, time, _| format!("2026-12-31T{time}000000Z stderr F {line}"),
        |line, _, _| format!("\u{1b}[36metcd-1  |\u{1b}[0m {line}"),
        |line, _, _| format!("[pod/etcd-0/etcd] {line}\r"),
        |line, time, _| {
            json!({ "log": format!("{line}\n"), "time": format!("2026-12-31T{time}Z") }).to_string()
        },
        |line, _, _| line.replace(' ', "\u{a0}"),
        |line, _, _| json!({ "MESSAGE": line }).to_string(),
        |_, time, text| {
            let seconds = 1_798_751_400.0 + time[3..5].parse::<f64>().unwrap() * 60.0 - 600.0;
            let seconds = seconds + time[6..].parse::<f64>().unwrap();
            json!({ "ts": seconds, "caller": "raft/raft.go:1", "msg": text }).to_string()
        },
    ];
    let times = |all: &Recordings| {
        let times = elections(all, "time").into_iter();
        times.map(|it| it.as_f64().unwrap().round()).collect_vec()
    };
    let expected = times(&read(&[JSON]));
    // The API reported the first win at 1,798,751,454,777 ms, and it was asked ten times a second.
    assert!((expected[0] - 1_798_751_454_777.0).abs() < 300.0);
    for form in forms {
        let text = rewritten(JSON, |line| {
            let (time, text) = parts(line);
            form(line, &time, &text)
        });
        let all = read(&[&text]);
        assert_sound(&all, JSON_WINNERS);
        assert_eq!(times(&all), expected, "{}", text.lines().next().unwrap());
    }
}

#[test]
fn a_log_with_its_newest_line_first_gives_the_same_report() {
    let journal = |text: &str| format!("-- Logs begin at Thu 2026-12-31 20:00:00 UTC. --\n{text}");
    for files in [&TEXT[..], &[JSON], &[TRACE]] {
        let reversed = files.iter().map(|it| journal(&it.lines().rev().join("\n")));
        assert_eq!(report(&read(&reversed.collect_vec())), report(&read(files)));
    }
}

#[test]
fn the_logs_of_two_clusters_are_judged_apart() {
    let together = TEXT.concat() + JSON;
    for files in [[&TEXT[..], &[JSON]].concat(), vec![together.as_str()]] {
        let all = read(&files);
        let names = all.clusters.iter().map(|it| &it.name).sorted();
        assert_eq!(names.collect_vec(), [JSON_WINNERS[1], TEXT_WINNERS[2]]);
        assert!(
            all.clusters
                .iter()
                .all(|it| !it.is_broken() && it.elections.len() == 4)
        );
    }
}

#[test]
fn a_win_that_was_only_heard_of_is_not_dated() {
    let said = report(&read(&[
        "2026-12-31 21:00:07.0 I | raft: a1 [term: 2] received a MsgHeartbeat message with higher term from b2 [term: 3]",
    ]));
    assert!(said.contains("b2 had won by then."), "{said}");
}

#[test]
fn a_log_with_no_years_runs_on_past_new_year() {
    let all = read(&[
        "Dec 31 23:59:59 host etcd[7]: a1 became leader at term 2\nJan  1 00:00:01 host etcd[8]: b2 became leader at term 3",
    ]);
    assert_eq!(all.clusters[0].run.lines[1].at, 2000.0);
}

#[test]
fn clocks_that_disagree_change_no_election() {
    for hour in [" 20:", " 22:"] {
        assert_sound(
            &read(&[&TEXT[0].replace(" 21:", hour), TEXT[1], TEXT[2]]),
            TEXT_WINNERS,
        );
    }
}

#[test]
fn no_missing_line_or_cut_end_raises_an_alarm() {
    // With two digits, a term can be cut in half.
    let later = (0..=5).rev().fold(TEXT.concat(), |text, term| {
        let replace = |text: String, word| {
            text.replace(&format!("{word} {term}"), &format!("{word} #{}", term + 7))
        };
        ["term", "term:"].into_iter().fold(text, replace)
    });
    let later = later.replace('#', "");
    let lines = later.lines().collect_vec();
    for (index, line) in lines.iter().enumerate().skip(10) {
        let without = lines[..index].iter().chain(&lines[index + 1..]).join("\n");
        let cut = format!("{}\n{}", lines[..index].join("\n"), &line[..line.len() - 1]);
        for text in [without, cut] {
            assert_eq!(broken(&read(&[text])), [""; 0], "{line}");
        }
    }
}

#[test]
fn a_restart_and_a_shutdown_are_seen_and_a_kill_is_not() {
    for all in [read(&TEXT), read(&[JSON])] {
        let whats = all.clusters[0].run.lines.iter().map(|it| &it.event.what);
        assert_eq!(
            whats
                .clone()
                .filter(|it| matches!(it, What::Boot(_)))
                .count(),
            4
        );
        assert_eq!(
            whats
                .filter(|it| matches!(it, What::Down(Exit::Stop)))
                .count(),
            1
        );
    }
    let said = report(&read(&[JSON]));
    assert!(
        said.contains("18fa won, after at least 24 ms with no leader."),
        "{said}"
    );
}

#[test]
fn a_refusal_is_explained_by_the_two_logs() {
    let said = report(&read(&TEXT));
    let refusal = "27d4 refused 6702: its own log ends with entry 4 of term 2, and the candidate's with entry 3 of term 1.";
    assert!(said.contains(refusal), "{said}");
}

#[test]
fn a_log_that_is_altered_to_break_a_rule_names_it() {
    let broken_by = |from: &str, to: &str| {
        assert!(TEXT.concat().contains(from));
        broken(&read(&TEXT.map(|it| it.replace(from, to))))
    };
    let stale = broken_by(
        "[logterm: 1, index: 3, vote: 0] cast",
        "[logterm: 1, index: 4, vote: 0] cast",
    );
    assert_eq!(stale, ["vote-for-stale-log"]);
    assert_eq!(
        broken_by("[peers: [], term: 2,", "[peers: [], term: 0,"),
        ["term-falls"]
    );
    let rival = "27d45a408ef0d8ac became leader at term 3";
    assert!(
        broken_by("27d45a408ef0d8ac became leader at term 4", rival)
            .contains(&"two-leaders-in-term")
    );
}

#[test]
fn a_line_on_an_election_is_never_passed_over_in_silence() {
    let reworded = read(&[JSON.replacen("cast MsgVote for", "gave MsgVote to", 1)]);
    assert_eq!(reworded.unknown.count, 1);
    let untimed = File::decode("f".into(), rewritten(JSON, |line| parts(line).1).into());
    let error = Recordings::read(vec![untimed]).err().unwrap().to_string();
    assert!(error.contains("has no time"), "{error}");
}

#[test]
fn a_key_that_reads_like_a_sentence_is_no_event() {
    let slow = r#"2026-12-31 21:11:00.1 W | etcdserver: read-only range request "key:\"x: ab became leader at term 3\"" took too long"#;
    assert_eq!(
        elections(&read(&[TEXT.concat() + slow]), "node"),
        TEXT_WINNERS
    );
}

#[test]
fn the_trace_has_every_message_and_commit_index() {
    let untimed = rewritten(TRACE, |line| {
        format!("{{{}", line.split_once(',').unwrap().1)
    });
    for all in [read(&[TRACE]), read(&[untimed])] {
        assert_eq!(elections(&all, "node"), [1, 2, 3]);
        assert_eq!(elections(&all, "term"), [2, 3, 5]);
        assert_eq!((broken(&all), all.unknown.count), (vec![], 0));
        let lines = &all.clusters[0].run.lines;
        let mut receives = lines
            .iter()
            .filter(|it| matches!(it.event.what, What::Receive(_)));
        assert!(receives.clone().count() > 30 && receives.all(|it| it.partner.is_some()));
        // The snapshot is entry 1, and each of three leaders adds one.
        assert_eq!(
            lines
                .iter()
                .filter_map(|it| it.event.what.state()?.commit)
                .max(),
            Some(4)
        );
    }
}

#[test]
fn the_lesson_asks_about_what_its_log_shows() {
    let lesson = crate::scenario::catalogue::find("raft/real-etcd").unwrap();
    let said = report(&read(&[lesson.recording.unwrap()]));
    for fact in [
        "over 7347 ms",
        "Term 3, at 3852 ms. 3dc7 won, after at least 4 ms",
        "Term 4, at 6625 ms. 8c90 won",
        "8c90 stood, and 74fb voted for it.",
        "3dc7 refused 8c90: its own log ends with entry 11 of term 4",
        "The recording shows no broken rule.",
    ] {
        assert!(said.contains(fact), "{fact}: {said}");
    }
}
