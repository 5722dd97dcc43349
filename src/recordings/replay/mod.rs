//! A recording being played. It gives the page the same values that a simulated run does.
//!
//! A position's step is the number of lines that have happened.

mod captions;
mod diagram;
mod frame;
mod messages;
mod outline;
mod states;
mod what_if;

use std::rc::Rc;

use itertools::Itertools;

use super::event::{Exit, What};
use super::progress::{PREPARING, finish};
use super::{File, Progress, Recording, Recordings};
use crate::protocol::Millis;
use crate::scenario::Scenario;
use crate::session::Session;
use crate::sim::{Position, Run, Setup};
use crate::views::{Mark, MarkKind, Timeline};
use crate::words::{Names, Text, say};
use messages::Traffic;
use states::States;

/// One caption tells of so many lines at most, which lie within so many milliseconds.
const MOMENT_LINES: usize = 24;
const MOMENT_LENGTH: f64 = 5.0;
/// A scrubber has room for far fewer.
const MOST_MARKS: usize = 400;

pub(crate) struct Replay {
    all: Rc<Recordings>,
    chosen: usize,
    states: States,
    traffic: Traffic,
    /// The lines that are worth a caption, which heartbeats are not.
    notable: Vec<usize>,
    /// Where each moment's lines end in `notable`.
    moments: Vec<usize>,
    /// Each line at which a node wins, with the win's index in the facts. Ascending.
    wins: Vec<(usize, usize)>,
    position: Position,
    /// It supplies whatever a recording has no say in, such as the picture's layout.
    blank: Session,
}

impl Replay {
    /// Reads files, and replays the cluster that [`Recordings::choose`] picks.
    pub async fn open(
        files: Vec<File>,
        cluster: Option<String>,
        progress: Progress,
    ) -> Result<Replay, Text> {
        let all = Recordings::read_in_pieces(files, &progress).await?;
        let chosen = all.choose(cluster.as_deref())?;
        Ok(Replay::prepare(Rc::new(all), chosen, progress.part(PREPARING)).await)
    }

    pub fn new(all: Rc<Recordings>, chosen: usize) -> Replay {
        finish(Replay::prepare(all, chosen, Progress::default()))
    }

    /// It stands at the first broken rule, or else at the start.
    async fn prepare(all: Rc<Recordings>, chosen: usize, progress: Progress) -> Replay {
        let recording = &all.clusters[chosen];
        let states = States::of(&recording.run, &recording.facts.membership);
        progress.made(0.5).await;
        let traffic = Traffic::of(&recording.run);
        progress.made(0.5).await;
        let wins = recording.facts.wins.iter().enumerate();
        let raft = crate::scenario::find_algorithm("raft").expect("Raft is built in");
        let blank = Run {
            setup: Setup::new(raft),
            events: Vec::new(),
            until: None,
        };
        let mut replay = Replay {
            states,
            traffic,
            wins: wins
                .map(|(index, win)| (win.line, index))
                .sorted()
                .collect(),
            notable: Vec::new(),
            moments: Vec::new(),
            position: Position::default(),
            blank: Session::open(Scenario::new(blank).into()),
            all: all.clone(),
            chosen,
        };
        replay.find_moments();
        if let Some((_, breach)) = recording.breaches().next() {
            replay.position = replay.after(breach.line());
        }
        replay
    }

    /// Another cluster of the same files.
    pub fn of_cluster(&self, index: usize) -> Replay {
        Replay::new(self.all.clone(), index.min(self.all.clusters.len() - 1))
    }

    pub fn names(&self) -> &Names {
        &self.recording().run.nodes.names
    }

    fn recording(&self) -> &Recording {
        &self.all.clusters[self.chosen]
    }

    /// A moment is one thing that a node did, with the states and the sends that follow from it.
    fn find_moments(&mut self) {
        let recording = &self.all.clusters[self.chosen];
        let lines = &recording.run.lines;
        let evidence = recording.breaches().flat_map(|(_, it)| &it.evidence);
        // A moment ends at each of these, so that the page can stand just there.
        let stops = evidence.copied().chain(self.wins.iter().map(|it| it.0));
        let stops = stops.sorted().collect_vec();
        let is_stop = |index: usize| stops.binary_search(&index).is_ok();
        let is_state = |index: usize| lines[index].event.what.state().is_some();
        // A caption compares two states, so an entry that came and went between them would be missed.
        let drops = |index: usize| {
            let [before, after] =
                [index, index + 1].map(|it| self.states.at(lines[index].event.node, it));
            after.dropped_since(before).is_some()
        };
        let mut begun = 0;
        for (index, line) in lines.iter().enumerate() {
            let is_news = match &line.event.what {
                What::State(_) => false,
                What::Members(_) => !recording.facts.membership.changes_at(index).is_empty(),
                what => what.message().is_none_or(|it| !it.heartbeat),
            };
            if !(is_news || is_stop(index) || self.states.changes_at(line.event.node, index)) {
                continue;
            }
            if let (Some(&first), Some(&last)) = (self.notable.get(begun), self.notable.last()) {
                let follows = matches!(line.event.what, What::State(_) | What::Send(_))
                    && lines[first].event.node == line.event.node
                    && line.at - lines[first].at <= MOMENT_LENGTH
                    && self.notable.len() - begun < MOMENT_LINES
                    && !is_stop(last)
                    && !(is_state(last) && is_state(index) && (drops(last) || drops(index)));
                if !follows {
                    begun = self.notable.len();
                    self.moments.push(begun);
                }
            }
            self.notable.push(index);
        }
        (self.moments).extend((!self.notable.is_empty()).then_some(self.notable.len()));
    }

