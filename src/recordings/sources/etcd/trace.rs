//! The trace of etcd-io/raft when it is built `with_tla`, whose events `state_trace.go` defines.
//!
//! Each has its node's state. That of a receive is from before the message was handled.

use std::collections::HashMap;

use super::stamps::{self, Calendar};
use super::{message, name, reading};
use crate::recordings::event::{Members, Message, Purpose, Role, State, Term, Token, What};
use crate::recordings::log::Position;
use crate::recordings::sources::json::{Object, Value};
use crate::recordings::sources::json_lines::role;
use crate::recordings::sources::{Reading, Source, Unread};
use crate::words::{Text, say};

#[derive(Default)]
pub(in crate::recordings::sources) struct Trace {
    /// Each node's role, term, vote and commit index, as last given.
    states: HashMap<u64, (Role, Term, u64, u64)>,
    /// The voters that each node last counted by.
    members: HashMap<u64, Members>,
    /// The time of the latest line. A trace need have none, and its lines are then 1 ms apart.
    time: f64,
}

impl Source for Trace {
    fn read(&mut self, line: &str) -> Result<Reading, Unread> {
        let (whole, event) = parse(line).ok_or(Unread::Foreign)?;
        let untimed = || Unread::Flawed(say!(recording_etcd_untimed));
        let stamp = whole
            .get("ts")
            .map(|it| stamps::in_json(it).ok_or_else(untimed));
        let stamp = stamp.transpose()?;
        let stamp = Calendar::default().best(stamp.as_slice());
        self.time = stamp.map_or(self.time + 1.0, |it| it.time);
        let (id, whats) = (self.events(&event))
            .ok_or_else(|| Unread::Flawed(say!(recording_etcd_unknown_wording)))?;
        Ok(reading(self.time, id, whats))
    }

    fn expected(&self) -> Text {
        say!(recording_expected_etcd_trace)
    }

    fn extras(&self, line: &str) -> Vec<(String, String)> {
        let fields = parse(line).and_then(|(_, event)| event.get("msg")?.object());
        let fields = fields.into_iter().flat_map(|it| it.0);
        let telling = fields.filter(|(key, _)| !["type", "from", "to", "vote"].contains(&&**key));
        telling
            .map(|(key, value)| (key.into(), value.text().into()))
            .collect()
    }
}

fn parse(line: &str) -> Option<(Object<'_>, Object<'_>)> {
    let start = line.find('{').filter(|_| line.contains("\"nid\""))?;
    let whole = Object::parse(&line[start..]).ok()?;
    let event = whole.get("event")?.object()?;
    Some((whole, event))
}

/// IDs are decimal here, and in quotes.
fn id(object: &Object, key: &str) -> Option<u64> {
    object.get(key)?.text().parse().ok()
}

/// The trace does not list the learners.
fn members(event: &Object) -> Option<Members> {
    let names = |ids: Value| {
        ids.list()?
            .map(|it| it.text().parse().ok().map(name))
            .collect::<Option<Vec<_>>>()
    };
    let mut halves = event.get("conf")?.list()?;
    Some(Members {
        voters: names(halves.next()?)?,
        outgoing: names(halves.next()?)?,
        learners: Vec::new(),
    })
}

impl Trace {
    fn events(&mut self, event: &Object) -> Option<(u64, Vec<What>)> {
        let (me, title) = (id(event, "nid")?, event.get("name")?.string()?);
        let hard = event.get("state")?.object()?;
        let count = |key| hard.get(key).and_then(Value::count);
        let (term, vote, commit) = (count("term")?, id(&hard, "vote")?, count("commit")?);
        let role = role(&event.get("role")?.text());
        let mut whats = Vec::new();
        if title == "InitState" {
            self.states.remove(&me);
            whats.push(What::Boot(Vec::new()));
        }
        // A follower may be going through the configurations of the past.
        if let Some(members) = members(event).filter(|_| role != Role::Follower)
            && self.members.insert(me, members.clone()).as_ref() != Some(&members)
        {
            whats.push(What::Members(Box::new(members)));
        }
        // A node that starts is traced in term 0, until it has read its saved state and follows.
        let is_loaded = term > 0 || title == "BecomeFollower";
        let now = (role.clone(), term, vote, commit);
        if is_loaded && self.states.insert(me, now.clone()) != Some(now) {
            whats.push(What::State(Box::new(State {
                role: Some(role),
                term: Some(term),
                voted_for: Some((vote != 0).then(|| name(vote))),
                commit: Some(commit),
                ..State::default()
            })));
        }
        if let Some(traced) = event.get("msg") {
            let message = traced_message(traced)?;
            match title.starts_with("Send") {
                // A node counts its own vote and its own copy by a message to itself.
                _ if message.from == message.to => {}
                true => whats.push(What::Send(message)),
                false => whats.push(What::Receive(message)),
            }
        }
        Some((me, whats))
    }
}

fn traced_message(traced: Value) -> Option<Box<Message>> {
    let fields = traced.object()?;
    let (kind, count) = (fields.get("type")?.string()?, |key| {
        fields.get(key)?.count()
    });
    let mut message = message(&kind, id(&fields, "from")?, id(&fields, "to")?)?;
    // Both ends trace the same fields.
    message.id = Some(Token::of(traced.0));
    message.heartbeat =
        kind.starts_with("MsgHeartbeat") || (kind == "MsgApp" && count("entries")? == 0);
    message.rpc.term = Some(count("term")?);
    match message.rpc.purpose {
        Purpose::RequestVote => {
            let (term, index) = (count("logTerm")?, count("index")?);
            message.rpc.last = Some(Position { term, index });
        }
        Purpose::Vote | Purpose::AppendReply => {
            message.rpc.granted = Some(!fields.get("reject")?.flag()?)
        }
        _ => {}
    }
    Some(message)
}
