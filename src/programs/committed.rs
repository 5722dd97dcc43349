//! What the `committed` lists that a program's nodes report must keep to.

use std::sync::Arc;

use super::values;
use crate::protocol::{Id, Monitor, Observation, Property};
use crate::words::{Text, say};

/// Of any two lists ever reported, one begins the other.
pub(super) fn lists_agree() -> Property {
    let claim = say!(claim_commits_agree);
    Property::safety("committed-entry-lost", claim, Longest::default())
}

/// Every list so far begins this one.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Longest(Arc<[Arc<str>]>);

impl Monitor for Longest {
    fn observe(&mut self, node: Id, observation: &Observation) -> Option<Text> {
        let Observation::Reported(list) = observation else {
            return None;
        };
        let clash = self.0.iter().zip(list.iter()).position(|(a, b)| a != b);
        let breach = clash.map(|place| {
            say!(program_commit_replaced {
                node,
                index: place + 1,
                first: values::committed(&self.0[place]),
                second: values::committed(&list[place])
            })
        });
        if breach.is_some() || list.len() > self.0.len() {
            self.0 = Arc::clone(list);
        }
        breach
    }
}

/// No list holds a value more often than clients wrote it. Null is an entry that holds no value.
pub(super) fn were_written() -> Property {
    let claim = say!(claim_commits_were_written);
    Property::safety("unwritten-commit", claim, Written::default())
}

/// In ascending order, so that the order of the writes makes no difference to the explorer.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Written(Vec<Arc<str>>);

impl Monitor for Written {
    fn observe(&mut self, node: Id, observation: &Observation) -> Option<Text> {
        match observation {
            Observation::Asked(value) => {
                let place = self.0.partition_point(|it| it < value);
                self.0.insert(place, Arc::clone(value));
                None
            }
            Observation::Reported(list) => {
                let mut unused = self.0.clone();
                let mut values = list.iter().filter(|it| &***it != "null");
                let extra = values.find(|it| {
                    unused
                        .binary_search(it)
                        .map(|it| unused.remove(it))
                        .is_err()
                })?;
                let value = values::committed(extra);
                Some(match self.0.contains(extra) {
                    true => say!(program_committed_twice { node, value }),
                    false => say!(program_committed_unwritten { node, value }),
                })
            }
            _ => None,
        }
    }
}
