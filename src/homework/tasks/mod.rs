//! Names each thing that a lesson scores by what it asks, so that a score stays with its task
//! when lessons are reordered, retitled or replaced. Platforms store these IDs: keep them.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::Serialize;

use super::script_of;
use crate::scenario::{Answer, Challenge, Scenario};
use crate::sim::{Action, Run, Setup};
use crate::words::in_english;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Tasks {
    pub challenge: Option<String>,
    pub quiz: Option<String>,
    pub assignment: Option<String>,
}

impl Scenario {
    /// A student's program has none to ask.
    pub(crate) fn has_built_in_questions(&self) -> bool {
        self.built_in_questions && self.run.program().is_none()
    }
}

impl Tasks {
    pub fn of(lesson: &Scenario) -> Tasks {
        // A challenge is not outweighed by questions that its author did not write.
        let asks = !lesson.questions.is_empty()
            || (lesson.has_built_in_questions() && lesson.challenge.is_none());
        let has_quiz = asks && !lesson.withheld_controls().contains(&"quiz");
        Tasks {
            challenge: lesson.challenge.as_ref().map(|it| challenge_id(lesson, it)),
            quiz: has_quiz.then(|| quiz_id(lesson)),
            assignment: assignment_id(lesson),
        }
    }
}

/// Its checks alone name it, because the rest of the lesson holds the student's own program.
fn assignment_id(lesson: &Scenario) -> Option<String> {
    let rubric = lesson.run.program()?.brief.rubric.as_ref()?;
    let mut checks = serde_json::to_value(rubric).ok()?;
    checks.sort_all_objects();
    Some(checksum(&checks.to_string()))
}

fn challenge_id(lesson: &Scenario, challenge: &Challenge) -> String {
    let mut task = Scenario::new(as_set(lesson));
    let (hint, personal, student) = Default::default();
    task.challenge = Some(Challenge {
        hint,
        personal,
        student,
        ..challenge.clone()
    });
    id(&task)
}

/// Lessons that ask the same questions share it, unless a key depends on their runs.
pub(crate) fn quiz_id(lesson: &Scenario) -> String {
    let needs_run = (lesson.questions.iter()).any(|it| matches!(it.answer, Answer::FromRun(_)));
    let mut task = Scenario::new(if needs_run {
        as_set(lesson)
    } else {
        idle(&lesson.run)
    });
    task.built_in_questions = lesson.built_in_questions;
    task.questions.clone_from(&lesson.questions);
    task.questions
        .iter_mut()
        .for_each(|it| it.explanation.clear());
    id(&task)
}

/// The run without its captions, or anything that depends on the student.
fn as_set(lesson: &Scenario) -> Run {
    let mut run = script_of(&lesson.run);
    run.events.retain(|event| event.action != Action::Note);
    for event in &mut run.events {
        (event.say, event.stop) = (None, false);
    }
    if lesson.draw().is_some() {
        run.setup.seed ^= lesson.student().map_or(0, |it| it.seed.into());
        run.setup.nodes.sort_unstable();
    }
    run
}

fn idle(run: &Run) -> Run {
    Run {
        setup: Setup::new(&run.setup.algorithm),
        events: Vec::new(),
        until: None,
    }
}

/// Defaults are left out, so that an option which a later release adds changes no ID.
fn id(task: &Scenario) -> String {
    let (text, defaults) =
        in_english(|| (task.to_toml(), Scenario::new(idle(&task.run)).to_toml()));
    let lines = text
        .lines()
        .filter(|line| !defaults.lines().any(|it| it == *line));
    let name = task.run.setup.algorithm.info.name.as_str();
    let substance: String = [name]
        .into_iter()
        .chain(lines)
        .flat_map(str::split_whitespace)
        .collect();
    checksum(&substance)
}

fn checksum(substance: &str) -> String {
    format!(
        "{:08x}",
        Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(substance.as_bytes())
    )
}

#[cfg(all(test, feature = "instructor"))]
mod tests {
    use super::*;
    use crate::homework::challenge::tests::Attempt;

    const LESSON: &str = "title = 'Week 3'\nalgorithm = 'chang-roberts'\nnodes = [3, 1, 2, 4]
        events = [{ at = 0, crash = 2, say = 'Look' }]
        questions = [{ prompt = 'Why?', choices = ['a', 'b'], answer = 1, explanation = 'So.' }]
        challenge = { goal = { messages = 8 }, allow = ['start'], budget = 1, hint = 'Hm', personal = 'name' }";

    fn tasks(text: &str) -> Tasks {
        Tasks::of(&Scenario::from_toml(text).unwrap())
    }

    #[test]
    fn ids_are_those_that_platforms_hold() {
        let Tasks {
            challenge, quiz, ..
        } = tasks(LESSON);
        let built_in = tasks("algorithm = 'raft'").quiz;
        assert_eq!(
            [challenge, quiz, built_in].map(Option::unwrap),
            ["3393a57d", "9772880e", "cda86f18"]
        );
    }

    #[test]
    fn an_assignment_is_one_task_whatever_program_it_holds() {
        let lesson = "algorithm = 'program'\nnodes = [1, 2]\n[program]\nsource = 'pass'
            [[assignment.checks]]\nname = 'All'\nstarters = 'all'";
        let original = tasks(lesson);
        assert!(original.assignment.is_some() && original.quiz.is_none());
        assert_eq!(tasks(&lesson.replace("pass", "mine = 1")), original);
        assert_ne!(tasks(&lesson.replace("'all'", "'one'")), original);
        let saved = Scenario::from_toml(lesson).unwrap().to_toml();
        assert_eq!(tasks(&saved), original);
    }

    #[test]
    fn an_id_changes_with_what_is_asked_and_with_nothing_else() {
        let original = tasks(LESSON);
        for (from, to, challenge_stays, quiz_stays) in [
            ("Week 3", "Week 4", true, true),
            ("Look", "See", true, true),
            ("Hm", "Ah", true, true),
            ("So.", "Thus.", true, true),
            ("'name'", "true", true, true),
            ("crash = 2", "crash = 1", false, true),
            ("messages = 8", "messages = 9", false, true),
            ("budget = 1", "budget = 2", false, true),
            (
                "nodes",
                "options = { watchdog = false }\nnodes",
                false,
                true,
            ),
            ("Why?", "How?", true, false),
            ("answer = 1", "answer = 2", true, false),
            ("nodes", "built_in_questions = false\nnodes", true, false),
            ("chang-roberts", "le-lann", false, false),
        ] {
            let changed = tasks(&LESSON.replace(from, to));
            let stays = (
                changed.challenge == original.challenge,
                changed.quiz == original.quiz,
            );
            assert_eq!(stays, (challenge_stays, quiz_stays), "{to}");
        }
        let mut attempt = Attempt::new(Scenario::from_toml(LESSON).unwrap(), "Student 1");
        let linked = Scenario::open(&attempt.act("start = 1").link())
            .unwrap()
            .scenario;
        assert_eq!(Tasks::of(&linked), original);
    }
}