    fn lines_of_moment(&self, moment: usize) -> &[usize] {
        let start = moment.checked_sub(1).map_or(0, |it| self.moments[it]);
        &self.notable[start..self.moments[moment]]
    }

    fn end_of_moment(&self, moment: usize) -> Option<Position> {
        Some(self.after(self.notable[self.moments.get(moment)? - 1]))
    }

    fn moments_passed(&self) -> usize {
        let step = self.position.step as usize;
        (self.moments).partition_point(|&end| self.notable[end - 1] < step)
    }

    fn time_of(&self, line: usize) -> Millis {
        self.recording().run.lines[line].at as Millis
    }

    /// Where the run stands once a line has happened.
    fn after(&self, line: usize) -> Position {
        Position {
            step: line as u64 + 1,
            time: self.time_of(line),
        }
    }

    /// The same, but once the line's whole moment has, so that the caption tells of it.
    fn showing(&self, line: usize) -> Position {
        let moment = (self.moments).partition_point(|&end| self.notable[end - 1] < line);
        let is_told = moment < self.moments.len() && self.lines_of_moment(moment).contains(&line);
        let end = self.end_of_moment(moment).filter(|_| is_told);
        end.unwrap_or(self.after(line))
    }

    fn end(&self) -> Position {
        self.after(self.recording().run.lines.len() - 1)
    }

    /// How many lines come before a time.
    fn lines_before(&self, time: Millis) -> usize {
        let lines = &self.recording().run.lines;
        lines.partition_point(|line| (line.at as Millis) < time)
    }

    /// Goes to a step, or as near to it as lies at `time`.
    pub fn seek(&mut self, Position { step, time }: Position) {
        let time = time.min(self.end().time);
        let (least, most) = (self.lines_before(time), self.lines_before(time + 1));
        let step = step.clamp(least as u64, most as u64);
        self.position = Position { step, time };
    }

    /// The time of the next caption.
    pub fn upcoming(&self) -> Option<Millis> {
        let next = self.end_of_moment(self.moments_passed());
        let end = Some(self.end()).filter(|&end| self.position < end);
        next.or(end).map(|it| it.time)
    }

    /// Moves towards `time`, but halts at the first caption, and says if it did.
    pub fn play(&mut self, time: Millis) -> bool {
        let next = self.end_of_moment(self.moments_passed());
        let reached = next.filter(|it| it.time <= time);
        self.seek(reached.unwrap_or(Position {
            step: u64::MAX,
            time: time.max(self.position.time),
        }));
        reached.is_some()
    }

    pub fn step(&mut self) {
        self.play(Millis::MAX);
    }

    pub fn back(&mut self) {
        let passed = (0..self.moments_passed()).rev();
        let mut ends = passed.filter_map(|it| self.end_of_moment(it));
        self.position = ends.find(|&it| it < self.position).unwrap_or_default();
    }

    /// Goes to the next crash, restart, change of members, win or broken rule, or else to the end.
    pub fn next_stop(&mut self) {
        let stops = self.marks().into_iter().map(|it| it.position);
        let next = stops.filter(|&it| it > self.position).min();
        self.position = next.unwrap_or(self.end());
    }

    pub fn timeline(&self) -> Timeline {
        let (broken, others): (Vec<_>, Vec<_>) =
            (self.marks().into_iter()).partition(|it| matches!(it.kind, MarkKind::Violation));
        let every = others.len().div_ceil(MOST_MARKS).max(1);
        Timeline {
            end: self.end().time,
            marks: others.into_iter().step_by(every).chain(broken).collect(),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let recording = self.recording();
        let run = &recording.run;
        let turns = self.states.turns.iter().map(|&line| {
            let node = run.name(run.lines[line].event.node);
            match run.lines[line].event.what {
                What::Down(Exit::Crash) => {
                    (line, MarkKind::Fault, say!(recording_crashes { node }))
                }
                What::Down(Exit::Stop) => (line, MarkKind::Fault, say!(recording_stops { node })),
                _ => (line, MarkKind::Repair, say!(recording_restarts { node })),
            }
        });
        let wins = recording.facts.wins.iter().map(|win| {
            let node = run.name(win.node);
            (win.line, MarkKind::Elected, say!(mark_elected { node }))
        });
        let breaches = recording.breaches().map(|(rule, breach)| {
            let claim = rule.claim.clone();
            (
                breach.line(),
                MarkKind::Violation,
                say!(mark_broken { claim }),
            )
        });
        let changes = recording.facts.membership.changes.iter();
        let changes = changes.map(|it| (it.line, MarkKind::Repair, it.sentence(run)));
        let marks = turns.chain(changes).chain(wins).chain(breaches);
        let marks = marks.sorted_by_key(|it| it.0);
        let mark = |(line, kind, label)| Mark {
            position: self.showing(line),
            kind,
            label,
        };
        marks.map(mark).collect()
    }
}
