//! What a reader is told and shown on the way from a broken rule to its cause.

use std::pin::pin;
use std::rc::Rc;

use serde_json::json;

use super::cases::lines;
use super::{broken, read, report};
use crate::recordings::{File, Progress, Replay, advance};

fn replay_of(brief: &str) -> Replay {
    Replay::new(Rc::new(read(&[lines(brief)])), 0)
}

fn ones(count: usize) -> String {
    vec!["1"; count].join(",")
}

#[test]
fn a_node_that_drops_what_it_has_committed_is_named_at_once() {
    let with = |next: &str| {
        broken(&read(&[lines(&format!(
            "0 1 state log=[1,1,2] commit=2\n{next}"
        ))]))
    };
    for next in ["1 1 state log=[1]", "1 1 state log=[1,3,3]"] {
        assert_eq!(with(next), ["committed-entry-lost"], "{next}");
    }
    for next in [
        "1 1 state log=[1,1]",
        "1 1 state log=[] log_start=5",
        "1 1 boot\n2 1 state log=[1]",
    ] {
        assert_eq!(with(next), [""; 0], "{next}");
    }
}

#[test]
fn a_lost_entry_is_traced_to_the_line_that_dropped_it_and_stays_in_view() {
    let (long, held, cut) = (ones(200), ones(21), ones(20));
    let mut replay = replay_of(&format!(
        r#"0 1 state term=1 log=[{held}] seq=1
           1 1 state log=[{cut}] seq=2
           2 3 state term=1 log=[{long}] seq=1
           3 3 state commit=21 seq=2
           4 1 state term=2 role="leader" seq=3"#
    ));
    let outline = json!(replay.outline());
    let breach = &outline["breaches"][0];
    let sentence = breach["sentence"].as_str().unwrap();
    assert!(
        sentence.ends_with("P1 once had entry 21 of term 1, and dropped it."),
        "{sentence}"
    );
    let evidence = breach["evidence"].as_array().unwrap().iter();
    let places = Vec::from_iter(evidence.map(|it| &it[1]["place"]));
    assert_eq!(places, ["f0:2", "f0:3", "f0:4", "f0:5"]);
    for _ in places {
        let frame = replay.frame();
        assert!(frame.log_focus == Some(21) && frame.log_start < 20);
        replay.back();
    }
    replay.step();
    let caption = replay.frame().moment.unwrap().caption.to_string();
    assert!(caption.starts_with("P1 drops entry 21."), "{caption}");
}

#[test]
fn a_majority_that_elects_nobody_is_explained() {
    let with = |arrival: u32| {
        report(&read(&[
            lines(&format!(
                r#"0 1 boot voters=[1,2,3]
               1 1 state term=1 role="candidate" voted_for=1
               2 2 state term=1 voted_for=1
               {arrival} 1 receive from=2 kind="vote" body={{"term":1,"granted":true}}"#
            )),
            lines("5 1 state term=2"),
        ]))
    };
    assert!(
        with(9).contains("too few of the votes are seen to reach P1"),
        "{}",
        with(9)
    );
    assert!(with(3).contains("their votes reached P1"), "{}", with(3));
}

#[test]
fn a_verdict_says_what_to_look_for_or_how_much_is_unknown() {
    let said = report(&read(&[lines("0 1 state term=2\n1 1 state term=1")]));
    assert!(
        said.contains("The rule is term-falls. Look for a term taken"),
        "{said}"
    );
    let said = report(&read(&[lines(r#"0 1 STATE term=2 role="leader""#)]));
    assert!(
        said.contains("It lacks the data to judge 4 of the 8."),
        "{said}"
    );
}

#[test]
fn the_page_dates_an_election_by_its_first_line_as_the_report_does() {
    let replay = replay_of("0 2 boot\n429.9 1 state term=1 role=\"candidate\"\n430.1 1 send to=2");
    let election = &replay.elections(0, 1)[0];
    assert_eq!((election.time, election.began.time), (429, 430));
}

#[test]
fn what_if_says_how_it_numbers_the_entries() {
    let mut replay = replay_of("0 1 state term=3 log=[2,3] log_start=14");
    replay.step();
    assert!(
        replay
            .what_if()
            .unwrap()
            .contains("entry 15 of the recording is entry 1 here")
    );
}

#[test]
fn opening_pauses_often_and_its_progress_rises_to_the_whole() {
    let line = |it| {
        lines(&format!(
            "{it} {} state term={it} cluster={}",
            it % 3,
            it % 2
        ))
    };
    let files = [0..3_000, 3_000..4_000]
        .map(|it| File::decode("f".into(), String::from_iter(it.map(line)).into()));
    let progress = Progress::default();
    let mut work = pin!(Replay::open(files.into(), None, progress.clone()));
    let mut done = 0.0;
    while advance(work.as_mut()).is_none() {
        assert!((0.0..0.1).contains(&(progress.done() - done)), "{done}");
        done = progress.done();
    }
    assert!((done - 1.0).abs() < 1e-9, "{done}");
}
