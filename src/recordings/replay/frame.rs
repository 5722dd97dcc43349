//! Everything on screen at one instant of a recording.

use std::ops::Range;

use itertools::Itertools;

use super::Replay;
use super::messages::extras;
use super::states::Shown;
use crate::protocol::{Cell, Field, Figure, Id, Stamp};
use crate::recordings::event::{Exit, Role};
use crate::recordings::log::Log;
use crate::recordings::membership::Standing;
use crate::recordings::nodes::Node;
use crate::recordings::rules::{Judgement, Verdict};
use crate::sim::{Position, Status, Violation};
use crate::views::{ENTRIES_SHOWN, Frame, MonitorView, NodeView, TallyView, Use};
use crate::words::{Text, say};

/// The picture could not show more.
const MOST_IN_FLIGHT: usize = 100;

impl Replay {
    pub fn frame(&mut self) -> Frame {
        let blank = self.blank.frame();
        let recording = self.recording();
        let run = &recording.run;
        let step = self.position.step as usize;
        let named = || {
            run.nodes
                .in_order()
                .map(|it| (it, self.states.at(it, step)))
        };
        let has_members = named().any(|it| it.1.is_member());
        let all = || named().filter(move |it| it.1.is_member() || !has_members);
        let longest = all()
            .filter_map(|(_, it)| Some(it.log.as_ref()?.len()))
            .max();
        let ends = all().filter_map(|(_, it)| it.log.as_ref()?.last());
        let focus = self.entry_in_question().or(ends.max().map(|it| it.index));
        let (focus, room) = (focus.unwrap_or(0), ENTRIES_SHOWN as u64);
        let log_start = longest
            .unwrap_or(0)
            .min(focus + room / 2)
            .saturating_sub(room);
        let entries = log_start + 1..log_start + 2 * room;
        let is_drawn = |id: Id| all().any(|it| run.nodes.id(it.0) == id);
        let leaders = all().filter(|(_, it)| it.leads());
        let rightful = leaders.clone().max_set_by_key(|(_, it)| it.term);
        let rightful = rightful.iter().map(|it| it.0).exactly_one().ok();
        let flights = self.traffic.during(step, step).rev().take(MOST_IN_FLIGHT);
        let passed = recording.breaches().filter(|(_, it)| it.line() < step);
        let violations = passed.map(|(rule, breach)| Violation {
            property: rule.property.into(),
            time: self.time_of(breach.line()),
            sentence: breach.sentence.clone(),
        });
        let moments = self.moments_passed();
        Frame {
            position: self.position,
            at_start: self.position == Position::default(),
            finished: self.position >= self.end(),
            endless: false,
            nodes: all()
                .map(|(node, it)| self.node(node, it, rightful, &entries))
                .collect(),
            messages: flights
                .filter_map(|it| self.message_in_full(it.first))
                .filter(|it| is_drawn(it.name.from) && is_drawn(it.name.to))
                .collect(),
            log_start: usize::try_from(log_start).unwrap_or(usize::MAX),
            log_focus: usize::try_from(focus).ok(),
            uses: Vec::from_iter(self.traffic.has_heartbeats().then_some(Use::Heartbeat)),
            options: Vec::new(),
            leaders: leaders.map(|it| run.nodes.id(it.0)).collect(),
            counts: self.traffic.counts(step),
            violations: violations.collect(),
            monitors: recording
                .judgements
                .iter()
                .map(|it| monitor(it, step))
                .collect(),
            moments: moments as u64,
            moment: moments.checked_sub(1).map(|it| self.moment(it)),
            recent: self.last_sent(2),
            ..blank
        }
    }

    /// The entry that the latest moment is evidence on, or else the first that it drops.
    fn entry_in_question(&self) -> Option<u64> {
        let recording = self.recording();
        let lines = self.lines_of_moment(self.moments_passed().checked_sub(1)?);
        let (first, last) = (lines[0], lines[lines.len() - 1]);
        let breaches = recording.breaches().map(|it| it.1);
        let mut shown = breaches.filter(|it| it.evidence.contains(&last));
        shown.find_map(|it| it.entry).or_else(|| {
            let node = recording.run.lines[first].event.node;
            let [before, after] = [first, last + 1].map(|it| self.states.at(node, it));
            Some(after.dropped_since(before)?.0)
        })
    }

