//! Paxos's messages, and how they are shown.

use super::{Ballot, Proposal};
use crate::algorithms::quorum::abridge;
use crate::protocol::{Entry, Field, Message, MessageStyle};
use crate::words::{Text, say};

pub(super) const KINDS: &[&str] = &["prepare", "promise", "reject", "accept", "accepted"];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Balloted {
    /// A rejection carries the higher ballot that stands in the way, and any other message its own.
    pub(super) ballot: Ballot,
    pub(super) body: Body,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Body {
    Prepare,
    /// A promise reports all that the sender has accepted.
    Promise(Box<[Proposal]>),
    Reject,
    Accept(Accept),
    Accepted(Accepted),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Accept {
    /// The values are for the slots after this one.
    pub after: u32,
    pub values: Box<[Entry]>,
    /// The leader knows this many slots to be chosen.
    pub chosen: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Accepted {
    /// The sender has accepted every slot up to this one in this ballot.
    pub through: u32,
    pub heartbeat: bool,
}

impl Ballot {
    pub(super) fn on(self, body: Body) -> Balloted {
        Balloted { ballot: self, body }
    }
}

impl Body {
    pub fn is_request(&self) -> bool {
        matches!(self, Body::Prepare | Body::Accept(_))
    }
}

impl Balloted {
    /// The first name is in full, and the second is for a crowded picture.
    fn names(&self) -> (&'static str, &'static str) {
        match self.body {
            Body::Prepare => ("PREPARE", "Pre"),
            Body::Promise(_) => ("PROMISE", "Pro"),
            Body::Reject => ("REJECT", "N"),
            Body::Accept(_) if self.is_heartbeat() => ("HEARTBEAT", "H"),
            Body::Accept(_) => ("ACCEPT", "A"),
            Body::Accepted(_) if self.is_heartbeat() => ("OK", "OK"),
            Body::Accepted(_) => ("ACCEPTED", "OK"),
        }
    }
}

impl Message for Balloted {
    fn kind(&self) -> u8 {
        match self.body {
            Body::Prepare => 0,
            Body::Promise(_) => 1,
            Body::Reject => 2,
            Body::Accept(_) => 3,
            Body::Accepted(_) => 4,
        }
    }

    fn is_heartbeat(&self) -> bool {
        match &self.body {
            Body::Accept(accept) => accept.values.is_empty(),
            Body::Accepted(answer) => answer.heartbeat,
            _ => false,
        }
    }

    fn label(&self) -> Text {
        Text::verbatim(format!("{}{}", self.names().0, self.ballot))
    }

    fn short_label(&self) -> String {
        format!("{}{}", self.names().1, self.ballot.round)
    }

    fn style(&self) -> MessageStyle {
        let granted = (!self.body.is_request()).then_some(self.body != Body::Reject);
        MessageStyle::new(self.names().0, granted)
    }

    fn details(&self) -> Vec<Field> {
        let ballot = Field::new(say!(field_ballot), Text::verbatim(self.ballot));
        match &self.body {
            Body::Prepare => vec![ballot],
            Body::Promise(accepted) => {
                let accepted = abridge(accepted, Proposal::in_words);
                vec![ballot, Field::new(say!(field_accepted_so_far), accepted)]
            }
            Body::Reject => vec![Field::new(
                say!(field_already_promised),
                Text::verbatim(self.ballot),
            )],
            Body::Accept(accept) => vec![
                ballot,
                Field::new(say!(field_from_slot), accept.after + 1),
                Field::new(
                    say!(field_values),
                    abridge(&accept.values, |&value| value.into()),
                ),
                Field::new(say!(field_chosen), accept.chosen),
            ],
            Body::Accepted(answer) => {
                vec![ballot, Field::new(say!(field_up_to_slot), answer.through)]
            }
        }
    }
}
