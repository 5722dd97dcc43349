//! What to show of each node at each line. Unlike a rule, a picture may take a state to last.

use std::sync::Arc;

use crate::recordings::Transcript;
use crate::recordings::event::{Exit, Message, Purpose, Role, State, Term, What};
use crate::recordings::log::Log;
use crate::recordings::membership::{Membership, Standing};
use crate::recordings::nodes::Node;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Shown {
    pub down: Option<Exit>,
    pub standing: Standing,
    pub role: Option<Role>,
    pub term: Option<Term>,
    pub voted_for: Option<Node>,
    pub leader: Option<Node>,
    pub log: Option<Arc<Log>>,
    pub commit: Option<u64>,
}

/// Which variables a node's `state` lines ever give. The others are read from its messages.
#[derive(Clone, Copy, Default)]
struct Stated {
    role: bool,
    term: bool,
    voted_for: bool,
    leader: bool,
}

pub(super) struct States {
    /// For each node, each line that changes it and what it then is.
    changes: Vec<Vec<(usize, Shown)>>,
    /// The lines at which a node crashes or restarts.
    pub turns: Vec<usize>,
    pub has_logs: bool,
    /// Each node before any line.
    first: Vec<Shown>,
}

impl States {
    pub fn of(run: &Transcript, membership: &Membership) -> States {
        let mut stated = vec![Stated::default(); run.nodes.len()];
        let mut has_logs = false;
        for line in &run.lines {
            if let Some(state) = line.event.what.state() {
                let stated = &mut stated[line.event.node];
                stated.role |= state.role.is_some();
                stated.term |= state.term.is_some();
                stated.voted_for |= state.voted_for.is_some();
                stated.leader |= state.leader.is_some();
                has_logs |= state.log.is_some();
            }
        }
        let first = (0..run.nodes.len()).map(|node| Shown {
            standing: membership.at_first(node),
            ..Shown::default()
        });
        let mut states = States {
            changes: vec![Vec::new(); run.nodes.len()],
            turns: Vec::new(),
            has_logs,
            first: first.collect(),
        };
        let mut lives = vec![0; run.nodes.len()];
        for (index, line) in run.lines.iter().enumerate() {
            let me = line.event.node;
            let before = states.at(me, index);
            let mut now = before.clone();
            let restarts = std::mem::replace(&mut lives[me], line.life) != line.life;
            let down = match line.event.what {
                What::Down(exit) => Some(exit),
                _ => None,
            };
            if restarts || down.is_some() {
                now.forget(down);
            }
            // A node may be at work before anybody records that it was added.
            if now.standing == Standing::Outside && states.changes[me].is_empty() {
                now.standing = Standing::default();
            }
            match &line.event.what {
                What::State(state) => now.take_state(state, stated[me]),
                What::Send(message) => now.take_message(message, me, true, stated[me]),
                What::Receive(message) => now.take_message(message, me, false, stated[me]),
                _ => {}
            }
            now.settle(me);
            if now != *before {
                states.changes[me].push((index, now));
            }
            states
                .turns
                .extend((restarts || down.is_some()).then_some(index));
            for change in membership.changes_at(index) {
                let mut now = states.at(change.node, index + 1).clone();
                now.standing = change.to;
                states.changes[change.node].push((index, now));
            }
        }
        states
    }

    /// Once `step` lines have happened.
    pub fn at(&self, node: Node, step: usize) -> &Shown {
        let last = self.until(node, step).last();
        last.map_or(&self.first[node], |it| &it.1)
    }

    pub fn changes_at(&self, node: Node, line: usize) -> bool {
        self.until(node, line + 1)
            .last()
            .is_some_and(|it| it.0 == line)
    }

    fn until(&self, node: Node, step: usize) -> &[(usize, Shown)] {
        let changes = &self.changes[node];
        &changes[..changes.partition_point(|it| it.0 < step)]
    }

    pub fn between(&self, node: Node, first: usize, end: usize) -> &[(usize, Shown)] {
        &self.until(node, end.max(first))[self.until(node, first).len()..]
    }
}

impl Shown {
    pub fn leads(&self) -> bool {
        self.role == Some(Role::Leader)
    }

    pub fn is_member(&self) -> bool {
        self.standing != Standing::Outside
    }

    /// The first and the last of the entries that it has dropped.
    pub fn dropped_since(&self, before: &Shown) -> Option<(u64, u64)> {
        let earlier = before.log.as_ref()?;
        Some((self.log.as_ref()?.first_dropped(earlier)?, earlier.len()))
    }

    pub fn stands(&self) -> bool {
        matches!(self.role, Some(Role::Candidate | Role::PreCandidate))
    }

    /// Only the term, the vote and the log outlast a crash.
    fn forget(&mut self, down: Option<Exit>) {
        self.down = down;
        self.role = self.role.as_ref().map(|_| Role::Follower);
        (self.leader, self.commit) = (None, None);
    }

    fn enter(&mut self, term: Term, stated: Stated) {
        if self.term.replace(term) != Some(term) {
            self.voted_for = self.voted_for.filter(|_| stated.voted_for);
            self.leader = self.leader.filter(|_| stated.leader);
            self.role = self.role.take().filter(|_| stated.role);
        }
    }

    fn take_state(&mut self, state: &State<Node>, stated: Stated) {
        if let Some(term) = state.term {
            self.enter(term, stated);
        }
        self.role = state.role.clone().or(self.role.take());
        self.voted_for = state.voted_for.unwrap_or(self.voted_for);
        self.leader = state.leader.unwrap_or(self.leader);
        self.log = state.log.clone().or(self.log.take());
        self.commit = state.commit.or(self.commit);
    }

    fn take_message(&mut self, message: &Message<Node>, me: Node, is_sent: bool, stated: Stated) {
        let Some(term) = message.rpc.senders_term() else {
            return;
        };
        if !stated.term && Some(term) > self.term {
            self.enter(term, stated);
            self.role.get_or_insert(Role::Follower);
        }
        if Some(term) != self.term {
            return;
        }
        let accepts = message.rpc.granted == Some(true);
        let (role, voted_for, leader) = match (message.rpc.purpose, is_sent) {
            (Purpose::RequestVote, true) if !self.leads() => {
                (Some(Role::Candidate), Some(me), None)
            }
            (Purpose::Vote, true) if accepts => (None, message.to, None),
            (Purpose::Append, true) => (Some(Role::Leader), None, None),
            (Purpose::Append, false) if !self.leads() => (Some(Role::Follower), None, message.from),
            (Purpose::AppendReply, true) if accepts => (None, None, message.to),
            _ => return,
        };
        self.role = role.filter(|_| !stated.role).or(self.role.take());
        self.voted_for = voted_for.filter(|_| !stated.voted_for).or(self.voted_for);
        self.leader = leader.filter(|_| !stated.leader).or(self.leader);
    }

    /// A node takes itself for the leader just when that is its role.
    fn settle(&mut self, me: Node) {
        if self.leads() {
            self.leader = Some(me);
        } else if self.role.is_some() {
            self.leader = self.leader.filter(|&it| it != me);
        }
    }
}
