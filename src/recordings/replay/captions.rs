//! Says what a moment's lines show, and nothing that they do not.

use itertools::Itertools;

use super::Replay;
use super::messages::{extras, label_of};
use super::states::Shown;
use crate::narration::Moment;
use crate::protocol::{Id, Tone};
use crate::recordings::elections::why_refused;
use crate::recordings::event::{Exit, Purpose, Role, What};
use crate::recordings::files::abridged;
use crate::recordings::nodes::Node;
use crate::words::{Text, say};

impl Replay {
    /// Some of the moments that lie behind, counting from 0.
    pub fn moments(&self, first: usize, count: usize) -> Vec<Moment> {
        let end = first.saturating_add(count).min(self.moments_passed());
        (first..end).map(|it| self.moment(it)).collect()
    }

    pub(super) fn moment(&self, moment: usize) -> Moment {
        let recording = self.recording();
        let run = &recording.run;
        let lines = self.lines_of_moment(moment);
        let (first, last) = (lines[0], lines[lines.len() - 1]);
        let me = run.lines[first].event.node;
        let (before, after) = (self.states.at(me, first), self.states.at(me, last + 1));
        let broken = recording.breaches().filter(|(_, it)| it.line() == last);
        let broken = broken.map(|(_, it)| it.sentence.clone()).collect_vec();
        let won = self.wins.binary_search_by_key(&last, |it| it.0).ok();
        let won = won.map(|it| &recording.facts.wins[self.wins[it].1]);
        let what = &run.lines[first].event.what;
        let (heading, tone) = match what {
            _ if !broken.is_empty() => (say!(recording_heading_broken), Tone::Violation),
            _ if won.is_some() => (say!(recording_heading_elected), Tone::Elected),
            What::Down(Exit::Crash) => (say!(recording_heading_crash), Tone::Fault),
            What::Down(Exit::Stop) => (say!(recording_heading_stop), Tone::Plain),
            What::Members(_) => (say!(recording_heading_members), Tone::Plain),
            What::Lost(_) => (say!(recording_heading_lost), Tone::Lost),
            What::Boot(_) => (say!(recording_heading_boot), Tone::Plain),
            What::Note(_) => (say!(recording_heading_note), Tone::Plain),
            _ if after.stands() && before.term != after.term => {
                (say!(recording_heading_stands), Tone::Plain)
            }
            What::State(_) => (say!(recording_heading_state), Tone::Plain),
            What::Send(_) | What::Receive(_) => (say!(recording_heading_message), Tone::Plain),
        };
        let mut sentences = vec![self.cause(first)];
        let changes = recording.facts.membership.changes_at(first);
        sentences.extend(changes.iter().map(|it| it.sentence(run)));
        if !matches!(what, What::Down(_)) {
            sentences.extend(self.changes(me, before, after));
        }
        sentences.extend(self.sends(lines));
        // A line may be evidence, or a win, though it changes nothing.
        if sentences.iter().all(Text::is_blank) {
            sentences.push(say!(recording_unchanged { node: run.name(me) }));
        }
        sentences.extend(broken.iter().cloned());
        let mut messages = lines
            .iter()
            .filter(|&&it| run.lines[it].event.what.message().is_some());
        let arrived = messages
            .next()
            .filter(|_| matches!(what, What::Receive(_) | What::Lost(_)));
        let unsaid = lines
            .iter()
            .filter(|&&it| run.lines[it].event.what.message().is_none());
        let unsaid = unsaid.flat_map(|&it| extras(run, it));
        let unsaid = unsaid.map(|it| {
            say!(recording_extra {
                name: it.name,
                value: it.value
            })
        });
        let place = Text::verbatim(run.files.address(&run.lines[first].place));
        let source = match Text::series(unsaid.take(8)) {
            none if none.is_blank() => say!(recording_source { place }),
            extras => say!(recording_source_with { place, extras }),
        };
        Moment {
            position: self.after(last),
            node: Some(run.nodes.id(me)),
            heading,
            caption: Text::sentences(sentences),
            say: Some(source),
            stop: !broken.is_empty(),
            rules: Vec::new(),
            tone,
            arrived: arrived.and_then(|&it| self.message(it)),
            sent: lines.iter().filter_map(|&it| self.sent(it)).collect(),
        }
    }

