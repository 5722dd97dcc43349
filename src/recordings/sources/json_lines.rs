//! Ringleader's own format: a JSON object on each line, as docs/recordings.md describes.

use std::sync::Arc;

use super::json::{Object, Value};
use super::{Reading, Source, Unread, rpc};
use crate::recordings::event::{Event, Exit, Members, Message, Name, Role, State, Token, What};
use crate::recordings::files::abridged;
use crate::recordings::log::Log;
use crate::words::{Text, say};

/// Milliseconds since 1970 stay far below this, and whole ones are still exact.
const MAX_TIME: f64 = 4e15;
const MAX_NAME_BYTES: usize = 200;
const COMMON_KEYS: &[&str] = &["time", "node", "event", "cluster", "incarnation", "seq"];

pub(super) struct JsonLines;

impl Source for JsonLines {
    fn read(&mut self, line: &str) -> Result<Reading, Unread> {
        if !line.starts_with('{') {
            return Err(Unread::Foreign);
        }
        let object = Object::parse(line).map_err(|error| match error.is_eof() {
            true => Unread::Cut,
            false => Unread::Flawed(say!(recording_line_not_json {
                column: error.column()
            })),
        })?;
        // In the trace of etcd's Raft, `event` is an object.
        let event = object.get("event").filter(|it| !it.0.starts_with('{'));
        if object.get("node").or(event).is_none() {
            return Err(Unread::Foreign);
        }
        let keys = Keys(object);
        let time = |it: Value| it.number().filter(|time| time.abs() <= MAX_TIME);
        let node = keys.required("node", || say!(recording_wanted_node), name)?;
        let event = Event {
            time: keys.required("time", || say!(recording_wanted_time), time)?,
            incarnation: keys.token("incarnation"),
            seq: keys.count("seq")?,
            what: keys.what(&node)?,
            node,
        };
        Ok(Reading {
            cluster: abridged(&keys.text("cluster"), MAX_NAME_BYTES),
            has_unique_names: false,
            events: vec![event],
        })
    }

    fn expected(&self) -> Text {
        let example = r#"{"time": 12.5, "node": 1, "event": "state", "role": "leader", "term": 2}"#;
        say!(recording_expected_json_lines {
            example: Text::verbatim(example)
        })
    }

    fn extras(&self, line: &str) -> Vec<(String, String)> {
        let Ok(object) = Object::parse(line) else {
            return Vec::new();
        };
        let own: &[&str] = match object.get("event").map(|it| rpc::plain(it.0)).as_deref() {
            Some("boot") => &["voters"],
            Some("crash" | "stop") => &[],
            Some("members") => &["voters", "learners"],
            Some("state") => &[
                "role",
                "term",
                "voted_for",
                "leader",
                "log",
                "log_start",
                "commit",
            ],
            Some("note") => &["text"],
            Some("send" | "receive" | "lost") => {
                &["to", "from", "kind", "id", "reply_to", "heartbeat"]
            }
            _ => return Vec::new(),
        };
        let is_extra = |key: &str| !own.contains(&key) && !COMMON_KEYS.contains(&key);
        let extras = object.0.into_iter().filter(|(key, _)| is_extra(key));
        extras
            .flat_map(
                |(key, value)| match value.object().filter(|_| key == "body") {
                    Some(body) => body.0,
                    None => vec![(key, value)],
                },
            )
            .map(|(key, value)| (key.into(), value.text().into()))
            .collect()
    }
}

struct Keys<'a>(Object<'a>);

