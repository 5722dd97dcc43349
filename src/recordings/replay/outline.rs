//! What does not change as a recording plays: its nodes, its evidence and its elections.

use serde::Serialize;

use super::Replay;
use crate::protocol::{Id, Millis};
use crate::recordings::files::{Files, Place};
use crate::sim::Position;
use crate::views::NodeName;
use crate::words::Text;

const MOST_CHANGES: usize = 200;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RecordingView {
    pub files: Vec<String>,
    pub summary: Text,
    pub nodes: Vec<Id>,
    pub names: Vec<NodeName>,
    /// How long most messages take.
    pub hop: Millis,
    pub has_logs: bool,
    pub clusters: Vec<ClusterView>,
    /// The index of the one on show.
    pub cluster: usize,
    /// The earliest first.
    pub breaches: Vec<BreachView>,
    /// What to say if there are none.
    pub acquittal: Text,
    pub elections: usize,
    /// The first changes of the members.
    pub changes: Vec<(Position, Text)>,
    /// How many lines were not understood, and the first of them.
    pub unknown: usize,
    pub unknown_lines: Vec<LineView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClusterView {
    pub name: Text,
    pub is_broken: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct BreachView {
    pub claim: Text,
    pub sentence: Text,
    pub property: String,
    pub hint: Text,
    pub evidence: Vec<(Position, LineView)>,
}

/// A line as it was written.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct LineView {
    pub place: String,
    pub text: String,
    /// What is wrong with it. It may be blank.
    pub flaw: Text,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ElectionView {
    pub term: u64,
    /// The time of its first line, whose moment may end a little later.
    pub time: Millis,
    pub began: Position,
    pub won: Option<Position>,
    pub outcome: Text,
    /// Who stood, who voted, and why others did not.
    pub account: Vec<Text>,
}

impl LineView {
    fn of(files: &Files, place: &Place, flaw: Text) -> LineView {
        LineView {
            place: files.address(place),
            text: files.quote(place),
            flaw,
        }
    }
}

impl Replay {
    pub fn outline(&self) -> RecordingView {
        let (all, recording) = (&self.all, self.recording());
        let run = &recording.run;
        let clusters = all.clusters.iter().map(|it| ClusterView {
            name: it.label(),
            is_broken: it.is_broken(),
        });
        let quote = |&line: &usize| {
            let view = LineView::of(&all.files, &run.lines[line].place, Text::default());
            (self.showing(line), view)
        };
        let breaches = recording.breaches().map(|(rule, breach)| BreachView {
            claim: rule.claim.clone(),
            sentence: breach.sentence.clone(),
            property: rule.property.into(),
            hint: rule.hint.clone(),
            evidence: breach.evidence.iter().map(quote).collect(),
        });
        let unknown = all.unknown.first.iter();
        let changes = recording.facts.membership.changes.iter().take(MOST_CHANGES);
        RecordingView {
            files: all.files.names().map(String::from).collect(),
            summary: recording.summary(),
            nodes: run.nodes.ids(0..run.nodes.len()),
            names: NodeName::all(&run.nodes.names),
            hop: self.traffic.hop,
            has_logs: self.states.has_logs,
            clusters: clusters.collect(),
            cluster: self.chosen,
            breaches: breaches.collect(),
            acquittal: recording.acquittal(),
            elections: recording.elections.len(),
            changes: changes
                .map(|it| (self.showing(it.line), it.sentence(run)))
                .collect(),
            unknown: all.unknown.count,
            unknown_lines: unknown
                .map(|(place, flaw)| LineView::of(&all.files, place, flaw.clone()))
                .collect(),
        }
    }

    /// Some of the elections, in the order of their terms and counting from 0.
    pub fn elections(&self, first: usize, count: usize) -> Vec<ElectionView> {
        let recording = self.recording();
        let elections = recording.elections.iter().skip(first).take(count);
        let views = elections.map(|election| ElectionView {
            term: election.term,
            time: self.time_of(election.line),
            began: self.showing(election.line),
            won: election
                .winners()
                .filter_map(|it| it.won)
                .max()
                .map(|it| self.showing(it)),
            outcome: election.outcome(&recording.run),
            account: election.account(&recording.run, &recording.facts),
        });
        views.collect()
    }

    /// The index of the election that began last.
    pub fn latest_election(&self) -> Option<usize> {
        let elections = self.recording().elections.iter().enumerate();
        let begun = elections.filter(|(_, it)| (it.line as u64) < self.position.step);
        begun.max_by_key(|(_, it)| it.line).map(|it| it.0)
    }
}
