//! Short recordings, each of one thing that real logs do.

use serde_json::{Value as Json, json};

use super::{broken, read, report};
use crate::recordings::reader::{MAX_CLUSTERS, MAX_LINES};
use crate::recordings::rules::Verdict;
use crate::recordings::{File, Recordings, Report};

/// Expands lines such as `5 1 state term=2 role="leader"`: a time, a node, an event and its keys.
pub(super) fn lines(brief: &str) -> String {
    let expand = |line: &str| {
        let mut words = line.split_whitespace();
        let mut next = || words.next().unwrap();
        let start = format!(
            r#"{{"time":{},"node":{},"event":"{}""#,
            next(),
            next(),
            next()
        );
        let keys = words.map(|it| it.split_once('=').unwrap());
        keys.fold(start, |line, (key, value)| {
            format!(r#"{line},"{key}":{value}"#)
        }) + "}\n"
    };
    brief
        .lines()
        .filter(|it| !it.trim().is_empty())
        .map(expand)
        .collect()
}

fn broken_by(brief: &str) -> Vec<&'static str> {
    broken(&read(&[lines(brief)]))
}

fn json_of(all: &Recordings) -> Json {
    json!(Report::of(all, all.choose(None).unwrap()))
}

fn refusal(text: String) -> String {
    let file = File::decode("run.jsonl".into(), text.into());
    Recordings::read(vec![file]).err().unwrap().to_string()
}

const RIVALS: &str = r#"
    1.5 "a" state term=1 role="candidate"
    2.5 "a" state term=1 role="leader"
    3 7 state term=1 role="StateLeader""#;

#[test]
fn the_report_names_nodes_and_times_as_the_recording_does() {
    let report = json_of(&read(&[lines(RIVALS)]));
    let elections =
        json!([{ "node": "a", "term": 1, "time": 2.5 }, { "node": 7, "term": 1, "time": 3 }]);
    assert_eq!(report["elections"], elections);
    let violation = &report["violations"][0];
    assert_eq!(violation["sentence"], "a and 7 both won term 1.");
    assert_eq!(violation["evidence"][1]["place"], "f0:3");
}

#[test]
fn a_rule_with_no_data_is_unknown() {
    let all = read(&[lines("0 1 boot\n1 1 note text=\"hello\"")]);
    let mut verdicts = all.clusters[0].judgements.iter().map(|it| &it.verdict);
    assert!(verdicts.all(|it| matches!(it, Verdict::Unknown(_))));
}

