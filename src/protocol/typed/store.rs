//! The shared store that leaders without a replicated log write to.

use super::{Context, Fired, Packet, Protocol, Rule, Service, rules};
use crate::protocol::{
    Field, Id, Info, Input, MessageStyle, MessageText, NodeSummary, Observation, OptionSpec,
    OptionValue, ServiceInfo, ServiceRole, fire,
};
use crate::words::{Text, say};

pub(super) const KIND: &str = "write";

impl OptionSpec {
    /// For algorithms whose leaders hold a token.
    pub const FENCING: OptionSpec = OptionSpec {
        name: "fencing",
        words: "option-fencing",
        default: OptionValue::Flag(true),
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Write {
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
            style: MessageStyle::new("WRITE", None),
            details: vec![Field::new(say!(field_token), self.token)],
            routine: false,
        }
    }
}

/// All of it survives a crash.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Store {
    last_writer: Option<Id>,
    highest_token: Option<u32>,
}

impl<P: Protocol> Service<P> for Store {
    fn info(&self) -> ServiceInfo {
        ServiceInfo {
            id: Id::STORE,
            role: ServiceRole::Storage,
        }
    }

    fn extend_info(&self, info: &mut Info) {
        if info.all_kinds().all(|kind| kind != KIND) {
            info.kinds.push(KIND.into());
        }
        let fences = (info.options.iter()).any(|it| it.name == OptionSpec::FENCING.name);
        let fence: &[&Rule] = if fences { &[&FENCE] } else { &[] };
        info.rules
            .extend(Rule::listing(&[&[&SEND], fence, &[&ACCEPT]]));
    }

    fn serve(&mut self, cx: &mut Context<P>, input: Input<Packet<P::Message>>) -> Option<Fired> {
        let Input::Receive {
            from: writer,
            message: Packet::Write(Write { token }),
        } = input
        else {
            return None;
        };
        if let (Some(token), Some(highest)) = (token, self.highest_token)
            && cx.settings.flag(&OptionSpec::FENCING)
            && token < highest
        {
            return Some(fire!(FENCE, token, highest));
        }
        self.last_writer = Some(writer);
        self.highest_token = self.highest_token.max(token);
        cx.observe(Observation::Wrote { writer, token });
        Some(fire!(ACCEPT))
    }

    fn summary(&self) -> NodeSummary {
        let last_writer = self.last_writer.map(|writer| say!(store_badge { writer }));
        NodeSummary {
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
