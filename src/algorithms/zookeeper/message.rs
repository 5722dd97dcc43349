//! What passes between a client and ZooKeeper, and how it is shown.

use crate::protocol::{Field, Id, Message, MessageStyle};
use crate::words::{Text, say};

pub(super) const KINDS: &[&str] = &[
    "create", "created", "list", "children", "watch", "deleted", "ping", "pong", "expired",
];

/// A place in the queue has a number and an owner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub number: u32,
    pub owner: Id,
}

/// A client goes through these stages on its way to the head of the queue.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    #[default]
    Outside,
    Creating,
    Listing,
    Watching(Place),
    Leading,
}

impl Stage {
    pub(super) fn watched(self) -> Option<Place> {
        match self {
            Stage::Watching(place) => Some(place),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Call {
    Create {
        session: u32,
    },
    Created {
        session: u32,
        number: u32,
    },
    List,
    Children(Vec<Place>),
    Watch {
        session: u32,
        number: u32,
    },
    Deleted(u32),
    Ping {
        session: u32,
        number: Option<u32>,
        stage: Stage,
    },
    /// It repeats the ping's `stage`, and says who heads the queue and what the client watches.
    Pong {
        stage: Stage,
        head: Id,
        watch: Option<u32>,
    },
    Expired {
        session: u32,
    },
}

impl Call {
    fn name(&self) -> String {
        KINDS[usize::from(self.kind())].to_uppercase()
    }

    /// Most calls are about one place.
    fn number(&self) -> Option<u32> {
        match *self {
            Call::Created { number, .. } | Call::Watch { number, .. } | Call::Deleted(number) => {
                Some(number)
            }
            _ => None,
        }
    }
}

impl Message for Call {
    fn kind(&self) -> u8 {
        match self {
            Call::Create { .. } => 0,
            Call::Created { .. } => 1,
            Call::List => 2,
            Call::Children(_) => 3,
            Call::Watch { .. } => 4,
            Call::Deleted(_) => 5,
            Call::Ping { .. } => 6,
            Call::Pong { .. } => 7,
            Call::Expired { .. } => 8,
        }
    }

    fn is_heartbeat(&self) -> bool {
        self.is_routine() || matches!(self, Call::Expired { .. })
    }

    fn is_routine(&self) -> bool {
        matches!(self, Call::Ping { .. } | Call::Pong { .. })
    }

    fn label(&self) -> Text {
        let number = self.number().map(|number| format!("(#{number})"));
        Text::verbatim(self.name() + &number.unwrap_or_default())
    }

    fn short_label(&self) -> String {
        match self {
            Call::Create { .. } => "+".into(),
            Call::Created { number, .. } => format!("#{number}"),
            Call::List => "L".into(),
            Call::Children(_) => "[…]".into(),
            Call::Watch { number, .. } => format!("W{number}"),
            Call::Deleted(number) => format!("D{number}"),
            Call::Ping { .. } | Call::Pong { .. } => "P".into(),
            Call::Expired { .. } => "X".into(),
        }
    }

    fn style(&self) -> MessageStyle {
        let refuses = matches!(self, Call::Expired { .. });
        MessageStyle::new(&self.name(), refuses.then_some(false))
    }

    fn details(&self) -> Vec<Field> {
        match self {
            Call::Children(queue) => {
                let owners: Vec<Id> = queue.iter().map(|it| it.owner).collect();
                vec![Field::new(say!(field_queue), Id::list(&owners))]
            }
            Call::Pong { head, .. } => vec![Field::new(say!(field_head_of_queue), *head)],
            _ => Vec::from_iter(self.number().map(|it| Field::new(say!(field_number), it))),
        }
    }
}
