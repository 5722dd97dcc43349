//! Takes off the layers of JSON that a logger, a container or journald has put around a line.

use super::stamps::{self, Stamp};
use crate::recordings::sources::json::Object;
use crate::recordings::sources::{Reading, Unread};
use crate::words::say;

/// The keys of the text and of its time: in etcd's logger, in Docker's files and in journald's JSON.
const LAYERS: [(&str, &str); 3] = [
    ("msg", "ts"),
    ("log", "time"),
    ("MESSAGE", "__REALTIME_TIMESTAMP"),
];

/// Something that each of etcd's forms of text has in every line.
const MARKS: &[&str] = &[
    " D | ",
    " I | ",
    " N | ",
    " W | ",
    " E | ",
    " C | ",
    "raft2",
    "etcd[",
    ".go:",
    "--logger=",
    "grpc: ",
];

#[derive(Default)]
pub(super) struct Envelope {
    /// It may still begin with a prefix and a logger's header.
    pub text: String,
    /// The outermost first.
    pub stamps: Vec<Stamp>,
    /// The member that a field of the line names as its writer.
    pub member: Option<u64>,
    is_etcds: bool,
}

impl Envelope {
    pub fn open(line: &str) -> Result<Envelope, Unread> {
        let mut envelope = Envelope {
            // A log that was copied from a web page may have these.
            text: line.replace('\u{a0}', " "),
            ..Envelope::default()
        };
        while let Some(start) = envelope
            .text
            .find('{')
            .filter(|&it| is_json(&envelope.text[it..]))
        {
            let whole = std::mem::take(&mut envelope.text);
            let (prefix, json) = whole.split_at(start);
            let object = match Object::parse(json) {
                Ok(object) => object,
                Err(error) if error.is_eof() => return Err(Unread::Cut),
                Err(_) => {
                    envelope.text = prefix.into();
                    break;
                }
            };
            let member = object.get("local-member-id");
            envelope.member = member.and_then(|it| super::hexadecimal(&it.text()));
            envelope.is_etcds |= object.get("caller").is_some();
            let layer =
                |(text, time): &(&str, &str)| Some((object.get(text)?.string()?, object.get(time)));
            // With no text in it, the object is the fields that follow a line of text.
            let Some((text, time)) = LAYERS.iter().find_map(layer) else {
                envelope.text = prefix.trim_end().into();
                break;
            };
            envelope.stamps.extend(stamps::in_text(prefix));
            envelope.stamps.extend(time.and_then(stamps::in_json));
            envelope.text = text.trim().into();
        }
        envelope.stamps.extend(stamps::in_text(&envelope.text));
        Ok(envelope)
    }

    /// Most of etcd's lines have nothing to show. One on an election must not pass unnoticed.
    pub fn skip(&self) -> Result<Reading, Unread> {
        let has = |marks: &[&str]| marks.iter().any(|it| self.text.contains(it));
        let is_journals = self.text.starts_with("-- ") && self.text.ends_with(" --");
        if !self.is_etcds && !is_journals && !has(MARKS) {
            Err(Unread::Foreign)
        } else if has(&[
            "MsgVote",
            "MsgPreVote",
            " became leader",
            " became candidate",
        ]) {
            Err(Unread::Unknown(say!(recording_etcd_unknown_wording)))
        } else {
            Ok(super::reading(0.0, 0, Vec::new()))
        }
    }
}

fn is_json(text: &str) -> bool {
    text[1..].trim_start().starts_with('"')
}