impl<'a> Keys<'a> {
    /// Null counts as left out.
    fn given(&self, key: &str) -> Option<Value<'a>> {
        self.0.get(key).filter(|it| !it.is_null())
    }

    fn optional<T>(
        &self,
        key: &str,
        wanted: fn() -> Text,
        read: impl Fn(Value<'a>) -> Option<T>,
    ) -> Result<Option<T>, Unread> {
        let value = self.given(key);
        let read = value.map(|it| read(it).ok_or_else(|| must_be(key, wanted(), it)));
        read.transpose()
    }

    fn required<T>(
        &self,
        key: &str,
        wanted: fn() -> Text,
        read: impl Fn(Value<'a>) -> Option<T>,
    ) -> Result<T, Unread> {
        self.optional(key, wanted, read)?.ok_or_else(|| {
            Unread::Flawed(say!(recording_key_missing {
                key: Text::verbatim(key)
            }))
        })
    }

    fn count(&self, key: &str) -> Result<Option<u64>, Unread> {
        self.optional(key, || say!(recording_wanted_count), Value::count)
    }

    fn node(&self, key: &str) -> Result<Option<Name>, Unread> {
        self.optional(key, || say!(recording_wanted_node), name)
    }

    fn nodes(&self, key: &str) -> Result<Vec<Name>, Unread> {
        let names = |it: Value| it.list()?.map(name).collect();
        let names = self.optional(key, || say!(recording_wanted_nodes), names)?;
        Ok(names.unwrap_or_default())
    }

    /// Programs write "nobody" as null, -1 or an empty text.
    fn node_or_nobody(&self, key: &str) -> Result<Option<Option<Name>>, Unread> {
        match self.0.get(key) {
            None => Ok(None),
            Some(Value("-1" | r#""""#)) => Ok(Some(None)),
            Some(_) => self.node(key).map(Some),
        }
    }

    fn text(&self, key: &str) -> std::borrow::Cow<'a, str> {
        self.given(key).map(Value::text).unwrap_or_default()
    }

    fn token(&self, key: &str) -> Option<Token> {
        self.given(key).map(|it| Token::of(&it.text()))
    }

    fn what(&self, node: &Name) -> Result<What, Unread> {
        let event = self.required("event", || say!(recording_wanted_event), Value::string)?;
        let me = || Some(node.clone());
        Ok(match &*rpc::plain(&event) {
            "boot" => What::Boot(self.nodes("voters")?),
            "crash" => What::Down(Exit::Crash),
            "stop" => What::Down(Exit::Stop),
            "members" => What::Members(Box::new(Members {
                voters: self.nodes("voters")?,
                outgoing: Vec::new(),
                learners: self.nodes("learners")?,
            })),
            "state" => What::State(self.state()?),
            "send" => What::Send(self.message(me(), self.node("to")?)),
            "receive" => What::Receive(self.message(self.node("from")?, me())),
            "lost" => What::Lost(match (self.node("from")?, self.node("to")?) {
                (None, to) => self.message(me(), to),
                (from, to) => self.message(from, to.or_else(me)),
            }),
            "note" => What::Note(self.text("text").into()),
            _ => {
                return Err(Unread::Unknown(say!(recording_unknown_event {
                    event: Text::verbatim(abridged(&event, 40)),
                    wanted: say!(recording_wanted_event)
                })));
            }
        })
    }

    fn state(&self) -> Result<Box<State>, Unread> {
        let terms = |it: Value| it.list()?.map(Value::count).collect::<Option<Vec<_>>>();
        let terms = self.optional("log", || say!(recording_wanted_terms), terms)?;
        let start = self.count("log_start")?.unwrap_or(0);
        // Go writes an empty slice as null.
        let terms = terms.or_else(|| self.0.get("log").map(|_| Vec::new()));
        Ok(Box::new(State {
            role: self.given("role").map(|it| role(&it.text())),
            term: self.count("term")?,
            voted_for: self.node_or_nobody("voted_for")?,
            leader: self.node_or_nobody("leader")?,
            log: terms.map(|terms| Arc::new(Log::new(start, terms))),
            commit: self.count("commit")?,
        }))
    }

    fn message(&self, from: Option<Name>, to: Option<Name>) -> Box<Message> {
        let (kind, reply_to) = (self.text("kind"), self.token("reply_to"));
        let (rpc, is_bare) = rpc::interpret(&kind, self.given("body"), reply_to.is_some());
        let heartbeat = self.given("heartbeat").and_then(Value::flag);
        Box::new(Message {
            from,
            to,
            kind: abridged(&kind, 40).into(),
            id: self.token("id"),
            reply_to,
            heartbeat: heartbeat.unwrap_or(is_bare),
            rpc,
        })
    }
}

fn must_be(key: &str, wanted: Text, found: Value) -> Unread {
    Unread::Flawed(say!(recording_key_must_be {
        key: Text::verbatim(key),
        wanted,
        found: Text::verbatim(abridged(found.0, 40))
    }))
}

fn name(value: Value) -> Option<Name> {
    let number = value.0.parse().ok().or_else(|| value.count());
    let fits = |text: &str| (1..=MAX_NAME_BYTES).contains(&text.len());
    let text = || value.string().filter(|it| fits(it));
    (number.map(Name::Number)).or_else(|| Some(Name::Text(text()?.into())))
}

pub(super) fn role(written: &str) -> Role {
    match rpc::plain(written).trim_start_matches("state") {
        "follower" => Role::Follower,
        "precandidate" => Role::PreCandidate,
        "candidate" => Role::Candidate,
        "leader" => Role::Leader,
        _ => Role::Other(abridged(written, 40).into()),
    }
}
