//! The epoch that a program's node reports never falls, even across a restart.

use std::collections::BTreeMap;

use crate::protocol::{Epoch, Id, Monitor, Observation, Property};
use crate::words::{Text, say};

pub(super) fn never_fall() -> Property {
    Property::safety(
        "epoch-falls",
        say!(claim_epoch_never_falls),
        Latest::default(),
    )
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Latest(BTreeMap<Id, Epoch>);

impl Monitor for Latest {
    fn observe(&mut self, node: Id, observation: &Observation) -> Option<Text> {
        match *observation {
            Observation::Entered(now) => {
                let before = self.0.insert(node, now).filter(|&it| it > now)?;
                Some(say!(program_epoch_fell { node, before, now }))
            }
            Observation::Wiped => self.0.remove(&node).and(None),
            _ => None,
        }
    }
}
