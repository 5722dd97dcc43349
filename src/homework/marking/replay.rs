//! Marks one link. Only the student's actions are trusted: they are replayed on the instructor's
//! own set-up.

use super::links::read_link;
use super::ownership::answers_to;
use super::sheet::Entry;
use super::{Outcome, shortened};
use crate::homework::challenge::{actions_of, judge};
use crate::homework::script_of;
use crate::scenario::link::{self, Contents};
use crate::scenario::{Challenge, Draw, Error, Result, Scenario, Student};
use crate::sim::{Action, Event, Position, Run};
use crate::words::{Text, say};

/// A link may unpack to the lesson's own size and this much more, many times any budget's worth.
const ROOM_FOR_ACTIONS: usize = 64 << 10;

/// What one link comes to, whatever the other rows hold.
#[derive(Clone)]
pub(super) struct Judgement {
    pub outcome: Outcome,
    pub actions: Option<usize>,
    pub reasons: Vec<Text>,
    pub flags: Vec<Text>,
    /// The ring and the actions, which a copy keeps even if it is saved at another instant.
    pub work: Option<String>,
    /// The name that the link's ring was drawn for, if the row answers to it.
    pub drawn_for: Option<String>,
}

impl Judgement {
    /// Actions that were meant for another ring could still meet the goal, by luck.
    pub fn disown(&mut self, name: &str) {
        let name = Text::verbatim(shortened(name));
        self.outcome = Outcome::Fail;
        self.reasons = vec![say!(marking_other_ring)];
        self.flags = vec![say!(marking_flag_other_name { name })];
    }

    fn without_replay(outcome: Outcome, reason: Text) -> Judgement {
        Judgement {
            outcome,
            actions: None,
            reasons: vec![reason],
            flags: Vec::new(),
            work: None,
            drawn_for: None,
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
        let owner = self.owner(&link, entry);
        let is_anothers = self.challenge.personal.is_some() && owner.is_none();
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
            drawn_for: owner.map(|it| it.name.clone()),
        };
        if let Some(stranger) = link.scenario.student().filter(|_| is_anothers) {
            judgement.disown(&stranger.name);
        } else if substance(theirs) != substance(&replay) {
            judgement.flags.push(say!(marking_flag_other_setup));
        } else if actions <= self.challenge.budget && !link.has_trace_of(theirs) {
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
        let student = match self.owner(&link, entry) {
            Some(student) => student.clone(),
            None => Student::new(&entry.person.name, draw)?,
        };
        Ok((link, self.lesson.clone().drawn_for(student)))
    }

    /// Whose ring the link holds, if it is the row's student's.
    ///
    /// The seed is made again from the name, so that an edited link cannot choose its own ring.
    fn owner<'a>(&self, link: &'a Contents, entry: &Entry) -> Option<&'a Student> {
        let student = self.challenge.personal.and(link.scenario.student())?;
        let is_drawn_by =
            |draw| Student::new(&student.name, draw).is_ok_and(|it| it.seed == student.seed);
        let is_drawn = is_drawn_by(Draw::Spelling) || is_drawn_by(Draw::Letters);
        (is_drawn && answers_to(entry, &student.name)).then_some(student)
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

/// The set-up and the script as text, without the captions, which an author may change at any time.
fn substance(run: &Run) -> String {
    let mut script = Scenario::new(script_of(run)).for_handing_in().run;
    script.events.retain(|event| event.action != Action::Note);
    script.events.iter_mut().for_each(|it| it.stop = false);
    Scenario::new(script).to_link_text()
}

/// The script's run, with each of the student's actions where it stood among the events of its
/// instant: to start just before a crash is not to start just after it.
pub(super) fn with_actions_of(script: &Run, attempt: &Run) -> Run {
    let scripted = places(&script.events).map(|(place, event)| match event.action {
        Action::Note => ((place, 1), event.clone()),
        _ => (
            (
                Place {
                    notes: usize::MAX,
                    ..place
                },
                1,
            ),
            event.clone(),
        ),
    });
    let actions = places(&attempt.events).filter(|(_, event)| event.by_student);
    let actions = actions.map(|(place, event)| {
        // The page never fixes what chance gives, so an edited link may not.
        let action = Event {
            step: event.step,
            by_student: true,
            ..Event::new(event.at, event.action.clone())
        };
        ((place, 0), action)
    });
    let mut events: Vec<_> = scripted.chain(actions).collect();
    events.sort_by_key(|(order, _)| *order);
    Run {
        events: events.into_iter().map(|(_, it)| it).collect(),
        ..script.clone()
    }
}

/// Where an event stands. Notes count last, so that a new one moves no action past a fault.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    instant: (u64, u64),
    /// How many of the script's actions come before it in that instant.
    scripted: usize,
    /// How many notes have come since the last of those.
    notes: usize,
}

fn places(events: &[Event]) -> impl Iterator<Item = (Place, &Event)> {
    let instants = events.chunk_by(|a, b| (a.at, a.step) == (b.at, b.step));
    instants.flat_map(|instant| {
        instant.iter().scan(Place::default(), |next, event| {
            next.instant = (event.at, event.step);
            let place = *next;
            match event.action {
                _ if event.by_student => {}
                Action::Note => next.notes += 1,
                _ => (next.scripted, next.notes) = (next.scripted + 1, 0),
            }
            Some((place, event))
        })
    })
}

fn work_in(run: &Run) -> String {
    let mut run = run.clone();
    run.events.retain(|event| event.by_student);
    Scenario::new(run).for_handing_in().to_link_text()
}

/// An error is worded as a clause.
fn as_sentence(error: &Error) -> Text {
    Text::sentences([say!(marking_unreadable {
        cause: Text::verbatim(&error.message)
    })])
}
