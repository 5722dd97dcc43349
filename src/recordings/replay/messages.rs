//! Each message's flight, and how it is shown.

use itertools::Itertools;

use super::Replay;
use crate::narration::Sent;
use crate::protocol::{Field, Millis, Reply};
use crate::recordings::event::{Message, Purpose, What};
use crate::recordings::files::abridged;
use crate::recordings::nodes::Node;
use crate::recordings::{Transcript, sources};
use crate::sim::{MessageName, MessageView};
use crate::views::MessageCounts;
use crate::words::{Text, say};

/// Any more kinds are counted only in the total.
const MOST_KINDS: usize = 16;
const MOST_EXTRAS: usize = 16;

/// The lines of one message. They are the same line if only one end was recorded.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub first: usize,
    pub last: usize,
    /// The step at which it leaves the picture.
    pub gone: usize,
    /// The latest `gone` of this flight and all before it.
    all_gone: usize,
}

pub(super) struct Traffic {
    flights: Vec<Flight>,
    /// The first line of each message that is no heartbeat, and the same for each kind.
    counted: Vec<usize>,
    kinds: Vec<(String, Vec<usize>)>,
    /// How long most messages take, within what can be drawn.
    pub hop: Millis,
}

impl Traffic {
    pub fn of(run: &Transcript) -> Traffic {
        let lines = &run.lines;
        let delivered = (0..lines.len()).filter(|&it| run.is_delivered(it));
        let delays =
            delivered.filter_map(|it| Some((lines[run.partner(it)?].at - lines[it].at) as Millis));
        let mut delays = delays.collect_vec();
        let hop = match delays.len() {
            0 => lines.last().map_or(0, |it| it.at as Millis) / 50,
            count => *delays.select_nth_unstable(count * 3 / 4).1,
        };
        let mut traffic = Traffic {
            flights: Vec::new(),
            counted: Vec::new(),
            kinds: Vec::new(),
            hop: hop.clamp(5, 500),
        };
        for (first, line) in lines.iter().enumerate() {
            let is_send = matches!(line.event.what, What::Send(_));
            let Some((message, ..)) = line.message().filter(|_| is_send || line.partner.is_none())
            else {
                continue;
            };
            let last = run.partner(first).unwrap_or(first).max(first);
            let gone = match is_send && last == first {
                true => lines.partition_point(|it| it.at < line.at + traffic.hop as f64) + 1,
                false => last + 1,
            };
            let all_gone = traffic
                .flights
                .last()
                .map_or(gone, |it| it.all_gone.max(gone));
            traffic.flights.push(Flight {
                first,
                last,
                gone,
                all_gone,
            });
            if !message.heartbeat {
                traffic.count(kind_of(message), first);
            }
        }
        traffic
    }

    fn count(&mut self, kind: &str, line: usize) {
        self.counted.push(line);
        if let Some((_, lines)) = self.kinds.iter_mut().find(|it| it.0 == kind) {
            lines.push(line);
        } else if self.kinds.len() < MOST_KINDS {
            self.kinds.push((kind.into(), vec![line]));
        }
    }

    pub fn counts(&self, step: usize) -> MessageCounts {
        let so_far = |lines: &[usize]| lines.partition_point(|&it| it < step) as u64;
        let kinds = self
            .kinds
            .iter()
            .map(|(kind, lines)| (kind.clone(), so_far(lines)));
        let all = self.flights.partition_point(|it| it.first < step) as u64;
        MessageCounts {
            total: so_far(&self.counted),
            heartbeats: all - so_far(&self.counted),
            kinds: kinds.filter(|it| it.1 > 0).collect(),
        }
    }

    pub fn has_heartbeats(&self) -> bool {
        self.counted.len() < self.flights.len()
    }

    /// Those that begin before the step `end`, and are not gone by the step `start`.
    pub fn during(&self, start: usize, end: usize) -> impl DoubleEndedIterator<Item = &Flight> {
        let begun = &self.flights[..self.flights.partition_point(|it| it.first < end)];
        let recent = &begun[begun.partition_point(|it| it.all_gone <= start)..];
        recent.iter().filter(move |it| it.gone > start)
    }
}

/// Raft's messages go by the names that they have in the simulator, and so get its colours.
fn kind_of(message: &Message<Node>) -> &str {
    match message.rpc.purpose {
        Purpose::RequestVote => "request-vote",
        Purpose::Vote => "vote",
        Purpose::RequestPreVote => "request-pre-vote",
        Purpose::PreVote => "pre-vote",
        Purpose::Append => "append-entries",
        Purpose::AppendReply => "append-reply",
        Purpose::Unknown if message.kind.is_empty() => "message",
        Purpose::Unknown => &message.kind,
    }
}

