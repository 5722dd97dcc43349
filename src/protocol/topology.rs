//! Who may talk to whom. It belongs to a run; an algorithm only names its usual one.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::Id;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topology {
    /// Each node sends clockwise, and can reach past those that are down.
    Ring,
    TwoWayRing,
    Complete,
    /// Nodes talk only to services.
    Hub,
    /// It fits any list of nodes, and becomes a graph when a run begins.
    Shaped(Shape),
    /// Each link in both directions, ascending.
    Graph(Arc<[(Id, Id)]>),
}

/// A way to link nodes by their places in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Shape {
    Line,
    Ring,
    /// The first node is the centre.
    Star,
    /// Row by row, as near to a square as may be.
    Grid,
    /// Binary, level by level from the root.
    Tree,
    Complete,
}

impl Shape {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The earlier places that `place`, which is not the first, is linked to.
    fn links_back(self, place: usize, count: usize) -> Vec<usize> {
        let columns = (count - 1).isqrt() + 1;
        match self {
            Shape::Ring if place == count - 1 && count > 2 => vec![0, place - 1],
            Shape::Line | Shape::Ring => vec![place - 1],
            Shape::Star => vec![0],
            Shape::Tree => vec![(place - 1) / 2],
            Shape::Grid => {
                let left = (!place.is_multiple_of(columns)).then(|| place - 1);
                place.checked_sub(columns).into_iter().chain(left).collect()
            }
            Shape::Complete => (0..place).collect(),
        }
    }

    fn edges(self, nodes: &[Id]) -> impl Iterator<Item = (Id, Id)> {
        (1..nodes.len()).flat_map(move |place| {
            let earlier = self.links_back(place, nodes.len()).into_iter();
            earlier.map(move |other| (nodes[other], nodes[place]))
        })
    }
}

impl Topology {
    pub fn graph(edges: &[(Id, Id)]) -> Topology {
        let links: BTreeSet<_> = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
        Topology::Graph(links.into_iter().collect())
    }

    /// As it is when `nodes` run on it.
    pub fn among(&self, nodes: &[Id]) -> Topology {
        match self {
            Topology::Shaped(_) => Topology::graph(&Vec::from_iter(self.edges(nodes))),
            fixed => fixed.clone(),
        }
    }

    /// Its name in a file, if it has one.
    pub fn shape(&self) -> Option<Shape> {
        match *self {
            Topology::Ring | Topology::TwoWayRing => Some(Shape::Ring),
            Topology::Complete => Some(Shape::Complete),
            Topology::Shaped(shape) => Some(shape),
            Topology::Hub | Topology::Graph(_) => None,
        }
    }

    /// Each pair of neighbours once, the lower first.
    pub fn edges<'a>(&'a self, nodes: &'a [Id]) -> impl Iterator<Item = (Id, Id)> {
        let listed = match self {
            Topology::Graph(links) => &links[..],
            _ => &[],
        };
        let shaped = self.shape().into_iter().flat_map(|it| it.edges(nodes));
        let listed = listed.iter().copied().filter(|(a, b)| a < b);
        shaped.map(|(a, b)| (a.min(b), a.max(b))).chain(listed)
    }

    pub fn paths(&self, nodes: &[Id]) -> Paths {
        Paths::new(nodes, self.edges(nodes))
    }

    pub fn is_ring(&self) -> bool {
        matches!(self, Topology::Ring | Topology::TwoWayRing)
    }

    /// Whether a message may go this way, when no fault stops it.
    pub fn has_link(&self, from: Id, to: Id) -> bool {
        match self {
            _ if !from.is_node() || !to.is_node() || from == to => true,
            Topology::Ring | Topology::TwoWayRing | Topology::Complete => true,
            Topology::Hub => false,
            Topology::Shaped(_) => unreachable!("a run turns its shape into a graph"),
            Topology::Graph(links) => links.binary_search(&(from, to)).is_ok(),
        }
    }

    /// In a graph, a node that joins is linked to the one that it joins after.
    pub fn link(&mut self, joiner: Id, neighbour: Id) {
        if let Topology::Graph(links) = self {
            *self = Topology::graph(&[&links[..], &[(joiner, neighbour)]].concat());
        }
    }

    pub fn layout(&self) -> Layout {
        match self {
            Topology::Ring => Layout::Ring,
            Topology::TwoWayRing => Layout::TwoWayRing,
            Topology::Complete => Layout::Mesh,
            Topology::Shaped(_) | Topology::Graph(_) => Layout::Graph,
            Topology::Hub => Layout::Hub,
        }
    }
}

/// For asking how far nodes are from each other.
pub(crate) struct Paths {
    /// Ascending.
    nodes: Vec<Id>,
    /// For each of them, its neighbours' places in that list.
    neighbours: Vec<Vec<usize>>,
}

impl Paths {
    /// An edge with an end that is not among `nodes` is left out.
    pub fn new(nodes: &[Id], edges: impl Iterator<Item = (Id, Id)>) -> Paths {
        let mut nodes = nodes.to_vec();
        nodes.sort_unstable();
        let mut neighbours = vec![Vec::new(); nodes.len()];
        for (a, b) in edges {
            if let (Ok(a), Ok(b)) = (nodes.binary_search(&a), nodes.binary_search(&b)) {
                neighbours[a].push(b);
                neighbours[b].push(a);
            }
        }
        Paths { nodes, neighbours }
    }

    /// The fewest hops to each node, by breadth-first search.
    fn hops_from(&self, start: usize) -> Vec<Option<u32>> {
        let mut hops = vec![None; self.nodes.len()];
        hops[start] = Some(0);
        let mut found = vec![start];
        let mut next = 0;
        while next < found.len() && found.len() < hops.len() {
            for &neighbour in &self.neighbours[found[next]] {
                if hops[neighbour].is_none() {
                    hops[neighbour] = hops[found[next]].map(|it| it + 1);
                    found.push(neighbour);
                }
            }
            next += 1;
        }
        hops
    }

    /// The most hops between two nodes that a path joins.
    pub fn diameter(&self) -> u32 {
        let all = (0..self.nodes.len()).flat_map(|start| self.hops_from(start));
        all.flatten().max().unwrap_or(0)
    }

    /// The nodes that no path joins to the lowest.
    pub fn out_of_reach(&self) -> Vec<Id> {
        let nodes = self.nodes.iter().zip(self.hops_from(0));
        let unreached = nodes.filter(|(_, hops)| hops.is_none());
        unreached.map(|(&id, _)| id).collect()
    }
}

/// How the picture arranges a topology.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layout {
    Ring,
    TwoWayRing,
    Mesh,
    Graph,
    Hub,
}
