//! Who the cluster's voters and learners are, and how that changes.

use std::collections::HashMap;

use super::Transcript;
use super::event::What;
use super::nodes::{Node, NodeSet};
use crate::words::{Text, say};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Configuration {
    pub voters: NodeSet,
    /// The voters before a change by joint consensus. A majority of them is needed too.
    outgoing: NodeSet,
    learners: NodeSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Standing {
    #[default]
    Voter,
    Learner,
    Outside,
}

/// It is dated by the first node to record it.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub line: usize,
    pub node: Node,
    pub from: Standing,
    pub to: Standing,
}

#[derive(Default)]
pub(super) struct Membership {
    /// The voters, if every boot that lists them agrees, and nothing else tells of them.
    pub fixed: Option<NodeSet>,
    /// In the order of their lines.
    pub changes: Vec<Change>,
    /// Each line that gives a configuration, and the same for each node's own lines.
    stated: Vec<(usize, Configuration)>,
    stated_by: Vec<Vec<(usize, Configuration)>>,
    /// Until a line gives a configuration, these are taken for the voters.
    presumed: NodeSet,
}

impl Configuration {
    fn of(what: &What<Node>) -> Option<Configuration> {
        let set = |nodes: &[Node]| nodes.iter().copied().collect();
        let (voters, outgoing, learners): (&[Node], &[Node], &[Node]) = match what {
            What::Boot(voters) => (voters, &[], &[]),
            What::Members(it) => (&it.voters, &it.outgoing, &it.learners),
            _ => return None,
        };
        (!voters.is_empty()).then(|| Configuration {
            voters: set(voters),
            outgoing: set(outgoing),
            learners: set(learners),
        })
    }

    /// Each set of which a majority is needed.
    pub fn quorums(self) -> impl Iterator<Item = NodeSet> {
        let both = [self.voters, self.outgoing];
        both.into_iter().filter(|it| it.len() > 0)
    }

    pub fn is_majority(self, nodes: NodeSet) -> bool {
        self.quorums().all(|it| (it & nodes).len() >= it.majority())
    }

    pub fn standing(self, node: Node) -> Standing {
        match (self.voters | self.outgoing).contains(node) {
            true => Standing::Voter,
            false if self.learners.contains(node) => Standing::Learner,
            false => Standing::Outside,
        }
    }
}

impl Membership {
    pub fn of(run: &Transcript) -> Membership {
        let lines = run.lines.iter().enumerate();
        let stated = lines.filter_map(|(at, it)| Some((at, Configuration::of(&it.event.what)?)));
        let stated: Vec<_> = stated.collect();
        let mut stated_by = vec![Vec::new(); run.nodes.len()];
        for &(line, configuration) in &stated {
            stated_by[run.lines[line].event.node].push((line, configuration));
        }
        let is_first_again = |&(line, it): &(usize, Configuration)| {
            it == stated[0].1 && matches!(run.lines[line].event.what, What::Boot(_))
        };
        let fixed = stated.first().filter(|_| stated.iter().all(is_first_again));
        let fixed = fixed.map(|it| it.1.voters);
        let changes = match fixed {
            Some(_) => Vec::new(),
            None => changes_in(run, &stated),
        };
        let mut membership = Membership {
            fixed,
            changes,
            stated,
            stated_by,
            presumed: NodeSet::default(),
        };
        let founders =
            (0..run.nodes.len()).filter(|&it| membership.at_first(it) == Standing::Voter);
        membership.presumed = fixed.unwrap_or_else(|| founders.collect());
        membership
    }

    /// What a node is before any change.
    pub fn at_first(&self, node: Node) -> Standing {
        let first = self.changes.iter().find(|it| it.node == node);
        first.map_or(Standing::Voter, |it| it.from)
    }

    /// What a node counts by at a line: the last that it recorded, or else that anybody did.
    pub fn known_to(&self, node: Node, line: usize) -> Configuration {
        let last = |stated: &[(usize, Configuration)]| {
            let so_far = &stated[..stated.partition_point(|it| it.0 <= line)];
            so_far.last().map(|it| it.1)
        };
        let known = last(&self.stated_by[node]).or_else(|| last(&self.stated));
        known.unwrap_or(Configuration {
            voters: self.presumed,
            ..Configuration::default()
        })
    }

    pub fn changes_at(&self, line: usize) -> &[Change] {
        let until = &self.changes[..self.changes.partition_point(|it| it.line <= line)];
        &until[until.partition_point(|it| it.line < line)..]
    }
}

/// Each node records each change in its own time, so its nth is the same as any other's nth.
fn changes_in(run: &Transcript, stated: &[(usize, Configuration)]) -> Vec<Change> {
    let nodes = 0..run.nodes.len();
    let (mut first_in_a_term, mut last_listed) = (HashMap::new(), HashMap::new());
    for (index, line) in run.lines.iter().enumerate() {
        if line.event.what.state().is_some_and(|it| it.term > Some(0)) {
            first_in_a_term.entry(line.event.node).or_insert(index);
        }
    }
    for &(line, configuration) in stated {
        let is_listed = |&it: &Node| configuration.standing(it) != Standing::Outside;
        last_listed.extend(nodes.clone().filter(is_listed).map(|it| (it, line)));
    }
    let mut latest: HashMap<Node, Configuration> = HashMap::new();
    let mut times: HashMap<(Option<Node>, Node, Standing), usize> = HashMap::new();
    let mut changes = Vec::new();
    for &(line, now) in stated {
        let teller = run.lines[line].event.node;
        let before = latest.insert(teller, now);
        for node in nodes.clone() {
            let to = now.standing(node);
            // A log may begin long after the cluster. Whoever has taken part was a member then.
            let has_gone = first_in_a_term.get(&node).is_some_and(|&it| it < line)
                && last_listed.get(&node).is_none_or(|&it| it < line);
            let unstated = if has_gone { Standing::Voter } else { to };
            let from = before.map_or(unstated, |it| it.standing(node));
            if from == to {
                continue;
            }
            let own = times.entry((Some(teller), node, to)).or_default();
            *own += 1;
            let own = *own;
            let told = times.entry((None, node, to)).or_default();
            if own > *told {
                *told = own;
                changes.push(Change {
                    line,
                    node,
                    from,
                    to,
                });
            }
        }
    }
    changes
}

impl Change {
    pub fn sentence(&self, run: &Transcript) -> Text {
        let node = run.name(self.node);
        match self.to {
            Standing::Voter => say!(recording_becomes_voter { node }),
            Standing::Learner => say!(recording_becomes_learner { node }),
            Standing::Outside => say!(recording_is_removed { node }),
        }
    }
}