    fn node(
        &self,
        node: Node,
        shown: &Shown,
        rightful: Option<Node>,
        entries: &Range<u64>,
    ) -> NodeView {
        let run = &self.recording().run;
        let id = |node| run.nodes.id(node);
        let stamp = shown.term.map(|term| Stamp {
            label: say!(epoch_term { term }),
            short: term.into(),
            shade: term as u32,
        });
        let cells = |log: &Log| {
            let cell = |index| Cell {
                label: log.term_at(index).map(Text::from).unwrap_or_default(),
                value: Text::default(),
                shade: log.term_at(index).unwrap_or(0) as u32,
                settled: index <= shown.commit.unwrap_or(0).max(log.start()),
            };
            (entries.start..entries.end.min(log.len() + 1))
                .map(cell)
                .collect()
        };
        let log = shown.log.as_deref().map(cells).unwrap_or_default();
        // A leader that records nothing of its own may well be leading.
        let is_recorded = |it: &Node| self.states.at(*it, usize::MAX).role.is_some();
        NodeView {
            id: id(node),
            name: id(node).label(),
            status: match shown.down {
                Some(Exit::Crash) => Status::Crashed,
                Some(Exit::Stop) => Status::Left,
                None => Status::Up,
            },
            leads: shown.leads(),
            leader: shown.leader.map(id),
            mistaken: shown
                .leader
                .filter(is_recorded)
                .is_some_and(|it| Some(it) != rightful),
            electing: shown.stands(),
            role: match &shown.role {
                _ if shown.down == Some(Exit::Crash) => say!(role_crashed),
                _ if shown.down == Some(Exit::Stop) => say!(recording_role_stopped),
                _ if shown.standing == Standing::Learner => say!(role_learner),
                Some(role) => role.text(),
                None => say!(recording_role_unknown),
            },
            badge: Text::default(),
            fields: self.fields(node, shown),
            figure: Figure {
                stamp,
                vote: shown.voted_for.map(id),
                log: self.states.has_logs.then_some(log),
                ..Figure::default()
            },
            tally: self.tally(node, shown),
            timers: Vec::new(),
            next: None,
            previous: None,
        }
    }

    /// Those that are known, and then the other keys of the node's last `state` line.
    fn fields(&self, node: Node, shown: &Shown) -> Vec<Field> {
        let (run, facts) = (&self.recording().run, &self.recording().facts);
        let vote = shown.voted_for.map(|it| run.name(it));
        let known = [
            (say!(field_term), shown.term.map(Text::from)),
            (say!(field_voted_for), vote),
            (
                say!(field_last_in_log),
                shown.log.as_ref().and_then(|it| it.last()).map(Text::from),
            ),
            (say!(field_committed), shown.commit.map(Text::from)),
        ];
        let known = known.map(|(name, value)| Field::worded(name, value.unwrap_or_default(), ()));
        let latest = facts.around(node, self.position.step as usize)[0];
        let others = latest.into_iter().flat_map(|it| extras(run, it.line));
        known.into_iter().chain(others).collect()
    }

    /// The answers that a candidate has been given so far, whether or not they have reached it.
    fn tally(&self, node: Node, shown: &Shown) -> Option<TallyView> {
        let (run, facts) = (&self.recording().run, &self.recording().facts);
        let term = shown.term.filter(|_| shown.role == Some(Role::Candidate))?;
        let is_past = |line: usize| (line as u64) < self.position.step;
        let line = self.position.step.saturating_sub(1) as usize;
        let voters = facts.membership.known_to(node, line).voters;
        let grants = |voter: Node| {
            let mut votes = facts.votes.get(&(term, voter)).into_iter().flatten();
            voter == node || votes.any(|it| it.candidate == node && is_past(it.line))
        };
        let refuses = |voter| {
            facts
                .refusals
                .get(&(term, node, voter))
                .is_some_and(|it| is_past(it.line))
        };
        let those = |test: &dyn Fn(Node) -> bool| -> Vec<Id> {
            run.nodes.ids(voters.iter().filter(|&it| test(it)))
        };
        Some(TallyView {
            granted: those(&grants),
            refused: those(&|it| !grants(it) && refuses(it)),
            silent: those(&|it| !grants(it) && !refuses(it)),
            needed: voters.majority() as u32,
        })
    }
}

fn monitor(rule: &Judgement, step: usize) -> MonitorView {
    let violated = rule.breach().is_some_and(|it| it.line() < step);
    MonitorView {
        property: rule.property.into(),
        claim: rule.claim.clone(),
        violated,
        undecided: match &rule.verdict {
            Verdict::Unknown(reason) => Some(reason.clone()),
            Verdict::Broken(_) if !violated => Some(say!(recording_broken_later)),
            _ => None,
        },
    }
}
