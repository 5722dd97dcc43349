//! Whatever a program replies, and whatever an assignment says, the fault is theirs and not ours.

use super::{Monkey, cases, mutate, refused_or_used};
use crate::assignments::Assignment;
use crate::programs::{Brief, Host, HostError, Program};
use crate::scenario::{Scenario, catalogue};
use crate::session::Session;
use crate::tests::engine::{json, outcome, scenario};

#[rustfmt::skip]
const SOUND: &[&str] = &[
    r#""state": {"n": [1, 2]}"#, r#""durable": 7"#, r#""leader": 1"#, r#""leader": null"#,
    r#""epoch": 2"#, r#""committed": ["x"]"#, r#""committed": ["x", {"y": 1}]"#, r#""say": "{ $me }""#,
    r#""send": [{"to": 1, "kind": "a", "body": {"id": 1}}]"#, r#""send": []"#,
    r#""send": [{"to": 2, "kind": "b", "heartbeat": true}]"#,
    r#""timers": [{"name": "t", "after": [1, 30]}]"#, r#""timers": [{"name": "t", "after": null}]"#,
];

#[rustfmt::skip]
const ODD: &[&str] = &[
    "0", "-1", "1.5", "1e400", "99", "4294967296", "18446744073709551616", "null", "true", "[]", "{}",
    "[9, 1]", "[[[[[[]]]]]]", r#""""#, r#""\u0000""#, r#""\ud800""#, r#""é""#, "", "}", "\"",
];

/// Mostly sound replies, some with an odd value in place of a number.
struct Babbler(Monkey);

impl Host for Babbler {
    fn ask(&mut self, _: &str) -> Result<String, HostError> {
        let monkey = &mut self.0;
        let mut reply = match monkey.below(12) {
            0 => r#"{"draw": 2}"#.into(),
            _ => format!(
                "{{{}, {}}}",
                monkey.pick(&SOUND[..8]),
                monkey.pick(&SOUND[8..])
            ),
        };
        let digits: Vec<usize> = reply
            .match_indices(char::is_numeric)
            .map(|it| it.0)
            .collect();
        if !digits.is_empty() && monkey.below(12) == 0 {
            let place = monkey.pick(&digits);
            reply.replace_range(place..=place, monkey.pick(ODD));
        }
        Ok(reply)
    }

    fn start_afresh(&mut self) {}
}

fn babbler(seed: u64, brief: Brief) -> Program {
    Program::new(brief, Some(Box::new(Babbler(Monkey::new(seed)))))
}

#[test]
fn any_replies_give_a_run_that_saves_and_replays() {
    let mut failed = 0;
    let mut finished = 0;
    for seed in cases(300) {
        let mut lesson = scenario(
            "algorithm = 'program'\nshape = 'complete'\nnodes = [1, 2, 3]\nuntil = 60\n\
             events = [{ at = 0, start = 3 }, { at = 5, crash = 2 }, { at = 25, restart = 2 }]",
        );
        lesson.run.adopt(&babbler(seed, Brief::default()));
        lesson.run.until_known(crate::sim::Sim::finished);
        let live = outcome(&lesson);
        assert_eq!(outcome(&scenario(&lesson.to_toml())), live, "seed {seed}");
        match live["violations"]
            .to_string()
            .contains(crate::protocol::Property::FAILED_STEP)
        {
            true => failed += 1,
            false => finished += 1,
        }
        let mut session = Session::open(lesson.into());
        for _ in 0..10 {
            session.step();
            json(&session.frame());
        }
    }
    assert!(failed > 0 && finished > 0, "{failed} to {finished}");
}

#[test]
fn mutated_assignments_are_refused_or_marked() {
    let names = catalogue::program_names().into_iter();
    let corpus: Vec<String> = (names.filter(|it| it.starts_with("assignment/")))
        .map(|name| catalogue::find(&name).unwrap().to_toml())
        .collect();
    let mut marked = 0;
    let mut refused = 0;
    for seed in cases(120) {
        let monkey = &mut Monkey::new(seed);
        let [text, donor] = [(); 2].map(|()| &corpus[monkey.below(corpus.len())]);
        let (lesson, rubric) = text.split_at(text.find("[assignment").unwrap());
        let text = format!("{lesson}{}", mutate(rubric, donor, monkey));
        let marks = Scenario::from_toml(&text).and_then(|lesson| {
            let assignment = Assignment::of(&lesson)?;
            let brief = Brief::clone(&lesson.run.program().unwrap().brief);
            assignment.mark(&babbler(seed, brief), &mut |_| {})
        });
        match marks {
            Ok(marks) => {
                assert!(
                    !marks.passed && (0.0..1.0).contains(&marks.score),
                    "seed {seed}"
                );
                marked += 1;
            }
            Err(error) => {
                assert!((1..600).contains(&error.message.len()), "{error}\n{text}");
                refused += 1;
            }
        }
    }
    assert!(marked > 0 && refused > 0, "{marked} to {refused}");
}

#[test]
fn mutated_properties_are_refused_or_declared() {
    let text = include_str!("../../../../tests/properties/paxos.toml");
    let [before, properties, after] = Vec::from_iter(text.split("'''"))[..] else {
        panic!("the properties are its one long text");
    };
    refused_or_used(cases(300), |monkey| {
        let properties = mutate(properties, properties, monkey);
        let text = format!("{before}'''{properties}\n'''{after}");
        let outcome = Scenario::from_toml(&text).and_then(|lesson| {
            Assignment::of(&lesson)?;
            let saved = lesson.to_toml();
            assert_eq!(scenario(&saved).to_toml(), saved);
            Ok(())
        });
        (text, outcome)
    });
}
