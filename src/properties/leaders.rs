//! Two leaders: at once, or in one term where votes let reigns overlap.

use crate::protocol::{Epoch, Id, Monitor, Observation, Property};
use crate::words::{Text, say};

pub(crate) fn one_leader_at_a_time() -> Property {
    Property::safety("two-leaders", say!(claim_one_leader), Leaders::default())
}

pub(crate) fn one_leader_in_a_term() -> Property {
    let claim = say!(claim_one_leader_in_term);
    Property::safety("two-leaders-in-term", claim, Winners::default())
}

/// Those who believe they lead now, ascending.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Leaders(Vec<Id>);

impl Monitor for Leaders {
    fn observe(&mut self, node: Id, observation: &Observation) -> Option<Text> {
        match (observation, self.0.binary_search(&node)) {
            (Observation::Elected(_), Err(index)) => {
                self.0.insert(index, node);
                (self.0.len() > 1).then(|| {
                    say!(several_lead {
                        leaders: Id::list(&self.0)
                    })
                })
            }
            (Observation::Deposed, Ok(index)) => {
                self.0.remove(index);
                None
            }
            _ => None,
        }
    }
}

/// The first leader of each term so far, ascending.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Winners(Vec<(Epoch, Id)>);

impl Monitor for Winners {
    fn observe(&mut self, second: Id, observation: &Observation) -> Option<Text> {
        let &Observation::Elected(Some(epoch)) = observation else {
            return None;
        };
        match self.0.binary_search_by_key(&epoch, |&(epoch, _)| epoch) {
            Ok(index) => {
                let first = self.0[index].1;
                let term = epoch;
                (first != second).then(|| {
                    say!(breach_term_won_twice {
                        first,
                        second,
                        term
                    })
                })
            }
            Err(index) => {
                self.0.insert(index, (epoch, second));
                None
            }
        }
    }
}
