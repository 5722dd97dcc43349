//! Marks one link. Only the student's actions are trusted: they are replayed on the instructor's
//! own set-up.

use super::actions::{in_names_of, with_actions_of};
use super::links::read_link;
use super::ownership::answers_to;
use super::sheet::Entry;
use super::{RowVerdict, shortened};
use crate::homework::challenge::{Verdict, judge, spent_on};
use crate::homework::ending::ending;
use crate::homework::script_of;
use crate::programs::{Brief, Program};
use crate::protocol::Property;
use crate::scenario::link::{self, Contents};
use crate::scenario::{Challenge, Draw, Error, Result, Scenario, Student};
use crate::sim::{Action, Position, Run};
use crate::words::{Text, say};

/// A link may unpack to the lesson's own size and this much more, many times any budget's worth.
const ROOM_FOR_ACTIONS: usize = 64 << 10;

/// What one link comes to, whatever the other rows hold.
#[derive(Clone)]
pub(super) struct Judgement {
    pub outcome: RowVerdict,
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
        self.outcome = RowVerdict::Fail;
        self.reasons = vec![say!(marking_other_ring)];
        self.flags = vec![say!(marking_flag_other_name { name })];
    }

    fn without_replay(outcome: RowVerdict, reason: Text) -> Judgement {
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

/// A student's link, and the instructor's lesson with the link's actions in it.
pub(super) struct Replay {
    link: Contents,
    pub lesson: Scenario,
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
        if (lesson.run.program()).is_some_and(|it| it.brief.source.is_none()) {
            return Err(Error::new(say!(marking_no_source)));
        }
        lesson.run = script_of(&lesson.run);
        Ok(Examiner {
            max_link_bytes: lesson.to_toml().len() + ROOM_FOR_ACTIONS,
            lesson,
            challenge,
        })
    }

    /// The lesson with no student's actions. Its program starts afresh, so no row affects another.
    pub fn script(&self) -> Scenario {
        let mut lesson = self.lesson.clone();
        lesson.run.forget_steps();
        lesson
    }

    pub fn title(&self) -> &str {
        &self.lesson.title
    }

    /// A row that has nothing to replay gets its judgement at once.
    pub fn replay(&self, entry: &Entry) -> std::result::Result<Replay, Judgement> {
        let unreadable = |reason| Judgement::without_replay(RowVerdict::Unreadable, reason);
        if entry.link.is_empty() {
            return Err(unreadable(say!(marking_no_link)));
        }
        let opened = self.open(entry);
        let (mut link, mut lesson) = opened.map_err(|it| unreadable(as_sentence(&it)))?;
        let theirs = &mut link.scenario.run;
        if let Some(reason) = other_algorithm(theirs, &lesson.run) {
            return Err(Judgement::without_replay(RowVerdict::Fail, reason));
        }
        if let Some(brief) = theirs.program().map(|it| Brief::clone(&it.brief)) {
            // A link's saved steps are never played, not even for a flag.
            theirs.adopt(&Program::new(brief, None));
        }
        let attempt = in_names_of(&mut lesson.run, theirs);
        lesson.run = with_actions_of(&lesson.run, &attempt);
        Ok(Replay { link, lesson })
    }

    pub fn judge(&self, entry: &Entry, Replay { link, lesson }: Replay) -> Judgement {
        let theirs = &link.scenario.run;
        let replay = lesson.run;
        let actions = spent_on(&theirs.events);
        let (outcome, reasons) = match self.verdict(&replay) {
            Ok(Verdict {
                solved: true,
                reasons,
            }) => (RowVerdict::Pass, reasons),
            Ok(Verdict { reasons, .. }) => (RowVerdict::Fail, reasons),
            Err(error) => (RowVerdict::Unmarked, vec![as_sentence(&error)]),
        };
        let owner = self.owner(&link, entry);
        let is_anothers = self.challenge.personal.is_some() && owner.is_none();
        let mut judgement = Judgement {
            outcome,
            actions: Some(actions),
            reasons,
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

    fn verdict(&self, replay: &Run) -> Result<Verdict> {
        let verdict = judge(&self.challenge, replay)?;
        // A program that breaks down elects nobody and sends nothing, which could meet a goal.
        let is_asked_for = self.challenge.goal.violation.as_ref();
        let is_asked_for = is_asked_for.is_some_and(|it| it.name == Property::no_step_fails().name);
        if verdict.solved && replay.program().is_some() && !is_asked_for {
            ending(replay)?;
        }
        Ok(verdict)
    }

    /// A link to the run that was judged, from its start.
    pub fn link_to_replay(&self, entry: &Entry) -> Result<String> {
        let replay = self.replay(entry);
        let replay = replay.map_err(|it| Error::new(Text::sentences(it.reasons)))?;
        link::make(&replay.lesson, Position::default())
    }

    /// The row's link, and the lesson as the row's student should have had it.
    fn open(&self, entry: &Entry) -> Result<(Contents, Scenario)> {
        let link = read_link(&entry.link, self.max_link_bytes)?;
        let Some(draw) = self.challenge.personal else {
            return Ok((link, self.script()));
        };
        let student = match self.owner(&link, entry) {
            Some(student) => student.clone(),
            None => Student::new(&entry.person.name, draw)?,
        };
        Ok((link, self.script().drawn_for(student)))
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
    let found = &theirs.setup.algorithm.info;
    let wanted = &ours.setup.algorithm.info;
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
