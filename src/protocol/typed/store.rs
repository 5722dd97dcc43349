//! The shared store that leaders without a replicated log write to.

use super::{Fired, Rule, rules};
use crate::protocol::{
    Effect, Field, Id, Info, MessageText, Observation, OptionSpec, OptionValue, Portrait, fire,
};
use crate::words::{Text, say};

pub(super) const KIND: &str = "write";

impl Info {
    /// Adds the store, with its kind of message and its rules.
    pub fn with_store(mut self) -> Info {
        self.services.push(Id::STORE);
        if self.all_kinds().all(|kind| kind != KIND) {
            self.kinds.push(KIND.into());
        }
        let fences = (self.options.iter()).any(|it| it.name == OptionSpec::FENCING.name);
        let fence: &[&Rule] = if fences { &[&FENCE] } else { &[] };
        self.rules
            .extend(Rule::listing(&[&[&SEND], fence, &[&ACCEPT]]));
        self
    }
}

impl OptionSpec {
    /// For algorithms whose leaders hold a token.
    pub const FENCING: OptionSpec = OptionSpec {
        name: "fencing",
        words: "option-fencing",
        default: OptionValue::Flag(true),
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Write {
    pub token: Option<u32>,
}

impl Write {
    pub fn describe(self) -> MessageText {
        let name = Text::verbatim("WRITE");
        MessageText {
            label: match self.token {
                Some(token) => say!(message_with_token { name, token }),
                None => name,
            },
            short: Text::verbatim("W"),
            details: vec![Field::new(say!(field_token), self.token)],
            routine: false,
        }
    }
}

/// All of it survives a crash.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Store {
    last_writer: Option<Id>,
    highest_token: Option<u32>,
}

impl Store {
    pub fn receive(
        &mut self,
        writer: Id,
        Write { token }: Write,
        fencing: bool,
        effects: &mut Vec<Effect>,
    ) -> Fired {
        if let (Some(token), Some(highest)) = (token, self.highest_token)
            && fencing
            && token < highest
        {
            return fire!(FENCE, token, highest);
        }
        self.last_writer = Some(writer);
        self.highest_token = self.highest_token.max(token);
        effects.push(Effect::Observe(Observation::Wrote { writer, token }));
        fire!(ACCEPT)
    }

    pub fn portrait(&self) -> Portrait {
        let last_writer = self.last_writer.map(|writer| say!(store_badge { writer }));
        Portrait {
            role: say!(role_store),
            badge: last_writer.unwrap_or_default(),
            fields: vec![
                Field::new(say!(field_last_writer), self.last_writer),
                Field::new(say!(field_highest_token), self.highest_token),
            ],
        }
    }
}

rules! {
    SEND = "store-send"(), Plain;
    FENCE = "store-fence"(token, highest), Discard;
    ACCEPT = "store-accept"(), Plain;
}
