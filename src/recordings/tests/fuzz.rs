//! Whatever a file holds, it opens or is refused, and every view of it can be made.

use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::engine_runs::{BEHIND, run_of, text_of};
use super::etcd::{JSON, TEXT, TRACE};
use super::members::CHANGES;
use super::recorder::record;
use crate::recordings::{File, Recordings, Replay, Report};
use crate::sim::Position;
use crate::tests::dice::Dice;
use crate::tests::fuzz_cases;
use crate::views::Lookahead;

const KEYS: &[&str] = &[
    "time",
    "node",
    "event",
    "cluster",
    "incarnation",
    "seq",
    "voters",
    "learners",
    "role",
    "term",
    "voted_for",
    "leader",
    "log",
    "log_start",
    "commit",
    "to",
    "from",
    "kind",
    "id",
    "reply_to",
    "heartbeat",
    "body",
    "text",
];

fn odd_values() -> Vec<Json> {
    let most = 1_u64 << 53;
    let values = json!([
        null, true, 0, 1, 2, 3, -1, 0.5, -4e15, 4e15, 1e300, most, u64::MAX, "", "1", "é\u{1b}[2J<b>{ $x }", "boot",
        "crash", "stop", "members", [1, 2], [4], "state", "send", "receive", "lost", "note", "leader", "candidate", "vote", [], [3, 0, most], [[1]],
        { "term": most, "granted": true }, { "term": 2, "granted": false }, { "prevLogIndex": most, "entries": most }
    ]);
    values.as_array().unwrap().clone()
}

fn mutated(sound: &[Json], dice: &mut Dice) -> Vec<u8> {
    let (mut lines, values) = (sound.to_vec(), odd_values());
    for _ in 0..dice.between(1, 80) {
        let [this, other] = [(); 2].map(|()| dice.between(0, lines.len() as u64 - 1) as usize);
        let key = *dice.pick(KEYS);
        match dice.between(0, 9) {
            0 => lines.swap(this, other),
            1 => lines.push(lines[this].clone()),
            2 => drop(lines[this].as_object_mut().unwrap().remove(key)),
            3 | 4 => lines[this][key] = lines[other][key].clone(),
            _ => lines[this][key] = dice.pick(&values).clone(),
        }
    }
    damaged(text_of(&lines), dice)
}

/// Moves and repeats the lines of a log, and changes their words and numbers.
fn garbled(sound: &str, dice: &mut Dice) -> Vec<u8> {
    const WORDS: &[&str] = &[
        "",
        "0",
        "1",
        "9007199254740992",
        "18446744073709551615",
        "leader",
        "é",
        "{",
        ")",
    ];
    let mut lines: Vec<String> = sound.lines().map(String::from).collect();
    for _ in 0..dice.between(1, 40) {
        let [this, other] = [(); 2].map(|()| dice.between(0, lines.len() as u64 - 1) as usize);
        let word_of = |line: &str, dice: &mut Dice| {
            let words: Vec<&str> = line.split(|it: char| !it.is_alphanumeric()).collect();
            dice.pick(&words).to_string()
        };
        let old = word_of(&lines[this], dice);
        match dice.between(0, 5) {
            0 => lines.swap(this, other),
            1 => lines[this] = lines[other].clone(),
            2 | 3 => lines[this] = lines[this].replacen(&old, &word_of(&lines[other], dice), 1),
            _ => lines[this] = lines[this].replacen(&old, dice.pick::<&str>(WORDS), 1),
        }
    }
    damaged(lines.join("\n"), dice)
}

fn damaged(text: String, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    for _ in 0..dice.between(0, 3) {
        let at = dice.between(0, bytes.len() as u64 - 1) as usize;
        bytes[at] = dice.between(0, 255) as u8;
    }
    bytes.truncate(dice.between(0, 4 * bytes.len() as u64) as usize);
    bytes
}

#[test]
fn fuzz_no_file_makes_the_reader_or_a_view_fail() {
    let (sound, _) = record(&run_of(BEHIND), 100);
    let mut opened = 0;
    for seed in fuzz_cases(150) {
        let dice = &mut Dice::new(seed);
        let logs = [TEXT[0], JSON, TRACE, CHANGES];
        let files = (0..dice.between(1, 2)).map(|it| {
            let bytes = match logs.get(seed as usize % (2 * logs.len())) {
                Some(log) => garbled(log, dice),
                None => mutated(&sound, dice),
            };
            File::decode(it.to_string(), bytes)
        });
        let Ok(all) = Recordings::read(files.collect()) else {
            continue;
        };
        opened += 1;
        let chosen = all.choose(None).unwrap();
        let broken = json!(Report::of(&all, chosen))["violations"]
            .as_array()
            .unwrap()
            .len();
        assert_eq!(
            super::report(&all).contains("no broken rule"),
            broken == 0,
            "{seed}"
        );

        let mut replay = Replay::new(Rc::new(all), chosen);
        assert_eq!(replay.frame().violations.is_empty(), broken == 0, "{seed}");
        let _ = json!([replay.outline()]);
        let _ = json!((
            replay.elections(0, 9),
            replay.story(Lookahead::Shown),
            replay.what_if()
        ));
        let end = replay.timeline().end;
        for _ in 0..6 {
            let before = replay.frame().position;
            match dice.between(0, 3) {
                0 => replay.seek(Position {
                    step: dice.between(0, 99),
                    time: end * dice.between(0, 100) / 100,
                }),
                1 => replay.next_stop(),
                2 => replay.step(),
                _ => {
                    replay.back();
                    assert!(
                        replay.frame().at_start || replay.frame().position < before,
                        "{seed}"
                    );
                }
            }
            let _ = json!((
                replay.frame(),
                replay.diagram(before.time, end, Lookahead::Hidden)
            ));
        }
        replay.play(u64::MAX);
        replay.moments(0, usize::MAX);
    }
    assert!(opened > 100, "{opened}");
}
