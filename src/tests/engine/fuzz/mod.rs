//! No input may panic or hang the engine. `make fuzz` runs these on many more cases.

mod languages;
mod lessons;
mod programs;
mod submissions;

use std::ops::Range;

use super::built_ins;
use super::monkey::Monkey;
use crate::scenario::{Opened, Result, Scenario, catalogue, link};
use crate::session::Session;
use crate::tests::fuzz_cases as cases;

#[rustfmt::skip]
const SPLINTERS: &[&str] = &[
    "0", "1", "5", "-1", "1.5", "1e400", "nan", "3600000", "999999999", "1000000000000",
    "9223372036854775807", "true", "false", "[]", "[0, 3600000]", "[[1], [2]]", "{}", "''", "'P1'",
    "'store'", "'lock'", "'all'", "1979-05-27", "[", "]", "{", "}", "\"", ",", "=", ".", "\n", "\r",
    "\0", "“", "é", "\u{feff}", "[[events]]\nat = 1\n", "[options]\n", "#",
];

/// Most changes swap one value for another, as those get past the parser and into the engine.
fn mutate(text: &str, donor: &str, monkey: &mut Monkey) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let donated: Vec<&str> = donor.lines().collect();
    // Each change is likely to get the file refused, so most files get only one.
    for _ in 0..=monkey.below(3).min(monkey.below(3)) {
        let index = monkey.below(lines.len());
        let line = lines[index].clone();
        lines[index] = match (monkey.below(8), line.split_once('=')) {
            (0, _) => String::new(),
            (1, _) => monkey.pick(&donated).into(),
            (2, _) | (_, None) => {
                let cut = monkey.below(line.chars().count() + 1);
                let (head, tail): (String, String) = (
                    line.chars().take(cut).collect(),
                    line.chars().skip(cut + 1).collect(),
                );
                format!("{head}{}{tail}", monkey.pick(SPLINTERS))
            }
            (_, Some((key, _))) => format!("{key}= {}", monkey.pick(&SPLINTERS[..22])),
        };
    }
    lines.join("\n")
}

/// `attempt` makes a text and tries it. Enough must be refused, in a sentence, and enough not.
fn refused_or_used(
    cases: Range<u64>,
    mut attempt: impl FnMut(&mut Monkey) -> (String, Result<()>),
) {
    let mut accepted = 0;
    let mut refused = 0;
    for seed in cases {
        match attempt(&mut Monkey::new(seed)) {
            (_, Ok(())) => accepted += 1,
            (text, Err(error)) => {
                refused += 1;
                assert!((1..600).contains(&error.message.len()), "{error}\n{text}");
            }
        }
    }
    assert!(
        accepted * 20 > refused && refused * 20 > accepted,
        "{accepted} to {refused}"
    );
}

/// Whatever was accepted can be saved, opened again and drawn.
fn step_through(opened: Opened, steps: usize) {
    super::scenario(&opened.scenario.to_toml());
    let mut session = Session::open(opened);
    for _ in 0..steps {
        session.travel().step();
        session.frame();
    }
}

/// Opens mutated scenarios with `open`, and uses those that it accepts.
fn fuzz_reader(cases: Range<u64>, open: fn(&str, &mut Monkey) -> Result<Opened>) {
    let programs = catalogue::program_names().into_iter();
    let lessons = built_ins().chain(programs.map(|name| catalogue::find(&name).unwrap()));
    let corpus: Vec<String> = lessons.map(|scenario| scenario.to_toml()).collect();
    refused_or_used(cases, |monkey| {
        let [text, donor] = [(); 2].map(|()| &corpus[monkey.below(corpus.len())]);
        let text = mutate(text, donor, monkey);
        let outcome = open(&text, monkey).map(|opened| step_through(opened, 10));
        (text, outcome)
    });
}

#[test]
fn mutated_files_are_refused_or_run() {
    fuzz_reader(cases(3_000), |text, _| Scenario::open(text));
}

#[test]
fn forged_links_with_a_right_checksum_are_refused_or_run() {
    fuzz_reader(cases(1_000), |text, monkey| {
        // Most headers are sound, so that enough of the runs behind them are read.
        let numbers = [
            "0", "0", "7", "7", "300", "300", "5000", "5000", "5000", "-1",
        ];
        let [step, time] = [(); 2].map(|()| monkey.pick(&numbers));
        let name = monkey.pick(&["", "", "", "", "", "leader-dies", "raft/free-play", "é/"]);
        link::open(&link::from_text(&format!("{step} {time} 0 {name}\n{text}")))
    });
}

#[test]
fn any_sequence_of_calls_leaves_a_consistent_frame() {
    for seed in cases(200) {
        let mut session = Monkey::new(1 << 32 | seed).played(250);
        let frame = session.frame();
        let leading = frame.nodes.iter().filter(|node| node.leads);
        assert!(
            leading.clone().all(|node| node.status.is_alive()),
            "seed {seed}"
        );
        assert_eq!(leading.count(), frame.leaders.len(), "seed {seed}");
        let by_kind: u64 = frame.counts.kinds.iter().map(|(_, count)| count).sum();
        assert_eq!(by_kind, frame.counts.total, "seed {seed}");
        assert!(session.timeline().end >= frame.position.time, "seed {seed}");
    }
}
