//! One cluster's events, in the order read.

use super::Line;
use super::event::{Event, Name, Purpose, What};
use super::files::Place;
use super::nodes::{MAX_NODES, Node, NodeSet};

pub(super) struct Draft {
    pub name: String,
    pub began: f64,
    pub names: Vec<Name>,
    pub lines: Vec<Line>,
    /// No line names its cluster, but no two clusters share a node's name.
    pub may_be_several: bool,
}

impl Draft {
    pub fn new(name: String) -> Draft {
        Draft {
            name,
            began: f64::INFINITY,
            names: Vec::new(),
            lines: Vec::new(),
            may_be_several: false,
        }
    }

    pub fn add(&mut self, event: Event, place: Place) {
        let event = event.renamed(|name| number_of(&mut self.names, name));
        self.began = self.began.min(event.time);
        self.lines.push(Line {
            at: event.time,
            event,
            stream: Some(place.file),
            place,
            life: 0,
            partner: None,
        });
    }

    /// A candidate asks every voter. So two groups of nodes that each have one, or a list of their
    /// members, and that never mention each other, are two clusters. Each goes by one of its nodes.
    pub fn into_clusters(self) -> Vec<Draft> {
        let mut groups: Vec<NodeSet> = Vec::new();
        let mut knowing_all = NodeSet::default();
        for line in self.lines.iter().filter(|_| self.may_be_several) {
            let mut group = NodeSet::default();
            line.event.clone().renamed(|node| group.insert(node));
            let linked = groups.extract_if(.., |it| (*it & group).len() > 0);
            let joined = linked.fold(group, |all, it| all | it);
            groups.push(joined);
            let lists_all = match &line.event.what {
                What::Send(message) => message.rpc.purpose == Purpose::RequestVote,
                what => matches!(what, What::Members(_)),
            };
            if lists_all {
                knowing_all.insert(line.event.node);
            }
        }
        let whole = groups.iter().filter(|&&it| (it & knowing_all).len() > 0);
        if whole.count() < 2 {
            return vec![self];
        }
        let named = |group: &NodeSet| {
            let least = group.iter().map(|it| &self.names[it]).min();
            Draft::new(least.map(Name::to_string).unwrap_or_default())
        };
        let mut drafts: Vec<Draft> = groups.iter().map(named).collect();
        for Line { event, place, .. } in self.lines {
            if let Some(group) = groups.iter().position(|it| it.contains(event.node)) {
                drafts[group].add(event.renamed(|it| self.names[it].clone()), place);
            }
        }
        drafts
    }
}

/// `3` and `"3"` are one node, which keeps the form that it had first.
fn number_of(names: &mut Vec<Name>, name: Name) -> Node {
    let is_same = |known: &Name| match (known, &name) {
        (Name::Number(number), Name::Text(text)) | (Name::Text(text), Name::Number(number)) => {
            *text == number.to_string()
        }
        _ => *known == name,
    };
    let known = names.iter().take(MAX_NODES).position(is_same);
    known.unwrap_or_else(|| {
        names.push(name);
        names.len() - 1
    })
}
