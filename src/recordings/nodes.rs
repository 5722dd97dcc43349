//! The nodes of one cluster, and what they are called.

use std::ops::{BitAnd, BitOr};

use itertools::Itertools;

use super::event::Name;
use crate::protocol::Id;
use crate::words::Names;

/// So many fit in a [`NodeSet`].
pub(super) const MAX_NODES: usize = 64;
/// A longer name does not fit in the picture.
const MAX_CHARS: usize = 16;

/// Nodes are numbered from 0, in the order of their first mention.
pub(super) type Node = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct NodeSet(u64);

impl NodeSet {
    pub fn insert(&mut self, node: Node) {
        self.0 |= 1 << node;
    }

    pub fn contains(self, node: Node) -> bool {
        self.0 & (1 << node) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Node> {
        (0..MAX_NODES).filter(move |&node| self.contains(node))
    }

    /// How many are a majority of these.
    pub fn majority(self) -> usize {
        self.len() / 2 + 1
    }
}

impl BitAnd for NodeSet {
    type Output = NodeSet;

    fn bitand(self, other: NodeSet) -> NodeSet {
        NodeSet(self.0 & other.0)
    }
}

impl BitOr for NodeSet {
    type Output = NodeSet;

    fn bitor(self, other: NodeSet) -> NodeSet {
        NodeSet(self.0 | other.0)
    }
}

impl FromIterator<Node> for NodeSet {
    fn from_iter<I: IntoIterator<Item = Node>>(nodes: I) -> NodeSet {
        NodeSet(nodes.into_iter().fold(0, |set, node| set | (1 << node)))
    }
}

pub(super) struct Nodes {
    #[cfg(not(target_arch = "wasm32"))]
    recorded: Vec<Name>,
    ids: Vec<Id>,
    /// What they are called in sentences and pictures.
    pub names: Names,
}

impl Nodes {
    /// Numbers serve as IDs. If any node has another name, all are numbered in the names' order.
    pub fn new(recorded: Vec<Name>) -> Nodes {
        let own_id = |name: &Name| match *name {
            Name::Number(number) => u32::try_from(number).ok().map(Id).filter(|it| it.is_node()),
            Name::Text(_) => None,
        };
        let (ids, names) = match recorded.iter().map(own_id).collect() {
            Some(ids) => (ids, Names::default()),
            None => {
                let rank = |name| recorded.iter().filter(|&it| it <= name).count() as u32;
                let ids: Vec<Id> = recorded.iter().map(rank).map(Id).collect();
                let names = ids.iter().map(|id| id.0).zip(labels(&recorded)).collect();
                (ids, names)
            }
        };
        Nodes {
            #[cfg(not(target_arch = "wasm32"))]
            recorded,
            ids,
            names,
        }
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn id(&self, node: Node) -> Id {
        self.ids[node]
    }

    /// Ascending.
    pub fn ids(&self, nodes: impl IntoIterator<Item = Node>) -> Vec<Id> {
        nodes.into_iter().map(|it| self.id(it)).sorted().collect()
    }

    /// In the order of their IDs.
    pub fn in_order(&self) -> std::vec::IntoIter<Node> {
        (0..self.len()).sorted_by_key(|&node| self.id(node))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn recorded(&self, node: Node) -> &Name {
        &self.recorded[node]
    }
}

/// Long names keep their start, or else their end, if that still tells them apart. Hexadecimal
/// IDs, such as etcd's, go by their first digits.
fn labels(names: &[Name]) -> Vec<String> {
    let whole = (names.iter()).map(|name| name.to_string().replace(char::is_control, " "));
    let whole: Vec<String> = whole.collect();
    let is_hash = |it: &String| it.len() > 10 && it.bytes().all(|it| it.is_ascii_hexdigit());
    if whole.iter().all(is_hash) && whole.iter().map(|it| &it[..4]).all_unique() {
        return whole.iter().map(|it| it[..4].into()).collect();
    }
    let shortened = |keeps_start: bool| {
        let shorten = |name: &String| match name.chars().count() {
            ..=MAX_CHARS => name.clone(),
            _ if keeps_start => name.chars().take(MAX_CHARS - 1).chain(['…']).collect(),
            all => format!("…{}", name.chars().skip(all + 1 - MAX_CHARS).join("")),
        };
        Some(whole.iter().map(shorten).collect_vec()).filter(|it| it.iter().all_unique())
    };
    (shortened(true).or_else(|| shortened(false))).unwrap_or(whole)
}
