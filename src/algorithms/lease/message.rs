//! What passes between a node and the lock service, and how it is shown.

use super::lease_fields;
use crate::protocol::{Field, Id, Message, MessageStyle};
use crate::words::{Text, say};

/// The store's kind keeps the place that links know it by.
pub(super) const KINDS: &[&str] = &[
    "acquire", "grant", "deny", "renew", "renewed", "poll", "status", "write", "release",
];

/// A node numbers its requests, so that a late or repeated answer cannot pass for a fresh one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Serial(u32);

impl Serial {
    pub(super) fn advance(&mut self) {
        self.0 = self.0.wrapping_add(1);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Call {
    Acquire { serial: Serial },
    Grant { serial: Serial, token: u32 },
    Deny { holder: Option<Id>, token: u32 },
    Renew { serial: Serial, token: u32 },
    Renewed { serial: Serial, token: u32 },
    Poll,
    Status { holder: Option<Id>, token: u32 },
    Release { token: u32 },
}

impl Message for Call {
    fn kind(&self) -> u8 {
        match self {
            Call::Acquire { .. } => 0,
            Call::Grant { .. } => 1,
            Call::Deny { .. } => 2,
            Call::Renew { .. } => 3,
            Call::Renewed { .. } => 4,
            Call::Poll => 5,
            Call::Status { .. } => 6,
            Call::Release { .. } => 8,
        }
    }

    fn is_heartbeat(&self) -> bool {
        !matches!(
            self,
            Call::Acquire { .. } | Call::Grant { .. } | Call::Deny { .. } | Call::Release { .. }
        )
    }

    fn is_routine(&self) -> bool {
        self.is_heartbeat() && !matches!(self, Call::Status { holder: None, .. })
    }

    fn label(&self) -> Text {
        let with_token = |name, token: u32| {
            say!(message_with_token {
                name: Text::verbatim(name),
                token
            })
        };
        match *self {
            Call::Acquire { .. } => Text::verbatim("ACQUIRE"),
            Call::Grant { token, .. } => with_token("GRANT", token),
            Call::Deny { .. } => Text::verbatim("DENY"),
            Call::Renew { token, .. } => with_token("RENEW", token),
            Call::Renewed { token, .. } => with_token("RENEWED", token),
            Call::Release { token } => with_token("RELEASE", token),
            Call::Poll => Text::verbatim("POLL"),
            Call::Status { holder, .. } => match holder {
                Some(holder) => Text::verbatim(format!("HELD({holder})")),
                None => Text::verbatim("FREE"),
            },
        }
    }

    fn short_label(&self) -> String {
        match self {
            Call::Acquire { .. } => "A".into(),
            Call::Grant { token, .. } | Call::Renewed { token, .. } => format!("G{token}"),
            Call::Deny { .. } => "No".into(),
            Call::Renew { token, .. } => format!("R{token}"),
            Call::Release { token } => format!("X{token}"),
            Call::Poll => "?".into(),
            Call::Status { holder: None, .. } => "F".into(),
            Call::Status { .. } => "H".into(),
        }
    }

    fn style(&self) -> MessageStyle {
        match self {
            Call::Acquire { .. } => MessageStyle::new("ACQUIRE", None),
            Call::Grant { .. } => MessageStyle::new("GRANT", Some(true)),
            Call::Deny { .. } => MessageStyle::new("DENY", Some(false)),
            Call::Renew { .. } => MessageStyle::new("RENEW", None),
            _ => MessageStyle::default(),
        }
    }

    fn details(&self) -> Vec<Field> {
        match *self {
            Call::Acquire { serial } => vec![Field::new(say!(field_request), serial.0)],
            Call::Grant { serial, token }
            | Call::Renew { serial, token }
            | Call::Renewed { serial, token } => {
                vec![
                    Field::new(say!(field_request), serial.0),
                    Field::new(say!(field_token), token),
                ]
            }
            Call::Deny { holder, token } | Call::Status { holder, token } => {
                lease_fields(holder, token)
            }
            Call::Release { token } => vec![Field::new(say!(field_token), token)],
            Call::Poll => Vec::new(),
        }
    }
}