    /// What the first line of a moment tells, unless it is a state or a send.
    fn cause(&self, line: usize) -> Text {
        let run = &self.recording().run;
        let here = &run.lines[line];
        let node = run.name(here.event.node);
        let other = |it: Option<Node>| it.map_or(say!(recording_somebody), |it| run.name(it));
        match &here.event.what {
            What::Boot(_) if here.life == 0 => say!(recording_starts { node }),
            What::Boot(_) => say!(recording_restarts { node }),
            What::Down(Exit::Crash) => say!(recording_crashes { node }),
            What::Down(Exit::Stop) => say!(recording_stops { node }),
            What::Note(text) => say!(recording_notes {
                node,
                text: Text::prose(&abridged(text, 600))
            }),
            What::Receive(message) => say!(recording_receives {
                node,
                message: label_of(message),
                from: other(message.from)
            }),
            What::Lost(message) => say!(recording_is_lost {
                message: label_of(message),
                from: other(message.from),
                to: other(message.to)
            }),
            What::Members(_) | What::State(_) | What::Send(_) => Text::default(),
        }
    }

    fn changes(&self, me: Node, before: &Shown, after: &Shown) -> Vec<Text> {
        let run = &self.recording().run;
        let node = || run.name(me);
        let mut sentences = Vec::new();
        if (&before.role, before.term) != (&after.role, after.term) {
            let role = after.role.as_ref().map(Role::text);
            sentences.push(match (role, after.term) {
                (Some(role), Some(term)) => say!(recording_is_now_in_term {
                    node: node(),
                    role,
                    term
                }),
                (Some(role), None) => say!(recording_is_now { node: node(), role }),
                (None, Some(term)) => say!(recording_enters { node: node(), term }),
                (None, None) => Text::default(),
            });
        }
        let is_new = |was, is: Option<Node>| {
            is.filter(|&it| it != me && (was != is || before.term != after.term))
        };
        if let Some(candidate) = is_new(before.voted_for, after.voted_for) {
            sentences.push(say!(recording_votes {
                node: node(),
                candidate: run.name(candidate)
            }));
        } else if before.voted_for.is_some()
            && after.voted_for.is_none()
            && before.term == after.term
        {
            sentences.push(say!(recording_forgets_vote { node: node() }));
        }
        if let Some(leader) = is_new(before.leader, after.leader) {
            sentences.push(say!(recording_follows {
                node: node(),
                leader: run.name(leader)
            }));
        } else if before.leader.is_some() && after.leader.is_none() && sentences.is_empty() {
            sentences.push(say!(recording_follows_nobody { node: node() }));
        }
        if let Some((first, last)) = after.dropped_since(before) {
            sentences.push(say!(recording_drops {
                node: node(),
                count: last - first + 1,
                first,
                last
            }));
        }
        let last = |it: &Shown| it.log.as_ref().and_then(|log| log.last());
        if let Some(end) = last(after).filter(|&it| it != last(before).unwrap_or_default()) {
            sentences.push(say!(recording_log_ends { node: node(), end }));
        }
        if let Some(index) = after.commit.filter(|&it| it > before.commit.unwrap_or(0)) {
            sentences.push(say!(recording_commits {
                node: node(),
                index
            }));
        }
        sentences
    }

    /// One sentence for each label, and the reason for each vote that is refused.
    fn sends(&self, lines: &[usize]) -> Vec<Text> {
        let (run, facts) = (&self.recording().run, &self.recording().facts);
        let sends = lines
            .iter()
            .filter_map(|&line| match &run.lines[line].event.what {
                What::Send(message) => Some((line, message)),
                _ => None,
            });
        let mut sentences = Vec::new();
        for (label, alike) in &sends.clone().chunk_by(|it| label_of(it.1)) {
            let receivers = run.nodes.ids(alike.filter_map(|it| it.1.to).unique());
            sentences.push(say!(recording_sends {
                node: run.name(run.lines[lines[0]].event.node),
                message: label,
                to: if receivers.is_empty() {
                    say!(recording_somebody)
                } else {
                    Id::list(&receivers)
                }
            }));
        }
        for (line, _) in sends.filter(|it| it.1.rpc.purpose == Purpose::Vote) {
            let refusal = facts.refusals.iter().find(|(_, it)| it.line == line);
            sentences.extend(refusal.map(|(&key, it)| why_refused(run, facts, key, it)));
        }
        sentences
    }
}

impl Role {
    pub(super) fn text(&self) -> Text {
        match self {
            Role::Follower => say!(role_follower),
            Role::PreCandidate => say!(role_pre_candidate),
            Role::Candidate => say!(role_candidate),
            Role::Leader => say!(role_leader),
            Role::Other(name) => Text::verbatim(name),
        }
    }
}