#[test]
fn a_term_is_carried_only_if_numbers_show_that_no_line_is_missing() {
    let rival = lines(r#"0 2 state term=1 role="leader""#);
    let with = |between: &str, seq: u32| {
        let before = lines("1 1 state term=1 seq=1");
        let after = lines(&format!(r#"9 1 state role="leader" seq={seq}"#));
        let own = format!("{before}{between}{after}");
        broken(&read(&[
            &rival,
            &if seq == 0 {
                own.replace("seq", "x")
            } else {
                own
            },
        ]))
    };
    assert_eq!(with("", 0), [""; 0]);
    assert_eq!(with("ok  raft 1.2s\n", 2), ["two-leaders-in-term"]);
    assert_eq!(with("", 2), ["two-leaders-in-term"]);
    assert_eq!(with("", 3), [""; 0]);
    assert_eq!(with("{\"time\":5,\"node\":1,\"ev\n", 0), [""; 0]);
    assert_eq!(
        with(
            &lines(r#"5 1 send to=2 kind="RequestVote" body={"Term":2}"#),
            0
        ),
        [""; 0]
    );
}

#[test]
fn a_vote_counts_as_a_state_as_a_send_or_as_a_receive() {
    let forms = |to: u32| {
        let reply = r#"kind="Raft.RequestVote" body={"Term":4,"VoteGranted":true}"#;
        [
            format!("{to} 0 state term=4 voted_for={to}"),
            format!("{to} 0 send to={to} {reply}"),
            format!("{to} {to} receive from=0 {reply}"),
        ]
    };
    for first in forms(1) {
        for (again, other) in forms(1).iter().zip(forms(2)) {
            assert_eq!(
                broken_by(&format!("{first}\n{other}")),
                ["two-votes-in-term"]
            );
            assert_eq!(broken_by(&format!("{first}\n{again}")), [""; 0]);
        }
    }
}

#[test]
fn harmless_habits_raise_no_alarm() {
    let habits = [
        // The reply has the term from before the request.
        r#"1 0 state term=1 voted_for=1
           2 0 receive from=2 kind="RequestVote" body={"Term":2}
           3 0 send to=2 kind="RequestVote" body={"Term":1,"VoteGranted":true}"#,
        // The log begins with a placeholder.
        r#"1 0 state term=1 log=[0,1]
           2 0 receive from=2 kind="RequestVote" body={"Term":2,"LastLogIndex":1,"LastLogTerm":1}
           3 0 state term=2 voted_for=2 log=[0,1]"#,
        // A thread sends its request late.
        r#"1 0 state term=3
           2 0 send to=1 kind="RequestVote" body={"Term":2}"#,
        // A reply has its request's kind.
        r#"1 0 state term=1 role="leader"
           2 1 send to=0 kind="AppendEntries" body={"Term":1}"#,
        // A clock is set back.
        "900 0 state term=1\n100 0 state term=2",
        // Threads race to write.
        "2 0 state term=2\n1 0 state term=1",
        // A killed node's threads live on, before and after the next incarnation starts.
        "1 0 crash\n2 0 state term=9\n3 0 boot\n4 0 state term=1",
        "1 0 boot incarnation=1\n2 0 boot incarnation=2\n3 0 state term=9 incarnation=1\n4 0 state term=1 incarnation=2",
        // A term that nobody heard of is not saved before the crash.
        "1 0 state term=1\n2 0 send to=1 id=1\n3 1 receive from=0 id=1\n4 0 state term=2\n5 0 boot\n6 0 state term=1",
        // The line that gave the leader its entries is missing.
        r#"1 0 state term=1 log=[1,1] commit=2
           1 1 state term=1 log=[]
           2 1 state term=2 role="leader""#,
        // A snapshot has taken the committed entries.
        r#"1 0 state term=1 log=[1,1,1] commit=2
           2 1 state term=2 role="leader" log=[1] log_start=2"#,
    ];
    for habit in habits {
        assert_eq!(broken_by(habit), [""; 0], "{habit}");
    }
}

#[test]
fn a_leader_is_outvoted_only_if_all_the_voters_are_known() {
    let votes = "1 1 state term=1 voted_for=2\n1 2 state term=1 voted_for=2\n2 0 state term=1 role=\"leader\"";
    assert_eq!(broken_by(votes), [""; 0]);
    assert_eq!(
        broken_by(&format!("0 0 boot voters=[0,1,2,3,4]\n{votes}")),
        [""; 0]
    );
    assert_eq!(
        broken_by(&format!("0 0 boot voters=[0,1,2]\n{votes}")),
        ["leader-without-majority"]
    );
}

#[test]
fn an_election_tells_who_voted_why_others_did_not_and_how_long_nobody_led() {
    let all = read(&[lines(
        r#"0 1 state term=1 role="leader"
        0 4 state term=1 log=[1,1]
        100 1 crash
        300 2 state term=2 role="candidate" voted_for=2 log=[1]
        301 3 state term=2 role="candidate" voted_for=3
        302 3 send to=2 kind="vote" body={"term":2,"granted":false}
        303 4 send to=2 kind="vote" body={"term":2,"granted":false}
        304 5 state term=2 voted_for=2
        305 6 send to=2 kind="vote" body={"term":2,"granted":false,"reason":"busy"}
        500 4 state term=3 role="leader""#,
    )]);
    let expected = "  Term 2, at 300 ms. Nobody is seen to win.
    P2 stood, and P5 voted for it.
    P3 refused P2: it had voted for itself.
    P4 refused P2: its own log ends with entry 2 of term 1, and the candidate's with entry 1 of term 1.
    P6 refused P2: busy.
    P3 stood, and no other node is seen to vote for it.
  Term 3, at 500 ms. P4 won, after 400 ms with no leader.";
    assert!(report(&all).contains(expected), "{}", report(&all));
}

#[test]
fn clusters_are_judged_apart_and_the_first_broken_one_is_shown() {
    let wins = |cluster: &str, time: u32, node: u32| {
        lines(&format!(
            r#"{time} {node} state term=1 role="leader" cluster="{cluster}""#
        ))
    };
    let sound = read(&[wins("b", 5, 2), wins("a", 1, 1)]);
    assert_eq!(json_of(&sound)["cluster"], "b");
    assert_eq!(json_of(&sound)["violations"], json!([]));
    let unsound = read(&[wins("b", 5, 2), wins("a", 1, 1), wins("a", 2, 3)]);
    assert_eq!(json_of(&unsound)["cluster"], "a");
    assert_eq!(unsound.choose(Some("b")), Ok(1));
    assert!(
        unsound
            .choose(Some("c"))
            .unwrap_err()
            .to_string()
            .ends_with("has `a`, `b`")
    );
}

#[test]
fn unknown_lines_are_counted_with_their_causes_and_a_cut_last_line_is_not() {
    let odd = lines("4 1 dance\n5 1 state term=\"x\"");
    let all = read(&[format!(
        "=== RUN Test\n{}\n{odd}{{\"time\":6,\"no",
        lines(RIVALS)
    )]);
    assert_eq!(all.unknown.count, 3);
    let report = report(&all);
    for expected in [
        "f0:1  === RUN Test",
        "`dance` is not one of",
        "`term` must be a whole number from 0 up, not \"x\"",
    ] {
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn a_file_is_read_alike_however_it_was_saved() {
    let clean = lines(RIVALS);
    let utf16 = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let windows = format!("\u{feff}{}", clean.replace('\n', " \r\n\t"));
    for bytes in [
        utf16,
        windows.into_bytes(),
        clean.trim_end().into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', ",\n").into(),
    ] {
        let all = Recordings::read(vec![File::decode("f0".into(), bytes)]).unwrap();
        assert_eq!(json_of(&all), json_of(&read(&[&clean])));
    }
}

#[test]
fn a_file_with_nothing_usable_or_past_a_limit_is_refused_with_the_reason() {
    assert!(refusal("PASS".into()).contains("with `time`, `node` and `event`"));
    for (bytes, cause) in [
        (&b" \n"[..], "is empty"),
        (b"\x1f\x8b\x08\0", "is compressed"),
        (b"PK\x03\x04", "is compressed"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r{\n{", "is not a text file"),
        (b"[\n  {\n", "is one JSON array"),
    ] {
        let error = Recordings::read(vec![File::decode("f".into(), bytes.into())]).err();
        assert!(
            error
                .unwrap()
                .to_string()
                .starts_with(&format!("f {cause}"))
        );
    }
    assert!(
        refusal(r#"{"node":1,"event":"boot"}"#.into()).contains("run.jsonl:1, `time` is missing")
    );
    assert!(refusal("\n".repeat(MAX_LINES + 1)).contains("at most 2000000 lines"));
    let nodes = (0..65).map(|it| lines(&format!("0 {it} boot")));
    assert_eq!(
        refusal(nodes.collect()),
        "run.jsonl:65: a cluster can have at most 64 nodes"
    );
    let clusters = (0..=MAX_CLUSTERS).map(|it| lines(&format!("0 1 boot cluster={it}")));
    assert!(refusal(clusters.collect()).contains("at most 10000 clusters"));
}
