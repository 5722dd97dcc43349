//! The faults that rule an election out. No algorithm is blamed for those, and no other fault
//! is an excuse: a cut link that nobody needs prevents nothing.

use itertools::Itertools;

use super::{Actor, Roster, Sim, Status};
use crate::protocol::{Direction, Id, OptionSpec, ServiceRole, Surroundings, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NoQuorum,
    /// It is down, paused or out of reach.
    NoService(Id),
    /// It is on a ring or in a graph, and swallows what must pass through it.
    Paused(Id),
    Cut,
    /// The nodes that are down leave a graph in pieces.
    Disconnected,
    /// The network loses every message.
    Loss,
}

/// One side of a partition, or the whole network. Each side holds its own elections.
pub(crate) struct Side<'a> {
    sim: &'a Sim,
    roster: &'a Roster,
    /// Its live nodes, clockwise.
    pub nodes: Vec<Actor>,
}

impl<'a> Side<'a> {
    /// `roster` is the simulator's own, or one that the explorer has derived from it.
    pub fn all(sim: &'a Sim, roster: &'a Roster) -> Vec<Side<'a>> {
        let ring = roster.ring().iter().copied();
        let live = ring.filter(|&it| roster.status(it).is_alive());
        let live = live.sorted_by_key(|&it| roster.side(it)).collect_vec();
        let sides = live.chunk_by(|&a, &b| roster.side(a) == roster.side(b));
        let side = |nodes: &[Actor]| Side {
            sim,
            roster,
            nodes: nodes.to_vec(),
        };
        sides.map(side).collect()
    }

    /// What keeps the nodes that `contend`, by standing or by leading, from agreeing on a leader.
    pub fn obstacle(&self, contend: &dyn Fn(Actor) -> bool) -> Option<Obstacle> {
        match self.roster.topology() {
            Topology::Ring | Topology::TwoWayRing => {
                return self.pause().or_else(|| self.break_in_ring());
            }
            Topology::Graph(_) => {
                if let Some(obstacle) = self.pause().or_else(|| self.break_in_graph()) {
                    return Some(obstacle);
                }
            }
            _ => {}
        }
        let running = self.nodes.iter().copied().filter(|&it| self.is_up(it));
        let mut contenders: Vec<Actor> = running.filter(|&it| contend(it)).collect();
        // One whose messages reach nobody cannot spoil the others' election.
        if contenders.iter().any(|&it| self.is_heard(it)) {
            contenders.retain(|&it| self.is_heard(it));
        }
        let mut own_obstacles = contenders.iter().filter_map(|&it| self.lack(it));
        own_obstacles.next().or_else(|| self.cut_among(&contenders))
    }

    fn is_up(&self, actor: Actor) -> bool {
        self.roster.status(actor) == Status::Up
    }

    fn is_in_touch(&self, node: Actor, other: Id) -> bool {
        let both_ways = |it| self.roster.connected(node, it) && self.roster.connected(it, node);
        (self.roster.find(other)).is_some_and(|it| self.is_up(it) && both_ways(it))
    }

    fn is_heard(&self, node: Actor) -> bool {
        let storage = self.sim.info.service(ServiceRole::Storage);
        let hears = |it: Actor| {
            let linked = self.roster.is_linked(node, it) && Some(self.roster.id(it)) != storage;
            it != node && self.is_up(it) && linked && self.roster.connected(node, it)
        };
        (0..self.roster.actor_count()).any(hears)
    }

    /// The service or the votes that a node needs and cannot reach.
    fn lack(&self, node: Actor) -> Option<Obstacle> {
        let coordinator = self.sim.info.service(ServiceRole::Coordination);
        if let Some(service) = coordinator.filter(|&it| !self.is_in_touch(node, it)) {
            return Some(Obstacle::NoService(service));
        }
        let world = &self.roster.seen_by(node);
        let quorum = self.sim.cluster.election().quorum(node, world)?;
        let in_touch = (quorum.voters.iter()).filter(|&&it| self.is_in_touch(node, it));
        (in_touch.count() < quorum.size as usize).then_some(Obstacle::NoQuorum)
    }

    /// Where votes decide, rivals must hear each other. Elsewhere they must reach everyone.
    fn cut_among(&self, contenders: &[Actor]) -> Option<Obstacle> {
        let matters = |&(from, to): &(Id, Id)| {
            let ends = [from, to].map(|id| self.roster.find(id));
            let [Some(from), Some(to)] = ends.map(|it| it.filter(|it| self.nodes.contains(it)))
            else {
                return false;
            };
            let rivals = contenders.iter().filter(|&&it| it == from || it == to);
            let enough = if self.sim.info.votes { 2 } else { 1 };
            self.roster.is_linked(from, to) && rivals.count() >= enough
        };
        let mut cuts = self.roster.cuts().iter();
        cuts.any(matters).then_some(Obstacle::Cut)
    }

    fn pause(&self) -> Option<Obstacle> {
        let paused = self.nodes.iter().find(|&&it| !self.is_up(it))?;
        Some(Obstacle::Paused(self.roster.id(*paused)))
    }

    /// Some path must join every two live nodes of the side.
    fn break_in_graph(&self) -> Option<Obstacle> {
        let nodes: Vec<Id> = self.nodes.iter().map(|&it| self.roster.id(it)).collect();
        let paths = self.roster.topology().paths(&nodes);
        (!paths.out_of_reach().is_empty()).then_some(Obstacle::Disconnected)
    }

    /// A message must visit every live node of the side. Getting round the dead is the
    /// algorithm's own business.
    fn break_in_ring(&self) -> Option<Obstacle> {
        let roster = self.roster;
        let directions = match roster.topology() {
            Topology::TwoWayRing => &[Direction::Clockwise, Direction::Anticlockwise][..],
            _ => &[Direction::Clockwise],
        };
        let list_length = self.sim.settings.limit(&OptionSpec::SUCCESSORS);
        let is_broken = |node: Actor, direction| {
            let hop = roster.seen_by(node).successor(direction, list_length);
            let skipped = hop.skipped.iter().filter_map(|&id| roster.find(id));
            let mut live = skipped.filter(|&it| roster.status(it).is_alive());
            live.any(|it| hop.next.is_none() || roster.side(it) == roster.side(node))
        };
        let mut nodes = self.nodes.iter();
        (nodes.any(|&node| directions.iter().any(|&it| is_broken(node, it))))
            .then_some(Obstacle::Cut)
    }
}
