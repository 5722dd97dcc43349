//! A run of somebody's own Raft, read from its logs.
//!
//! ```text
//! files ──sources──▶ events ──order──▶ lines ──▶ facts ──▶ elections and rules ──▶ report
//! ```
//!
//! A recording may lack any line, and its clocks may disagree. So no rule compares the times of
//! two nodes, and none takes silence for evidence unless the lines are numbered.

mod draft;
mod elections;
mod event;
mod facts;
mod files;
mod log;
mod membership;
mod nodes;
mod order;
mod progress;
mod reader;
mod replay;
#[cfg(not(target_arch = "wasm32"))]
mod report;
mod rules;
mod sources;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::protocol::Id;
use crate::words::{Text, say};
use elections::Election;
use event::{Event, Message, What};
use facts::Facts;
pub(crate) use files::File;
use files::{Files, Place};
use nodes::{Node, Nodes};
pub(crate) use progress::Progress;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use progress::advance;
pub(crate) use reader::{MAX_BYTES, Recordings, too_large};
pub(crate) use replay::Replay;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use report::{Report, write_plainly};
use rules::Judgement;

/// The run of one cluster.
pub(crate) struct Recording {
    /// Its `cluster` key, which is empty if it has none.
    pub name: String,
    run: Transcript,
    facts: Facts,
    elections: Vec<Election>,
    judgements: Vec<Judgement>,
}

/// One cluster's events, with each cause before its effects.
struct Transcript {
    files: Arc<Files>,
    nodes: Nodes,
    lines: Vec<Line>,
    /// How many events came from nodes that had already been killed. They are left out.
    posthumous: usize,
    /// How far the clock that was most behind has been put forward, in milliseconds.
    skew: f64,
}

/// An event, and where it stands among the others. Lines refer to each other by index.
struct Line {
    event: Event<Node>,
    place: Place,
    /// Milliseconds since the first line, on a clock that all nodes share. It never falls.
    at: f64,
    /// How many times its node has restarted.
    life: u32,
    /// Its file, if that lists this node's events in the order in which they happened.
    stream: Option<u32>,
    /// For a receive or a loss, the send. For a send, its first receive, or else its loss.
    partner: Option<u32>,
}

impl Recording {
    async fn of(name: String, run: Transcript, progress: Progress) -> Recording {
        let facts = Facts::of(&run, progress.part(0.7)).await;
        let elections = elections::list(&run, &facts);
        progress.made(0.1).await;
        let judgements = rules::judge(&run, &facts);
        progress.made(0.2).await;
        Recording {
            name,
            elections,
            judgements,
            facts,
            run,
        }
    }

    pub fn is_broken(&self) -> bool {
        self.breaches().next().is_some()
    }

    /// How much it holds, and what was done to put it in order.
    fn summary(&self) -> Text {
        let run = &self.run;
        let size = say!(recording_summary {
            events: run.lines.len(),
            nodes: Id::list(&run.nodes.ids(0..run.nodes.len())),
            duration: run.lines.last().map_or(0, |it| it.at as u64)
        });
        let (skew, count) = (run.skew as u64, run.posthumous);
        let skew = (skew > 0).then(|| say!(recording_skew { skew }));
        let posthumous = (count > 0).then(|| say!(recording_posthumous { count }));
        Text::sentences([size].into_iter().chain(skew).chain(posthumous))
    }

    /// What to say if no rule is broken.
    fn acquittal(&self) -> Text {
        let verdicts = self.judgements.iter().map(|it| &it.verdict);
        let unknown = verdicts.filter(|it| matches!(it, rules::Verdict::Unknown(_)));
        say!(recording_nothing_broken {
            unknown: unknown.count(),
            rules: self.judgements.len()
        })
    }

    fn label(&self) -> Text {
        match self.name.as_str() {
            "" => say!(recording_unnamed_cluster),
            name => Text::verbatim(name),
        }
    }

    /// The rules that were broken, the earliest first.
    fn breaches(&self) -> impl Iterator<Item = (&Judgement, &rules::Breach)> {
        let all = self.judgements.iter();
        let mut broken: Vec<_> = all.filter_map(|it| Some((it, it.breach()?))).collect();
        broken.sort_by_key(|(_, breach)| breach.line());
        broken.into_iter()
    }
}

impl Transcript {
    fn name(&self, node: Node) -> Text {
        self.nodes.id(node).into()
    }

    fn partner(&self, line: usize) -> Option<usize> {
        self.lines[line].partner.map(|it| it as usize)
    }

    fn rpc(&self, line: usize) -> Option<event::Rpc> {
        Some(self.lines[line].event.what.message()?.rpc)
    }

    /// Whether it is a send that is known to have arrived.
    fn is_delivered(&self, line: usize) -> bool {
        let is_receive = |it: usize| matches!(self.lines[it].event.what, What::Receive(_));
        matches!(self.lines[line].event.what, What::Send(_))
            && self.partner(line).is_some_and(is_receive)
    }

    /// Two lines of one node that have one time, and lie in two files, could be in either order.
    fn is_surely_before(&self, earlier: usize, later: usize) -> bool {
        let (a, b) = (&self.lines[earlier], &self.lines[later]);
        let share_a_file = a.stream.is_some() && a.stream == b.stream;
        earlier < later && (share_a_file || a.event.time < b.event.time)
    }
}

impl Line {
    /// Its message, with the sender and the receiver, if it names both.
    fn message(&self) -> Option<(&Message<Node>, Node, Node)> {
        let message = self.event.what.message()?;
        Some((message, message.from?, message.to?))
    }
}
