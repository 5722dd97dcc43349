//! Marks one link. Only the student's actions are trusted: they are replayed on the instructor's
//! own set-up.

use super::links::read_link;
use super::ownership::is_named_in;
use super::sheet::Entry;
use super::{Outcome, shortened};
use crate::homework::challenge::{actions_of, judge};
use crate::homework::script_of;
use crate::scenario::link::{self, Contents, same_script};
use crate::scenario::{Challenge, Draw, Error, Result, Scenario, Student};
use crate::sim::{Event, Position, Run};
use crate::words::{Text, say};

/// A link may unpack to the lesson's own size and this much more, many times any budget's worth.
const ROOM_FOR_ACTIONS: usize = 64 << 10;

/// What one link comes to, whatever the other rows hold.
pub(super) struct Judgement {
    pub outcome: Outcome,
    pub actions: Option<usize>,
    pub reasons: Vec<Text>,
    pub flags: Vec<Text>,
    /// The ring and the actions, which a copy keeps even if it is saved at another instant.
    pub work: Option<String>,
}

impl Judgement {
    fn without_replay(outcome: Outcome, reason: Text) -> Judgement {
        Judgement {
            outcome,
            actions: None,
            reasons: vec![reason],
            flags: Vec::new(),
            work: None,
        }
    }
}

pub(super) struct Examiner {
    lesson: Scenario,
    challenge: Challenge,
    max_link_bytes: usize,
}

impl Examiner {
    pub fn new(mut lesson: Scenario) -> Result<Examiner> {
        let challenge = lesson.challenge.clone();
        let challenge = challenge.ok_or_else(|| Error::new(say!(marking_no_challenge)))?;
        lesson.run = script_of(&lesson.run);
        Ok(Examiner {
            max_link_bytes: lesson.to_toml().len() + ROOM_FOR_ACTIONS,
            lesson,
            challenge,
        })
    }

    pub fn title(&self) -> &str {
        &self.lesson.title
    }

    pub fn judge(&self, entry: &Entry) -> Judgement {
        if entry.link.is_empty() {
            return Judgement::without_replay(Outcome::Unreadable, say!(marking_no_link));
        }
        let (link, lesson) = match self.open(entry) {
            Ok(opened) => opened,
            Err(error) => {
                return Judgement::without_replay(Outcome::Unreadable, as_sentence(&error));
            }
        };
        let theirs = &link.scenario.run;
        if let Some(reason) = other_algorithm(theirs, &lesson.run) {
            return Judgement::without_replay(Outcome::Fail, reason);
        }
        let actions = actions_of(&theirs.events).count();
        let replay = with_actions_of(&lesson.run, theirs);
        let verdict = match judge(&self.challenge, &replay) {
            Ok(verdict) => verdict,
            Err(error) => {
                return Judgement::without_replay(Outcome::Unreadable, as_sentence(&error));
            }
        };
        let mut judgement = Judgement {
            outcome: if verdict.solved {
                Outcome::Pass
            } else {
                Outcome::Fail
            },
            actions: Some(actions),
            reasons: verdict.reasons,
            flags: Vec::new(),
            work: (actions > 0).then(|| work_in(theirs)),
        };
        if let Some(name) = other_student(&link.scenario, &lesson) {
            // Actions that were meant for another ring could still meet the goal, by luck.
            judgement.outcome = Outcome::Fail;
            judgement.reasons = vec![say!(marking_other_ring)];
            judgement.flags.push(say!(marking_flag_other_name { name }));
        } else if !same_script(theirs, &replay) {
            judgement.flags.push(say!(marking_flag_other_setup));
        } else if actions <= self.challenge.budget && !link.has_trace_of(&replay) {
            judgement.flags.push(say!(marking_flag_other_trace));
        }
        judgement
    }

    /// A link to the run that was judged, from its start.
    pub fn link_to_replay(&self, entry: &Entry) -> Result<String> {
        let (link, mut lesson) = self.open(entry)?;
        if let Some(reason) = other_algorithm(&link.scenario.run, &lesson.run) {
            return Err(Error::new(reason));
        }
        lesson.run = with_actions_of(&lesson.run, &link.scenario.run);
        link::make(&lesson, Position::default())
    }

    /// The row's link, and the lesson as the row's student should have had it.
    fn open(&self, entry: &Entry) -> Result<(Contents, Scenario)> {
        let link = read_link(&entry.link, self.max_link_bytes)?;
        let Some(draw) = self.challenge.personal else {
            return Ok((link, self.lesson.clone()));
        };
        let student = match link
            .scenario
            .student()
            .filter(|it| self.belongs_to(it, entry, draw))
        {
            Some(student) => student.clone(),
            None => Student::new(&entry.person.name, draw)?,
        };
        Ok((link, self.lesson.clone().drawn_for(student)))
    }

    /// The seed is made again from the name, so that an edited link cannot choose its own ring.
    fn belongs_to(&self, student: &Student, entry: &Entry, draw: Draw) -> bool {
        let is_drawn_by =
            |draw| Student::new(&student.name, draw).is_ok_and(|it| it.seed == student.seed);
        // Version 1 set the built-in challenges too, and its links are marked as it marked them.
        let is_old = is_drawn_by(Draw::Letters);
        let likeness = if is_old && self.lesson.name.is_some() {
            Draw::Letters
        } else {
            draw
        };
        (is_old || is_drawn_by(draw)) && is_named_in(&student.name, entry, likeness)
    }
}

fn other_algorithm(theirs: &Run, ours: &Run) -> Option<Text> {
    let (found, wanted) = (&theirs.setup.algorithm.info, &ours.setup.algorithm.info);
    (found.name != wanted.name).then(|| {
        say!(marking_other_algorithm {
            found: found.title.clone(),
            wanted: wanted.title.clone()
        })
    })
}

fn other_student(linked: &Scenario, lesson: &Scenario) -> Option<Text> {
    let (theirs, expected) = (linked.student()?, lesson.student()?);
    (theirs.seed != expected.seed).then(|| Text::verbatim(shortened(&theirs.name)))
}

/// The script's run, with each of the student's actions where it stood among the events of its
/// instant: to start just before a crash is not to start just after it.
pub(super) fn with_actions_of(script: &Run, attempt: &Run) -> Run {
    let scripted = places(&script.events).map(|(place, event)| ((place, 1), event));
    let actions = places(&attempt.events).filter(|(_, event)| event.by_student);
    let actions = actions.map(|(place, event)| ((place, 0), event));
    let mut events: Vec<_> = scripted.chain(actions).collect();
    events.sort_by_key(|(order, _)| *order);
    Run {
        events: events.into_iter().map(|(_, it)| it.clone()).collect(),
        ..script.clone()
    }
}

/// Each event after its instant, and the number of scripted events before it in that instant.
fn places(events: &[Event]) -> impl Iterator<Item = ((u64, u64, usize), &Event)> {
    let instants = events.chunk_by(|a, b| (a.at, a.step) == (b.at, b.step));
    instants.flat_map(|instant| {
        instant.iter().scan(0, |scripted, event| {
            let place = (event.at, event.step, *scripted);
            *scripted += usize::from(!event.by_student);
            Some((place, event))
        })
    })
}

fn work_in(run: &Run) -> String {
    let mut run = run.clone();
    run.events.retain(|event| event.by_student);
    Scenario::new(run).to_toml()
}

/// An error is worded as a clause.
fn as_sentence(error: &Error) -> Text {
    Text::sentences([say!(marking_unreadable {
        cause: Text::verbatim(&error.message)
    })])
}
