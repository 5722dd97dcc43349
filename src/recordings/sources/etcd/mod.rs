//! etcd's own log, in whatever form it was kept, and the trace that its Raft writes for TLA+.
//!
//! The log has each change of role and each vote, but no heartbeats and no entries.

mod envelope;
mod sentences;
mod stamps;
mod trace;

use std::collections::HashMap;

use super::{Reading, Source, Unread};
use crate::recordings::event::{Event, Exit, Message, Name, Purpose, Rpc, What};
use crate::words::{Text, say};
use envelope::Envelope;
use sentences::{Member, scan};
use stamps::Calendar;
pub(super) use trace::Trace;

#[derive(Default)]
pub(super) struct Log {
    members: HashMap<u64, Member>,
    calendar: Calendar,
    /// Whether Raft's latest line was timed more finely than to the second.
    is_precise: bool,
    /// A member has been told to shut down, and may still hand its leadership over.
    is_stopping: bool,
}

impl Source for Log {
    fn read(&mut self, line: &str) -> Result<Reading, Unread> {
        let envelope = Envelope::open(line)?;
        let told = self.raft_says(&envelope.text)?;
        let is_rafts = told.is_some();
        let Some((id, whats)) = told.or_else(|| self.server_says(&envelope)) else {
            return envelope.skip();
        };
        let stamp = self.calendar.best(&envelope.stamps);
        let stamp = stamp.ok_or_else(|| Unread::Flawed(say!(recording_etcd_untimed)))?;
        if is_rafts {
            self.is_precise = stamp.is_precise;
        }
        // Version 3.4 times only Raft's lines coarsely, which would put the others after them.
        let time = match self.is_precise {
            true => stamp.time,
            false => (stamp.time / 1000.0).floor() * 1000.0,
        };
        Ok(reading(time, id, whats))
    }

    fn expected(&self) -> Text {
        say!(recording_expected_etcd {
            example: Text::verbatim("8e9e05c52164694d became leader at term 2")
        })
    }
}

impl Log {
    /// A sentence of Raft's begins with its member's ID, after whatever the logger put first.
    fn raft_says(&mut self, text: &str) -> Result<Option<(u64, Vec<What>)>, Unread> {
        let headers = text.match_indices([' ', '\t']).filter(|&(at, gap)| {
            gap == "\t"
                || [":", "]", "|", "newRaft"]
                    .iter()
                    .any(|it| text[..at].ends_with(it))
        });
        for start in [0].into_iter().chain(headers.map(|it| it.0 + 1)) {
            let Some((id, rest)) = text[start..].split_once(' ') else {
                break;
            };
            let Some(id) = hexadecimal(id) else { continue };
            let mut member = self.members.get(&id).cloned().unwrap_or_default();
            if let Some(whats) = member.hear(id, rest) {
                self.members.insert(id, member);
                return Ok(Some((id, whats?)));
            }
        }
        Ok(None)
    }

    /// The server around Raft tells when a member starts, and when it stops of its own accord.
    fn server_says(&mut self, envelope: &Envelope) -> Option<(u64, Vec<What>)> {
        let has = |phrases: &[&str]| phrases.iter().any(|it| envelope.text.contains(it));
        if has(&["starting member ", "starting local member"]) {
            let in_text = || hexadecimal(scan::<3>(&envelope.text, "{}starting member {} {}")?[1]);
            let id = envelope.member.or_else(in_text)?;
            self.members.entry(id).or_default().is_starting = true;
            self.is_stopping = false;
        }
        self.is_stopping |= has(&["signal, shutting down", "signal; shutting down"]);
        let has_handed_over = has(&[
            "skipped leadership transfer",
            "finished leadership transfer",
            "leadership transfer finished",
        ]);
        let only = self.members.keys().next().copied();
        let id = envelope.member.or(only.filter(|_| self.members.len() == 1));
        if has_handed_over && std::mem::take(&mut self.is_stopping) {
            return Some((id?, vec![What::Down(Exit::Stop)]));
        }
        // A member publishes its name through the log, so it has then applied all that came before.
        let id = id.filter(|_| has(&["published local member", "published {Name:"]))?;
        Some((id, Vec::from_iter(self.members.get_mut(&id)?.caught_up())))
    }
}

fn hexadecimal(id: &str) -> Option<u64> {
    u64::from_str_radix(id, 16).ok()
}

/// As etcdctl writes it.
fn name(id: u64) -> Name {
    match id {
        ..10 => Name::Number(id),
        _ => Name::Text(format!("{id:x}")),
    }
}

fn reading(time: f64, id: u64, whats: Vec<What>) -> Reading {
    let event = |what| Event {
        time,
        node: name(id),
        incarnation: None,
        seq: None,
        what,
    };
    Reading {
        cluster: String::new(),
        has_unique_names: true,
        events: whats.into_iter().map(event).collect(),
    }
}

/// One of etcd's messages, with the meaning that its type alone gives it.
fn message(kind: &str, from: u64, to: u64) -> Option<Box<Message>> {
    let purpose = match kind {
        "MsgVote" => Purpose::RequestVote,
        "MsgVoteResp" => Purpose::Vote,
        "MsgPreVote" => Purpose::RequestPreVote,
        "MsgPreVoteResp" => Purpose::PreVote,
        "MsgApp" | "MsgHeartbeat" | "MsgSnap" => Purpose::Append,
        "MsgAppResp" | "MsgHeartbeatResp" => Purpose::AppendReply,
        _ if kind.starts_with("Msg") && kind.len() < 40 => Purpose::Unknown,
        _ => return None,
    };
    Some(Box::new(Message {
        from: Some(name(from)),
        to: Some(name(to)),
        kind: kind.into(),
        id: None,
        reply_to: None,
        heartbeat: false,
        rpc: Rpc {
            purpose,
            ..Rpc::default()
        },
    }))
}
