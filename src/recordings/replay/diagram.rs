//! The space-time diagram of a stretch of a recording.

use super::Replay;
use super::states::Shown;
use crate::protocol::{Millis, Reply};
use crate::recordings::event::{Exit, What};
use crate::recordings::nodes::Node;
use crate::views::diagram::{Arrow, Condition, Fate, MAX_ARROWS, Pin, PinKind, Span};
use crate::views::{Diagram, Lookahead, Story};
use crate::words::say;

/// A crowded diagram ends after so many lines. Most messages take two.
const MAX_LINES: usize = 2 * MAX_ARROWS;

impl Replay {
    /// From `from` to `to`, both included, or as far as fits.
    pub fn diagram(&self, from: Millis, to: Millis, lookahead: Lookahead) -> Diagram {
        let run = &self.recording().run;
        let first = self.lines_before(from);
        let mut to = to.max(from);
        let mut end = self.lines_before(to.saturating_add(1));
        if end - first > MAX_LINES {
            end = first + MAX_LINES;
            to = self.time_of(end - 1);
        }
        let mut drawn_to = to;
        if lookahead == Lookahead::Hidden {
            end = end.min(self.position.step as usize).max(first);
            drawn_to = self.position.time.clamp(from, to);
        }
        let flights = self.traffic.during(first, end).take(MAX_LINES);
        let arrows = flights.filter_map(|flight| {
            let message = self.message(flight.first)?;
            let fate = match run.lines[flight.last].event.what {
                What::Receive(_) if flight.last < end => Fate::Arrived,
                What::Lost(_) if flight.last < end => Fate::Lost,
                _ => Fate::Flying,
            };
            Some(Arrow {
                name: message.name,
                label: message.label,
                short: message.short,
                heartbeat: message.heartbeat,
                routine: message.routine,
                refuses: message.answer == Some(Reply::No),
                shade: message.shade,
                from: message.sent_at,
                to: message.due_at,
                fate,
            })
        });
        let spans = run
            .nodes
            .in_order()
            .flat_map(|it| self.spans(it, (first, from), (end, drawn_to)));
        Diagram {
            from,
            to,
            drawn_to,
            lanes: run.nodes.ids(0..run.nodes.len()),
            arrows: arrows.collect(),
            spans: spans.collect(),
            pins: (first..end).flat_map(|it| self.pins(it)).collect(),
            ..Diagram::of(self.blank.history(), 0, 0, Lookahead::Hidden)
        }
    }

    /// The whole recording, without the stretches in which there are only heartbeats.
    pub fn story(&self, lookahead: Lookahead) -> Story {
        let moments = match lookahead {
            Lookahead::Shown => self.moments.len(),
            Lookahead::Hidden => self.moments_passed(),
        };
        let times: Vec<Millis> = (0..moments)
            .filter_map(|it| Some(self.end_of_moment(it)?.time))
            .collect();
        let draw = |from, to| self.diagram(from, to, lookahead);
        Story::told(&times, self.traffic.hop, self.end().time, draw)
    }

    /// Each bound is a step and a time.
    fn spans(
        &self,
        node: Node,
        (first, from): (usize, Millis),
        (end, to): (usize, Millis),
    ) -> Vec<Span> {
        let id = self.recording().run.nodes.id(node);
        let condition = |shown: &Shown| match shown {
            _ if shown.down.is_some() || !shown.is_member() => Some(Condition::Down { node: id }),
            _ => shown.leads().then(|| Condition::Leads {
                node: id,
                epoch: shown.term.map(|term| say!(epoch_term { term })),
            }),
        };
        let changes = self.states.between(node, first, end).iter();
        let changes = changes.map(|(line, shown)| (condition(shown), self.time_of(*line)));
        let mut holding = (condition(self.states.at(node, first)), from);
        let mut spans = Vec::new();
        for (next, now) in changes.chain([(None, to)]) {
            if next != holding.0 {
                let (ended, from) = std::mem::replace(&mut holding, (next, now));
                spans.extend(ended.map(|condition| Span {
                    condition,
                    from,
                    to: now,
                }));
            }
        }
        spans
    }

    fn pins(&self, line: usize) -> impl Iterator<Item = Pin> {
        let recording = self.recording();
        let event = &recording.run.lines[line].event;
        let [before, after] = [line, line + 1].map(|it| self.states.at(event.node, it));
        let stands = after.stands() && (!before.stands() || before.term != after.term);
        let mut breaches = recording.judgements.iter().filter_map(|it| it.breach());
        let kinds = [
            (
                PinKind::Crash,
                matches!(event.what, What::Down(Exit::Crash)),
            ),
            (PinKind::Start, stands),
            (PinKind::Elected, after.leads() && !before.leads()),
            (PinKind::Violation, breaches.any(|it| it.line() == line)),
        ];
        kinds
            .into_iter()
            .filter(|it| it.1)
            .map(move |(kind, _)| Pin {
                time: self.time_of(line),
                node: recording.run.nodes.id(event.node),
                kind,
                value: None,
            })
    }
}