/// In full, and for a crowded picture.
fn names_of(message: &Message<Node>) -> (&str, &str) {
    match (message.rpc.purpose, message.rpc.granted) {
        (Purpose::RequestVote, _) => ("RequestVote", "RV"),
        (Purpose::Vote, Some(true)) => ("VOTE", "V"),
        (Purpose::Vote, Some(false)) => ("NO-VOTE", "N"),
        (Purpose::RequestPreVote, _) => ("RequestPreVote", "RP"),
        (Purpose::PreVote, Some(true)) => ("PRE-VOTE", "PV"),
        (Purpose::PreVote, Some(false)) => ("NO-PRE-VOTE", "N"),
        (Purpose::Append, _) if message.heartbeat => ("HEARTBEAT", "H"),
        (Purpose::Append, _) => ("AppendEntries", "AE"),
        (Purpose::AppendReply, Some(true)) => ("OK", "OK"),
        (Purpose::AppendReply, Some(false)) => ("REFUSED", "N"),
        _ => {
            let name = Some(&*message.kind)
                .filter(|it| !it.is_empty())
                .unwrap_or(kind_of(message));
            (name, &name[..name.chars().next().map_or(0, char::len_utf8)])
        }
    }
}

pub(super) fn label_of(message: &Message<Node>) -> Text {
    let name = Text::verbatim(names_of(message).0);
    match message.rpc.term {
        Some(term) => say!(raft_message { name, term }),
        None => name,
    }
}

/// A line's keys that mean nothing to Ringleader, as they are.
pub(super) fn extras(run: &Transcript, line: usize) -> impl Iterator<Item = Field> + use<> {
    let extras = sources::extras(run.files.text(&run.lines[line].place));
    extras.into_iter().take(MOST_EXTRAS).map(|(name, value)| {
        let value = abridged(&value, 120);
        Field::worded(
            Text::verbatim(abridged(&name, 40)),
            Text::verbatim(&value),
            value,
        )
    })
}

impl Replay {
    /// The message of which this is a line, with no details.
    pub(super) fn message(&self, line: usize) -> Option<MessageView> {
        let run = &self.recording().run;
        let (message, from, to) = run.lines[line].message()?;
        let other = run.partner(line).unwrap_or(line);
        let (first, last) = (line.min(other), line.max(other));
        let (word, short) = names_of(message);
        let term = message
            .rpc
            .term
            .map(|it| it.to_string())
            .unwrap_or_default();
        let ending = &run.lines[last].event.what;
        let is_open = matches!(ending, What::Send(_));
        Some(MessageView {
            name: MessageName {
                from: run.nodes.id(from),
                to: run.nodes.id(to),
                kind: kind_of(message).into(),
                nth: first as u32,
            },
            label: label_of(message),
            word: Text::verbatim(word),
            short: Text::verbatim(format_args!("{short}{term}")),
            answer: (message.rpc.granted).map(|yes| if yes { Reply::Yes } else { Reply::No }),
            shade: None,
            details: Vec::new(),
            sent_at: self.time_of(first),
            due_at: self.time_of(last) + if is_open { self.traffic.hop } else { 0 },
            heartbeat: message.heartbeat,
            routine: message.heartbeat,
            unannounced: false,
            will_be_lost: matches!(ending, What::Lost(_)),
            held: false,
        })
    }

    /// The same, with its body and the place of its line.
    pub(super) fn message_in_full(&self, line: usize) -> Option<MessageView> {
        let run = &self.recording().run;
        let place = run.files.address(&run.lines[line].place);
        let place = Field::worded(say!(recording_field_line), Text::verbatim(&place), place);
        Some(MessageView {
            details: extras(run, line).chain([place]).collect(),
            ..self.message(line)?
        })
    }

    pub(super) fn sent(&self, line: usize) -> Option<Sent> {
        let number = self.traffic.counted.binary_search(&line).ok()? as u64 + 1;
        let message = self.message(line)?;
        Some(Sent {
            number,
            time: message.sent_at,
            from: message.name.from,
            to: message.name.to,
            label: message.label,
        })
    }

    pub(super) fn last_sent(&self, count: usize) -> Vec<Sent> {
        let counted = &self.traffic.counted;
        let end = counted.partition_point(|&it| (it as u64) < self.position.step);
        let lines = &counted[end.saturating_sub(count)..end];
        lines.iter().filter_map(|&it| self.sent(it)).collect()
    }
}
